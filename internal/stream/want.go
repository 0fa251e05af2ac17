package stream

import (
	"cmp"
	"maps"
	"slices"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
)

const (
	// MaxRadius is the widest window, in landblocks each way.
	MaxRadius = 25
	// lookaheadSeconds is how soon a border must be due for prefetch to cross it.
	lookaheadSeconds = 4
	// tallestMetres is how far objects are taken to rise above the ground, when
	// ranking a landblock that has not loaded.
	tallestMetres = 60
	// surveyFrom is the least work, in patches, that is worth a horizon survey to
	// order: less is all loaded within a frame. A landblock counts as landblockPatches.
	surveyFrom       = 128
	landblockPatches = 16
)

// Focus is what the viewer sees and how much of it. The window is centred on
// its Block.
type Focus struct {
	far.View
	Velocity mgl32.Vec3 // zero turns prefetch off
	Indoors  bool
	Radius   int
	Far      far.Detail
	// ImpostorMetres is how far impostors reach, and Sun the bundle.RoundSun that the
	// terrain's shade is wanted for. Each is zero for none, and needs Far.
	ImpostorMetres float32
	Sun            [2]int16
	// Occlusion puts what terrain hides at the back of the queue.
	Occlusion bool
	// Afresh chooses far terrain without hysteresis, so that the view after a jump
	// does not depend on what was passed through on the way.
	Afresh bool
	// Inspect asks for each landblock's state in every Delivery.
	Inspect bool

	// Globe asks for the picture of the planet of this Seed, and Planet for its
	// patches too. They are seen from Place, in metres from its centre, which is
	// Clearance above the ground. Both need Far.
	Globe, Planet bool
	Seed          uint64
	Place         mgl64.Vec3
	Clearance     float32
	// Aloft says that the viewer is too far from Block to see what stands on it.
	Aloft bool
}

// Reconsider works out what is wanted, after the viewer or the player has
// moved. What is no longer wanted is cancelled or cached.
func (c *Controller) Reconsider() {
	c.stale = false
	c.round++
	c.wantSurroundings()
	c.patches, c.coverStale = nil, true
	c.planet.patches, c.planet.fields = 0, 0
	if c.hasFocus {
		c.reseed()
		c.wantView()
	}

	var unwanted []*entry
	clear(c.queue) // or its tail would keep evicted bundles alive
	c.queue, c.essentials = c.queue[:0], 0
	for _, e := range c.entries {
		if e.wanted != c.round && !c.keeps(e) {
			unwanted = append(unwanted, e)
			continue
		}
		if e.urgency == essential && !e.Key.Kind().OnRequest() {
			c.essentials++
		}
		if e.Key.Kind() == bundle.KindField {
			c.planet.fields++
		}
		if !e.state.settled() {
			c.queue = append(c.queue, e)
		}
	}
	// A map's order is random, and the cache's must not be.
	slices.SortFunc(unwanted, func(a, b *entry) int { return cmp.Compare(a.Key, b.Key) })
	for _, e := range unwanted {
		c.release(e)
	}
	c.demoteHidden()
	slices.SortFunc(c.queue, byPriority)
}

// wantSurroundings asks once for what any number of players share.
func (c *Controller) wantSurroundings() {
	if len(c.players) == 0 {
		return
	}
	for _, centre := range slices.Compact(slices.Sorted(maps.Values(c.players))) {
		for b := range centre.Window(1) {
			c.want(bundle.LandblockKey(b), essential, float32(b.Ring(centre)))
		}
	}
}

// keeps reports whether an entry stays although this round did not name it. A
// landblock unloads only beyond one more ring, so that walking along a border
// does not load the same row again and again.
func (c *Controller) keeps(e *entry) bool {
	switch e.Key.Kind() {
	case bundle.KindModel, bundle.KindIcons:
		return true
	case bundle.KindLandblock:
		e.urgency = background
		return c.hasFocus && e.state != Requested && e.state != Generating &&
			e.Key.Block().Ring(c.focus.Block) <= c.radius()+1
	case bundle.KindImpostors:
		e.urgency = background
		return c.keepsImpostors(e)
	case bundle.KindField:
		e.urgency = background
		return e.bundle != nil && c.hasFocus && c.focus.Planet
	case bundle.KindRelief, bundle.KindCanopy, bundle.KindGlobe:
		// It is large and slow to build, and a dungeon is soon left.
		e.urgency = background
		return e.bundle != nil
	}
	return false
}

func (c *Controller) want(key bundle.Key, u urgency, rank float32) *entry {
	e := c.entries[key]
	if e == nil {
		if e = c.cache.take(key); e != nil {
			c.generation++
			e.Generation = c.generation
			c.move(e, Ready)
		} else {
			e = &entry{Ticket: Ticket{Key: key}}
			c.move(e, Requested)
		}
		c.entries[key] = e
	}
	if e.wanted != c.round || u < e.urgency {
		e.wanted, e.urgency, e.rank = c.round, u, rank
	}
	return e
}

// underground reports whether the viewer is, or may turn out to be, in a
// dungeon, from which no other landblock can be seen.
func (c *Controller) underground() bool {
	if !c.focus.Indoors {
		return false
	}
	e := c.entries[bundle.LandblockKey(c.focus.Block)]
	if e == nil || e.bundle == nil {
		return e == nil || !e.state.settled()
	}
	return e.bundle.(*bundle.Landblock).Dungeon
}

func (c *Controller) radius() int {
	if c.underground() {
		return 0
	}
	return min(c.focus.Radius, MaxRadius)
}

func (c *Controller) wantView() {
	c.want(bundle.RegionKey, essential, 0)
	if !c.focus.Aloft {
		c.wantWindow()
	}
	if c.focus.Far != (far.Detail{}) && !c.underground() {
		c.wantFar()
	}
}

func (c *Controller) wantWindow() {
	f := &c.focus
	c.want(bundle.LandblockKey(f.Block), essential, 0)
	if c.underground() {
		return
	}
	for b := range f.Block.Window(c.radius()) {
		box, u := c.bounds(b), inView
		switch {
		case b.Ring(f.Block) <= 1:
			u = essential
		case f.Frustum.Overlap(&box) == geom.Outside:
			u = outOfView
		}
		c.want(bundle.LandblockKey(b), u, box.Distance(f.Eye))
	}
	c.wantAhead()
}

// wantAhead asks for the row that the next crossing will bring into the window.
func (c *Controller) wantAhead() {
	f := &c.focus
	step := func(axis int) int {
		switch ahead := f.Eye[axis] + lookaheadSeconds*f.Velocity[axis]; {
		case f.Velocity[axis] > 0 && ahead >= land.BlockSize:
			return 1
		case f.Velocity[axis] < 0 && ahead < 0:
			return -1
		}
		return 0
	}
	next, ok := land.BlockAt(f.Block.X()+step(0), f.Block.Y()+step(1))
	if !ok || next == f.Block {
		return
	}
	left := c.budgets.Prefetch
	for b := range next.Window(c.radius()) {
		if b.Ring(f.Block) > c.radius() && left > 0 {
			left--
			c.want(bundle.LandblockKey(b), prefetch, c.bounds(b).Distance(f.Eye))
		}
	}
}

func (c *Controller) wantFar() {
	c.want(bundle.ReliefKey, essential, 0)
	relief := c.Relief()
	if relief == nil {
		return
	}
	if c.focus.Sun != [2]int16{} {
		c.wantShade()
	}
	if c.focus.ImpostorMetres > 0 {
		c.wantImpostors(relief)
	}
	if c.focus.Afresh {
		c.selector.Forget()
	}
	if c.focus.Globe || c.focus.Planet {
		c.want(bundle.GlobeKey, outOfView, 0)
	}
	dereth := far.MapSeen(relief.Relief, &c.focus.View, c.focus.Far, int(c.budgets.Patches))
	if c.focus.Planet {
		c.patches = c.selectWithPlanet(dereth)
	} else {
		c.patches = c.selector.Select(dereth)
	}
	for _, w := range c.patches {
		u := [...]urgency{far.Always: essential, far.Seen: inView, far.Soon: prefetch, far.Kept: background}[w.Need]
		if w.Need == far.Soon && w.Tile.IsRoot() {
			// A face that is about to rise is no guess. If it gave up its loader to every patch, its erosion would never end.
			u = outOfView
		}
		if w.Tile.Face == far.Map {
			c.want(bundle.PatchKey(w.Tile), u, -float32(w.Tile.Level))
		} else {
			c.wantWithFields(bundle.PatchKey(w.Tile), u, -float32(w.Tile.Level))
			c.planet.patches++
		}
	}
}

// Relief returns the shape of the whole map, or nil before it has loaded.
func (c *Controller) Relief() *bundle.Relief {
	if e := c.entries[bundle.ReliefKey]; e != nil && e.bundle != nil {
		return e.bundle.(*bundle.Relief)
	}
	return nil
}

// bounds guesses at a landblock's box, from the viewer's.
func (c *Controller) bounds(b land.Block) geom.Box {
	if relief := c.Relief(); relief != nil {
		box := relief.Bounds(far.TileOf(b), c.focus.Block)
		box.Max[2] += tallestMetres
		return box
	}
	return b.Column(c.focus.Block)
}

// workInView returns about how many patches would take as long to load as what is missing from the view.
func (c *Controller) workInView() (patches int) {
	for _, e := range c.queue {
		switch {
		case e.urgency != inView || bundle.OfPlanet(e.Key):
		case e.Key.Kind() == bundle.KindLandblock:
			patches += landblockPatches
		default:
			patches++
		}
	}
	return patches
}

// demoteHidden leaves what terrain hides until the loaders are otherwise idle.
func (c *Controller) demoteHidden() {
	if !c.focus.Occlusion || c.focus.Indoors || c.focus.Aloft || c.cover == nil || c.workInView() < surveyFrom {
		return
	}
	relief := c.Relief()
	c.horizon.Survey(relief.Relief, c.cover, &c.focus.View)
	for _, e := range c.queue {
		if e.urgency != inView || bundle.OfPlanet(e.Key) {
			continue
		}
		box := c.bounds(e.Key.Block())
		if e.Key.Kind() == bundle.KindPatch {
			box = relief.Bounds(e.Key.Tile(), c.focus.Block)
		}
		if c.horizon.Hides(&box) {
			e.urgency = background
		}
	}
}
