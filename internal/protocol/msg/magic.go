package msg

// CastAt casts a spell on a target, which for a self spell is the caster. It ends
// with [UseDone].
type CastAt struct {
	Target GUID
	Spell  uint32
}

func (m *CastAt) code(c *codec) {
	c.guid(&m.Target)
	c.u32(&m.Spell)
}

// Cast casts a spell that takes no target. It ends with [UseDone].
type Cast struct{ Spell uint32 }

func (m *Cast) code(c *codec) { c.u32(&m.Spell) }

// SpellLearnt adds a spell to the spellbook.
type SpellLearnt struct{ Layer }

// ForgetSpell asks to remove a spell from the spellbook.
type ForgetSpell struct{ Spell uint32 }

func (m *ForgetSpell) code(c *codec) { c.u32(&m.Spell) }

// SpellForgotten answers [ForgetSpell].
type SpellForgotten struct{ Layer }

// AddToSpellBar inserts a spell in a bar. There is no reply.
type AddToSpellBar struct {
	Spell uint32
	Slot  uint32
	Bar   uint32 // 0 to 7
}

func (m *AddToSpellBar) code(c *codec) {
	c.u32(&m.Spell)
	c.u32(&m.Slot)
	c.u32(&m.Bar)
}

// RemoveFromSpellBar takes a spell off a bar. There is no reply.
type RemoveFromSpellBar struct {
	Spell uint32
	Bar   uint32
}

func (m *RemoveFromSpellBar) code(c *codec) {
	c.u32(&m.Spell)
	c.u32(&m.Bar)
}

// Bits of a spellbook's filter. The bit of level n is FilterLevel1 << (n - 1).
const (
	FilterCreature = 0x1
	FilterItem     = 0x2
	FilterLife     = 0x4
	FilterWar      = 0x8
	FilterLevel1   = 0x10
	FilterVoid     = 0x2000
)

// SetSpellFilter stores which spells the spellbook shows.
type SetSpellFilter struct{ Filter uint32 }

func (m *SetSpellFilter) code(c *codec) { c.u32(&m.Filter) }

// SetComponentLevel stores how many of a component to buy up to.
type SetComponentLevel struct {
	Class  uint32
	Amount uint32 // zero removes the entry
}

func (m *SetComponentLevel) code(c *codec) {
	c.u32(&m.Class)
	c.u32(&m.Amount)
}

var magicKinds = []kind{
	action[CastAt](0x004A),
	action[Cast](0x0048),
	action[ForgetSpell](0x01A8),
	action[AddToSpellBar](0x01E3),
	action[RemoveFromSpellBar](0x01E4),
	action[SetSpellFilter](0x0286),
	action[SetComponentLevel](0x0224),
	event[SpellLearnt](0x02C1),
	event[SpellForgotten](0x01A8),
}
