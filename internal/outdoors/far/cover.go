package far

// Cover is a set of tiles that covers the map exactly once, with neighbours at
// most one level apart. It is given by the tiles that are split: its members
// are their children that are not.
type Cover struct {
	split [(Splittable + 63) / 64]uint64
}

// NewCover returns the finest cover that splits only tiles of wanted whose
// patches are at hand, or nil if the root's is not. In wanted, a tile comes
// after those that it needs, as Selector.Select gives them.
func NewCover(wanted []Want, atHand func(Tile) bool) *Cover {
	c := new(Cover)
	for _, w := range wanted {
		if c.supports(w.Tile) && atHand(w.Tile) {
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

func (c *Cover) add(t Tile) {
	i := uint(t.Index())
	c.split[i/64] |= 1 << (i % 64)
}

// supports reports whether t can be split without upsetting the balance.
func (c *Cover) supports(t Tile) bool {
	return t == Root || c.Split(t.Parent()) && c.Stitches(t) == 0
}
