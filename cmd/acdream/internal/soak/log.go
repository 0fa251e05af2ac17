package soak

import (
	"context"
	"log/slog"
	"strings"
	"sync/atomic"

	"acdream/messages"
)

// Log is the handler for all that a run logs. It leaves out the injected panics'
// thousand stack traces, and counts every other error, as each is a bug.
type Log struct {
	slog.Handler
	errors atomic.Int64
}

// NewLog returns a Log that writes to log.
func NewLog(log *slog.Logger) *Log { return &Log{Handler: log.Handler()} }

// Handle implements slog.Handler.
func (l *Log) Handle(ctx context.Context, r slog.Record) error {
	isTask := false
	for attr := range r.Attrs {
		text := attr.Value.String()
		isTask = isTask || attr.Key == "actor" && strings.HasPrefix(text, string(messages.RoleTask))
		// A task, unlike any other actor, is meant to be given up at its first panic.
		if text == injected || isTask && strings.HasSuffix(text, injected) {
			return nil
		}
	}
	if r.Level >= slog.LevelError {
		l.errors.Add(1)
	}
	return l.Handler.Handle(ctx, r)
}
