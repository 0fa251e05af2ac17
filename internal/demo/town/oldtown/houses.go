package oldtown

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/convex"
	"acdream/internal/demo/town/material"
)

// guildhall has more windows than doors, as most of the game's buildings do.
func (s *street) guildhall() {
	const sideM, backM, ceilingM, roofM = 6, 10, 4, 4.4
	b := s.building(0, convex.Box(vec{-sideM, 0, 0}, vec{sideM, backM, roofM}))
	b.Roof = s.Flagstones[0]
	hall := b.Add(convex.Box(vec{wallM - sideM, wallM, 0}, vec{sideM - wallM, backM - 0.1, ceilingM}), s.plaster)
	opening := func(shape convex.Shape) int {
		cell := b.Add(shape, s.stone)
		b.Join(hall, cell)
		return cell
	}
	b.Exit(opening(convex.AlongY(0, wallM, arch(leafWideM, leafHighM))), south())
	b.Exit(opening(convex.Box(vec{3, 0, 1.2}, vec{4.6, wallM, 2.6})), south())
	b.Glaze(opening(convex.Box(vec{-4.6, 0, 1.2}, vec{-3, wallM, 2.6})), south(), s.Lattice)
	b.Exit(opening(convex.Box(vec{sideM - wallM, 4, 1.2}, vec{sideM, 6, 2.6})), east())
	b.Exit(opening(convex.Box(vec{-3, 6, ceilingM}, vec{0, 9, roofM})), sky())

	backDoor := b.Add(doorway(3, backM-0.1, backM), s.stone)
	b.JoinInTwo(hall, backDoor, 0.9)
	b.ExitInTwo(backDoor, north(), 1.4)

	b.Furnish(hall, s.table(), kit.Frame(-3.5, 3, 0, 0))
	b.Furnish(hall, s.Chandelier, kit.Frame(2, 5, ceilingM, 0))
	b.Furnish(hall, s.Hearth, kit.Frame(wallM-sideM, 6, 0, backWest))
	s.build(b, places.Guildhall.Frame())

	// Each slab's top carries on from the last, so that their end faces are hidden.
	const longM, wideM, thickM, riseM = 0.5, 1.5, 0.6, 0.4
	slab := s.static(s.Flagstones[1], convex.AlongY(-wideM/2, wideM/2, outline{{0, 0}, {longM, riseM}, {longM, riseM - thickM}, {0, -thickM}}))
	for n := float32(1); n*riseM < roofM+riseM/2; n++ {
		s.put(slab, places.Guildhall, kit.Frame(-sideM-n*longM, 7.5, roofM-n*riseM, 0))
	}
}

// arch returns an outline of ten corners.
func arch(halfM, jambM float32) outline {
	const sides, riseM = 7, 0.9
	corners := outline{{-halfM, 0}, {halfM, 0}}
	for i := range sides + 1 {
		sin, cos := math.Sincos(math.Pi * float64(i) / sides)
		corners = append(corners, mgl32.Vec2{halfM * float32(cos), jambM + riseM*float32(sin)})
	}
	return corners
}

// table is solid by its part alone: its Setup has no size.
func (s *street) table() uint32 {
	part := s.static(s.Plank[1], convex.Box(vec{-1, -0.6, 0}, vec{1, 0.6, 1}))
	setup := s.catalog.Setup(dat.Stab{ID: part, Frame: kit.Frame(0, 0, 0, 0)})
	setup.Radius, setup.Height = 0, 0
	return setup.ID
}

// barn has a front that leans back. A trough of the barn's lies far out of the
// doorway, and one of the street's lies far in.
func (s *street) barn() {
	const lean, deepM, doorM = 0.25, 0.3, 3
	b := s.building(1, convex.AlongX(-5, 5, outline{{0, 0}, {9, 0}, {9, 4}, {5, 6.5}, {4 * lean, 4}}))
	door := b.Add(convex.AlongX(-2.5, 2.5, outline{{0, 0}, {deepM, 0}, {deepM + doorM*lean, doorM}, {doorM * lean, doorM}}), s.stone)
	inside := b.Add(convex.AlongX(-4.6, 4.6, outline{{deepM, 0}, {8.6, 0}, {8.6, 3.6}, {deepM + 3.6*lean, 3.6}}), s.plaster)
	b.Exit(door, south())
	b.Join(door, inside)

	trough := s.static(s.Plank[5], convex.Box(vec{-0.3, 0, 0}, vec{0.3, 7, 1}))
	b.Furnish(inside, trough, kit.Frame(-2, 3, 0, 180))
	s.put(trough, places.Barn, kit.Frame(2, -2, 0, 0))
	b.Furnish(inside, s.Sconce, kit.Frame(0, 8.6, 2, backNorth))
	s.build(b, places.Barn.Frame())
}

// cabin returns a house of one room, 6 m square, with a door in its front and perhaps in its back.
func (s *street) cabin(style int, backDoor bool) *convex.Building {
	b := s.building(style, gabled(vec{-3, 0, 0}, vec{3, 6, 3.2}))
	front := b.Add(doorway(0, 0, 0.2), s.stone)
	inside := b.Add(convex.Box(vec{wallM - 3, 0.2, 0}, vec{3 - wallM, 5.8, 3}), s.plaster)
	b.Exit(front, south())
	b.Join(front, inside)
	if backDoor {
		back := b.Add(doorway(0, 5.8, 6), s.stone)
		b.Exit(back, north())
		b.Join(back, inside)
	}
	b.Furnish(inside, s.Sconce, kit.Frame(wallM-3, 3, 2, backWest))
	b.Furnish(inside, material.Pick(s.Rugs, style), kit.Frame(0, 3, 0, 0))
	return b
}

func (s *street) twins() {
	first := places.Twins.Frame()
	s.build(s.cabin(2, true), first)
	s.build(s.cabin(3, true), kit.Within(first, kit.Frame(0, 12, 0, 180)))
}

func (s *street) barredHouses() {
	house, villa := s.cabin(4, false), s.cabin(5, false)
	house.Guard, villa.Guard = places.HouseGuard, places.YardGuard
	s.build(house, places.BarredHouse.Frame())
	s.build(villa, places.BarredYard.Frame())
	s.info.PackMask |= dat.LandBlockInfoHasRestrictions
	s.info.Restrictions = dat.Map[uint32, uint32]{{Key: places.BarredYard.At(vec{}).Cell, Value: places.YardGuard}}
}
