package rules

import (
	"slices"
	"strings"

	"acdream/dat"
	"acdream/internal/protocol/prop"
)

// School is what goes with a school of magic.
type School struct {
	Skill        prop.Skill
	Focus        uint32   // the class of the item
	Augmentation prop.Int // that does in place of the focus
}

// Schools is by the game's numbers. The first is none.
var Schools = [...]School{
	dat.SchoolWar:      {prop.SkillWarMagic, 15271, prop.InfusedWarMagic},
	dat.SchoolLife:     {prop.SkillLifeMagic, 15270, prop.InfusedLifeMagic},
	dat.SchoolItem:     {prop.SkillItemMagic, 15269, prop.InfusedItemMagic},
	dat.SchoolCreature: {prop.SkillCreatureMagic, 15268, prop.InfusedCreatureMagic},
	dat.SchoolVoid:     {prop.SkillVoidMagic, 43173, prop.InfusedVoidMagic},
}

// SchoolOf returns a spell's school, which is zero if the game has no such.
func SchoolOf(s *dat.Spell) School {
	if s.School >= uint32(len(Schools)) {
		return School{}
	}
	return Schools[s.School]
}

// RangeM returns how far a spell reaches, for a skill's ranks and bonus.
func RangeM(s *dat.Spell, ranks int) float32 {
	const mostM = 75
	return min(s.RangeConstant+s.RangeMod*float32(ranks), mostM)
}

// Components that the rules name.
const (
	firstTaper     = 63
	chorizite      = 111
	prismaticTaper = 188
)

// Scarab is what the first component says of a spell.
type Scarab struct{ Power, Level int }

var scarabs = map[uint32]Scarab{
	1: {1, 1}, 2: {2, 2}, 3: {3, 3}, 4: {4, 4}, 5: {5, 5}, 6: {6, 6},
	110: {7, 6}, 112: {8, 7}, 192: {9, 7}, 193: {10, 8},
}

// ScarabOf returns the scarab that a formula begins with, which is zero if there is none.
func ScarabOf(formula []uint32) Scarab {
	if len(formula) == 0 {
		return Scarab{}
	}
	return scarabs[formula[0]]
}

// FocusFormula returns the components that a spell needs with its school's focus.
func FocusFormula(s *dat.Spell) []uint32 {
	formula := s.Formula()
	tapers := 4
	switch power := ScarabOf(formula).Power; power {
	case 0, 1, 2, 3:
		tapers = power
	case 4, 7:
		tapers = 3
	}
	formula = slices.DeleteFunc(formula, func(id uint32) bool { return scarabs[id].Power == 0 && id != chorizite })
	return append(formula, slices.Repeat([]uint32{prismaticTaper}, tapers)...)
}

// AccountFormula returns the components that a spell needs with no focus. Its
// tapers depend on the account's name, as the server spells it.
func AccountFormula(s *dat.Spell, account string) []uint32 {
	formula := s.Formula()
	var f [8]uint32
	copy(f[:], formula)
	key := dat.Hash(account)
	switch s.FormulaVersion {
	case 1:
		f = firstTapers(f, len(formula), key%seedModulus)
	case 2:
		f = secondTapers(f, key%seedModulus)
	case 3:
		f = thirdTapers(f, key)
	}
	copy(formula, f[:])
	return formula
}

const seedModulus = 0x13D573

func taper(x uint32) uint32 { return firstTaper + x%12 }

// quotient is 0 for a divisor of 0, which only a damaged table gives.
func quotient(x, divisor uint32) uint32 {
	if divisor == 0 {
		return 0
	}
	return x / divisor
}

func firstTapers(f [8]uint32, n int, seed uint32) [8]uint32 {
	scarab, herb := f[0], f[2]
	var powder, potion, talisman uint32
	switch n {
	case 6:
		powder, potion, talisman = f[3], f[4], f[5]
	case 7:
		powder, potion, talisman = f[4], f[5], f[6]
	case 8:
		powder, potion, talisman = f[4], f[5], f[7]
	default: // too short to have a taper
		return f
	}
	sum := scarab + herb + powder + potion + talisman
	f[1] = taper(sum + herb)
	if n > 6 {
		f[3] = taper((sum + powder + potion) * quotient(seed, scarab+powder+potion))
	}
	if n > 7 {
		f[6] = taper((sum + talisman) * quotient(seed, scarab+talisman))
	}
	return f
}

func secondTapers(f [8]uint32, seed uint32) [8]uint32 {
	f[3] = taper(3*f[0] + f[1] + f[2] + 2*f[4]*f[5] + f[7])
	f[6] = taper((3*f[0]*f[2] + f[4] + 2*f[5] + f[7]) * quotient(seed, f[1]*f[7]+2*f[4]))
	return f
}

func thirdTapers(f [8]uint32, key uint32) [8]uint32 {
	mix := func(slot int, modulus uint32) uint32 { return (key%modulus + f[slot]) % 12 }
	a, b, c := mix(0, seedModulus), mix(1, 0x4AEFD), mix(2, 0x96A7F)
	d, e, g := mix(4, 0x100A03), mix(5, 0xEB2EF), mix(7, 0x121E7D)
	sum := a + b + c + d + e
	f[3] = taper(sum + a*b + c*e + g*(d+1))
	f[6] = taper(sum + key%0x65039 + 5*a*b + 11*c*e + g*(d*(a*b*c*e+7)+1))
	return f
}

// Words returns what is spoken to cast a spell: the herb's word, and then the powder's and the potion's as one.
func Words(s *dat.Spell, components map[uint32]dat.Component) string {
	var herb, powder, potion string
	for _, id := range s.Formula() {
		switch c := components[id]; c.Type {
		case dat.ComponentHerb:
			herb = c.Text
		case dat.ComponentPowder:
			powder = c.Text
		case dat.ComponentPotion:
			potion = c.Text
		}
	}
	second := []rune(powder + strings.ToLower(potion))
	first := min(len(second), 1)
	return strings.TrimSpace(herb + " " + strings.ToUpper(string(second[:first])) + string(second[first:]))
}
