package msg

import "acdream/internal/protocol/prop"

// RaiseVital spends experience on a vital.
type RaiseVital struct {
	Vital      prop.Vital // the largest value, such as prop.MaxHealth
	Experience uint32
}

func (m *RaiseVital) code(c *codec) {
	word(c, &m.Vital)
	c.u32(&m.Experience)
}

// RaiseAttribute spends experience on an attribute.
type RaiseAttribute struct {
	Attribute  prop.Attribute
	Experience uint32
}

func (m *RaiseAttribute) code(c *codec) {
	word(c, &m.Attribute)
	c.u32(&m.Experience)
}

// RaiseSkill spends experience on a skill.
type RaiseSkill struct {
	Skill      prop.Skill
	Experience uint32
}

func (m *RaiseSkill) code(c *codec) {
	word(c, &m.Skill)
	c.u32(&m.Experience)
}

// TrainSkill spends credits to train a skill.
type TrainSkill struct {
	Skill   prop.Skill
	Credits int32 // exactly what the skill costs
}

func (m *TrainSkill) code(c *codec) {
	word(c, &m.Skill)
	c.i32(&m.Credits)
}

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

// SetTitle chooses the title that others see.
type SetTitle struct{ Title uint32 }

func (m *SetTitle) code(c *codec) { c.u32(&m.Title) }

// NewTitle grants a title, or answers [SetTitle].
type NewTitle struct {
	Title uint32
	Shown bool
}

func (m *NewTitle) code(c *codec) {
	c.u32(&m.Title)
	c.bool32(&m.Shown)
}

// QueryAge asks for an [Age]. The name is sent empty.
type QueryAge struct{ Name string }

func (m *QueryAge) code(c *codec) { c.str(&m.Name) }

// Age says in words how long a character has been played.
type Age struct {
	Name string
	Age  string
}

func (m *Age) code(c *codec) {
	c.str(&m.Name)
	c.str(&m.Age)
}

// QueryBirth asks when the character was made, and is answered in text. The name
// is sent empty.
type QueryBirth struct{ Name string }

func (m *QueryBirth) code(c *codec) { c.str(&m.Name) }

var characterKinds = []kind{
	action[RaiseVital](0x0044),
	action[RaiseAttribute](0x0045),
	action[RaiseSkill](0x0046),
	action[TrainSkill](0x0047),
	action[SetTitle](0x002C),
	action[QueryAge](0x01C2),
	action[QueryBirth](0x01C4),
	event[Titles](0x0029),
	event[NewTitle](0x002B),
	event[Age](0x01C3),
}
