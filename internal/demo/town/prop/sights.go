package prop

import (
	"acdream/dat"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
)

// Sights are props that are as awkward to draw as some of the game's.
type Sights struct {
	// Sconces hang on a wall, with lights as fierce and as strongly coloured as the game's.
	Sconces []uint32
	// Effigy has no normals, and so takes no direct light.
	Effigy uint32
	// BrokenUrn names a part that does not exist.
	BrokenUrn uint32
	// Cascade has a sheet of water that its script scrolls.
	Cascade uint32
	// Beacon has smoke that shows from 300 m.
	Beacon uint32
}

// NewSights adds the sights to a catalog.
func NewSights(catalog *kit.Catalog, set *material.Set) *Sights {
	w := &workshop{Set: set, catalog: catalog}
	s := &Sights{Effigy: w.effigy(), BrokenUrn: w.brokenUrn(), Cascade: w.cascade(), Beacon: w.beacon()}
	for _, color := range []uint32{0xFAC800, 0xFF4010, 0x2060FF, 0x20E060} {
		s.Sconces = append(s.Sconces, w.gemSconce(color))
	}
	return s
}

func (w *workshop) gemSconce(color uint32) uint32 {
	bracket := w.plain(nil, func(p kit.Pen) {
		p.With(w.Iron).Beam(vec{0, 0, -0.4}, vec{0, -0.3, -0.1}, 0.06)
		gem := p.With(w.catalog.Surface(kit.Finish{Color: color, Luminosity: 1})).Move(0, -0.3, -0.12)
		gem.Lathe(6, vec2{0, 0}, vec2{0.13, 0.16}, vec2{0, 0.45})
	})
	return lit(w.catalog.Setup(at(bracket, 0, 0, 0, 0)), vec{0, -0.6, 0}, color, 100, 5)
}

func (w *workshop) effigy() uint32 {
	mesh := w.mesh(func(p kit.Pen) {
		p.With(w.Slate).Lathe(8, vec2{0.45, 0}, vec2{0.3, 1.3}, vec2{0.1, 1.5}, vec2{0.2, 1.7}, vec2{0, 1.9})
	})
	for _, polygon := range mesh.Polygons {
		for i := range polygon.Corners {
			polygon.Corners[i].Normal = vec{}
		}
	}
	return upright(w.catalog.Setup(at(w.catalog.GfxObj(kit.Shape{Mesh: mesh}), 0, 0, 0, 0)), 0.45, 1.9).ID
}

func (w *workshop) brokenUrn() uint32 {
	urn := w.plain(nil, func(p kit.Pen) { p.With(w.Slate).Lathe(8, vec2{0.2, 0}, vec2{0.4, 0.6}, vec2{0.2, 0.9}, vec2{0, 0.8}) })
	lid := w.catalog.NewID(dat.GfxObjBase) // never stored
	return upright(w.catalog.Setup(at(urn, 0, 0, 0, 0), at(lid, 0, 0, 0.9, 0)), 0.4, 0.9).ID
}

func (w *workshop) cascade() uint32 {
	const waterPart = 1
	stone := w.plain(block(3, 1.6, 2.4), func(p kit.Pen) {
		p = p.With(w.Masonry[0].Near).Tile(material.BayM, material.BayM)
		slab(p.Move(0, 0.5, 0), 3, 0.6, 0, 2.4)
		slab(p.Move(0, -0.3, 0), 3, 1, 0, 0.4)
	})
	water := w.plain(nil, func(p kit.Pen) {
		p = p.With(w.Water)
		p.Face(vec{-0.8, -0.1, 0.42}, vec{0.8, -0.1, 0.42}, vec{0.8, 0.18, 2.3}, vec{-0.8, 0.18, 2.3})
		p.Move(0, -0.3, 0).Floor(kit.Rect(2.7, 0.8), 0.42)
	})
	s := w.catalog.Setup(at(stone, 0, 0, 0, 0), at(water, 0, 0, 0, 0))
	s.DefaultScript = effects.Flow(w.catalog, waterPart, -1.2)
	return s.ID
}

func (w *workshop) beacon() uint32 {
	const heightM = 5
	tower := w.catalog.GfxObj(kit.Shape{MaxM: large().farM, Mesh: w.mesh(func(p kit.Pen) {
		p.With(w.Masonry[0].Near).Lathe(8, vec2{1.3, 0}, vec2{0.8, heightM - 0.6}, vec2{1.1, heightM}, vec2{0, heightM - 0.1})
	})})
	s := w.catalog.Setup(at(tower, 0, 0, 0, 0))
	s.DefaultScript = effects.Beacon(w.catalog, vec{0, 0, heightM})
	return upright(s, 1.3, heightM).ID
}
