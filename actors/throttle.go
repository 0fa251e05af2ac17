package actors

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// maxWarnings of one wording are logged in a minute.
const maxWarnings = 30

// throttle drops a flood of warnings, with which a server could fill the disk.
// The counters of Telemetry miss none.
type throttle struct {
	slog.Handler

	mu     sync.Mutex
	since  time.Time
	counts map[string]int // by wording, which is constant
}

func (t *throttle) Handle(ctx context.Context, r slog.Record) error {
	if r.Level != slog.LevelWarn {
		return t.Handler.Handle(ctx, r)
	}
	switch n := t.count(r); {
	case n > maxWarnings:
		return nil
	case n == maxWarnings:
		r.AddAttrs(slog.String("more", "are left out for up to a minute"))
	}
	return t.Handler.Handle(ctx, r)
}

func (t *throttle) count(r slog.Record) int {
	t.mu.Lock()
	defer t.mu.Unlock()
	if r.Time.Sub(t.since) > time.Minute {
		t.since, t.counts = r.Time, map[string]int{}
	}
	t.counts[r.Message]++
	return t.counts[r.Message]
}
