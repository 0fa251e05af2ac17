package prop

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
)

// Furniture holds what stands in rooms. What goes against a wall has its back at y = 0.
type Furniture struct {
	Hearth, Shelves, Chest, Window, Sconce, Torch uint32 // against a wall
	Dining, Barrel, Casks, Crates                 uint32
	Chandelier                                    uint32 // hangs from its origin
	Brazier, Pillar, Tomb, Rubble                 uint32
	Beds, Hangings                                []uint32 // against a wall
	Rugs, Crystals                                []uint32
}

// PillarM is the height of a Pillar.
const PillarM = 7

func (w *workshop) furniture() Furniture {
	barrel, crate := w.stock.barrels[1], w.stock.crates[0]
	f := Furniture{
		Hearth: w.hearth(), Shelves: w.shelves(), Chest: w.chest(), Sconce: w.sconce(), Torch: w.torch(), Chandelier: w.chandelier(),
		Dining: w.dining(), Casks: w.casks(), Brazier: w.brazier(), Pillar: w.pillar(), Tomb: w.tomb(), Rubble: w.rubble(),
		Window:   w.plain(nil, func(p kit.Pen) { p.With(w.Daylight).Move(0, -0.02, 0).Card(1.05, 1.25) }),
		Barrel:   upright(w.catalog.Setup(at(barrel, 0, 0, 0, 0)), 0.45, barrelM).ID,
		Crates:   upright(w.catalog.Setup(at(crate, -0.45, 0, 0, 5), at(crate, 0.45, 0, 0, -8), at(crate, 0, 0, crateM, 20)), 0.8, 2*crateM).ID,
		Crystals: []uint32{w.crystals(0x60B0FF), w.crystals(0x70F0A0), w.crystals(0xC080FF)},
	}
	for n, rug := range w.Rug {
		f.Beds = append(f.Beds, w.bed(rug))
		f.Rugs = append(f.Rugs, w.plain(nil, func(p kit.Pen) { p.With(rug).Tile(3, 2.2).Floor(kit.Rect(3, 2.2), 0.015) }))
		f.Hangings = append(f.Hangings, w.plain(nil, func(p kit.Pen) { p.With(w.Banner[7*n]).Move(0, -0.05, 0).Card(1.4, 2.8) }))
	}
	return f
}

// against returns a solid box with its back at y = 0.
func against(width, depth, height float32) func(kit.Pen) {
	return func(p kit.Pen) { p.Move(0, -depth/2, 0).Box(width, depth, height) }
}

func (w *workshop) hearth() uint32 {
	const width, depth, mantel, ceiling = 2.4, 0.8, 1.3, 2.7
	stone := w.plain(against(width, depth, ceiling), func(p kit.Pen) {
		p.With(w.Iron).Move(0, -0.03, 0).Card(width-0.2, mantel)
		p = p.Move(0, -depth/2, 0)
		p.Move(0, 0, mantel).Box(width+0.2, depth+0.2, 0.16)
		p.Tube(5, vec{-0.5, 0, 0.2}, vec{0.5, -0.15, 0.2}, 0.1, 0.1)
		p = p.With(w.Masonry[1].Near).Tile(2, 2)
		slab(p, width, depth+0.3, 0, 0.1)
		p.Walls(kit.Rect(width-0.5, depth-0.1), mantel, ceiling)
		for _, x := range []float32{-1, 1} {
			p.Move(x, 0, 0).Walls(kit.Rect(0.4, depth), 0, mantel)
		}
	})
	s := w.catalog.Setup(at(stone, 0, 0, 0, 0), at(w.stock.glow, 0, -0.5, 0.5, 0))
	s.DefaultScript = effects.Fire(w.catalog, vec{0, -0.45, 0.35}, true)
	return lit(s, vec{0, -1.6, 1}, firelight, 6, 6)
}

func (w *workshop) shelves() uint32 {
	const width, depth, height = 2, 0.4, 2.1
	return w.plain(against(width, depth, height), func(p kit.Pen) {
		slab(p.Move(0, -depth/2, 0), width, depth, 0, height)
		const x, y = width/2 - 0.08, -depth - 0.01
		p.With(w.Books).Tile(1.1, 0.47).Face(vec{-x, y, 0.12}, vec{x, y, 0.12}, vec{x, y, 2}, vec{-x, y, 2})
	})
}

func (w *workshop) chest() uint32 {
	return w.plain(against(1.2, 0.7, 0.7), func(p kit.Pen) {
		p = p.Move(0, -0.35, 0)
		slab(p.With(w.Plank[5]), 1.2, 0.66, 0, 0.5)
		slab(p.With(w.Plank[4]), 1.24, 0.7, 0.5, 0.68)
		for _, x := range []float32{-0.4, 0.4} {
			slab(p.With(w.Iron).Move(x, 0, 0), 0.08, 0.72, 0, 0.7)
		}
	})
}

func (w *workshop) sconce() uint32 {
	lamp := w.plain(nil, func(p kit.Pen) {
		p.With(w.Iron).Beam(vec{0, 0, -0.25}, vec{0, -0.22, 0}, 0.04)
		w.lantern(pen{p.Move(0, -0.22, 0).Scale(0.65, 0.65, 0.65), true})
	})
	return lit(w.catalog.Setup(at(lamp, 0, 0, 0, 0)), vec{0, -0.9, 0}, 0xFFDCA8, 4, 5)
}

func (w *workshop) torch() uint32 {
	stick := w.plain(nil, func(p kit.Pen) {
		p.Tube(5, vec{0, -0.03, -0.45}, vec{0, -0.3, 0.1}, 0.03, 0.06)
		p.With(w.Iron).Beam(vec{0, 0, -0.1}, vec{0, -0.22, -0.1}, 0.05)
	})
	s := w.catalog.Setup(at(stick, 0, 0, 0, 0))
	s.DefaultScript = effects.Torch(w.catalog, vec{0, -0.32, 0.2})
	return lit(s, vec{0, -1, 0.3}, firelight, 10, 8)
}

// dining makes a laid table between two benches.
func (w *workshop) dining() uint32 {
	const top = 0.8
	table := w.plain(block(2.2, 1.9, top), func(p kit.Pen) {
		boards := p.With(w.Plank[2]).Tile(2, 2)
		slab(boards, 2.2, 1, top-0.07, top)
		legs(p, 1.9, 0.75, top-0.07, 0.1)
		for _, y := range []float32{-0.8, 0.8} {
			slab(boards.Move(0, y, 0), 2, 0.32, 0.4, 0.46)
			legs(p.Move(0, y, 0), 1.7, 0.2, 0.4, 0.06)
		}
		w.basket(pen{p.Move(-0.5, 0, top).Scale(0.6, 0.6, 0.5), true}, w.Produce[0])
		w.lantern(pen{p.Move(0.4, 0, top+0.03).Scale(0.5, 0.5, 0.6), true})
	})
	return lit(w.catalog.Setup(at(table, 0, 0, 0, 0)), vec{0.4, 0, 1.6}, 0xFFDCA8, 4, 5)
}

func (w *workshop) bed(blanket uint32) uint32 {
	return w.plain(against(1.6, 2.3, 0.65), func(p kit.Pen) {
		slab(p.Move(0, -0.05, 0), 1.6, 0.1, 0, 1.2)
		slab(p.Move(0, -2.25, 0), 1.6, 0.1, 0, 0.75)
		slab(p.With(w.Plaster[2]).Tile(9, 9).Move(0, -0.4, 0), 1.45, 0.6, 0.2, 0.68)
		slab(p.With(blanket).Tile(1.55, 1.5).Move(0, -1.45, 0), 1.55, 1.5, 0.2, 0.6)
	})
}

// casks makes a rack of barrels that lie on their sides.
func (w *workshop) casks() uint32 {
	parts := []dat.Stab{at(w.plain(block(3, 1.2, 1.7), func(p kit.Pen) { slab(p, 3, 0.9, 0, 0.12) }), 0, 0, 0, 0)}
	for _, spot := range []vec2{{-0.95, 0.55}, {0, 0.55}, {0.95, 0.55}, {-0.47, 1.3}, {0.47, 1.3}} {
		parts = append(parts, dat.Stab{ID: w.stock.barrels[4], Frame: dat.Frame{
			Origin: vec{spot[0], barrelM / 2, spot[1]}, Rotation: mgl32.QuatBetweenVectors(vec{0, 0, 1}, vec{0, -1, 0}),
		}})
	}
	return w.assemble(parts...)
}

func (w *workshop) brazier() uint32 {
	bowl := w.plain(nil, func(p kit.Pen) {
		p.With(w.Iron).Lathe(8, vec2{0.35, 0}, vec2{0.09, 0.25}, vec2{0.09, 0.8}, vec2{0.5, 1.15})
		p.With(w.Lantern).Floor(kit.Circle(8, 0.48), 1.12)
	})
	s := w.catalog.Setup(at(bowl, 0, 0, 0, 0), at(w.stock.glow, 0, 0, 1.5, 0))
	s.DefaultScript = effects.Fire(w.catalog, vec{0, 0, 1.25}, false)
	return lit(upright(s, 0.45, 1.2), vec{0, 0, 2.2}, firelight, 18, 9)
}

func (w *workshop) chandelier() uint32 {
	const candles, radius, drop = 6, 0.9, 1.6
	ring := w.plain(nil, func(p kit.Pen) {
		p.With(w.Iron).TwoSided().Walls(kit.Circle(candles, radius), -drop-0.1, -drop)
		for _, spot := range kit.Circle(candles, radius) {
			p.With(w.Iron).Tube(3, vec{}, spot.Vec3(-drop), 0.02, 0.02)
			p.With(w.Lantern).Move(spot[0], spot[1], 0).Walls(kit.Rect(0.1, 0.1), -drop, 0.25-drop)
		}
	})
	s := w.catalog.Setup(at(ring, 0, 0, 0, 0), at(w.stock.glow, 0, 0, 0.2-drop, 0))
	return lit(s, vec{0, 0, -drop - 0.5}, 0xFFDCA8, 20, 11)
}

func (w *workshop) pillar() uint32 {
	shaft := w.plain(nil, func(p kit.Pen) {
		p.With(w.Masonry[8].Near).Tile(2, 3).Lathe(8, vec2{0.8, 0}, vec2{0.8, 0.4}, vec2{0.55, 0.7},
			vec2{0.5, PillarM / 2.0}, vec2{0.48, PillarM - 1}, vec2{1.1, PillarM})
	})
	return upright(w.catalog.Setup(at(shaft, 0, 0, 0, 0)), 0.7, PillarM).ID
}

func (w *workshop) tomb() uint32 {
	return w.plain(block(1.3, 2.4, 1.1), func(p kit.Pen) {
		slab(p.With(w.Masonry[4].Near).Tile(2, 2), 1.1, 2.2, 0, 0.9)
		p.With(w.Flagstones[0]).Tile(6, 9).Move(0, 0, 0.9).Box(1.3, 2.4, 0.2)
		p.With(w.Sign[6]).Move(0, -1.11, 0.1).Card(0.7, 0.7)
	})
}

func (w *workshop) rubble() uint32 {
	return w.plain(nil, func(p kit.Pen) {
		for i, spot := range kit.Circle(5, 0.6) {
			size := 0.2 + 0.06*float32(i)
			p.With(w.Flagstones[1]).Tile(3, 3).Move(spot[0], spot[1]*size*3, -0.08).Turn(50*float32(i)).Pitch(9*float32(i)).Box(1.6*size, size, size)
		}
	})
}

// crystals makes a cluster that gives a coloured light.
func (w *workshop) crystals(color uint32) uint32 {
	surface := w.catalog.Surface(kit.Finish{Color: color, Translucency: 0.25, Luminosity: 0.6})
	cluster := w.plain(nil, func(p kit.Pen) {
		for i := range 6 {
			shard, length := p.With(surface).Turn(137*float32(i)).Pitch(9*float32(i)), 1.7-0.2*float32(i)
			shard.Walls(kit.Circle(5, 0.15), 0, length)
			spire(shard, kit.Circle(5, 0.15), length, length+0.3)
		}
	})
	return lit(upright(w.catalog.Setup(at(cluster, 0, 0, 0, 0)), 0.5, 1.8), vec{0, 0, 2.3}, color, 18, 9)
}
