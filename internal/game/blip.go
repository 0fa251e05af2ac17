package game

import (
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Blip is an object's colour on the radar.
type Blip = play.Blip

// The colours.
const (
	NoBlip     = play.NoBlip
	BlipBlue   = play.BlipBlue
	BlipGold   = play.BlipGold
	BlipWhite  = play.BlipWhite
	BlipPurple = play.BlipPurple
	BlipRed    = play.BlipRed
	BlipPink   = play.BlipPink
	BlipGreen  = play.BlipGreen
	BlipYellow = play.BlipYellow
	BlipCyan   = play.BlipCyan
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
