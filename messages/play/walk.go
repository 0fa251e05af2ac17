package play

// GoTo walks the player to an object or a place, round obstacles and through
// doors, but by no portal. It is done on arrival, and is cancelled by a movement
// key, [Stop], or another command that moves the player. It needs data files.
type GoTo struct {
	GUID GUID
	// Position is in place of GUID. With an outdoor cell, a point that is in a room means that room.
	Position Position
	Place    string  // in place of either: /loc text, map coordinates or a town
	Within   float32 // metres from it that are near enough; 0 for the usual
}

// Stop ends a [GoTo], and lets go of the movement keys.
type Stop struct{}

func (GoTo) command() {}
func (Stop) command() {}
