package play

// CombatMode says what the player is ready to fight with.
type CombatMode string

// The modes.
const (
	PeaceMode   CombatMode = "peace"
	MeleeMode   CombatMode = "melee"   // a weapon, or bare hands
	MissileMode CombatMode = "missile" // a launcher or a thrown weapon
	MagicMode   CombatMode = "magic"   // a wand, an orb or a staff
)

// SetCombatMode takes up a stance, or leaves it. With no Mode it takes the one
// that fits the main hand, and any other but peace is refused. It is done when
// the server has made the change, or at once if there is none to make.
type SetCombatMode struct{ Mode CombatMode }

// ToggleCombat goes from peace to the mode that fits the main hand, or back.
type ToggleCombat struct{}

// AttackHeight says where a blow or a shot is aimed.
type AttackHeight string

// The heights.
const (
	HighAttack   AttackHeight = "high"
	MiddleAttack AttackHeight = "middle"
	LowAttack    AttackHeight = "low"
)

// Attack selects a creature and strikes or shoots at it, taking up the stance and
// filling the power bar first. With auto-repeat the server goes on until the
// creature dies. It is done when the series is over, and is cancelled by a
// movement key, [CancelAttack] or another Attack.
type Attack struct {
	GUID   GUID         // 0 for the selection, or else the nearest monster
	Height AttackHeight // empty for the last one used
	Power  float32      // up to 1, as for [SetPower]; 0 leaves it as it is
}

// SetPower chooses how far the bar fills before each attack, from 0 to 1. More
// is slower, and hits harder or, with a missile, more often.
type SetPower struct{ Power float32 }

// CancelAttack ends the series after the blow that is under way.
type CancelAttack struct{}

func (SetCombatMode) command() {}
func (ToggleCombat) command()  {}
func (Attack) command()        {}
func (SetPower) command()      {}
func (CancelAttack) command()  {}

// Blow is a hit or a miss, given or taken by the player. A server tells of one
// that kills only as a kill.
type Blow struct {
	Number uint64 // from 1
	Taken  bool   // it was aimed at the player
	Other  GUID   // the creature that took or gave it; 0 if that cannot be told
	Name   string // of that creature

	Damage     int     // 0 for a miss, or if armour took it all
	Spell      bool    // it was a bolt, and so has no Share, DamageType or Part
	Missed     bool    // it was evaded
	Critical   bool    // it did more than the usual damage
	Share      float32 // the damage over the victim's largest health
	DamageType string  // such as "slash" or "fire"
	Part       string  // of the player's body, such as "upper arm"
}

// Hit tells of a blow that landed, on the player or by the player.
type Hit struct{ Blow Blow }

// Missed tells of a blow that was evaded.
type Missed struct{ Blow Blow }

// Killed tells that the player has killed a creature, by any means.
type Killed struct {
	GUID GUID   // 0 if that cannot be told
	Name string // empty if that cannot be told
	Text string // the server's words for it
}

func (Hit) event()    {}
func (Missed) event() {}
func (Killed) event() {}

// AttackStage says how far an attack has got.
type AttackStage string

// The stages.
const (
	NotAttacking AttackStage = "idle"
	Filling      AttackStage = "filling"  // the bar, for the first blow or the next
	Striking     AttackStage = "striking" // or closing in to do so
	Stopping     AttackStage = "stopping" // the server has yet to end the series
)

// Combat is the player's stance and attack.
type Combat struct {
	Mode   CombatMode
	Power  float32 // that is chosen, from 0 to 1
	Height AttackHeight

	Stage  AttackStage
	Victim GUID // of the attack; 0 when idle
	// Fills counts the times that the bar has begun to fill, and FillSeconds is
	// how long it takes from empty to full.
	Fills       uint64
	FillSeconds float32

	Blows []Blow // the latest few, oldest first
}
