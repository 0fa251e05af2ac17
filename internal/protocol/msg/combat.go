package msg

// SetCombatMode asks for a mode such as prop.ModeMelee.
type SetCombatMode struct{ Mode uint32 }

func (m *SetCombatMode) code(c *codec) { c.u32(&m.Mode) }

// Attack is a blow or a shot as the player chose it.
type Attack struct {
	Target GUID
	Height uint32  // such as prop.HeightLow
	Power  float32 // 0 to 1, and for a missile its accuracy
}

func (m *Attack) code(c *codec) {
	c.guid(&m.Target)
	c.u32(&m.Height)
	c.f32(&m.Power)
}

// MeleeAttack starts a series of blows, or changes the one under way.
type MeleeAttack struct{ Attack }

// MissileAttack starts a series of shots, or changes the one under way.
type MissileAttack struct{ Attack }

// CancelAttack ends the series after the attack under way.
type CancelAttack struct{ empty }

// AttackBegins announces each repeated attack.
type AttackBegins struct{ empty }

// AttackDone ends one attack with code zero, and the series with notice.Cancelled.
type AttackDone struct{ Code uint32 }

func (m *AttackDone) code(c *codec) { c.u32(&m.Code) }

// QueryHealth subscribes to a creature's [HealthFraction]. A guid of zero ends
// that.
type QueryHealth struct{ GUID GUID }

func (m *QueryHealth) code(c *codec) { c.guid(&m.GUID) }

// HealthFraction says how healthy the selected creature is.
type HealthFraction struct {
	GUID     GUID
	Fraction float32
}

func (m *HealthFraction) code(c *codec) {
	c.guid(&m.GUID)
	c.f32(&m.Fraction)
}

// Hit is what the two reports of a hit share.
type Hit struct {
	Name       string // of the other party
	DamageType uint32
	Fraction   float64 // of the victim's largest health
	Damage     uint32
}

func (m *Hit) code(c *codec) {
	c.str(&m.Name)
	c.u32(&m.DamageType)
	c.f64(&m.Fraction)
	c.u32(&m.Damage)
}

// YouHit reports a hit by the player.
type YouHit struct {
	Hit
	Critical   bool
	Conditions uint64 // such as prop.HitSneak
}

func (m *YouHit) code(c *codec) {
	m.Hit.code(c)
	c.bool32(&m.Critical)
	c.u64(&m.Conditions)
}

// YouWereHit reports a hit on the player.
type YouWereHit struct {
	Hit
	Part       uint32 // such as prop.PartHead
	Critical   bool
	Conditions uint64
}

func (m *YouWereHit) code(c *codec) {
	m.Hit.code(c)
	c.u32(&m.Part)
	c.bool32(&m.Critical)
	c.u64(&m.Conditions)
}

// TheyEvaded reports that the player missed.
type TheyEvaded struct{ Name string }

func (m *TheyEvaded) code(c *codec) { c.str(&m.Name) }

// YouEvaded reports that an attacker missed.
type YouEvaded struct{ Name string }

func (m *YouEvaded) code(c *codec) { c.str(&m.Name) }

// YouKilled reports a kill by the player.
type YouKilled struct{ Text string }

func (m *YouKilled) code(c *codec) { c.str(&m.Text) }

// YouDied reports the player's death.
type YouDied struct{ Text string }

func (m *YouDied) code(c *codec) { c.str(&m.Text) }

var combatKinds = []kind{
	action[SetCombatMode](0x0053),
	action[MeleeAttack](0x0008),
	action[MissileAttack](0x000A),
	action[CancelAttack](0x01B7),
	action[QueryHealth](0x01BF),
	event[HealthFraction](0x01C0),
	event[AttackBegins](0x01B8),
	event[AttackDone](0x01A7),
	event[YouHit](0x01B1),
	event[YouWereHit](0x01B2),
	event[TheyEvaded](0x01B3),
	event[YouEvaded](0x01B4),
	event[YouKilled](0x01AD),
	event[YouDied](0x01AC),
}
