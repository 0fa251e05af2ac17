package streaming

import (
	"slices"

	"acdream/actors/internal/supervise"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/messages"
)

// worlds is the state of the conversations with each client's world. They share
// every landblock and model.
type worlds struct {
	players     []player // by client
	owed        []int    // the clients that have moved since they were told
	landChanged bool     // a landblock has loaded or failed since then
	awaiting    map[bundle.Key][]int
	fetching    map[messages.Block]bool // the server is sending their records
}

type player struct {
	position messages.Position
	told     messages.Surroundings
}

func newWorlds(clients int) worlds {
	return worlds{players: make([]player, clients), awaiting: map[bundle.Key][]int{}, fetching: map[messages.Block]bool{}}
}

func worldOf(client int) messages.Address {
	return messages.Address{Role: messages.RoleWorld, N: client}
}

func (w *worlds) resync(ctx *supervise.Context) {
	for client := range w.players {
		ctx.Send(worldOf(client), messages.Resync{})
	}
}

func (w *worlds) follow(m messages.Follow) {
	w.players[m.Client].position = m.Position
	w.owed = append(w.owed, m.Client)
}

func (w *worlds) await(model bundle.Key, client int) {
	if !slices.Contains(w.awaiting[model], client) {
		w.awaiting[model] = append(w.awaiting[model], client)
	}
}

func (w *worlds) dress(ctx *supervise.Context, model bundle.Key, answer messages.ModelLoaded) {
	for _, client := range w.awaiting[model] {
		ctx.Send(worldOf(client), answer)
	}
	delete(w.awaiting, model)
}

// surround answers those who have moved, and tells any other whose landblocks have changed.
func (w *worlds) surround(ctx *supervise.Context, controller *stream.Controller) {
	for _, client := range w.owed {
		w.tell(ctx, controller, client, w.players[client].position.Cell != 0)
	}
	w.owed = w.owed[:0]
	if !w.landChanged {
		return
	}
	w.landChanged = false
	for client := range w.players {
		w.tell(ctx, controller, client, false)
	}
}

func (w *worlds) tell(ctx *supervise.Context, controller *stream.Controller, client int, always bool) {
	p := &w.players[client]
	blocks, complete := controller.Surroundings(client)
	blocks = slices.DeleteFunc(blocks, func(b *bundle.Landblock) bool { return w.fetching[b.Block] })
	for b := range p.position.Block().Window(1) {
		complete = complete && !w.fetching[b]
	}
	if always || complete != p.told.Complete || !slices.Equal(blocks, p.told.Landblocks) {
		p.told = messages.Surroundings{Centre: p.position.Block(), Landblocks: blocks, Complete: complete}
		ctx.Send(worldOf(client), p.told)
	}
}
