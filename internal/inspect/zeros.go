package inspect

import (
	"bytes"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// zeroed reports a record that decodes, but has zeros where no sound one can. The format has no checksums.
func zeroed(f *dat.File, id uint32, record dat.Record) bool {
	switch r := record.(type) {
	case nil, *dat.Surface:
		data, err := f.Read(id, nil)
		return err == nil && len(bytes.TrimLeft(data, "\x00")) == 0
	case *dat.LandBlock:
		return zeroedGround(f, id, r)
	case *dat.LandBlockInfo:
		return slices.ContainsFunc(r.Objects, zeroedStab) || slices.ContainsFunc(r.Buildings, zeroedBuilding) ||
			slices.ContainsFunc(r.Restrictions, func(e dat.Pair[uint32, uint32]) bool { return e.Key == 0 })
	case *dat.EnvCell:
		return zeroedFrame(r.Position) || slices.Contains(r.VisibleCells, 0) || slices.ContainsFunc(r.StaticObjects, zeroedStab) ||
			slices.ContainsFunc(r.CellPortals, func(p dat.CellPortal) bool { return p.OtherCellID == 0 })
	}
	return false
}

func zeroedFrame(f dat.Frame) bool { return f.Rotation == mgl32.Quat{} }

func zeroedStab(s dat.Stab) bool { return zeroedFrame(s.Frame) }

func zeroedBuilding(b dat.Building) bool {
	return zeroedFrame(b.Frame) || slices.ContainsFunc(b.Portals, func(p dat.BuildingPortal) bool {
		return p.OtherCellID == 0 || slices.Contains(p.StabList, 0)
	})
}

// side is the number of vertices along a landblock.
const side = 9

// zeroedGround tells damage from sea and bare rock, which are zeros too, by the
// edges that neighbours repeat.
func zeroedGround(f *dat.File, id uint32, r *dat.LandBlock) bool {
	if !slices.Contains(r.Height[:], 0) && !slices.Contains(r.Terrain[:], 0) {
		return false
	}
	// The neighbours' copies of its edges, with zeros elsewhere.
	var edges dat.LandBlock
	for _, step := range [][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		copyEdge(&edges, f, id, step[0], step[1])
	}
	return runDisagrees(r.Height[:], edges.Height[:]) || runDisagrees(r.Terrain[:], edges.Terrain[:])
}

func copyEdge(edges *dat.LandBlock, f *dat.File, id uint32, east, north int) {
	x, y := int(id>>24)+east, int(id>>16&0xFF)+north
	if min(x, y) < 0 || max(x, y) > 0xFE {
		return
	}
	record, _ := f.Record(uint32(x<<24 | y<<16 | dat.LandBlockSuffix)) // its own check tells of a fault
	neighbour, ok := record.(*dat.LandBlock)
	if !ok {
		return
	}
	for i := range edges.Height {
		theirX, theirY := i/side-east*(side-1), i%side-north*(side-1)
		if min(theirX, theirY) >= 0 && max(theirX, theirY) < side {
			edges.Height[i] = neighbour.Height[theirX*side+theirY]
			edges.Terrain[i] = neighbour.Terrain[theirX*side+theirY]
		}
	}
}

// runDisagrees finds a run of zeros, as long as a side, in which the neighbours
// have two other values. A lone difference may be a flaw of the game's own map.
func runDisagrees[T uint8 | uint16](own, neighbours []T) bool {
	length, differing := 0, 0
	for i, value := range own {
		if value != 0 {
			length, differing = 0, 0
			continue
		}
		length++
		if neighbours[i] != 0 {
			differing++
		}
		if length >= side && differing >= 2 {
			return true
		}
	}
	return false
}
