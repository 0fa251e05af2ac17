package streaming

import (
	"maps"
	"slices"

	"acdream/actors/internal/supervise"
	"acdream/dat"
	"acdream/internal/protocol/overlay"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/messages"
)

// Files are the data files to stream.
type Files struct {
	Dats *dat.Set
	// Overlay, if set, is what Dats belongs to, and Clients are those who play on its server.
	Overlay *overlay.Overlay
	Clients []int
}

// source is the files and their shared assets, which outlive a restart.
type source struct {
	*bundle.Source
	Files
	budgets  budget.Set
	revision int
}

// refresh starts afresh if the files have been patched, and reports whether they have.
func (s *source) refresh() bool {
	revision := 0
	if s.Overlay != nil {
		revision = s.Overlay.Revision()
	}
	if s.Source != nil && revision == s.revision {
		return false
	}
	s.Source = bundle.NewSource(s.Dats, s.budgets.AssetBytes)
	if s.budgets.TexelBytes > 0 {
		s.Slimming(s.budgets.TexelBytes)
	}
	s.revision = revision
	return true
}

func (a *actor) reloadPatched() {
	if a.source.refresh() {
		a.controller.ReloadAll()
		clear(a.fetched)
		a.worlds.landChanged = true
	}
}

// checkCells asks the server for what a landblock lacks. Meanwhile it is drawn
// as far as the files go, but nobody walks there.
func (a *actor) checkCells(ctx *supervise.Context, key bundle.Key) {
	if a.source.Overlay == nil || key.Kind() != bundle.KindLandblock {
		return
	}
	b := key.Block()
	if a.fetched[b] || len(a.source.Overlay.Missing(b)) == 0 {
		return
	}
	a.worlds.fetching[b] = true
	a.askForCells(ctx, b)
}

// askForCells asks the session of the nearest player.
func (a *actor) askForCells(ctx *supervise.Context, b messages.Block) {
	rings := func(client int) int {
		const nowhere = 1 << 16
		if at := a.worlds.players[client].position; at.Cell != 0 {
			return b.Ring(at.Block())
		}
		return nowhere
	}
	client := slices.MinFunc(a.source.Clients, func(x, y int) int { return rings(x) - rings(y) })
	ctx.Send(messages.Address{Role: messages.RoleSession, N: client}, messages.WantCells{Block: b, Urgent: rings(client) <= 1})
}

// hurryCells puts what is round a player first, and the player's own landblock foremost.
func (a *actor) hurryCells(ctx *supervise.Context, at messages.Position) {
	if at.Cell == 0 || len(a.worlds.fetching) == 0 {
		return
	}
	for _, b := range append(slices.Collect(at.Block().Window(1)), at.Block()) {
		if a.worlds.fetching[b] {
			a.askForCells(ctx, b)
		}
	}
}

func (a *actor) takeCells(b messages.Block) {
	delete(a.worlds.fetching, b)
	if a.fetched[b] { // a second answer
		return
	}
	// What the server lacks is asked for again only on another visit.
	maps.DeleteFunc(a.fetched, func(other messages.Block, _ bool) bool { return !a.controller.Wants(bundle.LandblockKey(other)) })
	a.fetched[b] = true
	a.controller.Reload(bundle.LandblockKey(b))
}
