package sandbox

import (
	"cmp"
	"slices"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	// fallTime is how long a creature takes to die, and so when its corpse comes.
	fallTime   = 1500 * time.Millisecond
	returnTime = 30 * time.Second
	// restBeats is how long a monster at peace takes to heal wholly.
	restBeats = 30
)

// Lair is where monsters of one class live, and come back to after they are killed.
type Lair struct {
	Class   uint32
	Count   int
	Centre  land.Position
	RadiusM float32       // of the clear ground that they wander over; 0 if they stand still
	Return  time.Duration // after a death; 0 for the usual time
}

// monsters makes the creatures that can be fought.
type monsters struct {
	noHooks
	all []*monster
}

type monster struct {
	*object
	realm  *realm
	breed  *breed
	health uint32
	lair   *Lair   // nil if it does not come back
	roam   *wander // nil if it stands still
	wounds []wound
	hunt   *hunt // nil at peace
}

// A wound is all the damage that one player has done.
type wound struct {
	by     *player
	damage uint32
}

func (r *realm) monsterOf(o *object) *monster {
	for _, m := range the[*monsters](r).all {
		if m.object == o {
			return m
		}
	}
	return nil
}

func (f *monsters) populate(r *realm) {
	for i := range r.scene.Lairs {
		for range r.scene.Lairs[i].Count {
			r.spawn(&r.scene.Lairs[i])
		}
	}
}

func (r *realm) spawn(lair *Lair) {
	o := r.create(lair.Class, lair.Centre)
	m := r.monsterOf(o)
	m.lair = lair
	if lair.RadiusM > 0 {
		m.roam = &wander{body: o, centre: lair.Centre, radiusM: lair.RadiusM, speed: m.breed.body.WalkSpeed * m.breed.scale, maxRestBeats: 8}
		o.Physics.Position = r.randomPlace(m.roam)
	}
	r.add(o)
}

func (f *monsters) create(r *realm, class uint32, at land.Position) *object {
	b := breeds[class]
	if b == nil {
		return nil
	}
	o := newBeing(r.newGUID(), b.name, b.body.Setup, b.body.Motions, at)
	if b.dye != 0 {
		hide := cast.Ranges()[cast.Trousers]
		o.ObjDesc = msg.ObjDesc{Palette: cast.BasePalette, Dyes: []msg.Dye{
			{Palette: cast.Dye(b.dye), Offset: uint8(hide.Offset / 8), Length: uint8(hide.Length / 8)},
		}}
	}
	o.Physics.Flags |= msg.HasScale
	o.Physics.Scale = b.scale
	o.Physics.State |= msg.Lit // of use only to a Setup that has a light
	o.Weenie.Traits |= msg.Attackable
	o.props.Ints[uint32(prop.Level)] = b.level
	f.all = append(f.all, &monster{object: o, realm: r, breed: b, health: b.health})
	return o
}

func (f *monsters) beat(r *realm) {
	for _, m := range f.all {
		if m.health == 0 || m.hunt != nil || len(m.watchers) == 0 {
			continue
		}
		if m.health < m.breed.health {
			r.heal(m.object, 1+m.breed.health/restBeats)
		} else {
			m.wounds = nil
		}
		if p := m.noticed(); p != nil {
			m.wake(p)
		} else if m.roam != nil {
			r.stepWanderer(m.roam)
		}
	}
}

func (f *monsters) removed(_ *realm, o *object) {
	f.all = slices.DeleteFunc(f.all, func(m *monster) bool { return m.object == o })
}

// wounded follows a loss of health.
func (m *monster) wounded(attacker *object, damage uint32) {
	if p := m.realm.playerOf(attacker); p != nil {
		i := slices.IndexFunc(m.wounds, func(w wound) bool { return w.by == p })
		if i < 0 {
			i = len(m.wounds)
			m.wounds = append(m.wounds, wound{by: p})
		}
		m.wounds[i].damage += damage
		if m.health == 0 {
			p.event(&msg.YouKilled{Text: "You have slain " + m.Weenie.Name + "!"})
		}
	}
	if m.health == 0 {
		m.die(attacker)
	}
}

func (m *monster) die(killer *object) {
	r := m.realm
	m.hunt = nil
	m.stance = anim.NonCombat
	m.move(m.doing(anim.Dead), false)
	m.reward()
	r.after(fallTime, func() {
		r.leaveCorpse(m.object, killer.Weenie.Name, m.loot())
		r.remove(m.object)
	})
	if lair := m.lair; lair != nil {
		r.after(cmp.Or(lair.Return, returnTime), func() { r.spawn(lair) })
	}
}

// reward shares the experience by the damage done, among those who are still in the world.
func (m *monster) reward() {
	var total, most uint32
	var best *player
	for _, w := range m.wounds {
		total += w.damage
	}
	for _, w := range m.wounds {
		if w.by.character.player != w.by {
			continue
		}
		the[*fellowships](m.realm).share(w.by, m.breed.experience*int64(w.damage)/int64(max(total, 1)))
		if w.damage > most {
			best = w.by
			most = w.damage
		}
	}
	if best != nil {
		for _, f := range m.realm.features {
			f.slain(best, m.object)
		}
	}
}

func (p *player) earn(experience int64) {
	for _, f := range p.realm.features {
		f.earned(p, experience)
	}
}
