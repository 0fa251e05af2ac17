package magic

import (
	"fmt"
	"maps"
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// The server stores the bars, the filter and the component levels, and answers
// nothing. So each changes here as it is sent.

func checkBar(bar int) error {
	if bar < 0 || bar >= play.SpellBars {
		return play.Refusal(fmt.Sprintf("The spell bars are 0 to %d.", play.SpellBars-1))
	}
	return nil
}

func (m *Magic) showBar(bar int) error {
	if err := checkBar(bar); err != nil {
		return err
	}
	m.bar = bar
	return nil
}

func (m *Magic) addToBar(c play.AddToSpellBar) error {
	switch {
	case !m.env.InWorld():
		return play.NotInWorld
	case !m.known[c.Spell]:
		return unknownSpell
	case c.Slot < 0:
		return play.Refusal("A spell bar's slots are counted from 0.")
	}
	if err := m.removeFromBar(c.Spell, c.Bar); err != nil { // ACE does not move a spell
		return err
	}
	slot := min(c.Slot, len(m.bars[c.Bar]))
	m.bars[c.Bar] = slices.Insert(slices.Clone(m.bars[c.Bar]), slot, c.Spell)
	m.shown.staleMagic = true
	return m.env.Act(&msg.AddToSpellBar{Spell: c.Spell, Slot: uint32(slot), Bar: uint32(c.Bar)})
}

func (m *Magic) removeFromBar(spell uint32, bar int) error {
	if err := checkBar(bar); err != nil {
		return err
	}
	slot := slices.Index(m.bars[bar], spell)
	if slot < 0 {
		return nil
	}
	if err := m.env.Act(&msg.RemoveFromSpellBar{Spell: spell, Bar: uint32(bar)}); err != nil {
		return err
	}
	m.bars[bar] = slices.Delete(slices.Clone(m.bars[bar]), slot, slot+1)
	m.shown.staleMagic = true
	return nil
}

// allSpells is the filter that hides nothing.
const allSpells = 0x3FFF

var schoolBits = map[play.School]uint32{
	play.CreatureMagic: msg.FilterCreature, play.ItemMagic: msg.FilterItem, play.LifeMagic: msg.FilterLife,
	play.WarMagic: msg.FilterWar, play.VoidMagic: msg.FilterVoid,
}

func levelBit(level int) uint32 { return msg.FilterLevel1 << (level - 1) }

func (m *Magic) setFilter(f play.SpellFilter) error {
	bits := uint32(allSpells)
	for _, school := range f.HiddenSchools {
		if schoolBits[school] == 0 {
			return play.Refusal("The schools are creature, item, life, war and void.")
		}
		bits &^= schoolBits[school]
	}
	for _, level := range f.HiddenLevels {
		if level < 1 || level > play.SpellLevels {
			return play.Refusal(fmt.Sprintf("The levels of spells are 1 to %d.", play.SpellLevels))
		}
		bits &^= levelBit(level)
	}
	if err := m.env.Act(&msg.SetSpellFilter{Filter: bits}); err != nil {
		return err
	}
	m.filter = bits
	return nil
}

func describeFilter(bits uint32) (f play.SpellFilter) {
	for _, school := range slices.Sorted(maps.Keys(schoolBits)) {
		if bits&schoolBits[school] == 0 {
			f.HiddenSchools = append(f.HiddenSchools, school)
		}
	}
	for level := 1; level <= play.SpellLevels; level++ {
		if bits&levelBit(level) == 0 {
			f.HiddenLevels = append(f.HiddenLevels, level)
		}
	}
	return f
}

func (m *Magic) setComponentLevel(c play.SetComponentLevel) error {
	switch {
	case c.Amount < 0 || c.Amount > play.MaxComponentLevel:
		return play.Refusal(fmt.Sprintf("A component's level is from 0 to %d.", play.MaxComponentLevel))
	case !slices.Contains(slices.Collect(maps.Values(m.tables.ComponentClasses)), c.Class):
		return play.Refusal("The data files have no such component.")
	}
	if err := m.env.Act(&msg.SetComponentLevel{Class: c.Class, Amount: uint32(c.Amount)}); err != nil {
		return err
	}
	m.wanted[c.Class] = uint32(c.Amount)
	m.shown.staleMagic = true
	return nil
}
