package streaming

import (
	"context"
	"errors"
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/actors/internal/supervise"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/messages"
	"acdream/telemetry"
)

// loaderTries is how often a job may panic before it counts as failed.
const loaderTries = 3

// loader does one job, on Started, so that a restart does it again. It never
// changes, and so serves as each of its own incarnations.
type loader struct {
	source *bundle.Source
	tel    *telemetry.Telemetry
	ticket stream.Ticket
	job    bundle.Job
	parent trace.SpanContext
	work   context.Context // ends when the job is no longer wanted
}

func (l *loader) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Started:
		l.load(ctx)
	case messages.Stopping:
		if m.Restart {
			l.tel.Child(l.parent, "restart").Fail(errors.New("the loader panicked")).End()
		}
	}
}

func (l *loader) load(ctx *supervise.Context) {
	start := time.Now()
	b, cost, err := l.source.Load(l.work, l.job)
	l.trace(start, &cost)
	switch {
	case l.work.Err() != nil: // nobody is waiting
	case err != nil:
		ctx.Send(messages.Streaming, messages.LoadFailed{Ticket: l.ticket, Err: err})
	default:
		if faults := bundle.Faults(b); len(faults) > 0 {
			ctx.Log().Warn("some records were left out", "of", l.job.Key.String(), "errors", errors.Join(faults...))
		}
		ctx.Send(messages.Streaming, messages.Loaded{Ticket: l.ticket, Bundle: b})
	}
}

// trace lays the stages end to end. Each one's length is true, but meshes and
// textures are really built in turn, object by object.
func (l *loader) trace(at time.Time, cost *bundle.Cost) {
	stage := func(name string, took time.Duration) telemetry.Span {
		span := l.tel.ChildAt(l.parent, name, at)
		at = at.Add(took)
		return span
	}
	end := func(span telemetry.Span) { span.EndAt(at) }
	switch {
	case l.job.Key.Kind() == bundle.KindField:
		end(stage("erosion", cost.Erosion))
		return
	case bundle.OfPlanet(l.job.Key):
		end(stage("generation", cost.Generation))
		return
	}
	end(stage("dat read", cost.Read).Int("bytes", int(cost.BytesRead)))
	end(stage("terrain", cost.Terrain))
	if kind := l.job.Key.Kind(); kind == bundle.KindPatch || kind == bundle.KindRelief || kind == bundle.KindIcons || kind == bundle.KindShade {
		return
	}
	end(stage("scenery", cost.Scenery))
	end(stage("meshes", cost.Meshes).Int("cache_hits", cost.Hits).Int("cache_misses", cost.Misses))
	end(stage("textures", cost.Textures))
	end(stage("arrange", cost.Arrange))
}
