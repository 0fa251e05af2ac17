// Package stream decides which bundles are wanted, in which order, and within
// which budgets. It loads and draws nothing itself: a Controller is told what
// has happened, and answers with changes for its owner to carry out.
package stream

import (
	"errors"
	"slices"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
)

// Controller owns the lifecycle of every bundle. It is not safe for concurrent use.
type Controller struct {
	budgets budget.Set
	entries map[bundle.Key]*entry // everything wanted
	cache   cache
	counts  [stateCount]int

	focus    Focus
	hasFocus bool
	players  map[int]land.Block // where each client's is
	stale    bool               // what is wanted must be worked out again

	round      uint32
	generation uint32
	queue      []*entry // wanted and not yet settled, by priority
	essentials int
	changes    []Change

	selector   far.Selector
	horizon    far.Horizon
	patches    []far.Want
	cover      *far.Cover
	coverStale bool
	planet     planetState

	unloads []bundle.Key // owed to the renderer
	told    Progress     // what the renderer last heard
}

// New returns a controller that wants nothing yet.
func New(budgets budget.Set) *Controller {
	c := &Controller{budgets: budgets, entries: map[bundle.Key]*entry{}, players: map[int]land.Block{}}
	c.cache.init()
	return c
}

// Look moves the viewer.
func (c *Controller) Look(f Focus) { c.focus, c.hasFocus, c.stale = f, true, true }

// Follow keeps the landblocks round a client's player loaded, with or without a viewer.
// A position with no cell says that there is no player.
func (c *Controller) Follow(client int, p land.Position) {
	was, had := c.players[client]
	has := p.Cell != 0
	c.stale = c.stale || has != had || has && p.Block() != was
	if has {
		c.players[client] = p.Block()
	} else {
		delete(c.players, client)
	}
}

// Request asks for a model or icons, which are wanted only until they have loaded.
func (c *Controller) Request(key bundle.Key) {
	if c.entries[key] == nil {
		e := c.want(key, essential, 0)
		at, _ := slices.BinarySearchFunc(c.queue, e, byPriority)
		c.queue = slices.Insert(c.queue, at, e)
	}
}

// Finish records the end of a load, and reports whether it was still awaited.
func (c *Controller) Finish(t Ticket, b bundle.Bundle, err error) bool {
	e := c.entries[t.Key]
	if e == nil || e.Ticket != t || e.state != Generating {
		return false
	}
	switch {
	case errors.Is(err, bundle.ErrAbsent):
		c.move(e, Absent)
	case err != nil:
		c.move(e, Failed)
	default:
		e.bundle = b
		c.move(e, Ready)
	}
	switch kind := t.Key.Kind(); {
	case kind.OnRequest():
		c.release(e)
	case kind == bundle.KindRelief, bundle.OfPlanet(t.Key), t.Key == bundle.LandblockKey(c.focus.Block) && c.focus.Indoors:
		c.stale = true // they decide what else is wanted
	}
	return true
}

// Stale reports whether Reconsider has anything to do.
func (c *Controller) Stale() bool { return c.stale }

// Dispatch fills the free loaders with the most urgent requests, and returns
// every change since it was last called. They are valid until the next call of
// any method.
func (c *Controller) Dispatch() []Change {
	c.prune()
	viewLeft := false
	for _, e := range c.queue {
		kind := e.Key.Kind()
		viewLeft = viewLeft || e.urgency == essential && !kind.OnRequest() || e.urgency == inView && kind == bundle.KindLandblock
		// Drawing portraits would take the CPU from the uploads that complete the view.
		if e.state != Requested || viewLeft && (kind == bundle.KindImpostors || kind == bundle.KindCanopy) || c.lacksFields(e) {
			continue
		}
		if int64(c.counts[Generating]) >= c.budgets.Loads && !c.preemptFor(e) {
			break
		}
		c.generation++
		e.Generation = c.generation
		c.move(e, Generating)
		c.audit(e)
	}
	changes := c.changes
	c.changes = c.changes[:0]
	return changes
}

func (c *Controller) prune() {
	c.queue = slices.DeleteFunc(c.queue, func(e *entry) bool { return e.state.settled() || e.state == Unrequested })
}

// preemptFor takes a loader from a guess, so that a guess never delays the view.
func (c *Controller) preemptFor(e *entry) bool {
	if e.urgency > inView {
		return false
	}
	for _, other := range slices.Backward(c.queue) {
		if other.urgency < prefetch {
			break
		}
		if other.state == Generating {
			c.move(other, Requested)
			return true
		}
	}
	return false
}

// Surroundings returns a client's player's landblock and its neighbours, as far as
// they are in memory, and whether that is all that will come.
func (c *Controller) Surroundings(client int) (blocks []*bundle.Landblock, complete bool) {
	centre, has := c.players[client]
	if !has {
		return nil, false
	}
	complete = true
	for b := range centre.Window(1) {
		switch e := c.entries[bundle.LandblockKey(b)]; {
		case e != nil && e.bundle != nil:
			blocks = append(blocks, e.bundle.(*bundle.Landblock).Slim())
		case e == nil, e.state == Requested, e.state == Generating:
			complete = false
		}
	}
	return blocks, complete
}

// Stats are the levels of the controller's queues and budgets.
type Stats struct {
	Queued, Loading, Uploading, Patches int
	CacheBytes                          int64
	// PlanetPatches are not among the Patches. BeyondHorizon counts those ever loaded that the horizon hid.
	PlanetPatches, Fields, BeyondHorizon int
}

// Stats returns the levels now.
func (c *Controller) Stats() Stats {
	return Stats{
		c.counts[Requested], c.counts[Generating], c.counts[Uploading], len(c.patches) - c.planet.patches, c.cache.bytes,
		c.planet.patches, c.planet.fields, c.planet.beyondHorizon,
	}
}

func (c *Controller) move(e *entry, to State) {
	c.counts[e.state]--
	c.counts[to]++
	c.changes = append(c.changes, Change{e.Ticket, e.state, to})
	c.coverStale = c.coverStale || e.Key.Kind() == bundle.KindPatch && (to == Visible || e.state == Visible)
	e.state = to
}

// release takes a bundle out of the window, and into the cache if it is worth keeping.
func (c *Controller) release(e *entry) {
	delete(c.entries, e.Key)
	if e.state == Uploading || e.state == Visible {
		c.unloads = append(c.unloads, e.Key)
	}
	// The asset cache already keeps what a model is made of, and the GPU the icons. The sun does not come back soon.
	if e.bundle == nil || e.slim || e.Key.Kind().OnRequest() || e.Key.Kind() == bundle.KindShade {
		c.move(e, Unrequested)
		return
	}
	c.move(e, Cached)
	c.cache.put(e)
	for c.cache.bytes > c.budgets.CacheBytes {
		c.move(c.cache.takeOldest(), Unrequested)
	}
}
