package dat

import (
	"golang.org/x/text/encoding/charmap"

	"acdream/dat/internal/codec"
)

// A SpellTable lists the spells by id. What a spell changes is known only to a server.
type SpellTable struct {
	ID     uint32
	Spells HashTable[Spell]
	Sets   HashTable[SpellSet] // by equipment set
}

func (r *SpellTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutTable(c, "spells", &r.Spells, 116, structure((*Spell).layout))
	n := c.Count16(len(r.Sets.Entries))
	c.Unprinted(func() { c.U16("buckets", &r.Sets.Buckets) })
	layoutPairs(c, "sets", &r.Sets.Entries, n, 4, (*SpellSet).layout)
}

// The values of Spell.School.
const (
	SchoolWar = iota + 1
	SchoolLife
	SchoolItem
	SchoolCreature
	SchoolVoid
)

// Bits of Spell.Flags.
const (
	SpellResistable   = 0x1
	SpellPKSensitive  = 0x2
	SpellBeneficial   = 0x4
	SpellSelf         = 0x8
	SpellReversed     = 0x10
	SpellNotIndoors   = 0x20
	SpellNotOutdoors  = 0x40
	SpellIsProjectile = 0x100
	SpellNotDescribed = 0x400 // left out of the descriptions of items
	SpellFellowship   = 0x2000
	SpellNoWindup     = 0x4000
)

// The values of Spell.Type that store fields of their own.
const (
	SpellTypeEnchantment       = 1  // Duration, DegradeModifier, DegradeLimit
	SpellTypePortalSummon      = 7  // PortalLifetime
	SpellTypeFellowEnchantment = 12 // as SpellTypeEnchantment
)

// A Spell is what a client needs to list, describe and cast one.
type Spell struct {
	Name, Description string
	School            uint32
	Icon              uint32 // a RenderSurface
	Category          uint32 // of two enchantments in one category, only the one with more Power counts
	Flags             uint32
	Mana              uint32
	// The range in metres is RangeConstant + RangeMod × skill.
	RangeConstant, RangeMod float32
	Power                   uint32
	Economy                 float32
	FormulaVersion          uint32 // how the tapers follow from the account's name
	ComponentLoss           float32
	Type                    uint32
	SpellID                 uint32

	Duration                      float64 // seconds
	DegradeModifier, DegradeLimit float32
	PortalLifetime                float64 // seconds

	// ScrambledFormula is as stored. See [Spell.Formula] and [Spell.SetFormula].
	ScrambledFormula [8]uint32
	// Keys of a PhysicsScriptTable.
	CasterEffect, TargetEffect, FizzleEffect uint32
	RecoveryInterval                         float64
	RecoveryAmount                           float32
	DisplayOrder                             uint32
	TargetType                               uint32 // a mask of item types
	ManaPerTarget                            uint32
}

func (s *Spell) layout(c *codec.Codec) {
	c.SwappedText("name", &s.Name)
	c.SwappedText("description", &s.Description)
	c.U32("school", &s.School)
	c.U32("icon", &s.Icon)
	c.U32("category", &s.Category)
	c.U32("flags", &s.Flags)
	c.U32("mana", &s.Mana)
	c.F32("rangeConstant", &s.RangeConstant)
	c.F32("rangeMod", &s.RangeMod)
	c.U32("power", &s.Power)
	c.F32("economy", &s.Economy)
	c.U32("formulaVersion", &s.FormulaVersion)
	c.F32("componentLoss", &s.ComponentLoss)
	c.U32("type", &s.Type)
	c.U32("spellId", &s.SpellID)
	if c.Optional("duration", s.Type == SpellTypeEnchantment || s.Type == SpellTypeFellowEnchantment, s.Duration != 0) {
		c.F64("duration", &s.Duration)
		c.F32("degradeModifier", &s.DegradeModifier)
		c.F32("degradeLimit", &s.DegradeLimit)
	}
	if c.Optional("portalLifetime", s.Type == SpellTypePortalSummon, s.PortalLifetime != 0) {
		c.F64("portalLifetime", &s.PortalLifetime)
	}
	s.layoutFormula(c)
	c.U32("casterEffect", &s.CasterEffect)
	c.U32("targetEffect", &s.TargetEffect)
	c.U32("fizzleEffect", &s.FizzleEffect)
	c.F64("recoveryInterval", &s.RecoveryInterval)
	c.F32("recoveryAmount", &s.RecoveryAmount)
	c.U32("displayOrder", &s.DisplayOrder)
	c.U32("targetType", &s.TargetType)
	c.U32("manaPerTarget", &s.ManaPerTarget)
}

func (s *Spell) layoutFormula(c *codec.Codec) {
	if c.Printing() {
		slots := make([]uint32, len(s.ScrambledFormula))
		copy(slots, s.Formula())
		c.U32s("formula", &slots, len(slots))
		return
	}
	for i := range s.ScrambledFormula {
		c.U32("formula", &s.ScrambledFormula[i])
	}
}

// lastComponent is the highest id in the game's ComponentTable.
const lastComponent = 198

// Formula returns the spell's components, as keys of the ComponentTable. The first is a scarab.
// The tapers are the stored ones, which each account replaces with its own.
func (s *Spell) Formula() []uint32 {
	var formula []uint32
	key := s.formulaKey()
	for _, scrambled := range s.ScrambledFormula {
		if scrambled == 0 {
			continue
		}
		component := scrambled - key
		if component > lastComponent {
			component &= 0xFF // as ACE does
		}
		formula = append(formula, component)
	}
	return formula
}

// SetFormula stores components, of which 0 leaves a slot unused. They are scrambled by the
// Name and the Description, so set those first.
func (s *Spell) SetFormula(components [8]uint32) {
	key := s.formulaKey()
	for i, component := range components {
		if component != 0 {
			component += key
		}
		s.ScrambledFormula[i] = component
	}
}

func (s *Spell) formulaKey() uint32 {
	return Hash(s.Name)%0x12107680 + Hash(s.Description)%0xBEADCF45
}

// Hash is the game's hash of a text. It scrambles formulas, picks an account's tapers and gives the
// keys of a StringTable. A character that Windows-1252 lacks counts as a question mark.
func Hash(text string) uint32 {
	var h uint32
	for _, r := range text {
		b, ok := charmap.Windows1252.EncodeRune(r)
		if !ok {
			b = '?'
		}
		h = h<<4 + uint32(int8(b))
		if top := h & 0xF0000000; top != 0 {
			h = (h ^ top>>24) & 0x0FFFFFFF
		}
	}
	return h
}

// A SpellSet is what a set of equipment casts on its wearer.
type SpellSet struct {
	Tiers Map[uint32, []uint32] // the spells, by how many pieces are worn
}

func (s *SpellSet) layout(c *codec.Codec) {
	layoutValueMap(c, "tiers", &s.Tiers, c.Count32(len(s.Tiers)), 4, layoutNumbers)
}
