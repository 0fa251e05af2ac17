package sandbox

import (
	"slices"
	"strconv"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/rules"
)

// The game's classes of what a new caster is given.
const (
	classTrainingWand   = 12748
	classLeadScarab     = 691
	classPrismaticTaper = 20631
)

// classFireWand has a spell of its own.
const classFireWand = 8748

// starterSpells are those of the game's new characters, by school.
var starterSpells = [...][]uint32{
	dat.SchoolWar:      {27, 86, 28, 64, 58, 75, 92},
	dat.SchoolLife:     {23, 24, 5, 6, 25, 7},
	dat.SchoolItem:     {35, 51},
	dat.SchoolCreature: {1421, 17, 18, 653, 1445},
}

// spellbook has the spells that players know, their bars, and the components as items.
type spellbook struct{ noHooks }

func (*spellbook) create(r *realm, class uint32, at land.Position) *object {
	o := r.newMagicItem(class)
	if o != nil {
		o.layAt(at)
	}
	return o
}

// newMagicItem returns a wand or any component of the table's, or nil.
func (r *realm) newMagicItem(class uint32) *object {
	switch class {
	case classTrainingWand:
		return r.newItemOf(class, itemClass{name: "Training Wand", itemType: prop.ItemCaster, setup: cast.Wand, value: 25, burden: 50, slots: prop.SlotCaster})
	case classFireWand:
		const flameBolt3 = 82
		o := r.newItemOf(class, itemClass{
			name: "Explorer Wand Of Fire", itemType: prop.ItemCaster, setup: cast.Wand, value: 1, burden: 100, slots: prop.SlotCaster,
			usability: prop.UseWielded | (prop.UseInWorld|prop.UseWithoutWalking)<<prop.UseTargetShift, targetType: prop.ItemCreature,
			ints: map[prop.Int]int32{prop.ItemMana: 600, prop.ItemMaxMana: 600, prop.ManaCost: 20},
		})
		o.Weenie.Spell = flameBolt3
		o.flag(msg.HasSpell, true)
		return o
	}
	for id, listed := range r.tables.ComponentClasses {
		if c := r.tables.Components[id]; listed == class {
			o := r.newItemOf(class, itemClass{name: c.Name, itemType: prop.ItemComponent, setup: cast.Scarab, value: 10, burden: 4, maxStack: 100})
			o.Weenie.Icon = c.Icon
			return o
		}
	}
	return nil
}

// giveStarterMagic gives a new character what it needs for each school that it is trained in.
func (p *player) giveStarterMagic() {
	const scarabs, tapers = 5, 25
	r := p.realm
	schools := 0
	for school, spells := range starterSpells {
		if len(r.tables.Spells) == 0 || p.sheet.Skills[uint32(rules.Schools[school].Skill)].State < prop.Trained {
			continue
		}
		schools++
		p.contents.add(r.newItem(rules.Schools[school].Focus, 1))
		for _, id := range spells {
			p.sheet.Spells[id] = knownSpell
		}
	}
	if schools > 0 {
		p.contents.add(r.newMagicItem(classTrainingWand), r.newItem(classLeadScarab, schools*scarabs), r.newItem(classPrismaticTaper, schools*tapers))
	}
}

// knownSpell is the value that ACE gives each spell in a player's book.
const knownSpell = 2

func (p *player) knowsSpell(id uint32) bool { return p.sheet.Spells[id] != 0 }

func (*spellbook) commands() []command {
	return []command{{"addspell", "NUMBER", "teaches you a spell", addSpell}}
}

func addSpell(p *player, text string) {
	number, _ := strconv.ParseUint(text, 10, 16) // no spell is zero
	id := uint32(number)
	switch spell, found := p.realm.tables.Spells[id]; {
	case !found:
		p.inform(text + " is not the number of a spell.")
	case p.knowsSpell(id):
		p.inform("You already know that spell!")
	default:
		p.sheet.Spells[id] = knownSpell
		p.event(&msg.SpellLearnt{Layer: msg.Layer{Spell: uint16(id)}})
		p.inform("You learn the " + spell.Name + " spell.")
	}
}

func (*spellbook) handle(p *player, m msg.Message) bool {
	options := &p.sheet.Options
	bars := &options.SpellBars
	switch m := m.(type) {
	case *msg.ForgetSpell:
		if p.knowsSpell(m.Spell) {
			delete(p.sheet.Spells, m.Spell)
			p.event(&msg.SpellForgotten{Layer: msg.Layer{Spell: uint16(m.Spell)}})
		}
	case *msg.AddToSpellBar:
		if m.Bar < uint32(len(bars)) && p.knowsSpell(m.Spell) && !slices.Contains(bars[m.Bar], m.Spell) {
			bars[m.Bar] = slices.Insert(bars[m.Bar], min(int(m.Slot), len(bars[m.Bar])), m.Spell)
		}
	case *msg.RemoveFromSpellBar:
		if m.Bar < uint32(len(bars)) {
			bars[m.Bar] = slices.DeleteFunc(bars[m.Bar], func(id uint32) bool { return id == m.Spell })
		}
	case *msg.SetSpellFilter:
		options.SpellFilter = m.Filter
	case *msg.SetComponentLevel:
		p.setComponentLevel(m)
	default:
		return false
	}
	return true
}

func (p *player) setComponentLevel(m *msg.SetComponentLevel) {
	options := &p.sheet.Options
	if options.Components == nil {
		options.Flags |= msg.HasComponents
		options.Components = map[uint32]uint32{}
	}
	delete(options.Components, m.Class)
	if m.Amount > 0 && len(options.Components) < len(p.realm.tables.Components) {
		options.Components[m.Class] = m.Amount
	}
}
