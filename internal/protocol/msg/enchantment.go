package msg

// Layer names one casting of a spell on a character.
type Layer struct{ Spell, Layer uint16 }

func (m *Layer) code(c *codec) {
	c.u16(&m.Spell)
	c.u16(&m.Layer)
}

// Enchantment is a spell at work.
type Enchantment struct {
	Layer
	Category, HasSet              uint16
	Power                         uint32
	StartSeconds, DurationSeconds float64 // a duration of -1 has no end
	Caster                        GUID
	DegradeModifier, DegradeLimit float32
	LastDegraded                  float64
	Modifies, Key                 uint32
	Value                         float32
	Set                           uint32
}

func (m *Enchantment) code(c *codec) {
	m.Layer.code(c)
	c.u16(&m.Category)
	c.u16(&m.HasSet)
	c.u32(&m.Power)
	c.f64(&m.StartSeconds)
	c.f64(&m.DurationSeconds)
	c.guid(&m.Caster)
	c.f32s(&m.DegradeModifier, &m.DegradeLimit)
	c.f64(&m.LastDegraded)
	c.u32s(&m.Modifies, &m.Key)
	c.f32(&m.Value)
	if m.HasSet != 0 {
		c.u32(&m.Set)
	}
}

// Enchantments is all the spells on a character.
type Enchantments struct {
	Mask                           uint32
	Multiplying, Adding, Cooldowns []Enchantment
	Vitae                          *Enchantment
}

func (m *Enchantments) code(c *codec) {
	const multiplying, adding, vitae, cooldowns = 0x1, 0x2, 0x4, 0x8
	several := func(s *[]Enchantment) { records(c, s) }
	mask := m.Mask&^vitae | bit(m.Vitae != nil, vitae)
	c.u32(&mask)
	set(c, &m.Mask, mask)
	when(mask, multiplying, &m.Multiplying, several)
	when(mask, adding, &m.Adding, several)
	when(mask, cooldowns, &m.Cooldowns, several)
	if mask&vitae != 0 {
		set(c, &m.Vitae, new(Enchantment))
		m.Vitae.code(c)
	}
}

// Enchanted adds a spell to the player, or renews it.
type Enchanted struct{ Enchantment }

// EnchantedMany is several [Enchanted] in one.
type EnchantedMany struct{ Enchantments []Enchantment }

func (m *EnchantedMany) code(c *codec) { records(c, &m.Enchantments) }

// EnchantmentEnded says that a spell has run out.
type EnchantmentEnded struct{ Layer }

// EnchantmentsEnded is several [EnchantmentEnded] in one.
type EnchantmentsEnded struct{ Layers []Layer }

func (m *EnchantmentsEnded) code(c *codec) { records(c, &m.Layers) }

// Dispelled says that a spell was taken off.
type Dispelled struct{ Layer }

// DispelledMany is several [Dispelled] in one.
type DispelledMany struct{ EnchantmentsEnded }

// Purged takes off every spell that has an end, as dying does.
type Purged struct{ empty }

// HarmPurged is [Purged] for a character whose helpful spells outlast death.
type HarmPurged struct{ empty }

var enchantmentKinds = []kind{
	event[Enchanted](0x02C2),
	event[EnchantedMany](0x02C4),
	event[EnchantmentEnded](0x02C3),
	event[EnchantmentsEnded](0x02C5),
	event[Dispelled](0x02C7),
	event[DispelledMany](0x02C8),
	event[Purged](0x02C6),
	event[HarmPurged](0x0312),
}
