package stream

import (
	"errors"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
)

// Delivery is everything that the renderer has not been told yet. It applies
// the unloads first, then the cover, and works off the uploads in order.
type Delivery struct {
	Unloads []bundle.Key
	// Cover is nil with no far terrain. All its patches are on the GPU.
	Cover    *far.Cover
	Uploads  []Upload
	Progress Progress
	// Absent holds the wanted landblocks that the dats lack, where no ground is owed.
	Absent map[land.Block]bool
	// States is filled only for a Focus with Inspect.
	States map[land.Block]State
	// Patches is the same for the planet's patches.
	Patches map[bundle.Key]State
}

// Upload is a bundle for the GPU. It holds one of the renderer's credits until
// its ticket comes back.
type Upload struct {
	Ticket
	Bundle bundle.Bundle
	// Guess marks what is not in view, and must wait for whatever is.
	Guess bool
}

// Progress tells how much of what is wanted has yet to show or fail.
type Progress struct {
	// Essential counts the region, the coarsest terrain and the 3×3 landblocks
	// round the viewer. EssentialLeft is those of them still to come.
	Essential, EssentialLeft int
	// Left is everything still to come.
	Left int
}

// Attach starts afresh with a renderer that holds these bundles and no credits.
// They are taken as they are, so a controller that has just been made need not
// load them again.
func (c *Controller) Attach(holding []bundle.Bundle) {
	held := map[bundle.Key]bool{}
	for _, b := range holding {
		held[b.Key()] = true
		if seed, ofPlanet := bundle.SeedOf(b); ofPlanet && c.planet.world == nil {
			c.planet.seed = seed
		}
		e := c.want(b.Key(), background, 0)
		if e.bundle, e.slim = bundle.Slim(b); e.state != Visible {
			c.move(e, Visible)
		}
	}
	for _, e := range c.entries {
		switch {
		case e.state != Uploading && e.state != Visible, held[e.Key]:
		case e.slim:
			e.bundle, e.slim = nil, false
			c.move(e, Requested)
		default:
			c.move(e, Ready)
		}
	}
	c.unloads, c.told, c.cover, c.stale = nil, Progress{Left: -1}, nil, true
}

// Shown takes back a credit: the bundle is on the GPU, or did not fit.
// It reports whether the ticket was still current, and that is the end of it.
func (c *Controller) Shown(t Ticket, err error) bool {
	e := c.entries[t.Key]
	if e == nil || e.Ticket != t || e.state != Uploading {
		return false
	}
	if errors.Is(err, bundle.ErrSlim) {
		c.move(e, Requested)
		return false
	}
	if err != nil {
		c.move(e, Failed)
	} else {
		e.bundle, e.slim = bundle.Slim(e.bundle)
		c.move(e, Visible)
	}
	return true
}

// Deliver hands over as many ready bundles as there are credits for. It is
// false if there is no news.
func (c *Controller) Deliver() (Delivery, bool) {
	c.prune()
	d := Delivery{Unloads: c.unloads, Progress: Progress{Essential: c.essentials}}
	for _, e := range c.queue {
		if e.Key.Kind().OnRequest() {
			continue
		}
		d.Progress.Left++
		if e.urgency == essential {
			d.Progress.EssentialLeft++
		}
		// A guess takes only from the first half of the credits.
		guess, credits := e.urgency >= prefetch, c.budgets.Uploads
		if guess {
			credits = (credits + 1) / 2
		}
		if e.state == Ready && int64(c.counts[Uploading]) < credits {
			c.move(e, Uploading)
			d.Uploads = append(d.Uploads, Upload{e.Ticket, e.bundle, guess})
		}
	}
	news := c.refreshCover() || len(d.Unloads)+len(d.Uploads) > 0 || d.Progress != c.told
	c.unloads, c.told, d.Cover = nil, d.Progress, c.cover
	d.Absent = c.absent()
	if c.focus.Inspect {
		d.States, d.Patches = c.states(), c.patchStates()
	}
	return d, news
}

// refreshCover reports whether the cover has changed.
func (c *Controller) refreshCover() bool {
	if !c.coverStale {
		return false
	}
	c.coverStale = false
	cover := far.NewCover(c.patches, func(t far.Tile) bool { return c.entries[bundle.PatchKey(t)].state == Visible }, c.cover)
	if far.Same(cover, c.cover) {
		return false
	}
	c.cover = cover
	return true
}

func (c *Controller) absent() map[land.Block]bool {
	if c.counts[Absent] == 0 {
		return nil
	}
	absent := map[land.Block]bool{}
	for _, e := range c.entries {
		if e.state == Absent {
			absent[e.Key.Block()] = true
		}
	}
	return absent
}

func (c *Controller) states() map[land.Block]State {
	states := map[land.Block]State{}
	for b := range c.focus.Block.Window(c.radius() + 2) {
		if e := c.entries[bundle.LandblockKey(b)]; e != nil {
			states[b] = e.state
		} else if c.cache.byKey[bundle.LandblockKey(b)] != nil {
			states[b] = Cached
		}
	}
	return states
}

func (c *Controller) patchStates() map[bundle.Key]State {
	states := map[bundle.Key]State{}
	for _, w := range c.patches[len(c.patches)-c.planet.patches:] {
		key := bundle.PatchKey(w.Tile)
		states[key] = c.entries[key].state
	}
	return states
}
