package play

// Die kills the player's character, with the usual penalties. It is done once it is asked for.
type Die struct {
	Sure bool // do not ask first
}

func (Die) command() {}

// Died tells that the player's character has died.
type Died struct{ Position Position }

// Revived tells that the character has come back to life, at its lifestone.
type Revived struct{}

func (Died) event()    {}
func (Revived) event() {}

// PKStatus says which players may fight the player.
type PKStatus string

// The statuses.
const (
	NonPK        PKStatus = "non-pk"  // none
	PlayerKiller PKStatus = "pk"      // other player killers
	PKLite       PKStatus = "pk-lite" // others of the kind, with no penalty for dying
)

// Death is what dying has done to the player's character.
type Death struct {
	Dead   bool // from the fall until the arrival at the lifestone
	Deaths int
	PK     PKStatus

	// Corpse is where the latest corpse lies. It has no Cell if there is none, or
	// it is known to be gone. A server remembers only a death outdoors from one
	// login to the next.
	Corpse     Position
	CorpseGUID GUID // 0 unless it is in view
}
