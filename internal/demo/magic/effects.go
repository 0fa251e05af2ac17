package magic

// The game's effects. Each kind comes in several hues, as a rising effect and then a falling one.
const (
	attributeUp = 0x06
	skillUp     = 0x12
	vitalUp     = 0x1F // red, blue, yellow
	renewalUp   = 0x25 // the same
	shieldUp    = 0x2B
	enchantUp   = 0x39
	swap        = 0x49
	fizzle      = 0x51
	cursed      = 0xA9
)

// The hues, in the order of those effects. Only shields have grey.
const (
	red = iota
	orange
	yellow
	green
	blue
	purple
	grey
	hues = grey
)

func color(hue uint32) uint32 {
	return [...]uint32{0xE84038, 0xF08830, 0xF0D040, 0x58C848, 0x4890F0, 0xB060E8, 0xB0B4BC}[hue]
}
