package character

import (
	"slices"

	"acdream/internal/protocol/msg"
)

// Bits of an enchantment's modifier type.
const (
	modifiesAttribute = 0x1
	modifiesVital     = 0x2
	modifiesSkill     = 0x10
	modifiesAll       = 0x2000 // of its kind, if its key is zero
	multiplies        = 0x4000
	adds              = 0x8000
	beneficial        = 0x2000000
)

// maxSpells are kept; a character with every spell in the game has far fewer.
const maxSpells = 1024

// spells is the enchantments on a character that change a figure of the sheet.
type spells []msg.Enchantment

func (s *spells) reset(all *msg.Enchantments) {
	*s = nil
	s.add(all.Multiplying...)
	s.add(all.Adding...)
	if all.Vitae != nil {
		s.add(*all.Vitae)
	}
}

func (s *spells) apply(m msg.Message) bool {
	switch m := m.(type) {
	case *msg.Enchanted:
		s.add(m.Enchantment)
	case *msg.EnchantedMany:
		s.add(m.Enchantments...)
	case *msg.EnchantmentEnded:
		s.remove(m.Layer)
	case *msg.Dispelled:
		s.remove(m.Layer)
	case *msg.EnchantmentsEnded:
		s.remove(m.Layers...)
	case *msg.DispelledMany:
		s.remove(m.Layers...)
	case *msg.Purged:
		*s = slices.DeleteFunc(*s, func(e msg.Enchantment) bool { return e.DurationSeconds >= 0 })
	case *msg.HarmPurged:
		*s = slices.DeleteFunc(*s, func(e msg.Enchantment) bool { return e.DurationSeconds >= 0 && e.Modifies&beneficial == 0 })
	default:
		return false
	}
	return true
}

func (s *spells) add(cast ...msg.Enchantment) {
	for _, e := range cast {
		s.remove(e.Layer)
		if e.Modifies&(modifiesAttribute|modifiesVital|modifiesSkill) != 0 && len(*s) < maxSpells {
			*s = append(*s, e)
		}
	}
}

func (s *spells) remove(layers ...msg.Layer) {
	*s = slices.DeleteFunc(*s, func(e msg.Enchantment) bool { return slices.Contains(layers, e.Layer) })
}

// modify applies the spells to one figure. Of each category only the most
// powerful counts, and all multiply before any adds, or extra does.
func (s spells) modify(kind, key uint32, value, extra float64) int {
	var best []*msg.Enchantment
	for i := range s {
		e := &s[i]
		if e.Modifies&kind == 0 || e.Key != key && (e.Key != 0 || e.Modifies&modifiesAll == 0) {
			continue
		}
		rival := slices.IndexFunc(best, func(other *msg.Enchantment) bool { return other.Category == e.Category })
		if rival < 0 {
			best = append(best, e)
		} else if e.Power >= best[rival].Power {
			best[rival] = e
		}
	}
	// ACE works in 32 bits, where 0.95 of 70 is a half and rounds up.
	product, sum := float32(value), float32(extra)
	for _, e := range best {
		if e.Modifies&multiplies != 0 {
			product *= e.Value
		} else if e.Modifies&adds != 0 {
			sum += e.Value
		}
	}
	return figure(float64(product + sum))
}
