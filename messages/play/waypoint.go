package play

// SetWaypoint points the arrow at a place, until the player gets there.
type SetWaypoint struct {
	// Place is a town's name, map coordinates such as "33.3N, 56.6E", or /loc
	// text, alone or in the line that it was copied in.
	Place string
	Name  string // what to call it; by default the town's name or the coordinates
}

// ClearWaypoint takes the arrow away.
type ClearWaypoint struct{}

func (SetWaypoint) command()   {}
func (ClearWaypoint) command() {}

// WaypointReached tells that the player has got to where the arrow pointed.
type WaypointReached struct{ Waypoint Waypoint }

func (WaypointReached) event() {}

// Map is what the character has learnt of the land since it was chosen.
type Map struct {
	Waypoint  Waypoint   // its Position has no Cell if there is none
	Landmarks []Landmark // oldest first
	Explored  []uint32   // the rooms of this landblock that the player has been in, by rising cell
}

// Waypoint is where the arrow points.
type Waypoint struct {
	Name     string
	Position Position
}

// Landmark is a portal or a lifestone that has been seen.
type Landmark struct {
	Name     string
	Kind     Kind
	Position Position
}
