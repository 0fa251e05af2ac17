package play

// Use uses a door, a portal, an item or a townsperson, walking up to it first.
// GUID 0 means the selection, or else the nearest such thing within reach. It is
// done when the server says that the use is over.
//
// As a double click does in the game, it picks up what is in a chest or has no use
// on the ground, puts equipment on or takes it off, and aims what needs a target.
type Use struct{ GUID GUID }

func (Use) command() {}
