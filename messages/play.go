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

func (Do) message()        {}
func (WantViews) message() {}
