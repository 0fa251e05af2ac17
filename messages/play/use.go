package play

// Use uses a door, a portal, an item or a townsperson, walking up to it first.
// GUID 0 means the selection, or else the nearest such thing within reach. It is
// done when the server says that the use is over.
type Use struct{ GUID GUID }

func (Use) command() {}
