package msg

// Identify asks for an object's [Appraisal].
type Identify struct{ GUID GUID }

func (m *Identify) code(c *codec) { c.guid(&m.GUID) }

// Flags of an [Appraisal], one for each optional field, in wire order.
const (
	AppraisedInts            = 0x1
	AppraisedInt64s          = 0x2000
	AppraisedBools           = 0x2
	AppraisedFloats          = 0x4
	AppraisedStrings         = 0x8
	AppraisedDataIDs         = 0x1000
	AppraisedSpells          = 0x10
	AppraisedArmor           = 0x80
	AppraisedCreature        = 0x100
	AppraisedWeapon          = 0x20
	AppraisedHook            = 0x40
	AppraisedArmorHighlight  = 0x200
	AppraisedWeaponHighlight = 0x800
	AppraisedResistHighlight = 0x400
	AppraisedArmorLevels     = 0x4000
)

// Appraisal is what examining an object shows.
type Appraisal struct {
	GUID    GUID
	Flags   uint32
	Success bool
	Properties
	Spells                                           []uint32
	Armor                                            [8]float32
	Creature                                         CreatureProfile
	Weapon                                           WeaponProfile
	Hook                                             [3]uint32
	ArmorHighlight, WeaponHighlight, ResistHighlight Highlight
	ArmorLevels                                      [9]uint32
}

func (m *Appraisal) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Flags)
	c.bool32(&m.Success)
	tableWhen(c, m.Flags, AppraisedInts, &m.Ints, c.i32)
	tableWhen(c, m.Flags, AppraisedInt64s, &m.Int64s, c.i64)
	tableWhen(c, m.Flags, AppraisedBools, &m.Bools, c.bool32)
	tableWhen(c, m.Flags, AppraisedFloats, &m.Floats, c.f64)
	tableWhen(c, m.Flags, AppraisedStrings, &m.Strings, c.str)
	tableWhen(c, m.Flags, AppraisedDataIDs, &m.DataIDs, c.u32)
	if m.Flags&AppraisedSpells != 0 {
		list(c, &m.Spells, c.u32)
	}
	arrayWhen(m.Flags, AppraisedArmor, m.Armor[:], c.f32)
	when(m.Flags, AppraisedCreature, &m.Creature, each[CreatureProfile](c))
	when(m.Flags, AppraisedWeapon, &m.Weapon, each[WeaponProfile](c))
	arrayWhen(m.Flags, AppraisedHook, m.Hook[:], c.u32)
	when(m.Flags, AppraisedArmorHighlight, &m.ArmorHighlight, each[Highlight](c))
	when(m.Flags, AppraisedWeaponHighlight, &m.WeaponHighlight, each[Highlight](c))
	when(m.Flags, AppraisedResistHighlight, &m.ResistHighlight, each[Highlight](c))
	arrayWhen(m.Flags, AppraisedArmorLevels, m.ArmorLevels[:], c.u32)
}

func arrayWhen[T any](flags, mask uint32, array []T, code func(*T)) {
	for i := range array {
		when(flags, mask, &array[i], code)
	}
}

// HasFigures is the flag of a [CreatureProfile] that tells more than health.
const HasFigures = 0x8

// CreatureProfile is the appraisal of a creature.
type CreatureProfile struct {
	Flags, Health, MaxHealth uint32
	Figures                  [10]uint32 // six attributes, then stamina and mana, now and at most
	Highlight                Highlight
}

func (m *CreatureProfile) code(c *codec) {
	const hasHighlight = 0x1
	c.u32s(&m.Flags, &m.Health, &m.MaxHealth)
	arrayWhen(m.Flags, HasFigures, m.Figures[:], c.u32)
	when(m.Flags, hasHighlight, &m.Highlight, each[Highlight](c))
}

// WeaponProfile is the appraisal of a weapon.
type WeaponProfile struct {
	DamageType, Speed, Skill, Damage                 uint32
	Variance, Modifier, Length, MaxVelocity, Offense float64
	VelocityEstimated                                bool
}

func (m *WeaponProfile) code(c *codec) {
	c.u32s(&m.DamageType, &m.Speed, &m.Skill, &m.Damage)
	for _, f := range [...]*float64{&m.Variance, &m.Modifier, &m.Length, &m.MaxVelocity, &m.Offense} {
		c.f64(f)
	}
	c.bool32(&m.VelocityEstimated)
}

// Highlight marks the figures that spells have changed, and which for the better.
type Highlight struct{ Changed, Better uint16 }

func (m *Highlight) code(c *codec) {
	c.u16(&m.Changed)
	c.u16(&m.Better)
}

var appraisalKinds = []kind{
	action[Identify](0x00C8),
	event[Appraisal](0x00C9),
}
