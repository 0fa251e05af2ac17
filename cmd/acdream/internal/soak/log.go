package soak

import (
	"context"
	"log/slog"
	"sync/atomic"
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
	for attr := range r.Attrs {
		if attr.Value.String() == injected {
			return nil
		}
	}
	if r.Level >= slog.LevelError {
		l.errors.Add(1)
	}
	return l.Handler.Handle(ctx, r)
}
