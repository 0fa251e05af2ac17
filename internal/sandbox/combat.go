package sandbox

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	// stanceTime is how long taking up a stance or leaving it takes.
	stanceTime = 500 * time.Millisecond
	// healthBeats is how often a watched creature's health is sent unasked.
	healthBeats = 5
)

// combat has each player's stance, attacks and watch on a creature's health.
type combat struct {
	noHooks
	fighters kept[fighter]
	beats    int
}

type fighter struct {
	watching  msg.GUID
	settledAt time.Time // when the last change of stance has played
	series    *series   // nil unless attacking
	refilled  time.Time // when the power bar allows another attack
}

func (p *player) fighter() *fighter { return the[*combat](p.realm).fighters.of(p.GUID) }

// mode returns the player's combat mode, such as prop.ModeMelee.
func (p *player) mode() int32 { return p.props.Ints[uint32(prop.CombatMode)] }

func (f *combat) describe(p *player, d *msg.PlayerDescription) {
	*p.fighter() = fighter{}
	d.Ints[uint32(prop.CombatMode)] = prop.ModePeace
	delete(d.GUIDs, uint32(prop.LastAttacker))
}

func (f *combat) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.SetCombatMode:
		p.after(p.fighter().settledAt.Sub(p.realm.now), func() { p.setMode(int32(m.Mode)) })
	case *msg.MeleeAttack:
		p.attack(prop.ModeMelee, m.Attack)
	case *msg.MissileAttack:
		p.attack(prop.ModeMissile, m.Attack)
	case *msg.CancelAttack:
		p.cancelAttack()
	case *msg.QueryHealth:
		p.fighter().watching = m.GUID
		p.tellWatched()
	default:
		return false
	}
	return true
}

func (f *combat) beat(r *realm) {
	f.beats++
	if f.beats%healthBeats == 0 {
		for _, p := range r.players {
			p.tellWatched()
		}
	}
}

func (p *player) tellWatched() {
	if o := p.find(p.fighter().watching); o != nil && o.Weenie.ItemType&msg.ItemCreature != 0 {
		p.tellHealth(o)
	}
}

func (p *player) tellHealth(o *object) {
	fraction := float32(1) // of a townsperson
	if now, most := p.realm.health(o); most > 0 {
		fraction = float32(now) / float32(most)
	}
	p.event(&msg.HealthFraction{GUID: o.GUID, Fraction: fraction})
}

// setMode takes up a stance. A mode that does not fit what is held ends in peace.
func (p *player) setMode(mode int32) {
	if !p.realm.alive(p.object) && mode != prop.ModePeace {
		return
	}
	p.cancelAttack()
	w := p.weapon()
	p.stance = w.stance
	if mode != w.mode {
		mode = prop.ModePeace
		p.stance = anim.NonCombat
	}
	p.fighter().settledAt = p.realm.now.Add(stanceTime)
	p.setInt(prop.CombatMode, mode)
	p.move(p.doing(anim.Ready), false)
	p.showArrow(mode == prop.ModeMissile)
	if mode == prop.ModeMissile && !p.hasAmmunition() {
		p.after(stanceTime, p.runOutOfAmmunition)
	}
}

// refreshStance follows a change in what the player holds.
func (p *player) refreshStance() {
	if w := p.weapon(); p.mode() != prop.ModePeace && p.realm.alive(p.object) && w.stance != p.stance {
		p.setMode(w.mode)
	}
}

func (p *player) runOutOfAmmunition() {
	p.event(&msg.Notice{Text: "You are out of ammunition!"})
	p.setMode(prop.ModePeace)
}

// spendStamina takes stamina, as far as there is any.
func (p *player) spendStamina(points uint32) {
	stamina := p.vital(prop.Stamina)
	p.setVital(prop.Stamina, stamina-min(points, stamina))
}
