// Package use is the feature that uses doors, portals, items and townsfolk.
package use

import (
	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// Use uses things.
type Use struct {
	env     feature.Env
	objects *object.Store
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Use { return &Use{env, objects} }

// Do implements feature.Feature.
func (u *Use) Do(c play.Command, r *feature.Request) bool {
	command, ok := c.(play.Use)
	if !ok {
		return false
	}
	o, err := feature.Subject(u.env, u.objects, command.GUID)
	if err != nil {
		r.End(err)
		return true
	}
	// Most signs have no use: their words are their description.
	if o.Kind() == play.KindFixture && o.Desc.Usability == prop.UseNever {
		u.env.Do(play.Examine{GUID: o.GUID}, r.End)
		return true
	}
	if carried := u.objects.Root(o) == u.objects.Player(); !carried {
		u.env.Approach(r)
	}
	u.env.Use(&msg.Use{GUID: o.GUID}, r, nil)
	return true
}

// Verbs implements feature.Typist.
func (u *Use) Verbs() []feature.Verb {
	return []feature.Verb{{Names: []string{"use"}, Args: "NAME", Help: "use the nearest thing of that name", Run: u.useNamed}}
}

func (u *Use) useNamed(name string, r *feature.Request) {
	if !u.env.InWorld() {
		r.End(play.NotInWorld)
		return
	}
	nearest := u.objects.Nearest(func(o *object.Object) bool { return feature.SameName(o.Name, name) })
	if nearest == nil {
		r.Refuse("Nothing near you is called " + name + ".")
		return
	}
	u.env.Do(play.Use{GUID: nearest.GUID}, r.End)
}

// Handle implements feature.Feature.
func (*Use) Handle(msg.Message) {}

// View implements feature.Feature.
func (*Use) View(*play.Views) {}

// Reset implements feature.Feature.
func (*Use) Reset(feature.Reason) {}
