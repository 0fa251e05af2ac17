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

// The sounds of a fight, which the person and the creatures have.
const (
	SoundSwing = 0x1E
	SoundHit   = 0x30
)

// The effects of a bolt.
const (
	EffectLaunch  = 0x04
	EffectExplode = 0x05
)

// The effects of the person and the creatures. The first six each start a run of pairs, a rising
// effect and then a falling one for each hue.
const (
	EffectAttribute = 0x06
	EffectSkill     = 0x12
	EffectShield    = 0x2B // the only one with Grey
	EffectEnchant   = 0x39
	EffectVital     = 0x1F // only red, blue and yellow, in that order
	EffectRenewal   = 0x25 // the same

	EffectSwap     = 0x49 // of one vital for another
	EffectFizzle   = 0x51
	EffectSplatter = 0x5B // four low, four in the middle and four high
	EffectLevelUp  = 0x8A
	EffectCursed   = 0xA9
)

// The hues of effects.
const (
	Red = iota
	Orange
	Yellow
	Green
	Blue
	Purple
	Grey
)

// HueColor returns a hue as 0xRRGGBB.
func HueColor(hue uint32) uint32 {
	return [...]uint32{0xE84038, 0xF08830, 0xF0D040, 0x58C848, 0x4890F0, 0xB060E8, 0xB0B4BC}[hue]
}
