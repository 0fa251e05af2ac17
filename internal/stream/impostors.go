package stream

import (
	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
)

const (
	impostorTileMetres = land.BlockSize << bundle.ImpostorLevel
	// impostorSlackMetres is how far beyond their range impostors stay, so that pacing about loads none again.
	impostorSlackMetres = 2 * land.BlockSize
)

// wantImpostors asks for the tiles within range. They are guesses, and so never delay a landblock.
func (c *Controller) wantImpostors(relief *bundle.Relief) {
	f := &c.focus
	const tiles = 1 << (far.RootLevel - bundle.ImpostorLevel)
	reach := int(min(f.ImpostorMetres, tiles*impostorTileMetres))/impostorTileMetres + 1
	x0, y0 := f.Block.X()>>bundle.ImpostorLevel, f.Block.Y()>>bundle.ImpostorLevel
	for x := max(x0-reach, 0); x <= min(x0+reach, tiles-1); x++ {
		for y := max(y0-reach, 0); y <= min(y0+reach, tiles-1); y++ {
			t := far.Tile{Level: bundle.ImpostorLevel, X: uint32(x), Y: uint32(y)}
			box := c.impostorBounds(relief, t)
			distance, u := box.Distance(f.Eye), prefetch
			if f.Frustum.Overlap(&box) == geom.Outside {
				u = background
			}
			if distance < f.ImpostorMetres {
				c.want(bundle.ImpostorsKey(t), u, distance)
			}
		}
	}
	c.want(bundle.CanopyKey, prefetch, 0)
}

func (c *Controller) impostorBounds(relief *bundle.Relief, t far.Tile) geom.Box {
	box := relief.Bounds(t, c.focus.Block)
	box.Max[2] += tallestMetres
	return box
}

func (c *Controller) keepsImpostors(e *entry) bool {
	relief := c.Relief()
	return e.bundle != nil && relief != nil && c.hasFocus && c.focus.ImpostorMetres > 0 &&
		c.impostorBounds(relief, e.Key.Tile()).Distance(c.focus.Eye) < c.focus.ImpostorMetres+impostorSlackMetres
}

// wantShade asks for the terrain's shade. Only behind the fade is it worth waiting for.
func (c *Controller) wantShade() {
	u := outOfView
	if c.focus.Afresh {
		u = essential
	}
	c.want(bundle.ShadeKey(c.focus.Sun), u, 0)
}
