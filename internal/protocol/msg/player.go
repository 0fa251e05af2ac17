package msg

import "acdream/internal/outdoors/land"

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

// Titles lists the character's titles.
type Titles struct {
	Current uint32
	Titles  []uint32
}

func (m *Titles) code(c *codec) {
	c.fixed(1)
	c.u32(&m.Current)
	list(c, &m.Titles, c.u32)
}

// Friends is the list of friends, or a change to it.
type Friends struct {
	Friends    []Friend
	UpdateType uint32
}

// Friend is an entry of [Friends].
type Friend struct {
	GUID                   GUID
	Online, AppearsOffline bool
	Name                   string
	Friends, FriendOf      []GUID
}

func (m *Friends) code(c *codec) {
	records(c, &m.Friends)
	c.u32(&m.UpdateType)
}

func (m *Friend) code(c *codec) {
	c.guid(&m.GUID)
	c.bool32(&m.Online)
	c.bool32(&m.AppearsOffline)
	c.str(&m.Name)
	list(c, &m.Friends, c.guid)
	list(c, &m.FriendOf, c.guid)
}
