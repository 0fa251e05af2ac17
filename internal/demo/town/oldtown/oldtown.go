// Package oldtown builds a street of what is awkward about the game's own
// buildings, to the game's measurements where those are known. Package places
// names each building, and says where it stands.
package oldtown

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/convex"
	"acdream/internal/demo/town/material"
	"acdream/internal/demo/town/prop"
	"acdream/internal/demo/town/room"
)

type (
	vec     = mgl32.Vec3
	outline = []mgl32.Vec2
)

// wallM is how thick an outside wall is, and so how deep most doorways are.
const wallM = 0.4

// The turns that put a thing's back against each wall.
const backNorth, backWest, backSouth, backEast = 0, 90, 180, 270

func north() vec { return vec{0, 1, 0} }
func south() vec { return vec{0, -1, 0} }
func east() vec  { return vec{1, 0, 0} }
func west() vec  { return vec{-1, 0, 0} }
func sky() vec   { return vec{0, 0, 1} }

// A street is the old town being built.
type street struct {
	*material.Set
	*prop.Furniture
	catalog        *kit.Catalog
	info           *dat.LandBlockInfo
	plaster, stone room.Surfaces
}

// Build adds the old town's records to a catalog.
func Build(catalog *kit.Catalog, set *material.Set, furniture *prop.Furniture) {
	s := &street{
		Set: set, Furniture: furniture, catalog: catalog,
		info:    &dat.LandBlockInfo{ID: places.OldTownBlock.Cell(dat.LandBlockInfoSuffix)},
		plaster: room.Surfaces{Wall: set.Plaster[0], Floor: set.Plank[2], Ceiling: set.Plank[4]},
		stone:   room.Surfaces{Wall: set.Masonry[3].Near, Floor: set.Flagstones[1], Ceiling: set.Masonry[3].Near},
	}
	s.doubleDoor()
	s.guildhall()
	s.barn()
	s.twins()
	s.cottage()
	s.tunnel()
	s.ledges()
	s.shrine()
	s.barredHouses()
	catalog.PutIn(dat.Cell, s.info.ID, s.info)
}

// building returns one with no rooms yet, in the nth style.
func (s *street) building(n int, shell ...convex.Shape) *convex.Building {
	return &convex.Building{Shell: shell, Wall: material.Pick(s.Masonry, 3*n).Near, Roof: material.Pick(s.Roof, n)}
}

func (s *street) build(b *convex.Building, at dat.Frame) {
	site := room.Site{Block: places.OldTownBlock, Frame: at, First: uint16(dat.FirstEnvCell + s.info.NumCells)}
	built, cells := b.Build(s.catalog, s.Opening, site)
	s.info.Buildings = append(s.info.Buildings, built)
	s.info.NumCells += uint32(cells)
}

// put places an outdoor static, in a sight's own space.
func (s *street) put(model uint32, by places.Sight, at dat.Frame) {
	s.info.Objects = append(s.info.Objects, dat.Stab{ID: model, Frame: kit.Within(by.Frame(), at)})
}

// static adds a GfxObj that is solid just as it is drawn.
func (s *street) static(surface uint32, shape convex.Shape) uint32 {
	var mesh kit.Mesh
	for _, face := range shape {
		mesh.Pen(surface).Tile(material.BayM, material.BayM).Patch(face...)
	}
	return s.catalog.GfxObj(kit.Shape{Mesh: &mesh, Solid: &mesh})
}

// gabled returns the shell of a house whose ridge runs along y.
func gabled(low, high vec) convex.Shape {
	ridge := mgl32.Vec2{(low[0] + high[0]) / 2, high[2] + 0.4*(high[0]-low[0])}
	return convex.AlongY(low[1], high[1], outline{{low[0], 0}, {high[0], 0}, {high[0], high[2]}, ridge, {low[0], high[2]}})
}

// doorway returns the shape of a plain doorway that runs along y.
func doorway(x, fromY, toY float32) convex.Shape {
	return convex.Box(vec{x - 0.9, fromY, 0}, vec{x + 0.9, toY, 2.5})
}
