// Package material paints the surfaces that the demo's towns are built from.
package material

import (
	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// BayM is the width and height of the piece of wall or roof that one image shows.
const BayM = 3

// A Wall is a surface, and a small twin for the distance that has a window painted on.
type Wall struct{ Near, Far uint32 }

// A Set holds the ids of every surface. The slices are variants of one thing.
type Set struct {
	Masonry, Timber                   []Wall
	Rampart, Roof, Plank, Plaster     []uint32
	Glass, Shutter, Door, Flowers     []uint32
	Banner, Sign, Cloth, Rug          []uint32
	Produce, Staves, Crate            []uint32
	Cobbles, Flagstones               []uint32
	Slate, Straw, Logs, Hedge, Soil   uint32
	Beam, Iron, Lattice, Wheel, Books uint32
	Water, Lantern, Pennant, Glow     uint32
	Daylight                          uint32 // a window seen from indoors
	Opening                           uint32 // untextured, so buildings and cells leave it undrawn
}

// Pick returns the nth variant, counting round and round.
func Pick[T Wall | uint32](variants []T, n int) T { return variants[n%len(variants)] }

// A studio adds paintings to a catalog.
type studio struct {
	wear
	catalog *kit.Catalog
	seed    uint32
	painted int
}

// New paints the set into a catalog.
func New(catalog *kit.Catalog, seed uint32) *Set {
	st, s := &studio{wear: newWear(seed), catalog: catalog, seed: seed}, &Set{}
	st.walls(s)
	st.roofsAndFloors(s)
	st.joinery(s)
	st.goods(s)
	st.oddments(s)
	return s
}

// opaque adds a painting, taking retail's formats in turn, the common ones more often.
func (st *studio) opaque(c *paint.Canvas) uint32 {
	formats := [...]dat.PixelFormat{
		dat.FormatIndex16, dat.FormatDXT1, dat.FormatR8G8B8, dat.FormatIndex16, dat.FormatP8, dat.FormatDXT1,
		dat.FormatA8R8G8B8, dat.FormatIndex16, dat.FormatR5G6B5, dat.FormatDXT1, dat.FormatJPEG,
	}
	st.painted++
	return st.add(c, formats[st.painted%len(formats)], kit.Finish{})
}

// holed adds a painting as a clip map.
func (st *studio) holed(c *paint.Canvas) uint32 {
	formats := [...]dat.PixelFormat{dat.FormatIndex16, dat.FormatDXT5, dat.FormatDXT1, dat.FormatDXT3, dat.FormatA4R4G4B4}
	st.painted++
	return st.add(c, formats[st.painted%len(formats)], kit.Finish{Clip: true})
}

func (st *studio) add(c *paint.Canvas, format dat.PixelFormat, finish kit.Finish) uint32 {
	finish.Texture = st.catalog.Texture(c, format)
	return st.catalog.Surface(finish)
}

// twinned adds a painting to the high-res file, and half of it to the portal file.
func (st *studio) twinned(c *paint.Canvas) uint32 {
	texture := st.catalog.AddTexture(kit.Encode(c.Half(), dat.FormatDXT1), kit.Encode(c, dat.FormatDXT1))
	return st.catalog.Surface(kit.Finish{Texture: texture})
}

func (st *studio) wall(c *paint.Canvas, shutter paint.Color) Wall {
	far := c.Half().Half()
	far.Rect(0.2, 0.28, 0.8, 0.65, shutter.Shade(0.8))
	far.Rect(0.34, 0.25, 0.66, 0.67, paint.RGB(oakHex))
	far.Rect(0.37, 0.28, 0.63, 0.64, paint.RGB(0x4A5A68))
	return Wall{Near: st.opaque(c), Far: st.opaque(far)}
}

func colors(hexes ...uint32) []paint.Color {
	list := make([]paint.Color, len(hexes))
	for i, hex := range hexes {
		list[i] = paint.RGB(hex)
	}
	return list
}

func (st *studio) walls(s *Set) {
	oak := paint.RGB(0x6A4C30)
	for i, stone := range colors(0xC4BCA8, 0xD2BC90, 0xA8A8A4, 0xC8A888, 0xDAD2BE, 0xA4A890, 0xBCA47C, 0x9CA0A8) {
		s.Masonry = append(s.Masonry,
			st.wall(st.masonry(256, st.seed+uint32(i), stone, 8+2*(i%2), 4+i%3), oak),
			st.wall(st.rubble(256, st.seed+uint32(i), stone.Shade(1.05), 9+i%3), oak))
	}
	for i, brick := range colors(0xB86C4C, 0xC48458, 0xA45C48) {
		s.Masonry = append(s.Masonry, st.wall(st.masonry(256, st.seed+uint32(i), brick, 20, 8), oak))
	}
	var frames []*paint.Canvas
	for _, braces := range framings() {
		frames = append(frames, frame(256, braces))
	}
	woods := colors(0x4E3622, 0x3A2C22, 0x6A3A26, 0x5C4630, 0x42342C)
	plasters := colors(0xFAF2DC, 0xF6DEA4, 0xFFFAF0, 0xF0C8A4, 0xEEE6C8, 0xD8E2E4, 0xF8E8C0, 0xE4E8C4, 0xF4D4C0)
	for i := range len(plasters) * len(frames) {
		// The three lists step out of time, so that no two walls are alike.
		mask, wood := frames[(i+i/18)%len(frames)], woods[i%len(woods)]
		s.Timber = append(s.Timber, st.wall(st.halfTimber(mask, plasters[i%len(plasters)], wood), wood.Shade(1.4)))
	}
	for _, plaster := range plasters[:3] {
		s.Plaster = append(s.Plaster, st.opaque(st.halfTimber(frame(256, nil), plaster, woods[0])))
	}
	for i, stone := range colors(0xB4B0A4, 0xA09C98, 0xBCAC90) {
		s.Rampart = append(s.Rampart, st.twinned(st.masonry(512, st.seed+uint32(i), stone, 10, 5)))
	}
}

func (st *studio) roofsAndFloors(s *Set) {
	for i, tile := range colors(0xB8583A, 0x66768A, 0xC87848, 0x8A6848, 0xA04434, 0x5C7C74, 0xB86C50, 0x77767E, 0x96503C) {
		s.Roof = append(s.Roof,
			st.opaque(st.shingles(256, st.seed+uint32(i), tile, 0.4)),
			st.opaque(st.shingles(256, st.seed-uint32(i), tile.Shade(0.92), 0.04)))
	}
	s.Slate = s.Roof[2]
	for _, straw := range colors(0xD0AC60, 0xB09460, 0xC4A878, 0xDCBC68) {
		s.Straw = st.opaque(st.thatch(256, straw))
		s.Roof = append(s.Roof, s.Straw)
	}
	for i, wood := range colors(0xA87C4C, 0x8A6440, 0xB89464, 0x94806A, 0x7A5234, 0x9C5C3C, 0xA08C64, 0x70604C) {
		s.Plank = append(s.Plank, st.opaque(st.planks(256, st.seed+uint32(i), wood, 10+2*(i%3))))
	}
	s.Cobbles = []uint32{
		st.twinned(st.rubble(512, st.seed, paint.RGB(0xACA69A), 18)),
		st.opaque(st.rubble(256, st.seed+1, paint.RGB(0x94928E), 12)),
	}
	for i, stone := range colors(0xC4B89E, 0x9A968C) {
		s.Flagstones = append(s.Flagstones, st.opaque(st.masonry(256, st.seed+uint32(i), stone, 4, 4)))
	}
}

func (st *studio) joinery(s *Set) {
	for i, color := range colors(0x4C7A54, 0xA44434, 0x466C98, 0x94683C, 0xC8A044, 0x48807E, 0x7A4860, 0x6A4A30, 0x8A9A60, 0xC07040) {
		s.Shutter = append(s.Shutter, st.opaque(st.shutters(color)))
		s.Door = append(s.Door, st.opaque(st.door(uint32(i), color.Mix(paint.RGB(0x8A6440), 0.4))))
	}
	for i, glass := range colors(0x6C90B0, 0x7CA0A4, 0x5C7898, 0x88A4C0) {
		s.Glass = append(s.Glass, st.opaque(st.window(glass, i%2 == 0)))
	}
	for i, lamplight := range colors(0xE0B060, 0xD8BC78, 0xD89C50) {
		s.Glass = append(s.Glass, st.add(st.window(lamplight, i%2 == 0), dat.FormatIndex16, kit.Finish{Luminosity: 0.8}))
	}
	for i, blossom := range colors(0xE03838, 0xF4D040, 0xE888C0, 0xF4F0E8, 0x8870E0, 0xF08830) {
		s.Flowers = append(s.Flowers, st.opaque(foliage(st.seed+uint32(i), blossom, 80)))
	}
}

func (st *studio) goods(s *Set) {
	dyes := colors(0xB82C2C, 0x2C50A0, 0x2C7A44, 0x6C3490, 0xD07428, 0x28787E, 0x30303C)
	linen := paint.RGB(0xF4ECD8)
	for i := range 24 {
		s.Banner = append(s.Banner, st.holed(st.banner(i, dyes[i%len(dyes)], dyes[(i+1+i/7)%len(dyes)])))
	}
	for i := range 2 * emblems {
		s.Sign = append(s.Sign, st.opaque(st.board(i, dyes[i%len(dyes)].Shade(1.1), paint.RGB(goldHex))))
	}
	for i, dye := range dyes {
		s.Cloth = append(s.Cloth, st.opaque(st.cloth(linen, dye)), st.opaque(st.cloth(dye, paint.RGB(goldHex))))
		if i < 3 {
			s.Rug = append(s.Rug, st.opaque(st.rug(dye.Shade(0.8), dyes[(i+1)%3].Shade(0.7))))
		}
	}
	for i, color := range colors(0xD03828, 0x84B040, 0xF09428, 0xD0A060, 0x784098, 0xF0D848, 0xE8DCC0, 0x4C8C3C) {
		s.Produce = append(s.Produce, st.opaque(heap(uint32(i), color, 6+i%4)))
	}
	for i, wood := range colors(0xB08450, 0x8E6640, 0xC0A070, 0x9A8468, 0xA06844, 0xB89058) {
		s.Staves = append(s.Staves, st.opaque(st.staves(wood)))
		s.Crate = append(s.Crate, st.opaque(st.board(i+2, wood.Shade(1.1), wood.Shade(0.6))))
	}
}

func (st *studio) oddments(s *Set) {
	s.Logs = st.opaque(heap(st.seed, paint.RGB(0xD8B47C), 5))
	s.Hedge = st.opaque(foliage(st.seed, paint.RGB(0x88B050), 30))
	s.Soil = st.opaque(st.rubble(128, st.seed, paint.RGB(0x6A5038), 24))
	s.Beam = st.opaque(st.planks(128, st.seed, paint.RGB(0x64462C), 2))
	s.Iron = st.opaque(st.cloth(paint.RGB(0x484850), paint.RGB(0x44444A)).Half())
	s.Lattice = st.holed(lattice(paint.RGB(0x6A5038)))
	s.Wheel = st.holed(wheel())
	s.Books = st.opaque(books())
	s.Water = st.catalog.Surface(kit.Finish{Color: 0x4C8CB0, Translucency: 0.35})
	s.Lantern = st.add(st.window(paint.RGB(0xFFE098), false).Half(), dat.FormatR5G6B5, kit.Finish{Translucency: 0.15, Luminosity: 1})
	s.Pennant = st.add(st.cloth(paint.RGB(0xD83030), paint.RGB(0xF8D860)), dat.FormatDXT1, kit.Finish{Translucency: 0.15, Luminosity: 0.2})
	s.Glow = st.add(glow(paint.RGB(0xC08C40)), dat.FormatR8G8B8, kit.Finish{Additive: true, Luminosity: 1})
	s.Daylight = st.add(st.window(paint.RGB(0xD0E4F8), true), dat.FormatP8, kit.Finish{Luminosity: 0.9})
	s.Opening = st.catalog.Surface(kit.Finish{})
}
