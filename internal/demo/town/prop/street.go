package prop

import (
	"acdream/dat"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
)

// Street holds what stands in streets and yards. The slices are variants of one thing.
type Street struct {
	Lamp, Well, Fountain, Bench, Woodpile, Haystack uint32
	Fence, Hedge                                    uint32 // FenceM long, along x
	Garden                                          uint32 // fenced, 2·FenceM square
	Bunting                                         uint32 // BuntingM long, along x
	Piles, Stalls, Carts, Tents, Planters, Banners  []uint32
	Stores                                          []uint32 // goods in a row along x, to stand by a wall
	Signs                                           []uint32 // hung on a wall at y = 0
}

// Lengths of the props that span something.
const (
	FenceM   = 3
	BuntingM = 19
)

func (w *workshop) street() Street {
	s := Street{
		Lamp: w.lamp(), Well: w.well(), Fountain: w.fountain(), Bench: w.bench(), Woodpile: w.woodpile(),
		Fence: w.fence(), Bunting: w.bunting(),
		Haystack: w.piece(medium(), drum(6, 1.6, 2.6), func(p pen) { mound(p, w.Straw, 1.7, 3.1) }),
		Hedge: w.piece(medium(), block(FenceM, 0.9, 1.4), func(p pen) {
			slab(p.With(w.Hedge).Tile(1.5, 1.5), FenceM, 0.9, 0, 1.4)
		}),
	}
	s.Garden = w.garden(s.Fence)
	for n := range 2 * len(w.Staves) {
		s.Piles = append(s.Piles, w.pile(n, append(kit.Circle(5, 1.1), vec2{})))
		s.Stores = append(s.Stores, w.pile(n, []vec2{{-1.65, 0}, {-0.55, 0}, {0.55, 0}, {1.65, 0}}))
	}
	for n := range w.Staves {
		s.Carts = append(s.Carts, w.cart(n))
	}
	for n, cloth := range w.Cloth {
		s.Stalls, s.Tents = append(s.Stalls, w.stall(n)), append(s.Tents, w.tent(cloth))
	}
	for _, flowers := range w.Flowers {
		s.Planters = append(s.Planters, w.planter(flowers))
	}
	for _, banner := range w.Banner {
		s.Banners = append(s.Banners, w.standard(banner))
	}
	for _, sign := range w.Sign {
		s.Signs = append(s.Signs, w.sign(sign))
	}
	return s
}

// lantern draws a glazed lamp whose base is at the origin.
func (w *workshop) lantern(p pen) {
	p.With(w.Lantern).Tile(0.34, 0.42).Walls(kit.Rect(0.34, 0.34), 0, 0.42)
	spire(p.With(w.Iron), kit.Rect(0.5, 0.5), 0.42, 0.68)
	if p.near {
		p.With(w.Iron).Ceiling(kit.Rect(0.5, 0.5), 0.42)
		p.With(w.Iron).Move(0, 0, -0.05).Box(0.38, 0.38, 0.05)
	}
}

func (w *workshop) lamp() uint32 {
	const postM = 3.1
	post := w.piece(small(), nil, func(p pen) {
		if iron := p.With(w.Iron); p.near {
			iron.Lathe(6, vec2{0.2, 0}, vec2{0.17, 0.5}, vec2{0.07, 0.75}, vec2{0.05, postM - 0.25}, vec2{0.14, postM})
		} else {
			iron.Lathe(3, vec2{0.14, 0}, vec2{0.06, postM})
		}
		w.lantern(pen{p.Move(0, 0, postM), p.near})
	})
	s := w.catalog.Setup(at(post, 0, 0, 0, 0), at(w.stock.glow, 0, 0, postM+0.2, 0))
	return lit(upright(s, 0.2, postM), vec{0, 0, postM + 0.2}, firelight, 12, 7)
}

// basin draws a round stone trough with water in it.
func (w *workshop) basin(p pen, radius, height float32) {
	inner, sides := radius-0.3, p.sides(12)
	p.With(w.Masonry[0].Near).Tile(2, 2).Lathe(sides, vec2{radius, 0}, vec2{radius, height}, vec2{radius, height},
		vec2{inner, height}, vec2{inner, height}, vec2{inner, 0.1})
	p.With(w.Flagstones[1]).Floor(kit.Circle(sides, inner), 0.1)
	p.With(w.Water).Floor(kit.Circle(sides, inner), height-0.2)
}

func (w *workshop) well() uint32 {
	well := w.piece(medium(), nil, func(p pen) {
		w.basin(p, 1.2, 0.9)
		canopy(p.With(w.Roof[0]).Tile(2.5, 2.5), 2.8, 2.2, 2.3, 3.2)
		for _, x := range []float32{-1.05, 1.05} {
			p.Beam(vec{x, 0, 0.9}, vec{x, 0, 3.1}, 0.16)
		}
		if p.near {
			p.Tube(6, vec{-1.3, 0, 1.9}, vec{1.3, 0, 1.9}, 0.09, 0.09)
			p.With(w.Straw).Beam(vec{0, 0, 1.4}, vec{0, 0, 1.9}, 0.03)
			p.With(w.Staves[0]).TwoSided().Tile(0.6, 0.35).Move(0, 0, 1.1).Lathe(6, vec2{0.14, 0}, vec2{0.19, 0.33})
		}
	})
	return upright(w.catalog.Setup(at(well, 0, 0, 0, 0)), 1.2, 3).ID
}

func (w *workshop) fountain() uint32 {
	stone := w.piece(reach{48, 200}, drum(8, 3.4, 1.2), func(p pen) {
		w.basin(p, 3.3, 0.8)
		p.With(w.Masonry[8].Near).Tile(2, 2).Lathe(p.sides(10), vec2{0.8, 0}, vec2{0.35, 1}, vec2{0.3, 2}, vec2{1.4, 2.5},
			vec2{1.4, 2.5}, vec2{0.3, 2.45}, vec2{0.3, 2.45}, vec2{0.18, 3.7}, vec2{0.4, 4}, vec2{0, 4.5})
		p.With(w.Water).Lathe(p.sides(10), vec2{1.75, 0.6}, vec2{1.6, 2}, vec2{1.4, 2.55}, vec2{0.2, 2.6})
	})
	s := w.catalog.Setup(at(stone, 0, 0, 0, 0))
	s.DefaultScript = effects.Fountain(w.catalog, vec{0, 0, 4.45})
	return s.ID
}

func (w *workshop) bench() uint32 {
	return w.piece(small(), block(2, 0.5, 0.9), func(p pen) {
		boards := p.With(w.Plank[0])
		slab(boards, 2, 0.5, 0.42, 0.5)
		if p.near {
			slab(boards.Move(0, 0.24, 0), 2, 0.06, 0.62, 0.95)
			legs(p.Pen, 1.7, 0.36, 0.42, 0.08)
			for _, x := range []float32{-0.85, 0.85} {
				p.Beam(vec{x, 0.2, 0.4}, vec{x, 0.3, 0.9}, 0.06)
			}
		}
	})
}

func (w *workshop) woodpile() uint32 {
	return w.piece(small(), block(2.4, 1, 1.5), func(p pen) {
		for half := range 2 {
			side := p.Turn(180 * float32(half))
			side.With(w.Logs).Face(vec{-1.2, -0.45, 0}, vec{1.2, -0.45, 0}, vec{1.2, -0.45, 1.3}, vec{-1.2, -0.45, 1.3})
			side.Face(vec{1.2, -0.45, 0}, vec{1.2, 0.45, 0}, vec{1.2, 0.45, 1.3}, vec{1.2, 0, 1.6}, vec{1.2, -0.45, 1.3})
		}
		canopy(p.With(w.Roof[6]).Tile(3, 3), 2.8, 1.4, 1.2, 1.66)
	})
}

func (w *workshop) fence() uint32 {
	const half, high = FenceM / 2.0, 1.15
	return w.piece(small(), block(FenceM, 0.16, high), func(p pen) {
		wood := p.With(w.Plank[3])
		for _, z := range []float32{0.4, 0.85} {
			if p.near {
				wood.Beam(vec{-half, 0, z}, vec{half, 0, z}, 0.09)
			} else {
				wood.TwoSided().Move(0, 0, z-0.05).Card(FenceM, 0.1)
			}
		}
		for _, x := range []float32{0.08 - half, 0, half - 0.08} {
			if p.near {
				slab(wood.Move(x, 0, 0), 0.14, 0.14, 0, high)
			} else {
				wood.TwoSided().Move(x, 0, 0).Card(0.14, high)
			}
		}
	})
}

func (w *workshop) garden(fence uint32) uint32 {
	bed := w.piece(medium(), nil, func(p pen) { slab(p.With(w.Soil).Tile(2, 2), 5, 5, 0, 0.08) })
	parts := []dat.Stab{at(bed, 0, 0, 0, 0)}
	for i := range 9 {
		parts = append(parts, at(w.stock.plant, 1.6*float32(i%3-1), 1.6*float32(i/3-1), 0.08, 40*float32(i)))
	}
	for i := range 7 { // the eighth length is the way in
		frame := kit.Within(kit.Frame(0, 0, 0, 90*float32(i/2+1)), kit.Frame(FenceM*(float32(i%2)-0.5), -FenceM, 0, 0))
		parts = append(parts, dat.Stab{ID: fence, Frame: frame})
	}
	return w.assemble(parts...)
}

func (w *workshop) planter(flowers uint32) uint32 {
	tub := w.piece(small(), nil, func(p pen) {
		p.With(w.Staves[1]).Lathe(p.sides(8), vec2{0.4, 0}, vec2{0.52, 0.5})
		mound(pen{p.Move(0, 0, 0.42), p.near}, flowers, 0.64, 0.65)
	})
	return upright(w.catalog.Setup(at(tub, 0, 0, 0, 0)), 0.5, 1).ID
}

// standard makes a banner on a pole.
func (w *workshop) standard(banner uint32) uint32 {
	const poleM = 6.4
	pole := w.piece(medium(), nil, func(p pen) {
		p.Tube(p.sides(5), vec{}, vec{0, 0, poleM}, 0.1, 0.06)
		p.With(banner).TwoSided().Move(0, -0.12, poleM-3.2).Card(1.4, 2.8)
		if p.near {
			p.With(w.Iron).Beam(vec{-0.85, -0.1, poleM - 0.4}, vec{0.85, -0.1, poleM - 0.4}, 0.07)
			spire(p.With(w.Iron), kit.Rect(0.16, 0.16), poleM, poleM+0.45)
		}
	})
	return upright(w.catalog.Setup(at(pole, 0, 0, 0, 0)), 0.12, poleM).ID
}

func (w *workshop) sign(board uint32) uint32 {
	const armZ = 2.95
	return w.piece(small(), nil, func(p pen) {
		p.With(board).TwoSided().Move(0, -0.95, armZ-0.92).Turn(90).Card(0.85, 0.85)
		p.With(w.Iron).Beam(vec{0, 0, armZ - 0.04}, vec{0, -1.5, armZ - 0.04}, 0.06)
		if p.near {
			p.With(w.Iron).Beam(vec{0, 0, armZ - 0.6}, vec{0, -0.5, armZ - 0.04}, 0.04)
		}
	})
}

// bunting makes a string of pennants to hang across a street.
func (w *workshop) bunting() uint32 {
	const flags, endZ, sagM = 22, 5.7, 0.9
	point := func(i float32) vec {
		t := 2*i/flags - 1
		return vec{t * BuntingM / 2, 0, endZ - sagM*(1-t*t)}
	}
	return w.piece(small(), nil, func(p pen) {
		for i := range flags {
			a, b := point(float32(i)), point(float32(i+1))
			cloth := p.With(material.Pick(w.Cloth, 2*i+1)).Tile(4, 4)
			if i%4 == 0 {
				cloth = p.With(w.Pennant)
			}
			cloth.TwoSided().Face(a, point(float32(i)+0.35).Sub(vec{0, 0, 0.65}), point(float32(i)+0.7))
			if cord := (vec{0, 0, 0.03}); p.near {
				p.TwoSided().Face(a, b, b.Add(cord), a.Add(cord))
			}
		}
	})
}

// Paving adds a flat sheet, centred on its origin, to lay on level ground. It has no degrade table.
func Paving(catalog *kit.Catalog, surface uint32, width, depth float32) uint32 {
	const liftM, tileM = 0.03, 4
	var m kit.Mesh
	m.Pen(surface).Tile(tileM, tileM).Floor(kit.Rect(width, depth), liftM)
	return catalog.GfxObj(kit.Shape{Mesh: &m})
}
