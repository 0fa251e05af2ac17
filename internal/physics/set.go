package physics

import (
	"iter"
	"slices"

	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
)

// Set is everything solid that one landblock's records hold. It is immutable,
// and safe for concurrent use.
type Set struct {
	block   land.Block
	terrain *land.Terrain
	rooms   *interior.Graph
	solids  []solid

	// Indices into solids. One that overhangs the landblock is listed in the
	// squares along the border, where a body in the next landblock looks for it.
	bySquare [land.BlockCells * land.BlockCells][]int32
	byRoom   [][]int32

	guards [land.BlockCells * land.BlockCells]uint32 // the house that guards each square, or 0
}

// NewSet returns the Set of a landblock. It keeps what it is given, which must
// not change afterwards. rooms may be nil.
func NewSet(terrain *land.Terrain, rooms *interior.Graph, objects []Object) *Set {
	if rooms == nil {
		rooms = &interior.Graph{}
	}
	s := &Set{block: terrain.Block, terrain: terrain, rooms: rooms, byRoom: make([][]int32, len(rooms.Cells))}
	known := extents{}
	for i := range objects {
		o, first := &objects[i], len(s.solids)
		s.solids = appendSolids(s.solids, o, o.Model.StillPose(), known)
		for n := first; n < len(s.solids); n++ {
			s.register(int32(n), o.Cell)
			for _, cell := range o.Beyond {
				s.register(int32(n), cell)
			}
		}
	}
	s.solids = slices.Clone(s.solids) // without append's spare room
	return s
}

func boundsOf(solids []solid) geom.Box {
	box := geom.NoBox()
	for i := range solids {
		box = box.Union(solids[i].bounds)
	}
	return box
}

func (s *Set) register(n int32, cell interior.Index) {
	if cell != interior.Outside {
		s.byRoom[cell] = append(s.byRoom[cell], n)
		return
	}
	for square := range squaresUnder(s.solids[n].bounds) {
		s.bySquare[square] = append(s.bySquare[square], n)
	}
}

// squaresUnder yields the outdoor cells under a box, or the nearest where it is outside the landblock.
func squaresUnder(b geom.Box) iter.Seq[int] {
	return func(yield func(int) bool) {
		for x := squareIndex(b.Min[0]); x <= squareIndex(b.Max[0]); x++ {
			for y := squareIndex(b.Min[1]); y <= squareIndex(b.Max[1]); y++ {
				if !yield(x*land.BlockCells + y) {
					return
				}
			}
		}
	}
}

func squareIndex(metres float32) int { return int(clamp(metres/land.CellSize, 0, land.BlockCells-1)) }

// Block returns the landblock that s belongs to.
func (s *Set) Block() land.Block { return s.block }

// Rooms returns the landblock's rooms, which may be none.
func (s *Set) Rooms() *interior.Graph { return s.rooms }

// Room returns the record of one of the landblock's rooms, or nil.
func (s *Set) Room(cell uint32) *dat.EnvCell {
	if i, ok := s.rooms.Find(cell); ok {
		return s.rooms.Cells[i].Record
	}
	return nil
}
