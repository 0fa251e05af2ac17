package session

import (
	"cmp"
	"errors"
	"time"

	"acdream/internal/protocol/login"
	"acdream/telemetry"
)

// loginTrace makes one trace of each connection's way into the world, with a
// span for each phase. It ends when the player is shown, or the login fails.
type loginTrace struct {
	hub        *telemetry.Telemetry
	server     string
	root, step telemetry.Span
	last       login.Status
}

func (t *loginTrace) follow(status login.Status, roundTrip time.Duration) {
	last := t.last
	t.last = status
	// The time that a player spends at the list belongs to no trace.
	if status.Connection != last.Connection || last.Phase == login.Choosing && status.Phase == login.Entering {
		t.root = t.hub.Root("login").String("server", t.server).Int("connection", status.Connection)
	} else if status.Phase == last.Phase {
		if status.NewsSince(last) {
			t.step.Event(cmp.Or(status.Warning, status.Reason))
		}
		return
	}
	switch status.Phase {
	case login.Connecting:
		t.begin("login.handshake")
	case login.Connected:
		t.begin("login.characters")
	case login.Patching:
		t.begin("login.patch")
	case login.Entering:
		t.begin("login.enter")
	case login.InWorld:
		t.root.Duration("round_trip_ms", roundTrip)
		t.begin("login.arrive")
	case login.Failed:
		t.end(errors.New(status.Reason))
	case login.Choosing, login.LoggingOff, login.LoggedOff:
		t.end(nil)
	}
}

func (t *loginTrace) begin(name string) {
	t.step.End()
	t.step = t.root.Child(name)
}

func (t *loginTrace) end(err error) {
	t.step.Fail(err).End()
	t.root.Fail(err).End()
	t.root, t.step = telemetry.Span{}, telemetry.Span{}
}
