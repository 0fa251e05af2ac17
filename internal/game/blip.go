package game

import "acdream/internal/protocol/msg"

// Blip is an object's colour on the radar, by the game's numbers.
type Blip uint8

// The colours.
const (
	NoBlip Blip = iota
	BlipBlue
	BlipGold
	BlipWhite
	BlipPurple
	BlipRed
	BlipPink
	BlipGreen
	BlipYellow
	BlipCyan
)

// blipOf goes by what the server says, and otherwise by the kind of thing.
func blipOf(d *msg.WeenieDesc) Blip {
	const neverShown = 1
	switch {
	case d.RadarBehavior == neverShown:
		return NoBlip
	case d.RadarColor != 0 && Blip(d.RadarColor) <= BlipCyan:
		return Blip(d.RadarColor)
	case d.Traits&msg.PlayerKiller != 0:
		return BlipRed
	case d.Traits&msg.PKLite != 0:
		return BlipPink
	case d.Traits&msg.Player != 0:
		return BlipWhite
	case d.Traits&msg.Portal != 0:
		return BlipPurple
	case d.Traits&msg.Lifestone != 0:
		return BlipBlue
	case d.ItemType&msg.ItemCreature == 0:
		return NoBlip
	case d.Traits&msg.Attackable != 0:
		return BlipGold
	}
	return BlipYellow
}
