package planet

import (
	"iter"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet/geology"
)

const (
	// finestContact is the level of the contacts that have every vertex of the finest meshes.
	finestContact   = 2
	coarsestContact = 11
	contactStride   = 3 // levels
	contactQuads    = far.TileQuads << finestContact
)

// Contact is the heights of one tile, to stand on. They come from the same source
// as the meshes, and have nothing to do with which of those are drawn. It is immutable.
type Contact struct{ heights []float64 }

// NewContact makes a tile's contact. The surface must have the tile's Fields.
func NewContact(surface *geology.Surface, t far.Tile) *Contact {
	dirs := grid(t, contactQuads, 0)
	c := &Contact{make([]float64, len(dirs))}
	for i, dir := range dirs {
		c.heights[i] = surface.Height(dir)
	}
	return c
}

// Bytes is the memory that c holds.
func (c *Contact) Bytes() int64 { return int64(8 * len(c.heights)) }

// ContactsFor yields the tiles whose contacts a camera needs, that is so many metres
// above the ground and on its way to next. It may name one more than once.
func ContactsFor(place, next mgl64.Vec3, clearance float64) iter.Seq[far.Tile] {
	return func(yield func(far.Tile) bool) {
		frame := Frame(place)
		const sidesAbove = 8 // from higher up, a coarser contact will do
		for level := uint8(coarsestContact); clearance < sidesAbove*Side(level); level -= contactStride {
			east, north := frame.Col(0).Mul(Side(level)/5), frame.Col(1).Mul(Side(level)/5)
			for _, p := range [...]mgl64.Vec3{
				place, next, place.Add(east).Add(north), place.Add(east).Sub(north), place.Sub(east).Add(north), place.Sub(east).Sub(north),
			} {
				if t, _, _ := Locate(p, level); !yield(t) {
					return
				}
			}
			if level == finestContact {
				return
			}
		}
	}
}

// Contacts is those that are at hand.
type Contacts map[far.Tile]*Contact

// Ground returns the height above the sea of the ground under a place, from the
// finest contact there, and whether that is exact. With none it is 0.
func (all Contacts) Ground(place mgl64.Vec3) (height float64, exact bool) {
	for level := uint8(finestContact); level <= coarsestContact; level += contactStride {
		if t, x, y := Locate(place, level); all[t] != nil {
			return between(all[t].heights, contactQuads, x, y), level == finestContact
		}
	}
	return 0, false
}
