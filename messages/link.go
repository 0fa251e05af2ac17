package messages

import (
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

// What the link's messages carry.
type (
	// GameMessage is the body of a message to or from a server.
	GameMessage = msg.Message
	// LinkStatus is what a player may be told of a session.
	LinkStatus = login.Status
	// LinkPhase is how far a session has come.
	LinkPhase = login.Phase
	// LinkReport is all that the inbound half of a link has learnt.
	LinkReport = wire.Report
	// Socket is a client's way to one server.
	Socket = wire.Socket
)

// The phases of a session, in their usual order.
const (
	Connecting = login.Connecting
	Connected  = login.Connected
	Patching   = login.Patching
	Choosing   = login.Choosing
	Entering   = login.Entering
	InWorld    = login.InWorld
	LoggingOff = login.LoggingOff
	LoggedOff  = login.LoggedOff
	LinkFailed = login.Failed
)

// LinkState tells of a change in the session's status, in order with the
// server's messages. From session to world.
type LinkState struct {
	LinkStatus
	// Trace is the login's span, for the loads that it causes.
	Trace trace.SpanContext
}

// WantLinkState asks for the LinkState again. From world, when it has restarted,
// to session.
type WantLinkState struct{}

// SessionRestarted tells that a SendMessage may have been lost. From session to world.
type SessionRestarted struct{}

// ServerClock is a new reading of the server's clock, and our time when it came.
// From session to world.
type ServerClock struct {
	Seconds float64
	At      time.Time
}

// ServerMessage is the server's next message, to be answered with Consumed.
// From receiver to session, which passes it on to world.
type ServerMessage struct {
	Connection int
	// Serial counts the messages of all of a client's connections, from 1.
	Serial  uint64
	Message GameMessage
}

// Consumed gives back the credit for every ServerMessage up to Serial, so one
// that is lost is made good by the next. From world to receiver.
type Consumed struct{ Serial uint64 }

// SendMessage asks for a message to go to the server, unless its connection has
// ended. From world to session.
type SendMessage struct {
	Connection int
	Message    GameMessage
	// Text, if set, is the line or command to report as Undelivered if the message is lost.
	Text string
}

// Undelivered gives the Text of a SendMessage that the server never acknowledged.
// From session to world, ahead of the LinkState that tells why.
type Undelivered struct{ Text string }

// LogOff ends the session cleanly. From anyone to world, which passes it on to
// session behind all that was asked before it.
type LogOff struct {
	// ToList keeps the session, and returns to the character list.
	ToList bool
	// IfIdle has it ignored while a command waits for the server.
	IfIdle bool
}

// Dialed is the outcome of opening a connection's socket. From session to itself.
type Dialed struct {
	Connection int
	Socket     *Socket
	Err        error
}

// Listen names the socket to read, and asks for one Heard once there is more
// to tell than Packets. It is repeated freely. From session to receiver.
type Listen struct {
	Connection int
	Socket     *Socket
	Packets    uint64
}

// Readable tells that datagrams are waiting. From receiver's reader to receiver.
type Readable struct{}

// Heard answers Listen. From receiver to session.
type Heard struct {
	Connection int
	Report     LinkReport
}

func (LinkState) message()        {}
func (WantLinkState) message()    {}
func (SessionRestarted) message() {}
func (ServerClock) message()      {}
func (ServerMessage) message()    {}
func (Consumed) message()         {}
func (SendMessage) message()      {}
func (LogOff) message()           {}
func (Dialed) message()           {}
func (Listen) message()           {}
func (Readable) message()         {}
func (Heard) message()            {}
func (Undelivered) message()      {}
