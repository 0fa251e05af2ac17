package sandbox

import (
	"fmt"
	"math"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	// chaseStep is how often a running monster's position is sent.
	chaseStep = 200 * time.Millisecond
	wakeTime  = 800 * time.Millisecond
	// blowTime and swingTime are from the start of a swing to its blow, and to its end.
	blowTime  = 450 * time.Millisecond
	swingTime = time.Second
	// monsterRest is between one of a monster's attacks and the next.
	monsterRest = 1200 * time.Millisecond
	castTime    = 1500 * time.Millisecond
	castEvery   = 7 * time.Second
	boltSpeed   = 15 // metres a second

	meleeM  = 0.6
	stickyM = 4 // a blow may be begun from this far, as the attacker then closes in
	castM   = 20
	leashM  = 40 // from where it woke
	// maxTrail places are remembered of a flight.
	maxTrail = 64
	// Bits of ACE's orders to a monster.
	chaseBits = 0x1EFFF
	homeBits  = 0x1EE4F
)

// A hunt is a monster's fight with one player.
type hunt struct {
	prey *player
	home land.Position
	// trail is where the prey has been since it was last in sight. The way that it took is clear.
	trail    []land.Position
	running  bool
	nextCast time.Time
}

// noticed returns a player who is near enough to wake the monster, or nil.
func (m *monster) noticed() *player {
	for _, p := range m.watchers {
		near := distanceM(m.position(), p.position()) < m.breed.noticeM
		if near && m.sees(p.position()) && m.realm.mayHurt(m.object, p.object) {
			return p
		}
	}
	return nil
}

func (m *monster) sees(place land.Position) bool { return m.realm.inTheOpen(m.position(), place) }

func (m *monster) wake(p *player) {
	if m.hunt != nil || m.health == 0 {
		return
	}
	m.hunt = &hunt{prey: p, home: m.position()}
	if !m.sees(p.position()) {
		m.hunt.trail = []land.Position{p.position()}
	}
	if m.roam != nil {
		m.roam.goal = nil
	}
	m.stance = cast.Unarmed
	m.move(m.doing(anim.Ready), false)
	m.then(wakeTime, m.think)
}

// then runs a function later, unless this hunt is over by then.
func (m *monster) then(delay time.Duration, run func()) {
	h := m.hunt
	m.realm.after(delay, func() {
		if m.hunt == h {
			run()
		}
	})
}

func (f *monsters) moved(p *player, from land.Position) {
	for _, m := range f.all {
		if h := m.hunt; h != nil && h.prey == p && (h.trail != nil || !m.sees(p.position())) {
			if h.trail == nil {
				h.trail = append(h.trail, from)
			}
			h.trail = append(h.trail, p.position())
		}
	}
}

func (m *monster) think() {
	r, h := m.realm, m.hunt
	gapM := r.gapM(m.object, h.prey.object)
	if len(h.trail) == 0 || m.sees(h.prey.position()) {
		h.trail = nil
	}
	switch {
	case !r.mayHurt(m.object, h.prey.object), len(h.trail) > maxTrail, distanceM(h.home, h.prey.position()) > 2*leashM,
		distanceM(h.home, m.position()) > leashM:
		m.giveUp()
	case m.breed.bolt != 0 && h.trail == nil && gapM < castM && !r.now.Before(h.nextCast):
		m.cast()
	case gapM <= meleeM:
		m.strike()
	default:
		m.chase(gapM)
	}
}

func (m *monster) chase(gapM float32) {
	const runRate = 1.2
	h := m.hunt
	goal := h.prey.position()
	if !h.running {
		h.running = true
		m.move(msg.MoveData{Type: msg.MoveToObject, Stance: short(m.stance), Target: h.prey.GUID, Order: msg.Order{
			Cell: goal.Cell, Origin: goal.Origin, Bits: chaseBits,
			StopDistance: meleeM, FailDistance: math.MaxFloat32, Speed: 1, RunThreshold: 1, RunRate: runRate,
		}}, false)
	}
	strideM := m.runM(chaseStep) * runRate
	if len(h.trail) > 0 {
		goal = h.trail[0]
	} else {
		strideM = min(strideM, gapM-meleeM/2)
	}
	m.then(chaseStep, func() {
		if m.runTowards(goal, strideM) && len(h.trail) > 0 {
			h.trail = h.trail[1:]
		}
		m.think()
	})
}

func (m *monster) runM(d time.Duration) float32 {
	return m.breed.body.RunSpeed * m.breed.scale * float32(d.Seconds())
}

// runTowards takes one stride, and reports whether it has reached the goal.
func (m *monster) runTowards(goal land.Position, strideM float32) (arrived bool) {
	at := facing(m.position(), goal)
	way := goal.OriginFrom(at.Block()).Sub(at.Origin)
	arrived = way.Len() <= strideM
	if arrived {
		at.Cell = goal.Cell
		at.Origin = goal.Origin
	} else {
		at.Origin = at.Origin.Add(way.Mul(strideM / way.Len()))
	}
	m.place(m.realm.scene.grounded(at), true)
	return arrived
}

// giveUp sends the monster back to where it woke.
func (m *monster) giveUp() {
	home := m.hunt.home
	rest := func() {
		m.hunt = nil
		m.stance = anim.NonCombat
		m.move(m.doing(anim.Ready), false)
	}
	if !m.sees(home) { // ACE too puts back one that cannot find its way
		m.Physics.Stamps.Teleport++
		m.place(home, true)
		rest()
		return
	}
	m.move(msg.MoveData{Type: msg.MoveToPosition, Stance: short(m.stance), Order: msg.Order{
		Cell: home.Cell, Origin: home.Origin, Bits: homeBits | msg.MayCharge,
		StopDistance: meleeM, FailDistance: math.MaxFloat32, Speed: 1, RunThreshold: 1, Heading: home.Heading(), RunRate: 1,
	}}, false)
	var step func()
	step = func() {
		if m.runTowards(home, m.runM(chaseStep)) {
			rest()
		} else {
			m.then(chaseStep, step)
		}
	}
	m.then(chaseStep, step)
}

// strike swings once. No position is sent meanwhile: each client sticks the monster to its prey.
func (m *monster) strike() {
	r, p := m.realm, m.hunt.prey
	m.hunt.running = false
	height := prop.HeightHigh + r.random.Uint32N(3)
	m.Physics.Position = facing(m.position(), p.position())
	m.move(m.swing(p.object, cast.Punch, height), false)
	m.then(blowTime, func() {
		if r.mayHurt(m.object, p.object) && r.gapM(m.object, p.object) <= stickyM {
			m.hit(p, height)
		}
	})
	m.then(swingTime+monsterRest, m.think)
}

func (m *monster) hit(p *player, height uint32) {
	r, b := m.realm, m.breed
	r.provoke(m.object, p.object)
	if !r.attackHits(b.skill, float32(p.skill(prop.SkillMeleeDefense))) {
		p.spendStamina(1)
		p.event(&msg.YouEvaded{Name: m.Weenie.Name})
		return
	}
	most := b.damage * p.unarmoured()
	damage, critical := r.roll(most/2, most)
	if r.hurt(m.object, p.object, damage) {
		return
	}
	parts := [...]uint32{prop.PartHead, prop.PartChest, prop.PartLowerLeg}
	p.event(&msg.YouWereHit{Hit: r.hitOn(p.object, m.Weenie.Name, b.damageType, damage), Part: parts[height-1], Critical: critical})
	p.bleed(height)
}

func (r *realm) hitOn(victim *object, name string, damageType, damage uint32) msg.Hit {
	_, most := r.health(victim)
	return msg.Hit{Name: name, DamageType: damageType, Fraction: float64(damage) / float64(most), Damage: damage}
}

// cast throws a bolt, which a player who keeps moving can dodge.
func (m *monster) cast() {
	r, p := m.realm, m.hunt.prey
	m.hunt.running = false
	m.hunt.nextCast = r.now.Add(castEvery)
	m.stance = cast.Magic
	m.place(facing(m.position(), p.position()), true)
	m.move(m.doing(cast.MagicBlast), false)
	m.then(castTime, func() {
		m.stance = cast.Unarmed
		m.move(m.doing(anim.Ready), false)
		r.shoot(shot{name: "Bolt", setup: m.breed.bolt, spell: true, from: m.object, at: p.object, speed: boltSpeed, hit: func() {
			damage := uint32(m.breed.damage * (1 + r.random.Float32()/2))
			if r.mayHurt(m.object, p.object) && !r.hurt(m.object, p.object, damage) {
				p.send(&msg.SystemText{Text: fmt.Sprintf("%s blasts you for %d points with a bolt.", m.Weenie.Name, damage), Type: msg.ChatMagic})
			}
		}})
		m.then(monsterRest, m.think)
	})
}
