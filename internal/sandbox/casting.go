package sandbox

import (
	"math"
	"slices"
	"strings"
	"time"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
)

const (
	gestureSpeed = 2
	gestureTime  = 500 * time.Millisecond
	recoilTime   = time.Second
	fizzleMana   = 5
)

// casting takes a spell from the request to the UseDone.
type casting struct{ noHooks }

// A spellCast is one casting of a spell by a player.
type spellCast struct {
	*dat.Spell
	caster  *player
	target  *object
	wand    *object // nil unless the spell is its own
	formula []uint32
	fizzles bool
	mana    uint32
}

func (*casting) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.CastAt:
		p.beginCast(m.Spell, p.find(m.Target), nil)
	case *msg.Cast:
		if p.knowsSpell(m.Spell) { // ACE leaves any other unanswered
			p.beginCast(m.Spell, p.object, nil)
		}
	case *msg.UseOn:
		wand := p.wielded(prop.SlotCaster)
		if wand == nil || wand.GUID != m.Source || wand.Weenie.Spell == 0 {
			return false
		}
		p.beginCast(uint32(wand.Weenie.Spell), p.find(m.Target), wand)
	default:
		return false
	}
	return true
}

func (p *player) beginCast(id uint32, target, wand *object) {
	spell := p.realm.tables.Spells[id]
	c := &spellCast{Spell: &spell, caster: p, target: target, wand: wand}
	switch {
	case p.mode() != prop.ModeMagic:
		p.useDone(notice.None)
	case p.busy || p.inPortalSpace():
		p.useDone(notice.Busy)
	case wand == nil && !p.knowsSpell(id):
		p.useDone(notice.SpellNotKnown)
	case target == nil:
		p.useDone(notice.NoTarget)
	case target == p.object || !p.knows(target):
		c.windUp()
	default:
		p.busy = true
		c.then(p.turnTo(target), func() {
			p.busy = p.leaving
			c.windUp()
		})
	}
}

// then runs the next step later. Death ends the cast, and keeps the player busy itself.
func (c *spellCast) then(delay time.Duration, step func()) {
	p := c.caster
	p.after(delay, func() {
		if p.realm.alive(p.object) {
			step()
		} else {
			p.useDone(notice.None)
		}
	})
}

func (c *spellCast) windUp() {
	p := c.caster
	if code, ok := c.check(); !ok {
		p.useDone(code)
		return
	}
	p.busy = true
	if c.wand == nil {
		p.broadcast(&msg.Speech{Said: p.said(rules.Words(c.Spell, p.realm.tables.Components)), Type: msg.ChatSpellWords})
	}
	windsUp := c.wand == nil && c.Flags&dat.SpellNoWindup == 0
	var gestures []uint32
	for _, id := range c.Formula() {
		switch part := p.realm.tables.Components[id]; {
		case part.Type == dat.ComponentScarab && windsUp, part.Type == dat.ComponentTalisman:
			gestures = append(gestures, part.Gesture)
		}
	}
	c.gesture(gestures)
}

// price decides whether the spell fizzles and what it costs, and returns the mana
// that there is to pay with. A wand's own needs no components, and never fizzles.
func (c *spellCast) price() (mana uint32) {
	if c.wand != nil {
		c.mana = uint32(c.wand.props.Int(prop.ManaCost))
		return uint32(c.wand.props.Int(prop.ItemMana))
	}
	p := c.caster
	school := rules.SchoolOf(c.Spell)
	c.formula = rules.AccountFormula(c.Spell, p.session.account.name)
	if slices.ContainsFunc(p.contents.packs, func(o *object) bool { return o.Weenie.Class == school.Focus }) {
		c.formula = rules.FocusFormula(c.Spell)
	}
	c.fizzles = !p.realm.casts(p.skill(school.Skill), c.Power)
	c.mana = c.Mana
	if c.fizzles {
		c.mana = fizzleMana
	}
	return p.vital(prop.Mana)
}

// check reports whether the spell can be cast, or gives the code that refuses it.
func (c *spellCast) check() (code uint32, ok bool) {
	p, mana := c.caster, c.price()
	k := p.sheet.Skills[uint32(rules.SchoolOf(c.Spell).Skill)]
	switch {
	case c.effect() == nil:
		p.inform("The sandbox does not have the workings of " + c.Name + ".")
		return notice.SpellNotKnown, false
	case !p.hasComponents(c.formula):
		return notice.NoComponents, false
	case !c.fitsTarget():
		p.event(&msg.Notice{Text: c.Name + " cannot be cast on " + c.target.Weenie.Name + "."})
		return notice.None, false
	case distanceM(p.position(), c.target.root().position()) > rules.RangeM(c.Spell, int(k.Ranks)+int(k.Bonus)):
		return notice.OutOfRange, false
	case c.mana > mana:
		return notice.NoMana, false
	}
	return notice.None, true
}

// casts decides whether a skill is equal to a spell's power. Equals have even odds.
func (r *realm) casts(skill, power uint32) bool {
	const steepness, reach = 0.07, 50
	return skill > 0 && skill+reach >= power && r.random.Float64() < 1/(1+math.Exp(steepness*(float64(power)-float64(skill))))
}

func (p *player) hasComponents(formula []uint32) bool {
	needed := map[uint32]int{}
	for _, id := range formula {
		class := p.realm.tables.ComponentClasses[id]
		needed[class]++
		if p.countOf(class) < needed[class] {
			return false
		}
	}
	return true
}

func (c *spellCast) fitsTarget() bool {
	p := c.caster
	switch {
	case c.Flags&dat.SpellSelf != 0:
		return c.target == p.object
	case c.TargetType&prop.ItemCreature == 0:
		return p.own(c.target.GUID) != nil && c.target.Weenie.ItemType&c.TargetType != 0
	case c.helps():
		return p.realm.playerOf(c.target) != nil
	}
	return p.realm.mayHurt(p.object, c.target)
}

func (c *spellCast) gesture(left []uint32) {
	if len(left) == 0 {
		c.release()
		return
	}
	p := c.caster
	movement := p.doing(anim.Command(left[0]))
	movement.State.ForwardSpeed = gestureSpeed
	p.move(movement, false)
	wait := gestureTime
	if left[0] == 0 { // the least scarab has none
		wait = 0
	}
	c.then(wait, func() { c.gesture(left[1:]) })
}

func (c *spellCast) release() {
	p := c.caster
	if c.wand != nil {
		c.wand.props.Ints[uint32(prop.ItemMana)] -= int32(c.mana)
	} else {
		p.setVital(prop.Mana, p.vital(prop.Mana)-min(c.mana, p.vital(prop.Mana)))
	}
	c.burnComponents()
	switch {
	case c.fizzles:
		p.broadcast(&msg.PlayEffect{GUID: p.GUID, Script: cast.EffectFizzle, Intensity: 0.5})
		p.fail(notice.Fizzled)
	case p.realm.alive(c.target.root()):
		c.effect()()
	default:
		p.fail(notice.NoTarget)
	}
	p.move(p.doing(anim.Ready), false)
	c.then(recoilTime, func() {
		p.busy = p.leaving
		p.useDone(notice.None)
	})
}

// burnComponents takes fewer from a caster whose skill is beyond the spell's power.
func (c *spellCast) burnComponents() {
	p, t := c.caster, c.caster.realm.tables
	strain := min(1, float32(c.Power)/float32(max(p.skill(rules.SchoolOf(c.Spell).Skill), 1)))
	var burnt []string
	for _, id := range c.formula {
		if p.realm.random.Float32() < c.ComponentLoss*t.Components[id].BurnRate*strain && p.spend(t.ComponentClasses[id], 1) {
			burnt = append(burnt, t.Components[id].Name)
		}
	}
	if len(burnt) > 0 {
		p.tellMagic("The spell consumed the following components: " + strings.Join(burnt, ", "))
	}
}
