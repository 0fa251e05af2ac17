package sandbox

import (
	"maps"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// appraisal tells a player the properties of an object, and lets them inscribe their own.
type appraisal struct{ noHooks }

func (*appraisal) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.Identify:
		if o := p.find(m.GUID); o != nil {
			p.event(p.realm.appraise(o))
		} else if m.GUID != 0 {
			p.event(&msg.Appraisal{GUID: m.GUID})
		}
	case *msg.Inscribe:
		p.inscribe(p.own(m.GUID), m.Text)
	default:
		return false
	}
	return true
}

// inscribe gets no answer, whatever comes of it.
func (p *player) inscribe(o *object, text string) {
	if o == nil || o.Weenie.Traits&msg.Inscribable == 0 {
		return
	}
	switch scribe := o.props.Strings[uint32(prop.Scribe)]; {
	case scribe != "" && scribe != p.Weenie.Name:
	case text == "":
		delete(o.props.Strings, uint32(prop.Inscription))
		delete(o.props.Strings, uint32(prop.Scribe))
	default:
		o.props.Strings[uint32(prop.Inscription)] = text
		o.props.Strings[uint32(prop.Scribe)] = p.Weenie.Name
	}
}

func (r *realm) appraise(o *object) *msg.Appraisal {
	a := &msg.Appraisal{
		GUID: o.GUID, Success: true, Properties: o.props,
		Flags: msg.AppraisedInts | msg.AppraisedBools | msg.AppraisedFloats | msg.AppraisedStrings,
	}
	a.Ints = maps.Clone(a.Ints)
	if o.Weenie.MaxUses > 0 {
		a.Ints[uint32(prop.UsesLeft)] = int32(o.Weenie.UsesLeft)
		a.Ints[uint32(prop.MaxUses)] = int32(o.Weenie.MaxUses)
	}
	if o.Weenie.Spell != 0 {
		a.Flags |= msg.AppraisedSpells
		a.Spells = []uint32{uint32(o.Weenie.Spell)}
	}
	switch {
	case o.Weenie.ItemType&prop.ItemCreature != 0:
		r.appraiseCreature(o, a)
	case o.Weenie.ItemType&(prop.ItemMeleeWeapon|prop.ItemMissileWeapon) != 0:
		appraiseWeapon(o, a)
	case o.Weenie.ItemType&(prop.ItemArmor|prop.ItemClothing) != 0:
		a.Flags |= msg.AppraisedArmor
		a.Armor = [8]float32{1.2, 1, 1, 0.4, 0.4, 0.6, 1, 0.4}
	}
	return a
}

func appraiseWeapon(o *object, a *msg.Appraisal) {
	const variance, launchSpeed = 0.5, 26.3
	a.Flags |= msg.AppraisedWeapon
	a.Weapon = msg.WeaponProfile{
		DamageType: uint32(o.props.Int(prop.DamageType)), Speed: uint32(o.props.Int(prop.WeaponTime)),
		Skill: uint32(o.props.Int(prop.WeaponSkill)), Damage: uint32(o.props.Int(prop.Damage)),
		Variance: variance, Modifier: 1, Offense: 1,
	}
	if o.Weenie.ValidSlots&prop.SlotMissileWeapon != 0 {
		a.Weapon.MaxVelocity = launchSpeed
	}
}

func (r *realm) appraiseCreature(o *object, a *msg.Appraisal) {
	a.Flags |= msg.AppraisedCreature
	c := &a.Creature
	c.Health, c.MaxHealth = r.health(o)
	p := r.playerOf(o)
	if p == nil {
		return
	}
	// The rest of a character's properties are its own business.
	maps.DeleteFunc(a.Ints, func(key uint32, _ int32) bool {
		k := prop.Int(key)
		return k != prop.Level && k != prop.Gender && k != prop.Heritage && k != prop.Title && k != prop.PKStatus
	})
	c.Flags = msg.HasFigures
	c.Figures = [10]uint32{6: p.vital(prop.Stamina), p.vital(prop.Mana), p.maxVital(prop.Stamina), p.maxVital(prop.Mana)}
	for attribute := prop.Strength; attribute <= prop.Self; attribute++ {
		c.Figures[attribute-1] = p.attribute(attribute)
	}
}
