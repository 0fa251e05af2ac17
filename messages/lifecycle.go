package messages

// Started is the first message of each incarnation of an actor.
// From the supervisor to any actor.
type Started struct {
	// Epoch is new for each incarnation, and rises across the whole app.
	Epoch uint64
	// Restart tells that an earlier incarnation panicked.
	Restart bool
}

// Stopping is the last message of each incarnation of an actor. Its children
// are stopped after it. From the supervisor to any actor.
type Stopping struct {
	// Restart tells that another incarnation follows.
	Restart bool
}

// GaveUp tells that a child kept panicking and has been stopped for good.
// From the supervisor to the child's parent.
type GaveUp struct {
	Child Address
	Err   error
}

// Tick wakes an actor that set a timer. From any actor to itself.
type Tick struct{}

// Quit ends the app, with the reason if it is a failure. From anyone to app.
type Quit struct{ Err error }

// Notice is a line for the player to read. From anyone to render.
type Notice struct {
	Text string
	// Lasting keeps it on screen: a part of the game has stopped for good.
	Lasting bool
}

func (Started) message()  {}
func (Stopping) message() {}
func (GaveUp) message()   {}
func (Tick) message()     {}
func (Quit) message()     {}
func (Notice) message()   {}
