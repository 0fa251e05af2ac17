// Package target is the feature that holds the selection, and follows its health.
package target

import (
	"cmp"
	"slices"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// cycleM is how far away SelectNext looks.
const cycleM = 25

// Target is the selection.
type Target struct {
	env     feature.Env
	objects *object.Store
	state   play.Target
	watched msg.GUID // whose health the server sends
	view    *play.Target
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Target {
	return &Target{env: env, objects: objects, view: &play.Target{}}
}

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
		t.choose(t.after(t.near(cycleM, (*object.Object).Listed), t.state.GUID))
	case play.SelectNearestMonster:
		t.chooseOr(t.after(t.near(feature.FoeM(t.objects), t.objects.IsFoe), 0), feature.NoFoe, r)
	case play.SelectNextMonster:
		foes := t.near(feature.FoeM(t.objects), t.objects.IsFoe)
		if c.Back {
			slices.Reverse(foes)
		}
		t.chooseOr(t.after(foes, t.state.GUID), feature.NoFoe, r)
	case play.SelectAttacker:
		t.chooseOr(t.attacker(), "Nothing near you has attacked you.", r)
	default:
		return false
	}
	r.Done()
	return true
}

// near returns the objects within some metres that pass a test, nearest first.
func (t *Target) near(metres float32, passes func(*object.Object) bool) []play.Object {
	near := slices.DeleteFunc(slices.Clone(t.objects.View().Others), func(o play.Object) bool {
		return o.Distance > metres || !passes(t.objects.Get(o.GUID))
	})
	slices.SortStableFunc(near, func(a, b play.Object) int { return cmp.Compare(a.Distance, b.Distance) })
	return near
}

// after returns the object that follows one in a list, or else its first, or nil.
func (t *Target) after(list []play.Object, guid msg.GUID) *object.Object {
	if len(list) == 0 {
		return nil
	}
	i := slices.IndexFunc(list, func(o play.Object) bool { return o.GUID == guid })
	return t.objects.Get(list[(i+1)%len(list)].GUID)
}

// attacker returns the last attacker if it is alive and in view, and otherwise nil.
func (t *Target) attacker() *object.Object {
	if o := t.objects.Get(t.state.LastAttacker); o != nil && o.Listed() && !o.IsDead() {
		return o
	}
	return nil
}

func (t *Target) chooseOr(o *object.Object, refusal play.Refusal, r *feature.Request) {
	if o == nil {
		r.End(refusal)
		return
	}
	t.choose(o)
}

// choose selects an object, or nothing.
func (t *Target) choose(o *object.Object) {
	if o == nil || o.GUID != t.state.GUID {
		t.state = play.Target{LastAttacker: t.state.LastAttacker}
	}
	var creature msg.GUID
	if o != nil {
		t.state.GUID = o.GUID
		t.state.Name = o.Name
		t.state.Kind = o.Kind()
		t.state.Icon = object.IconOf(&o.Desc)
		t.state.Blip = o.Blip()
		if o.IsCreature() {
			creature = o.GUID
		}
	}
	if creature != t.watched {
		t.watched = creature
		_ = t.env.Act(&msg.QueryHealth{GUID: creature}) // with no server, there is no health to show
	}
}

// Watch implements feature.Watcher.
func (t *Target) Watch(o *object.Object, change object.Change) {
	if change == object.Forgotten && o.GUID == t.state.LastAttacker {
		t.state.LastAttacker = 0
	}
	switch {
	case o.GUID != t.state.GUID:
	case change == object.Forgotten, !o.Selectable():
		t.choose(nil)
	case change == object.Described:
		t.choose(o)
	}
}

// Handle implements feature.Feature.
func (t *Target) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.HealthFraction:
		if m.GUID == t.watched && m.GUID != 0 {
			t.state.HasHealth = true
			t.state.Health = object.Within(min(m.Fraction, 1), 0, 1, 0)
		}
	case *msg.OwnGUID:
		if prop.GUID(m.Key) == prop.LastAttacker {
			t.state.LastAttacker = m.Value
			t.answerAttack()
		}
	case *msg.YouWereHit, *msg.YouEvaded: // the attacker is named only when it changes
		t.answerAttack()
	}
}

// answerAttack selects the attacker if the player wishes that, and has selected nothing or the dead.
func (t *Target) answerAttack() {
	selected, attacker := t.objects.Get(t.state.GUID), t.attacker()
	if attacker != nil && (selected == nil || selected.IsDead()) && t.env.Views().Options.On(play.OptionAutoTarget) {
		t.choose(attacker)
	}
}

// View implements feature.Feature.
func (t *Target) View(views *play.Views) {
	if t.state != *t.view {
		view := t.state
		t.view = &view
	}
	views.Target = t.view
}

// Reset implements feature.Feature.
func (t *Target) Reset(feature.Reason) {
	t.state = play.Target{}
	t.watched = 0
}
