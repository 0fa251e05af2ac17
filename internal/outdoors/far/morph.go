package far

import (
	"math"
	"math/bits"
	"slices"

	"acdream/internal/outdoors/ground"
)

const (
	// MorphSeconds is how long a tile takes to split or to merge.
	MorphSeconds = 0.5
	// MorphWidth is the width of a Morph's Shares as a picture.
	MorphWidth = 256
	// MorphHeight is their height.
	MorphHeight = (Splittable + MorphWidth - 1) / MorphWidth
	// dropsPerMetre is the unit of a vertex's drop. far.vert knows it too.
	dropsPerMetre = 16
)

// Morph follows a changing cover of the map gradually. A vertex that a split
// adds starts on the coarser tile's surface, and a merge waits until it is back
// there. The zero Morph shows nothing.
//
// All tiles move at one pace, and none is split before those that it needs. So
// none has a larger share than they have, and Shown is balanced as covers are.
type Morph struct {
	// Shown splits the tiles that the cover does, and those that are still merging.
	Shown Cover
	// Shares says how far each tile has split, by its Index, from 0 to 255. It is no array, as cgo
	// refuses memory that lies beside pointers.
	Shares []uint8

	target Cover
	moving []int
}

// Follow moves some seconds towards a cover, and reports whether anything has changed.
func (m *Morph) Follow(c *Cover, seconds float64) bool {
	if m.Shares == nil {
		m.Shares = make([]uint8, MorphWidth*MorphHeight)
	}
	for word := range c.split {
		for changed := c.split[word] ^ m.target.split[word]; changed != 0; changed &= changed - 1 {
			if i := 64*word + bits.TrailingZeros64(changed); m.Shares[i] == 0 || m.Shares[i] == math.MaxUint8 {
				m.moving = append(m.moving, i)
			}
		}
	}
	m.target.split = c.split
	moved := len(m.moving) > 0
	step := max(1, int(math.MaxUint8*min(seconds/MorphSeconds, 1)))
	m.moving = slices.DeleteFunc(m.moving, func(i int) bool { return m.move(i, step) })
	return moved
}

// move reports whether a tile has arrived.
func (m *Morph) move(i, step int) bool {
	bit := uint64(1) << (i % 64)
	if m.target.split[i/64]&bit == 0 {
		step = -step
	}
	share := min(max(int(m.Shares[i])+step, 0), math.MaxUint8)
	m.Shares[i] = uint8(share)
	m.Shown.split[i/64] |= bit
	if share == 0 {
		m.Shown.split[i/64] &^= bit
	}
	return share == 0 || share == math.MaxUint8
}

// setMorph tells a vertex how far it must drop to lie on the coarser mesh that lacks it, and
// which two tiles must both split for it to show. Those depend only on its place, so every
// mesh that has it moves it alike. They go in the fields that far terrain has no other use for.
func (h *Heights) setMorph(v *ground.Vertex, x, y int) {
	level := bits.TrailingZeros(uint(x | y))
	if level >= RootLevel {
		return
	}
	// It is the middle of a coarser edge, or of a diagonal.
	dx, dy := x&(1<<level), y&(1<<level)
	drop := int(math.Round(float64(h.At(x, y)-(h.At(x-dx, y-dy)+h.At(x+dx, y+dy))/2) * dropsPerMetre))
	const most = math.MaxInt8 << 8
	drop = min(max(drop, -most), most)
	v.Normal[0], v.Normal[1] = int8((drop+128)>>8), int8(drop)

	side := TileQuads << (level + 1)
	index := func(x, y int) (column, row uint8) {
		i := Tile{Level: uint8(level + 1), X: uint32(min(max(x, 0), MapSize-1) / side), Y: uint32(min(max(y, 0), MapSize-1) / side)}.Index()
		return uint8(i % MorphWidth), uint8(i / MorphWidth)
	}
	v.Texture, v.Mask = index(x, y)
	v.MaskU, v.MaskV = index(x-1, y-1)
}
