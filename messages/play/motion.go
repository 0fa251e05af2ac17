package play

// Move says which movement keys are held, until the next Move. A key that was
// not held before cancels any walk that the server has begun.
type Move struct {
	Forward  int8 // 1 forwards, -1 backwards
	Sidestep int8 // 1 right, -1 left
	Turn     int8 // 1 right, -1 left
	Walk     bool // in place of running
	Jump     bool // charges a jump, which letting go makes
}

// Face turns the player at once to a heading, in degrees clockwise from north.
type Face struct{ Heading float32 }

func (Move) command() {}
func (Face) command() {}

// Departed tells that the player has gone into portal space.
type Departed struct{}

// Arrived tells that the player has come out of portal space.
type Arrived struct {
	Position Position
	Login    bool   // it is the first arrival of a stay
	Trouble  string // why the place cannot be shown, if it cannot
}

func (Departed) event() {}
func (Arrived) event()  {}
