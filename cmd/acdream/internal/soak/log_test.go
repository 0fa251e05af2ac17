package soak

import (
	"errors"
	"io"
	"log/slog"
	"testing"
)

func TestOnlyATaskMayBeGivenUpForAnInjectedPanic(t *testing.T) {
	for actor, want := range map[string]int64{"task/3": 0, "world": 1} {
		log := NewLog(slog.New(slog.NewTextHandler(io.Discard, nil)))
		slog.New(log).Error("giving up on an actor", "actor", actor, "error", errors.New("it failed; last: "+injected))
		if got := log.errors.Load(); got != want {
			t.Errorf("%s: %d errors, want %d", actor, got, want)
		}
	}
}
