package oldtown

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/places"
	"acdream/internal/demo/town/house"
)

// The size of each leaf of the double door.
const leafWideM, leafHighM, leafThickM = 1.7, 2.74, 0.1

// doubleDoor adds the game's commonest double door. Only its animation shuts it.
func (s *street) doubleDoor() {
	var drawn, solid kit.Mesh
	solid.Pen(0).Move(0, 0, -leafHighM/2).Box(leafWideM, leafThickM, leafHighM)
	for _, turn := range []float32{0, 180} {
		p := drawn.Pen(s.Door[1]).Turn(turn).Move(0, 0, -leafHighM/2)
		p.Move(0, -leafThickM/2, 0).Card(leafWideM, leafHighM)
		p.With(s.Beam).Move(leafWideM/2, 0, 0).Turn(90).Card(leafThickM, leafHighM)
	}
	leaf := s.catalog.GfxObj(kit.Shape{Mesh: &drawn, Solid: &solid})
	door := s.catalog.SetupAs(places.DoubleDoorSetup,
		dat.Stab{ID: leaf, Frame: kit.Frame(0.88, -0.44, leafHighM/2, -150)},
		dat.Stab{ID: leaf, Frame: kit.Frame(-0.88, -0.44, leafHighM/2, -30)})

	middle := kit.Frame(leafWideM/2, 0, leafHighM/2, 0)
	house.Hang(s.catalog, door, places.DoubleDoorMotions, func(degrees float32) []dat.Frame {
		return []dat.Frame{
			kit.Within(kit.Frame(leafWideM, 0, 0, degrees-180), middle),
			kit.Within(kit.Frame(-leafWideM, 0, 0, -degrees), middle),
		}
	})
}
