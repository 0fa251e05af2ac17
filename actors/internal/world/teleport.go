package world

import (
	"go.opentelemetry.io/otel/trace"

	"acdream/internal/game"
	"acdream/telemetry"
)

// teleportTrace tells whether a slow teleport waited for the server or for us.
// Streaming adds a child for each landblock and model.
type teleportTrace struct {
	root, step telemetry.Span
	located    bool
}

// traceTeleport makes one trace of each teleport. A login's is session's.
func (a actor) traceTeleport(e game.Event) {
	switch e.Kind {
	case game.Departed:
		a.teleport.interrupt()
		a.teleport.root = a.config.Telemetry.Root("teleport")
		a.teleport.step = a.teleport.root.Child("wait for the server")
		a.cause = a.teleport.root.Context()
	case game.Entered, game.Teleported:
		a.teleport.root.String("landblock", e.Position.Block().String()).Fail(e.Err)
		a.teleport.end()
		a.cause = trace.SpanContext{}
	case game.LinkChanged:
		a.teleport.interrupt()
	default:
	}
}

// locate notes that the destination is known, and its loading has been asked for.
func (t *teleportTrace) locate() {
	if !t.located && t.root.Context().IsValid() {
		t.located = true
		t.step.End()
		t.step = t.root.Child("load the destination")
	}
}

func (t *teleportTrace) interrupt() {
	t.root.Bool("interrupted", true)
	t.end()
}

func (t *teleportTrace) end() {
	t.step.End()
	t.root.End()
	*t = teleportTrace{}
}
