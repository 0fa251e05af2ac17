package messages

import (
	"go.opentelemetry.io/otel/trace"

	"acdream/messages/play"
)

// Do asks for a command to be carried out. From render or a bot to world.
type Do struct {
	Command play.Command
	// ID, if set, has the result given to the client's bot. Otherwise a refusal
	// is told in the chat.
	ID uint64
	// Cause, if set, is the span that the command's goes under.
	Cause trace.SpanContext
}

// WantViews asks for the views to be given to the client's bot. From a bot to world.
type WantViews struct{ ID uint64 }

// TablesLoaded tells that the data files' tables of rules have been read, as far
// as they can be. From the task that reads them to world.
type TablesLoaded struct {
	// Err is set if that task panicked.
	Err error
}

// Reconnect drops the connection and logs in again, to have everything described
// afresh. From world, when its restarts have cured nothing, to session.
type Reconnect struct{}

func (TablesLoaded) message() {}
func (Reconnect) message()    {}
func (Do) message()           {}
func (WantViews) message()    {}
