package land

import (
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
)

// columnMetres is above retail's highest ground, 700 m.
const columnMetres = 1000

// Window yields the landblocks of the map within radius rings of b.
func (b Block) Window(radius int) iter.Seq[Block] {
	return func(yield func(Block) bool) {
		for x := b.X() - radius; x <= b.X()+radius; x++ {
			for y := b.Y() - radius; y <= b.Y()+radius; y++ {
				if o, ok := BlockAt(x, y); ok && !yield(o) {
					return
				}
			}
		}
	}
}

// Column returns a box, measured from origin, that holds b's ground whatever
// its height turns out to be.
func (b Block) Column(origin Block) geom.Box {
	return geom.Box{Max: mgl32.Vec3{BlockSize, BlockSize, columnMetres}}.Shift(b.OffsetFrom(origin))
}
