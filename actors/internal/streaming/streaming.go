// Package streaming is the streaming actor, a shell round stream.Controller,
// and the loaders that it supervises.
//
// It keeps nothing through a restart but its dats and their shared assets. Its
// peers know all the rest, and tell it again when it sends Resync.
package streaming

import (
	"context"
	"errors"
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/actors/internal/supervise"
	"acdream/internal/stream"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/telemetry"
)

// scheduleInterval is the time that the scheduling budget is a share of.
const scheduleInterval = time.Second / 60

// Spec describes the streaming actor of a set of dats, for so many clients.
func Spec(files Files, budgets budget.Set, tel *telemetry.Telemetry, clients int) supervise.Spec {
	source := &source{Files: files, budgets: budgets}
	source.refresh()
	return supervise.Spec{Address: messages.Streaming, New: func() supervise.Actor {
		return &actor{
			source: source, budgets: budgets, tel: tel,
			controller: stream.New(budgets),
			gauges:     newGauges(tel, budgets),
			traces:     traces{tel: tel, open: map[bundle.Key]*loadTrace{}, eroded: map[bundle.Key]erosion{}},
			worlds:     newWorlds(clients),
			fetched:    map[messages.Block]bool{},
			jobs:       map[int]running{},
			looks:      map[bundle.Key]messages.Look{},
			icons:      map[bundle.Key][]play.Icon{},
		}
	}}
}

type actor struct {
	source     *source
	budgets    budget.Set
	tel        *telemetry.Telemetry
	controller *stream.Controller
	gauges     gauges
	traces     traces

	jobs      map[int]running // by the loader's number
	looks     map[bundle.Key]messages.Look
	icons     map[bundle.Key][]play.Icon
	preview   bundle.Key // the model that render awaits
	restUntil time.Time
	fetched   map[messages.Block]bool // the server has sent all that it has of them

	viewer viewer
	worlds worlds
}

type running struct {
	ticket stream.Ticket
	cancel context.CancelFunc
}

// viewer is the state of the conversation with render.
type viewer struct {
	epoch, seq uint64
	hasCredit  bool // for one Deliver
	owed       bool // seq has not been quoted yet
	scheduling time.Duration
}

func (a *actor) Receive(ctx *supervise.Context, m messages.Message) {
	start := time.Now()
	switch m := m.(type) {
	case messages.Started:
		ctx.Send(messages.Render, messages.Resync{})
		a.worlds.resync(ctx)
	case messages.Stopping:
		for _, job := range a.jobs {
			job.cancel()
		}
		a.traces.abandon(m.Restart)
		return
	case messages.Attach:
		a.viewer = viewer{epoch: m.Epoch, hasCredit: true}
		a.controller.Attach(m.Holding)
		a.refocus(m.Refocus)
	case messages.Refocus:
		a.refocus(m)
	case messages.Uploaded:
		a.takeReceipts(ctx, m)
	case messages.Follow:
		a.worlds.follow(m)
		a.traces.blame(m.Cause)
		a.controller.Follow(m.Client, m.Position)
		a.hurryCells(ctx, m.Position)
	case messages.DatsPatched:
		a.reloadPatched()
	case messages.CellsFetched:
		a.takeCells(m.Block)
	case messages.WantModel:
		key := bundle.ModelKey(m.Look)
		a.looks[key] = m.Look
		a.worlds.await(key, m.Client)
		a.traces.blame(m.Cause)
		a.controller.Request(key)
	case messages.WantPreview:
		a.preview = bundle.ModelKey(m.Look)
		a.looks[a.preview] = m.Look
		a.controller.Request(a.preview)
	case messages.WantIcons:
		key := bundle.IconsKey(m.Icons)
		a.icons[key] = m.Icons
		a.controller.Request(key)
	case messages.Loaded:
		a.finish(ctx, m.Ticket, m.Bundle, nil)
	case messages.LoadFailed:
		a.finish(ctx, m.Ticket, nil, m.Err)
	case messages.GaveUp:
		if job, ok := a.jobs[m.Child.N]; ok {
			a.finish(ctx, job.ticket, nil, m.Err)
		}
	}
	a.advance(ctx)
	a.viewer.scheduling = max(a.viewer.scheduling, time.Since(start))
}

func (a *actor) refocus(m messages.Refocus) {
	if m.Epoch == a.viewer.epoch {
		a.viewer.seq, a.viewer.owed = m.Seq, true
		a.traces.blame(m.Cause)
		a.controller.Look(m.Focus)
	}
}

func (a *actor) takeReceipts(ctx *supervise.Context, m messages.Uploaded) {
	if m.Epoch != a.viewer.epoch {
		return
	}
	a.viewer.hasCredit = a.viewer.hasCredit || m.Answers
	for _, r := range m.Receipts {
		if a.controller.Shown(r.Ticket, r.Err) && r.Err != nil {
			a.fail(ctx, r.Ticket.Key, r.Err)
		}
	}
}

func (a *actor) finish(ctx *supervise.Context, t stream.Ticket, b bundle.Bundle, err error) {
	if !a.controller.Finish(t, b, err) {
		a.gauges.stale.Add(1)
		return
	}
	if t.Key.Kind() == bundle.KindLandblock {
		a.worlds.landChanged = true
	}
	if look, ok := a.looks[t.Key]; ok {
		delete(a.looks, t.Key)
		answer := messages.ModelLoaded{Key: look.Key(), Err: err}
		if err == nil {
			answer.Model = b.(*bundle.Model).Model
		}
		a.worlds.dress(ctx, t.Key, answer)
		if t.Key == a.preview {
			ctx.Send(messages.Render, answer)
		}
	}
	if batch, ok := a.icons[t.Key]; ok {
		delete(a.icons, t.Key)
		answer := messages.IconsLoaded{Icons: batch, Pixels: make([][]byte, len(batch))}
		if err == nil {
			answer.Pixels = b.(*bundle.Icons).Pixels
		}
		ctx.Send(messages.Render, answer)
	}
	if err != nil && !errors.Is(err, bundle.ErrAbsent) {
		a.fail(ctx, t.Key, err)
	}
}

func (a *actor) fail(ctx *supervise.Context, key bundle.Key, err error) {
	ctx.Log().Warn("a load failed", "what", key.String(), "error", err)
	a.gauges.failed.Add(1)
	a.traces.fail(key, err)
	switch key.Kind() {
	case bundle.KindRegion: // nothing can be drawn without it
		ctx.Send(messages.App, messages.Quit{Err: err})
	case bundle.KindLandblock, bundle.KindRelief:
		ctx.Send(messages.Render, messages.Notice{Text: "Could not load " + key.String() + "; the log says why."})
	}
}

// advance does whatever the last message has made possible.
func (a *actor) advance(ctx *supervise.Context) {
	a.reconsider(ctx)
	if !a.controller.Stale() {
		a.deliver(ctx)
		a.worlds.surround(ctx, a.controller)
	}
	for _, change := range a.controller.Dispatch() {
		parent := a.traces.follow(change)
		if change.From == stream.Generating {
			a.dismiss(ctx, change.Ticket)
		}
		if change.To == stream.Generating {
			a.checkCells(ctx, change.Key)
			a.employ(ctx, change.Ticket, parent)
		}
	}
	a.gauges.set(a.controller.Stats(), a.source.Assets())
}

// reconsider rests after each round for as long as keeps it within its budget.
func (a *actor) reconsider(ctx *supervise.Context) {
	if !a.controller.Stale() {
		return
	}
	start := time.Now()
	if start.Before(a.restUntil) {
		ctx.Wake(a.restUntil.Sub(start))
		return
	}
	a.controller.Reconsider()
	share := float64(time.Since(start)) / float64(a.budgets.ScheduleTime)
	// A round that the OS interrupted must not stop streaming for long.
	const longestRest = 100 * time.Millisecond
	a.restUntil = start.Add(min(time.Duration(share*float64(scheduleInterval)), longestRest))
}

func (a *actor) deliver(ctx *supervise.Context) {
	v := &a.viewer
	if !v.hasCredit {
		return
	}
	delivery, news := a.controller.Deliver()
	if !news && !v.owed {
		return
	}
	ctx.Send(messages.Render, messages.Deliver{
		Epoch: v.epoch, Seq: v.seq, Delivery: delivery, Traces: a.traces.contexts(delivery.Uploads), Scheduling: v.scheduling,
	})
	v.hasCredit, v.owed, v.scheduling = false, false, 0
}

func loaderOf(t stream.Ticket) messages.Address {
	return messages.Address{Role: messages.RoleLoader, N: int(t.Generation)}
}

func (a *actor) employ(ctx *supervise.Context, t stream.Ticket, parent trace.SpanContext) {
	work, cancel := context.WithCancel(context.Background())
	l := &loader{
		source: a.source.Source, tel: a.tel, ticket: t, parent: parent, work: work,
		job: bundle.Job{Key: t.Key, Look: a.looks[t.Key], Icons: a.icons[t.Key], Relief: a.controller.Relief(), Planet: a.controller.Planet(t.Key)},
	}
	a.traces.addErosion(t.Key, l.job.Planet)
	a.jobs[loaderOf(t).N] = running{t, cancel}
	ctx.Spawn(supervise.Spec{Address: loaderOf(t), New: func() supervise.Actor { return l }, MaxFailures: loaderTries})
}

func (a *actor) dismiss(ctx *supervise.Context, t stream.Ticket) {
	address := loaderOf(t)
	a.jobs[address.N].cancel()
	delete(a.jobs, address.N)
	ctx.StopChild(address)
}
