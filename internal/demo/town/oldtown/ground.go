package oldtown

import (
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/convex"
)

// cottage has the measurements of Holtburg's, whose shell's underside crosses the way to its cellar.
func (s *street) cottage() {
	const (
		westM, hatchM, nearM, farM = -11.6, -10, 2.8, 7.6
		ceilingM, cellarM, slantM  = -0.2, -3.05, -9.4
		rampM                      = 2.95 // 46°
	)
	b := s.building(6, gabled(vec{-12, -8, 0}, vec{-5.8, 8, 3.2}))
	door := b.Add(doorway(places.CottageDoor()[0], -8, wallM-8), s.stone)
	inside := b.Add(convex.Box(vec{westM, wallM - 8, 0}, vec{-6.2, farM, 3}), s.plaster)
	window := b.Add(convex.Box(vec{-12, 3, 1}, vec{westM, 5, 2.2}), s.stone)
	hatch := b.Add(convex.Box(vec{westM, nearM, ceilingM}, vec{hatchM, farM, 0}), s.stone)
	well := b.Add(convex.AlongY(nearM, farM, outline{{westM, cellarM}, {slantM, cellarM}, {hatchM, ceilingM}, {westM, ceilingM}}), s.stone)
	cellar := b.Add(convex.AlongY(nearM, farM, outline{{slantM, cellarM}, {2, cellarM}, {2, ceilingM}, {hatchM, ceilingM}}), s.stone)
	b.Exit(door, south())
	b.Exit(window, west())
	b.Join(door, inside, hatch, well, cellar)
	b.Join(inside, window)

	ramp := s.static(s.Plank[5], convex.AlongX(0, hatchM-westM, outline{{0, 0}, {rampM, 0}, {0, -cellarM}}))
	b.Furnish(well, ramp, kit.Frame(westM, nearM, cellarM, 0))
	b.Furnish(inside, s.Sconce, kit.Frame(-8, farM, 2, backNorth))
	b.Furnish(cellar, s.Torch, kit.Frame(-7, farM, cellarM+1.7, backNorth))
	b.Furnish(cellar, s.Torch, kit.Frame(2, 5, cellarM+1.7, backEast))
	b.Furnish(cellar, s.Casks, kit.Frame(-3, nearM+1, cellarM, backSouth))
	s.build(b, places.Cottage.Frame())
}

// tunnel has the measurements of the ramps under the game's statues.
func (s *street) tunnel() {
	const halfM, sillM, longM, dropM, highM = 1.4, 0.21, 7.4, 5.4, 3
	const floorM = sillM - dropM
	b := s.building(7, convex.Box(vec{-2, 0, 0}, vec{2, 5, 3.6}))
	ramp := b.Add(convex.AlongX(-halfM, halfM, outline{{0, sillM}, {longM, floorM}, {longM, floorM + highM}, {0, sillM + highM}}), s.stone)
	vault := b.Add(convex.Box(vec{-4, longM, floorM}, vec{4, longM + 8, floorM + 3.5}), s.stone)
	b.Exit(ramp, south())
	b.Join(ramp, vault)
	b.Furnish(vault, s.Brazier, kit.Frame(-3, longM+1, floorM, 0))
	b.Furnish(vault, s.Torch, kit.Frame(3, longM+8, floorM+1.7, backNorth))
	s.build(b, places.Tunnel.Frame())
	s.put(s.Pillar, places.Tunnel, kit.Frame(0, 2.5, 3.6, 0))
}

// ledges can be climbed at a walk, at a run, and only by a jump.
func (s *street) ledges() {
	b := s.building(8)
	b.Roof = s.Flagstones[0]
	for i, highM := range []float32{0.7, 0.85, 1} {
		x := 4 * float32(i-1)
		b.Shell = append(b.Shell, convex.Box(vec{x - 1.4, 0, 0}, vec{x + 1.4, 6, highM}))
	}
	s.build(b, places.Ledges.Frame())
}

// shrine is entered over a plinth whose top belongs to a cell, and not to the
// shell. The air above that is a cell too, with nothing to draw.
func (s *street) shrine() {
	const plinthM, halfM, doorM = 0.5, 1.2, 3
	b := s.building(9,
		convex.Box(vec{-halfM, 0, 0}, vec{halfM, plinthM, plinthM}),
		gabled(vec{-3, plinthM, 0}, vec{3, 6, 3.8}))
	plinth := b.Add(convex.Box(vec{-halfM, 0, plinthM}, vec{halfM, plinthM, 2 * plinthM}), s.stone)
	air := b.Add(convex.Box(vec{-halfM, 0, 2 * plinthM}, vec{halfM, plinthM, doorM}), s.stone)
	door := b.Add(convex.Box(vec{-halfM, plinthM, plinthM}, vec{halfM, plinthM + wallM, doorM}), s.stone)
	inside := b.Add(convex.Box(vec{wallM - 3, plinthM + wallM, plinthM}, vec{3 - wallM, 6 - wallM, 3.5}), s.stone)
	b.Exit(plinth, south(), east(), west())
	b.Exit(air, south(), east(), west(), sky())
	b.Join(plinth, air, door, inside)
	b.Join(plinth, door)
	b.Furnish(inside, s.Crystals[0], kit.Frame(0, 5, plinthM, 0))
	s.build(b, places.Shrine.Frame())
}
