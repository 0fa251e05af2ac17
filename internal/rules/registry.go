package rules

import (
	"cmp"
	"math"
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// maxEnchantments are kept; a character with every spell in the game has far fewer.
const maxEnchantments = 1024

// Registry is the enchantments on one creature, with its vitae and cooldowns.
// Each StartSeconds is on the clock that is passed in, not counted from a message's arrival.
type Registry []msg.Enchantment

// Apply takes a message that came at a time. It reports whether the message was
// about enchantments, and returns those that it ended.
func (r *Registry) Apply(m msg.Message, nowSeconds float64) (ended []msg.Enchantment, taken bool) {
	switch m := m.(type) {
	case *msg.PlayerDescription:
		all := &m.Enchantments
		*r = nil
		r.Add(nowSeconds, slices.Concat(all.Multiplying, all.Adding, all.Cooldowns)...)
		if all.Vitae != nil {
			r.Add(nowSeconds, *all.Vitae)
		}
	case *msg.Enchanted:
		r.Add(nowSeconds, m.Enchantment)
	case *msg.EnchantedMany:
		r.Add(nowSeconds, m.Enchantments...)
	case *msg.EnchantmentEnded:
		ended = r.removeLayers(m.Layer)
	case *msg.Dispelled:
		ended = r.removeLayers(m.Layer)
	case *msg.EnchantmentsEnded:
		ended = r.removeLayers(m.Layers...)
	case *msg.DispelledMany:
		ended = r.removeLayers(m.Layers...)
	case *msg.Purged:
		ended = r.Remove(Purgeable)
	case *msg.HarmPurged:
		ended = r.Remove(func(e *msg.Enchantment) bool { return Purgeable(e) && e.Modifies&prop.ModBeneficial == 0 })
	default:
		return nil, false
	}
	return ended, true
}

// Add adds or replaces enchantments whose starts are counted from now.
func (r *Registry) Add(nowSeconds float64, cast ...msg.Enchantment) {
	for _, e := range cast {
		e.StartSeconds += nowSeconds
		if i := slices.IndexFunc(*r, func(old msg.Enchantment) bool { return sameCasting(old.Layer, e.Layer) }); i >= 0 {
			(*r)[i] = e
		} else if len(*r) < maxEnchantments {
			*r = append(*r, e)
		}
	}
}

// Remove takes out the enchantments that pass a test, and returns them.
func (r *Registry) Remove(passes func(*msg.Enchantment) bool) (removed []msg.Enchantment) {
	kept := (*r)[:0]
	for i := range *r {
		if e := &(*r)[i]; passes(e) {
			removed = append(removed, *e)
		} else {
			kept = append(kept, *e)
		}
	}
	*r = kept
	return removed
}

func (r *Registry) removeLayers(layers ...msg.Layer) []msg.Enchantment {
	return r.Remove(func(e *msg.Enchantment) bool {
		return slices.ContainsFunc(layers, func(l msg.Layer) bool { return sameCasting(l, e.Layer) })
	})
}

// sameCasting ignores vitae's layer, which ACE keeps as 1 and mostly sends as 0.
func sameCasting(a, b msg.Layer) bool {
	return a == b || a.Spell == prop.VitaeSpell && b.Spell == prop.VitaeSpell
}

// IsVitae reports whether an enchantment is the penalty for dying.
func IsVitae(e *msg.Enchantment) bool { return e.Spell == prop.VitaeSpell }

// IsCooldown reports whether an enchantment is a wait between uses of an item.
func IsCooldown(e *msg.Enchantment) bool { return e.Spell >= prop.CooldownSpell }

// Endless reports whether an enchantment stays until something takes it off.
func Endless(e *msg.Enchantment) bool { return e.DurationSeconds < 0 || IsVitae(e) }

// Purgeable reports whether dying ends an enchantment.
func Purgeable(e *msg.Enchantment) bool { return !Endless(e) && !IsCooldown(e) }

// Vitae returns what is left of vitals and skills after deaths, which is 1 for no penalty.
func (r Registry) Vitae() float32 {
	for i := range r {
		if IsVitae(&r[i]) {
			return r[i].Value
		}
	}
	return 1
}

// Outranks reports whether a counts in place of b, of the same category.
func Outranks(a, b *msg.Enchantment) bool {
	return cmp.Or(
		cmp.Compare(a.Power, b.Power),
		cmp.Compare(precedence(a), precedence(b)),
		cmp.Compare(a.StartSeconds, b.StartSeconds),
	) > 0
}

// precedence breaks a tie in power. The highest auras on oneself come first, then
// the spells of equipment sets by their numbers.
func precedence(e *msg.Enchantment) int {
	const firstSetSpell = 4730
	switch {
	case slices.Contains([]uint16{4395, 4400, 4405, 4414, 4417, 4418}, e.Spell):
		return math.MaxUint16 + 1
	case e.Set != 0 && e.Spell >= firstSetSpell:
		return int(e.Spell)
	}
	return 0
}

// winners returns the one that counts in each category, among those that pass a test.
func (r Registry) winners(passes func(*msg.Enchantment) bool) (best []*msg.Enchantment) {
	for i := range r {
		e := &r[i]
		if IsVitae(e) || !passes(e) {
			continue
		}
		rival := slices.IndexFunc(best, func(other *msg.Enchantment) bool { return other.Category == e.Category })
		if rival < 0 {
			best = append(best, e)
		} else if Outranks(e, best[rival]) {
			best[rival] = e
		}
	}
	return best
}

// bearing returns the winners that have some modifier bits, and name a key or all of their kind.
func (r Registry) bearing(bits, key uint32) []*msg.Enchantment {
	return r.winners(func(e *msg.Enchantment) bool {
		one := e.Modifies&prop.ModOne != 0 && e.Key == key
		all := e.Modifies&prop.ModAll != 0 && e.Key == 0
		return e.Modifies&bits == bits && (one || all)
	})
}

func (r Registry) product(kind, key uint32) float32 {
	product := float32(1)
	for _, e := range r.bearing(kind|prop.ModMultiplies, key) {
		product *= e.Value
	}
	return product
}

// Sum returns what is added to one value of a kind, such as prop.ModVital.
func (r Registry) Sum(kind, key uint32) (sum float32) {
	for _, e := range r.bearing(kind|prop.ModAdds, key) {
		sum += e.Value
	}
	return sum
}

// wholeSum is Sum with the fraction of each left out.
func (r Registry) wholeSum(kind, key uint32) (sum float32) {
	for _, e := range r.bearing(kind|prop.ModAdds, key) {
		sum += float32(math.Trunc(float64(e.Value)))
	}
	return sum
}

// groupSum returns what is added to every attack skill, or to every defence.
func (r Registry) groupSum(group uint32) float32 {
	if group == 0 {
		return 0
	}
	bits := group | prop.ModSkill | prop.ModAdds
	var sum float32
	for _, e := range r.winners(func(e *msg.Enchantment) bool { return e.Modifies&bits == bits && e.Key == 0 }) {
		sum += e.Value
	}
	return float32(math.RoundToEven(float64(sum)))
}
