package sandbox

import (
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

const (
	aimTime    = 500 * time.Millisecond
	reloadTime = 500 * time.Millisecond
	arrowSpeed = 25 // metres a second
	rangeM     = arrowSpeed * arrowSpeed / gravity

	chargeSpeed = 1.5
	chargeM     = 15
	chargeBits  = orderBits | msg.MayCharge | 0x80 // it sticks
)

// A series is a player's attacks on one creature.
type series struct {
	victim    *object
	height    uint32
	power     float32
	swinging  bool
	cancelled bool // during the swing
}

func (p *player) attack(mode int32, m msg.Attack) {
	r, f := p.realm, p.fighter()
	height := min(max(m.Height, prop.HeightHigh), prop.HeightLow)
	power := float32(0)
	if m.Power > 0 { // and not NaN
		power = mgl32.Clamp(m.Power, 0, 1)
	}
	switch victim := p.find(m.Target); {
	case p.mode() != mode || victim == nil:
		p.endAttack()
	case p.busy || p.inPortalSpace():
		p.fail(notice.Busy)
		p.endAttack()
	case f.series != nil: // whichever creature it names
		f.series.height = height
		f.series.power = power
	case !r.mayHurt(p.object, victim):
		if now, most := r.health(victim); now > 0 || most == 0 {
			p.event(&msg.Notice{Text: "You cannot attack " + victim.Weenie.Name})
		}
		p.endAttack()
	default:
		f.series = &series{victim: victim, height: height, power: power}
		p.inSeries(f.refilled.Sub(r.now), p.closeIn)
	}
}

// inSeries runs a step of the series later, unless that is over by then.
func (p *player) inSeries(delay time.Duration, step func(*series)) {
	s := p.fighter().series
	p.after(delay, func() {
		if p.fighter().series == s {
			step(s)
		}
	})
}

// endAttack sends the code that ends every series, however it went.
func (p *player) endAttack() {
	p.fighter().series = nil
	p.event(&msg.AttackDone{Code: notice.Cancelled})
}

func (p *player) cancelAttack() {
	switch s := p.fighter().series; {
	case s == nil:
	case s.swinging:
		s.cancelled = true
	default:
		p.endAttack()
	}
}

func (p *player) closeIn(s *series) {
	if p.mode() == prop.ModeMissile || p.realm.gapM(p.object, s.victim) <= stickyM {
		p.inSeries(p.turnTo(s.victim), p.strike)
		return
	}
	from, errand := p.position(), p.errand
	ends := p.realm.now.Add(approachLimit)
	charges := p.sheet.Options.On(prop.OptionCharge)
	if charges {
		p.charge(s.victim)
	} else {
		p.walkTo(s.victim)
	}
	var check func(*series)
	check = func(s *series) {
		switch {
		case p.realm.gapM(p.object, s.victim) <= 2*meleeM:
			p.strike(s)
		case charges && distanceM(from, p.position()) > chargeM:
			p.fail(notice.ChargedTooFar)
			p.endAttack()
		case p.errand != errand || !p.realm.now.Before(ends) || !p.realm.alive(s.victim):
			p.endAttack()
		default:
			p.inSeries(reachCheck, check)
		}
	}
	check(s)
}

func (p *player) charge(victim *object) {
	at := victim.position()
	p.move(msg.MoveData{Type: msg.MoveToObject, Stance: short(p.stance), Target: victim.GUID, Order: msg.Order{
		Cell: at.Cell, Origin: at.Origin, Bits: chargeBits,
		StopDistance: meleeM, FailDistance: chargeM, Speed: chargeSpeed, RunThreshold: chargeM, RunRate: p.runRate(),
	}}, false)
}

// strike makes one blow or shot.
func (p *player) strike(s *series) {
	r, w := p.realm, p.weapon()
	switch {
	case p.busy || w.mode != p.mode() || !r.alive(s.victim):
		p.endAttack()
	case w.mode == prop.ModeMelee:
		s.swinging = true
		p.spendStamina(1 + uint32(s.power+0.5))
		p.move(p.swing(s.victim, w.stroke, s.height), false)
		p.inSeries(blowTime, func(s *series) { p.land(s, w, float32(p.skill(w.skill)), 0.5+s.power) })
		p.inSeries(swingTime, p.followUp)
	case r.gapM(p.object, s.victim) > rangeM:
		p.fail(notice.OutOfRange)
		p.endAttack()
	default:
		s.swinging = true
		p.move(p.doing(cast.AimLevel), false)
		p.inSeries(aimTime, p.loose)
	}
}

func (p *player) loose(s *series) {
	w := p.weapon()
	if w.mode != prop.ModeMissile || !p.hasAmmunition() {
		p.endAttack()
		return
	}
	p.spendStamina(1)
	skill := float32(p.skill(w.skill)) * (0.6 + s.power)
	p.realm.shoot(shot{name: "Arrow", setup: cast.Arrow, from: p.object, at: s.victim, speed: arrowSpeed, hit: func() {
		if p.character.player == p {
			p.land(s, w, skill, 1)
		}
	}})
	p.spendAmmunition()
	if !p.hasAmmunition() {
		p.endAttack()
		p.runOutOfAmmunition()
		return
	}
	p.move(p.doing(cast.Reload), false)
	p.inSeries(reloadTime, func(*series) {
		p.move(p.doing(anim.Ready), false)
		p.showArrow(true)
	})
	p.inSeries(2*reloadTime, p.followUp)
}

// land settles a blow. As on ACE, one that kills is told only as a kill.
func (p *player) land(s *series, w weapon, skill, force float32) {
	r := p.realm
	m := r.monsterOf(s.victim)
	if m == nil || m.health == 0 {
		return
	}
	r.provoke(p.object, s.victim)
	if p.vital(prop.Stamina) == 0 {
		skill /= 2
	}
	if !r.attackHits(skill, m.breed.defence) {
		p.event(&msg.TheyEvaded{Name: m.Weenie.Name})
		return
	}
	might := p.attribute(prop.Strength)
	if w.mode == prop.ModeMissile {
		might = p.attribute(prop.Coordination)
	}
	most := w.damage * force * max(1+0.011*(float32(might)-55), 1)
	damage, critical := r.roll(most/2, most)
	if !r.hurt(p.object, s.victim, damage) {
		p.event(&msg.YouHit{Hit: r.hitOn(s.victim, m.Weenie.Name, w.damageType, damage), Critical: critical})
		s.victim.bleed(s.height)
	}
}

// followUp ends one attack, and sets off the next once the bar has refilled.
func (p *player) followUp(s *series) {
	r := p.realm
	refill := time.Duration(s.power * float32(time.Second))
	s.swinging = false
	p.fighter().refilled = r.now.Add(refill)
	inReach := p.mode() == prop.ModeMissile || r.gapM(p.object, s.victim) <= stickyM
	if s.cancelled || !inReach || !r.alive(s.victim) || !p.sheet.Options.On(prop.OptionAutoRepeat) {
		p.endAttack()
		return
	}
	p.event(&msg.AttackDone{})
	p.inSeries(refill, func(s *series) {
		if r.alive(s.victim) {
			p.event(&msg.AttackBegins{})
		}
		if p.mode() == prop.ModeMissile {
			p.inSeries(p.turnTo(s.victim), p.strike)
		} else {
			p.strike(s)
		}
	})
}
