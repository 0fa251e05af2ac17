package cast

// The types of sound that the cast's tables hold. The numbers are the game's.
const (
	SoundFootstep    = 0x37 // of the person
	SoundOpen        = 0x42 // of a door
	SoundClose       = 0x43
	SoundEnterPortal = 0x6A // of a portal
)

// The types of effect that the cast's tables hold. The numbers are the game's.
const (
	EffectPortalEntry = 0x52 // of a portal, as it takes someone
	EffectUnhide      = 0x75 // of the person, leaving portal space
)
