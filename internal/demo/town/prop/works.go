package prop

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
)

// Works holds the large buildings that cannot be entered. All but Windmill are GfxObjs.
type Works struct {
	Rampart, Gate          uint32 // RampartM long, along x
	HalfRampart            uint32
	Keep, Belfry, Windmill uint32
	Towers                 []uint32
}

// RampartM is the length of one piece of a town wall.
const RampartM = 24

const rampartHighM, rampartThickM = 9, 4

func (w *workshop) works() Works {
	works := Works{
		Rampart: w.rampart(RampartM), HalfRampart: w.rampart(RampartM / 2), Gate: w.gate(),
		Keep: w.keep(), Belfry: w.belfry(), Windmill: w.windmill(),
	}
	for n := range 4 {
		works.Towers = append(works.Towers, w.piece(large(), drum(10, 5, 15), func(p pen) {
			w.tower(p, n, 5, 14+2*float32(n%2))
		}))
	}
	return works
}

func (w *workshop) stonework(p pen, n int) kit.Pen {
	return p.With(material.Pick(w.Rampart, n)).Tile(5, 5)
}

// battlements draws merlons along the top of a wall that runs from a to b and faces to the right.
func battlements(p kit.Pen, near bool, a, b vec2, z float32) {
	const spacingM, thickM, highM = 3, 0.6, 1.3
	length := b.Sub(a).Len()
	count := max(1, int(length/spacingM+0.5))
	along := b.Sub(a).Normalize()
	p = p.Move(a[0], a[1], z).At(mgl32.Mat3{along[0], along[1], 0, -along[1], along[0], 0, 0, 0, 1}.Mat4())
	pitch := length / float32(count)
	for i := range count {
		merlon, x := p.Move((float32(i)+0.5)*pitch, 0, 0), 0.3*pitch
		if near {
			slab(merlon.Move(0, thickM/2, 0), 2*x, thickM, 0, highM)
		} else {
			merlon.TwoSided().Face(vec{-x, 0, 0}, vec{x, 0, 0}, vec{x, 0, highM}, vec{-x, 0, highM})
		}
	}
}

// fortify draws a flat-topped block of stone with battlements all round.
func (w *workshop) fortify(stone kit.Pen, near bool, outline []vec2, z0, z1 float32) {
	stone.Walls(outline, z0, z1)
	stone.With(w.Flagstones[1]).Floor(outline, z1)
	for i, a := range outline {
		battlements(stone, near, a, outline[(i+1)%len(outline)], z1)
	}
}

func (w *workshop) rampart(length float32) uint32 {
	x, y := length/2, float32(rampartThickM)/2
	return w.piece(large(), block(length, rampartThickM, rampartHighM), func(p pen) {
		stone := w.stonework(p, 0).Tile(RampartM/4.0, 5)
		stone.Walls(kit.Rect(length, rampartThickM), 0, rampartHighM)
		stone.With(w.Flagstones[1]).Floor(kit.Rect(length, rampartThickM), rampartHighM)
		battlements(stone, p.near, vec2{-x, -y}, vec2{x, -y}, rampartHighM)
		if p.near {
			stone.With(w.Rampart[1]).Face(vec{-x, -y - 0.5, 0}, vec{x, -y - 0.5, 0}, vec{x, -y, 2.5}, vec{-x, -y, 2.5})
			for _, slit := range []float32{-x / 2, x / 2} {
				p.With(w.Iron).Move(slit, -y-0.05, 5.5).Card(0.3, 1.6)
			}
		}
	})
}

// tower draws the nth kind of round tower, with a pointed roof and a flag.
func (w *workshop) tower(p pen, n int, radius, height float32) {
	sides, crown := p.sides(14), radius+0.7
	stone, peak := w.stonework(p, n), height+2.4+1.9*radius
	stone.Lathe(sides, vec2{radius + 0.3, 0}, vec2{radius, height - 1}, vec2{radius, height - 1},
		vec2{crown, height}, vec2{crown, height}, vec2{crown, height + 2.6})
	roof := p.With(w.Roof[2+6*(n%2)]).Tile(4, 4)
	roof.Lathe(sides, vec2{crown + 0.7, height + 2.4}, vec2{0.5 * radius, height + 2.4 + 0.8*radius}, vec2{0, peak})
	p.With(w.Cloth[1+2*(n%2)]).TwoSided().Tile(3, 3).Face(vec{0, 0, peak + 1}, vec{3.4, 0, peak + 1.7}, vec{0, 0, peak + 2.4})
	if !p.near {
		return
	}
	p.Ceiling(kit.Circle(sides, crown+0.7), height+2.4)
	p.With(w.Iron).Beam(vec{0, 0, peak - 0.5}, vec{0, 0, peak + 2.5}, 0.12)
	for i := range sides / 2 {
		slit := p.With(w.Iron).Turn(720 * float32(i) / float32(sides))
		slit.Move(0, -crown, height+0.6).Card(0.6, 1.2)
		slit.Move(0, -radius-0.1, height*(0.4+0.25*float32(i%2))).Card(0.3, 1.6)
	}
}

func (w *workshop) gate() uint32 {
	const pierX, pierM, openX, openZ, deep, high = 8, 8, 4, 7, 7, 13
	solid := func(p kit.Pen) {
		p.Move(-pierX, 0, 0).Box(pierM, pierM, high)
		p.Move(pierX, 0, 0).Box(pierM, pierM, high)
		p.Move(0, 0, openZ).Box(2*openX, deep, high-openZ)
	}
	return w.piece(large(), solid, func(p pen) {
		stone := w.stonework(p, 2)
		w.fortify(stone, p.near, kit.Rect(2*openX, deep), openZ, high-1.5)
		stone.Ceiling(kit.Rect(2*openX, deep), openZ)
		for half := range 2 {
			side := stone.Turn(180 * float32(half))
			w.fortify(side.Move(pierX, 0, 0), p.near, kit.Rect(pierM, pierM), 0, high+2)
			for _, x := range []float32{-pierX, pierX} {
				side.With(w.Banner[0]).Move(x, -pierM/2-0.1, 6.5).Card(3.4, 6.8)
			}
			// Corbels round off the opening.
			const y, springZ, in = deep / 2.0, openZ - 2.2, openX - 2.2
			side.Patch(vec{openX, -y, springZ}, vec{openX, -y, openZ}, vec{in, -y, openZ})
			side.Patch(vec{openX, y, springZ}, vec{in, y, openZ}, vec{openX, y, openZ})
			side.Face(vec{openX, y, springZ}, vec{openX, -y, springZ}, vec{in, -y, openZ}, vec{in, y, openZ})
		}
		p.With(w.Lattice).TwoSided().Move(0, -2.5, openZ-2).Face(vec{-openX, 0, 0}, vec{openX, 0, 0}, vec{openX, 0, 2}, vec{-openX, 0, 2})
	})
}

// windows draws rows of tall windows on all four walls of a square block.
func (w *workshop) windows(p kit.Pen, size float32, across int, heights ...float32) {
	for side := range 4 {
		wall := p.With(w.Glass[4]).Turn(90*float32(side)).Move(0, -size/2-0.1, 0)
		for _, z := range heights {
			for i := range across {
				wall.Move((float32(i)-float32(across-1)/2)*size/float32(across+2), 0, z).Card(1.5, 2.8)
			}
		}
	}
}

// keep has no degrade table: it is the landmark of its town.
func (w *workshop) keep() uint32 {
	const size, high, upper, upperHigh = 40, 28, 22, 48
	return w.plain(block(size+8, size+8, high), func(k kit.Pen) {
		p := pen{Pen: k}
		stone := w.stonework(p, 0)
		slab(w.stonework(p, 1), size+8, size+8, 0, 5)
		w.fortify(stone, false, kit.Rect(size, size), 5, high)
		w.fortify(stone, false, kit.Rect(upper, upper), high, upperHigh)
		w.windows(k, size, 5, 11, 19)
		w.windows(k, upper, 3, 33, 40)
		for _, corner := range kit.Rect(size-4, size-4) {
			w.tower(pen{Pen: k.Move(corner[0], corner[1], 0)}, 0, 5, high+6)
		}
		w.tower(pen{Pen: k.Move(0, 0, upperHigh)}, 2, 6, 8)
		k.With(w.Door[7]).Move(0, -size/2-4.1, 0).Card(4, 4.6)
		for _, x := range []float32{-8.6, 8.6} {
			k.With(w.Banner[0]).Move(x, -size/2-0.3, 14).Card(3, 12)
		}
	})
}

func (w *workshop) belfry() uint32 {
	const size, high, loft, top = 7, 17, 8, 23
	return w.piece(large(), block(size, size, top), func(p pen) {
		p.With(w.Masonry[2].Near).Tile(3.5, 3.5).Walls(kit.Rect(size, size), 0, high)
		p.With(w.Timber[0].Near).Tile(loft/3.0, 3).Walls(kit.Rect(loft, loft), high, top)
		roof := p.With(w.Roof[10]).Tile(3, 3)
		spire(roof, kit.Rect(loft+1.6, loft+1.6), top-0.3, top+4)
		spire(roof, kit.Circle(8, 3.3), top+1, top+14)
		w.windows(p.Pen, loft, 1, high+2)
		if !p.near {
			return
		}
		p.Ceiling(kit.Rect(loft, loft), high)
		p.Ceiling(kit.Rect(loft+1.6, loft+1.6), top-0.3)
		legs(p.With(w.Masonry[8].Near).Tile(3, 3), size-0.6, size-0.6, high, 1)
		w.windows(p.Pen, size, 1, 6)
		p.With(w.Door[1]).Move(0, -size/2.0-0.05, 0).Card(2.2, 3.2)
		p.With(w.Sign[3]).Move(0, -size/2.0-0.08, 11.5).Card(3.2, 3.2)
		p.With(w.Iron).Beam(vec{0, 0, top + 13.5}, vec{0, 0, top + 16}, 0.1)
		p.With(w.Cloth[1]).TwoSided().Face(vec{0, 0, top + 15}, vec{2, 0, top + 15.5}, vec{0, 0, top + 16})
	})
}

func (w *workshop) windmill() uint32 {
	const high, hubY, hubZ, sailM, framesPerTurn = 12, -4.6, 12.6, 9.5, 360
	body := w.piece(large(), drum(8, 4.2, high), func(p pen) {
		sides := p.sides(12)
		p.With(w.Masonry[9].Near).Tile(3, 3).Lathe(sides, vec2{4.2, 0}, vec2{2.9, high})
		p.With(w.Straw).Tile(3, 3).Lathe(sides, vec2{0, high}, vec2{3.5, high - 0.3}, vec2{3.5, high - 0.3}, vec2{2.6, high + 2}, vec2{0, high + 4})
		p.Beam(vec{0, 0, hubZ}, vec{0, hubY - 0.3, hubZ}, 0.5)
		if p.near {
			wall := p.Move(0, -4.1, 0).Pitch(-6)
			wall.With(w.Door[0]).Card(1.6, 2.5)
			wall.With(w.Glass[5]).Move(0, 0, 6).Card(1, 1.2)
		}
	})
	sails := w.piece(large(), nil, func(p pen) {
		for i := range 4 {
			arm := p.Roll(90 * float32(i))
			arm.Beam(vec{}, vec{0, 0, sailM}, 0.22)
			arm.With(w.Cloth[8]).TwoSided().Tile(3, 3).Face(vec{0.1, 0.05, 2}, vec{2, 0.3, 2}, vec{2, 0.3, sailM}, vec{0.1, 0.05, sailM})
			if p.near {
				arm.With(w.Lattice).TwoSided().Tile(1.4, 1.4).Face(vec{0, -0.05, 1.8}, vec{2.2, 0.2, 1.8}, vec{2.2, 0.2, sailM}, vec{0, -0.05, sailM})
			}
		}
	})
	pose := func(frame int) []dat.Frame {
		turn := mgl32.QuatRotate(mgl32.DegToRad(30-360*float32(frame)/framesPerTurn), vec{0, 1, 0})
		return []dat.Frame{kit.Frame(0, 0, 0, 0), {Origin: vec{0, hubY, hubZ}, Rotation: turn}}
	}
	s := w.catalog.Setup(dat.Stab{ID: body, Frame: pose(0)[0]}, dat.Stab{ID: sails, Frame: pose(0)[1]})
	s.DefaultAnimation = w.catalog.Animation(framesPerTurn, pose).ID
	return s.ID
}
