package msg

import (
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/prop"
)

// Flags of [Properties] in a [PlayerDescription].
const (
	HasInts      = 0x1
	HasBools     = 0x2
	HasFloats    = 0x4
	HasDataIDs   = 0x8
	HasStrings   = 0x10
	HasPositions = 0x20
	HasGUIDs     = 0x40
	HasInt64s    = 0x80
)

// AbilityFlags of a [PlayerDescription].
const (
	HasAttributes   = 0x1
	HasSkills       = 0x2
	HasSpells       = 0x100
	HasEnchantments = 0x200
)

// Properties is an object's tables of values by key.
type Properties struct {
	Ints      map[uint32]int32
	Int64s    map[uint32]int64
	Bools     map[uint32]bool
	Floats    map[uint32]float64
	Strings   map[uint32]string
	DataIDs   map[uint32]uint32
	GUIDs     map[uint32]GUID
	Positions map[uint32]land.Position
}

// Int returns an integer, or zero if it is absent.
func (p *Properties) Int(key prop.Int) int32 { return p.Ints[uint32(key)] }

// Int64 returns a 64-bit integer, or zero if it is absent.
func (p *Properties) Int64(key prop.Int64) int64 { return p.Int64s[uint32(key)] }

// Bool returns a boolean, or false if it is absent.
func (p *Properties) Bool(key prop.Bool) bool { return p.Bools[uint32(key)] }

// Float returns a number, or zero if it is absent.
func (p *Properties) Float(key prop.Float) float64 { return p.Floats[uint32(key)] }

// Text returns a text, or nothing if it is absent.
func (p *Properties) Text(key prop.String) string { return p.Strings[uint32(key)] }

// DataID returns an id in the dats, or zero if it is absent.
func (p *Properties) DataID(key prop.DataID) uint32 { return p.DataIDs[uint32(key)] }

// Object returns another object's guid, or zero if it is absent.
func (p *Properties) Object(key prop.GUID) GUID { return p.GUIDs[uint32(key)] }

// tableWhen codes a table that is present only if flags has the bit.
func tableWhen[V any](c *codec, flags, mask uint32, m *map[uint32]V, code func(*V)) {
	if flags&mask != 0 {
		table(c, m, code)
	}
}

// PlayerDescription is all that the player knows of their own character.
type PlayerDescription struct {
	PropertyFlags, WeenieType uint32
	Properties

	AbilityFlags uint32
	HasHealth    bool
	Attributes   [6]Attribute // strength, endurance, quickness, coordination, focus, self
	Vitals       [3]Vital     // health, stamina, mana
	Skills       map[uint32]Skill
	Spells       map[uint32]float32
	Enchantments Enchantments

	Options   Options
	Inventory []Carried
	Equipped  []Worn
}

func (m *PlayerDescription) code(c *codec) {
	c.u32s(&m.PropertyFlags, &m.WeenieType)
	tableWhen(c, m.PropertyFlags, HasInts, &m.Ints, c.i32)
	tableWhen(c, m.PropertyFlags, HasInt64s, &m.Int64s, c.i64)
	tableWhen(c, m.PropertyFlags, HasBools, &m.Bools, c.bool32)
	tableWhen(c, m.PropertyFlags, HasFloats, &m.Floats, c.f64)
	tableWhen(c, m.PropertyFlags, HasStrings, &m.Strings, c.str)
	tableWhen(c, m.PropertyFlags, HasDataIDs, &m.DataIDs, c.u32)
	tableWhen(c, m.PropertyFlags, HasGUIDs, &m.GUIDs, c.guid)
	tableWhen(c, m.PropertyFlags, HasPositions, &m.Positions, c.pos)

	c.u32(&m.AbilityFlags)
	c.bool32(&m.HasHealth)
	if m.AbilityFlags&HasAttributes != 0 {
		m.codeAttributes(c)
	}
	tableWhen(c, m.AbilityFlags, HasSkills, &m.Skills, each[Skill](c))
	tableWhen(c, m.AbilityFlags, HasSpells, &m.Spells, c.f32)
	when(m.AbilityFlags, HasEnchantments, &m.Enchantments, each[Enchantments](c))

	m.Options.code(c)
	records(c, &m.Inventory)
	records(c, &m.Equipped)
}

func (m *PlayerDescription) codeAttributes(c *codec) {
	present := uint32(0x1FF)
	c.u32(&present)
	for i := range m.Attributes {
		when(present, 1<<i, &m.Attributes[i], each[Attribute](c))
	}
	for i := range m.Vitals {
		when(present, 1<<(len(m.Attributes)+i), &m.Vitals[i], each[Vital](c))
	}
}

// Attribute is a quality such as strength. Its value is Base plus Ranks.
type Attribute struct{ Ranks, Base, Experience uint32 }

func (m *Attribute) code(c *codec) { c.u32s(&m.Ranks, &m.Base, &m.Experience) }

// Vital is health, stamina or mana.
type Vital struct {
	Attribute
	Current uint32
}

func (m *Vital) code(c *codec) {
	m.Attribute.code(c)
	c.u32(&m.Current)
}

// Skill is a character's standing in one skill.
type Skill struct {
	Ranks                                uint16
	State, Experience, Bonus, Resistance uint32
	LastUsed                             float64
}

func (m *Skill) code(c *codec) {
	version := uint16(1)
	c.u16(&m.Ranks)
	c.u16(&version)
	c.u32s(&m.State, &m.Experience, &m.Bonus, &m.Resistance)
	c.f64(&m.LastUsed)
}

// CurrentVital sets how much is left of a vital: 2 health, 4 stamina, 6 mana.
type CurrentVital struct {
	OwnKey
	Value uint32
}

func (m *CurrentVital) code(c *codec) { m.head(c).u32(&m.Value) }

// WholeVital replaces a vital: 1 health, 3 stamina, 5 mana.
type WholeVital struct {
	OwnKey
	Value Vital
}

func (m *WholeVital) code(c *codec) { m.Value.code(m.head(c)) }

// AttributeUpdate replaces an attribute, counted from 1.
type AttributeUpdate struct {
	OwnKey
	Value Attribute
}

func (m *AttributeUpdate) code(c *codec) { m.Value.code(m.head(c)) }

// SkillUpdate replaces a skill.
type SkillUpdate struct {
	OwnKey
	Value Skill
}

func (m *SkillUpdate) code(c *codec) { m.Value.code(m.head(c)) }

var playerKinds = []kind{
	define[CurrentVital](fromServer, 0x02E9, queueUI),
	define[WholeVital](fromServer, 0x02E7, queueUI),
	define[AttributeUpdate](fromServer, 0x02E3, queueUI),
	define[SkillUpdate](fromServer, 0x02DD, queueUI),
	event[PlayerDescription](0x0013),
}
