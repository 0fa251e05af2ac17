// Package target is the feature that holds the selection.
package target

import (
	"cmp"
	"slices"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// cycleM is how far away SelectNext looks.
const cycleM = 25

// Target is the selection.
type Target struct {
	objects *object.Store
	view    *play.Target
}

// New returns the feature.
func New(objects *object.Store) *Target { return &Target{objects: objects, view: &play.Target{}} }

// Do implements feature.Feature.
func (t *Target) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Select:
		o := t.objects.Get(c.GUID)
		if c.GUID != 0 && (o == nil || !o.Selectable()) {
			r.End(feature.NoSuchObject)
			return true
		}
		t.choose(o)
	case play.SelectNext:
		t.choose(t.next())
	default:
		return false
	}
	r.Done()
	return true
}

// next returns the object after the selection, by distance, or nil if there is none near.
func (t *Target) next() *object.Object {
	near := slices.DeleteFunc(slices.Clone(t.objects.View().Others), func(o play.Object) bool { return o.Distance > cycleM })
	if len(near) == 0 {
		return nil
	}
	slices.SortStableFunc(near, func(a, b play.Object) int { return cmp.Compare(a.Distance, b.Distance) })
	i := slices.IndexFunc(near, func(o play.Object) bool { return o.GUID == t.view.GUID })
	return t.objects.Get(near[(i+1)%len(near)].GUID)
}

// choose selects an object, or nothing.
func (t *Target) choose(o *object.Object) {
	var view play.Target
	if o != nil {
		view = play.Target{GUID: o.GUID, Name: o.Name, Kind: o.Kind(), Icon: object.IconOf(&o.Desc), Blip: o.Blip()}
	}
	if view != *t.view {
		t.view = &view
	}
}

// Watch implements feature.Watcher.
func (t *Target) Watch(o *object.Object, change object.Change) {
	switch {
	case o.GUID != t.view.GUID:
	case change == object.Forgotten, !o.Selectable():
		t.choose(nil)
	case change == object.Described:
		t.choose(o)
	}
}

// Handle implements feature.Feature.
func (*Target) Handle(msg.Message) {}

// View implements feature.Feature.
func (t *Target) View(views *play.Views) { views.Target = t.view }

// Reset implements feature.Feature.
func (t *Target) Reset(feature.Reason) { t.choose(nil) }
