package prop

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
	"acdream/internal/demo/town/material"
)

// stock holds the GfxObjs that many props are assembled from.
type stock struct {
	barrels, crates, baskets []uint32
	sack, plant, wheel       uint32
	glow                     uint32
}

const barrelM, crateM = 1.1, 0.85 // their heights

func (w *workshop) newStock() stock {
	s := stock{
		sack: w.piece(small(), nil, w.sack), plant: w.piece(small(), nil, w.plant), wheel: w.piece(small(), nil, w.wheel),
		glow: w.sprite(w.Glow, kit.Billboard, 1.7, 1.7),
	}
	for i := range w.Staves {
		s.barrels = append(s.barrels, w.piece(small(), nil, func(p pen) { w.barrel(p, i) }))
		s.crates = append(s.crates, w.piece(small(), nil, func(p pen) { w.crate(p, i) }))
	}
	for _, produce := range w.Produce {
		s.baskets = append(s.baskets, w.piece(small(), nil, func(p pen) { w.basket(p, produce) }))
	}
	return s
}

func (w *workshop) barrel(p pen, n int) {
	staves := p.With(w.Staves[n]).Tile(1.4, barrelM+0.02)
	if p.near {
		staves.Lathe(10, vec2{0.36, 0}, vec2{0.45, 0.35}, vec2{0.45, barrelM - 0.35}, vec2{0.36, barrelM})
		p.With(w.Plank[n]).Ceiling(kit.Circle(10, 0.36), 0)
		p.With(w.Plank[n]).Floor(kit.Circle(10, 0.36), barrelM)
		return
	}
	staves.Lathe(5, vec2{0.44, 0}, vec2{0.44, barrelM})
	p.With(w.Plank[n]).Floor(kit.Circle(5, 0.44), barrelM)
}

func (w *workshop) crate(p pen, n int) {
	p.With(w.Crate[n]).Tile(crateM, crateM).Walls(kit.Rect(crateM, crateM), 0, crateM)
	p.With(w.Plank[n+1]).Tile(2, 2).Floor(kit.Rect(crateM, crateM), crateM)
	if p.near {
		legs(p.Pen, crateM-0.05, crateM-0.05, crateM, 0.08)
	}
}

func (w *workshop) basket(p pen, produce uint32) {
	p.With(w.Straw).Lathe(p.sides(8), vec2{0.26, 0}, vec2{0.4, 0.3})
	heap := kit.Circle(p.sides(8), 0.39)
	spire(p.With(produce).Tile(0.7, 0.7), heap, 0.29, 0.46)
}

func (w *workshop) sack(p pen) {
	burlap := p.With(w.Straw).Tile(0.6, 1.6)
	if p.near {
		burlap.Lathe(7, vec2{0.27, 0}, vec2{0.37, 0.2}, vec2{0.31, 0.58}, vec2{0.07, 0.76}, vec2{0.14, 0.88}, vec2{0, 0.85})
		return
	}
	burlap.Lathe(4, vec2{0.4, 0}, vec2{0.3, 0.6}, vec2{0, 0.85})
}

func (w *workshop) plant(p pen) { mound(p, w.Hedge, 0.38, 0.45) }

// mound draws a dome of leaves or straw.
func mound(p pen, surface uint32, radius, height float32) {
	dome := p.With(surface).Tile(1.2, 1.2)
	if p.near {
		dome.Lathe(8, vec2{0.8 * radius, 0}, vec2{radius, 0.35 * height}, vec2{0.7 * radius, 0.78 * height}, vec2{0, height})
		return
	}
	dome.Lathe(5, vec2{radius, 0}, vec2{0.8 * radius, 0.65 * height}, vec2{0, height})
}

// wheel draws a cartwheel whose axle runs along y through the origin.
func (w *workshop) wheel(p pen) {
	p.With(w.Wheel).TwoSided().Move(0, 0, -0.6).Card(1.2, 1.2)
	if p.near {
		p.With(w.Iron).TwoSided().Tube(12, vec{0, -0.04, 0}, vec{0, 0.04, 0}, 0.6, 0.6)
	}
}

// pile assembles the nth choice of barrels, crates and sacks, standing on some spots.
func (w *workshop) pile(n int, spots []vec2) uint32 {
	var parts []dat.Stab
	var cylinders []dat.CylSphere
	for i, spot := range spots {
		luck := paint.Hash(7, n, i)
		x, y, turn, height := spot[0], spot[1], 720*luck, float32(barrelM)
		switch crate := material.Pick(w.stock.crates, n); {
		case luck < 0.4:
			parts = append(parts, at(material.Pick(w.stock.barrels, n), x, y, 0, turn))
		case luck < 0.55:
			parts, height = append(parts, at(crate, x, y, 0, turn), at(crate, x, y, crateM, turn+25)), 2*crateM
		case luck < 0.75:
			parts = append(parts, at(crate, x, y, 0, turn), at(material.Pick(w.stock.baskets, n), x, y, crateM, 0))
		default:
			parts = append(parts, at(w.stock.sack, x, y, 0, turn))
		}
		cylinders = append(cylinders, dat.CylSphere{Origin: spot.Vec3(0), Radius: 0.5, Height: height})
	}
	s := w.catalog.Setup(parts...)
	s.CylSpheres = cylinders
	return s.ID
}

// stall assembles the nth market stall, with its wares.
func (w *workshop) stall(n int) uint32 {
	const width, depth, counter, eaves = 3.2, 2.2, 0.85, 2.35
	frame := w.piece(medium(), block(width, depth, eaves), func(p pen) {
		awning := p.With(w.Cloth[n]).Tile(1.8, 1.8)
		canopy(awning, width+0.4, depth+0.7, eaves, eaves+0.8)
		slab(p.With(material.Pick(w.Plank, n)).Tile(2, 2).Move(0, -0.5, 0), width-0.1, 1.1, 0, counter)
		if p.near {
			legs(p.Pen, width-0.05, depth-0.05, eaves+0.2, 0.1)
			for half := range 2 {
				awning.TwoSided().Turn(180*float32(half)).Move(0, -(depth+0.7)/2, 0).
					Face(vec{-1.8, 0, eaves - 0.25}, vec{1.8, 0, eaves - 0.25}, vec{1.8, 0, eaves}, vec{-1.8, 0, eaves})
			}
		}
	})
	parts := []dat.Stab{at(frame, 0, 0, 0, 0), at(material.Pick(w.stock.barrels, n), 1, 0.6, 0, 0), at(w.stock.sack, -1, 0.6, 0, 0)}
	for i := range 3 {
		parts = append(parts, at(material.Pick(w.stock.baskets, 3*n+i), float32(i-1), -0.55, counter, 0))
	}
	return w.assemble(parts...)
}

// cart assembles the nth loaded cart, with its shafts along +x.
func (w *workshop) cart(n int) uint32 {
	const bedM = 0.75
	bed := w.piece(medium(), block(2.6, 1.6, 1.3), func(p pen) {
		boards := p.With(w.Plank[n]).Tile(2, 2).TwoSided()
		boards.Walls(kit.Rect(2.6, 1.4), bedM, bedM+0.45)
		boards.Floor(kit.Rect(2.6, 1.4), bedM)
		if p.near {
			for _, y := range []float32{-0.55, 0.55} {
				p.Beam(vec{-1.3, y, bedM - 0.06}, vec{2.7, y, bedM - 0.06}, 0.09)
				p.Beam(vec{1.2, y, 0}, vec{1.2, y, bedM}, 0.08)
			}
		}
	})
	load := []uint32{w.stock.barrels[n], w.stock.sack, w.stock.crates[n]}[n%3]
	return w.assemble(at(bed, 0, 0, 0, 0), at(w.stock.wheel, -0.3, -0.78, 0.6, 0), at(w.stock.wheel, -0.3, 0.78, 0.6, 0),
		at(load, -0.7, -0.1, bedM, 0), at(load, 0.3, 0.15, bedM, 10))
}

func (w *workshop) tent(cloth uint32) uint32 {
	return w.piece(medium(), drum(8, 2.6, 2.4), func(p pen) {
		p.With(cloth).Tile(2, 2).Walls(kit.Circle(8, 2.6), 0, 2.3)
		spire(p.With(cloth).Tile(2.2, 2).TwoSided(), kit.Circle(8, 2.9), 2.15, 4.3)
		if p.near {
			p.With(w.Iron).Move(0, -2.43, 0).Face(vec{-0.7, 0, 0}, vec{0.7, 0, 0}, vec{0, 0, 2.1})
			p.Beam(vec{0, 0, 4.2}, vec{0, 0, 5.2}, 0.06)
			p.With(w.Pennant).TwoSided().Face(vec{0, 0, 4.7}, vec{1.1, 0, 4.95}, vec{0, 0, 5.2})
		}
	})
}
