package messages

import (
	"go.opentelemetry.io/otel/trace"

	"acdream/messages/play"
)

// Do asks for a command to be carried out. From render, a script or a program to world.
type Do struct {
	Command play.Command
	// ID, if set, has the result sent to From, or with no From given to the
	// client's program. Otherwise a refusal is told in the chat.
	ID   uint64
	From Address
	// Cause, if set, is the span that the command's goes under.
	Cause trace.SpanContext
}

// Result answers a Do. From world to a script.
type Result struct {
	ID  uint64
	Err error // nil for done
}

// Cancel ends every Do of one sender that is still under way. From a script to world.
type Cancel struct{ From Address }

// WantViews asks for the views, which are sent as the result of a Do is.
// From a script or a program to world.
type WantViews struct {
	ID   uint64
	From Address
}

// Views answers WantViews. From world to a script.
type Views struct {
	ID    uint64
	Views play.Views
}

// Happened passes on an event. From world to each of its scripts.
type Happened struct{ Event WorldEvent }

// RoleScript is that of the actor that runs one script. They are numbered across the app.
const RoleScript Role = "script"

// TablesLoaded tells that the data files' tables of rules have been read, as far
// as they can be. From the task that reads them to world.
type TablesLoaded struct {
	// Err is set if that task panicked.
	Err error
}

// ChatLogged tells that some lines have been added to the chat's log, or why they
// have not. From the task that writes them to world.
type ChatLogged struct{ Err error }

// Reconnect drops the connection and logs in again, to have everything described
// afresh. From world, when its restarts have cured nothing, to session.
type Reconnect struct{}

func (TablesLoaded) message() {}
func (ChatLogged) message()   {}
func (Reconnect) message()    {}
func (Result) message()       {}
func (Cancel) message()       {}
func (Views) message()        {}
func (Happened) message()     {}
func (Do) message()           {}
func (WantViews) message()    {}
