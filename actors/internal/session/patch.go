package session

import (
	"time"

	"acdream/actors/internal/supervise"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/overlay"
	"acdream/messages"
)

// patches is the session's side of a server's overlay. Its zero value is for a client with none.
type patches struct {
	overlay  *overlay.Overlay
	fetcher  *overlay.Fetcher
	streamed bool
	told     int // the revision that the others know of
}

func newPatches(o *overlay.Overlay, streamed bool) patches {
	if o == nil {
		return patches{}
	}
	return patches{overlay: o, fetcher: overlay.NewFetcher(o), streamed: streamed, told: o.Revision()}
}

// tellPatched comes before the status that lets the player in, so that nothing is drawn from the old files.
func (a actor) tellPatched(ctx *supervise.Context) {
	p := &a.patches
	if p.overlay == nil || p.overlay.Revision() == p.told {
		return
	}
	revision := p.overlay.Revision()
	if p.streamed {
		ctx.Send(messages.Streaming, messages.DatsPatched{})
	}
	ctx.Send(a.world, messages.DatsPatched{})
	p.told = revision
}

func (a actor) takeCell(ctx *supervise.Context, now time.Time, m messages.GameMessage) {
	if a.patches.fetcher == nil {
		return
	}
	if err := a.patches.fetcher.Handle(now, m); err != nil {
		ctx.Log().Warn("the server's patches cannot be kept", "actor", ctx.Self(), "error", err)
	}
}

// fetchCells needs no timer of its own, as the link wakes the actor every 2 s.
func (a actor) fetchCells(ctx *supervise.Context, now time.Time) {
	fetcher := a.patches.fetcher
	if fetcher == nil {
		return
	}
	var finished []messages.Block
	switch status := a.login.Status(); {
	case status.Over():
		finished = fetcher.Abandon()
	case status.Phase != login.InWorld:
		fetcher.Interrupt()
	default:
		requests, done := fetcher.Step(now)
		for _, request := range requests {
			_ = a.login.Send(request) // as good as unanswered
		}
		finished = done
	}
	for _, block := range finished {
		a.outbox.Add(messages.Streaming, messages.CellsFetched{Block: block})
	}
	a.outbox.Flush(ctx)
}
