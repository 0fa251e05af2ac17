package far

import "maps"

// Cover is a set of tiles that covers the map, and as much of the planet as can
// be seen, exactly once. Neighbours are at most one level apart, unless one is
// beyond the horizon. It is given by the tiles that are split: its members are
// their children that are not.
type Cover struct {
	split [(Splittable + 63) / 64]uint64 // the map's
	cube  map[uint64]struct{}            // the planet's, by Code
}

// NewCover returns the finest cover that splits only tiles of wanted whose
// patches are at hand, or nil if the map's root's is not. In wanted, a tile comes
// after those that it needs, as Selector.Select gives them. The last cover may be nil.
func NewCover(wanted []Want, atHand func(Tile) bool, last *Cover) *Cover {
	c := new(Cover)
	if last != nil && len(last.cube) > 0 {
		c.cube = make(map[uint64]struct{}, len(last.cube))
	}
	for _, w := range wanted {
		if c.supports(w, last) && atHand(w.Tile) {
			c.add(w.Tile)
		}
	}
	if !c.Split(Root) {
		return nil
	}
	return c
}

// Split reports whether t's children stand in its place.
func (c *Cover) Split(t Tile) bool {
	if t.Face != Map {
		_, split := c.cube[t.Code()]
		return split
	}
	i := uint(t.Index())
	return i < Splittable && c.split[i/64]&(1<<(i%64)) != 0
}

// Stitches returns the sides of a member that meet a coarser one.
func (c *Cover) Stitches(t Tile) Edges {
	var edges Edges
	tiles, sides := t.flanks()
	for i, flank := range tiles {
		if !c.Split(flank) {
			edges |= sides[i]
		}
	}
	return edges
}

// Same reports whether two covers, which may be nil, have the same members.
func Same(a, b *Cover) bool {
	return a == b || a != nil && b != nil && a.split == b.split && maps.Equal(a.cube, b.cube)
}

func (c *Cover) add(t Tile) {
	if t.Face == Map {
		i := uint(t.Index())
		c.split[i/64] |= 1 << (i % 64)
		return
	}
	if c.cube == nil {
		c.cube = map[uint64]struct{}{}
	}
	c.cube[t.Code()] = struct{}{}
}

func (c *Cover) empty() {
	clear(c.split[:])
	clear(c.cube)
}

// supports reports whether a tile can be split without upsetting the balance.
func (c *Cover) supports(w Want, last *Cover) bool {
	t := w.Tile
	switch {
	case t.IsRoot():
		return true
	case !c.Split(t.Parent()):
		return false
	case t.Face != Map && last != nil && last.Split(t):
		// A flank that is missing now is on its way over the horizon. Merging
		// to match it would coarsen the ground underfoot.
		return true
	}
	return c.Stitches(t)&^w.Hidden == 0
}
