package msg

import "math"

// The high bytes of the ids in an ObjDesc, which are not sent.
const (
	gfxObjBase  = 0x01000000
	paletteBase = 0x04000000
	textureBase = 0x05000000
)

// ObjDesc says how an object's look differs from its Setup's.
type ObjDesc struct {
	Palette  uint32 // the base for Dyes; sent only with them
	Dyes     []Dye
	Textures []TextureSwap
	Parts    []PartSwap
}

// Dye replaces a range of the base palette's colours.
type Dye struct {
	Palette        uint32
	Offset, Length uint8 // in eights of colours; a length of 0 is 256
}

// TextureSwap replaces one texture of a part.
type TextureSwap struct {
	Part     uint8
	Old, New uint32
}

// PartSwap replaces a part's GfxObj.
type PartSwap struct {
	Part  uint8
	Model uint32
}

func (m *ObjDesc) code(c *codec) {
	version := uint8(0x11)
	c.u8(&version)
	count := func(length int) int {
		n := uint8(c.fits(length, math.MaxUint8))
		c.u8(&n)
		return int(n)
	}
	dyes := count(len(m.Dyes))
	textures := count(len(m.Textures))
	parts := count(len(m.Parts))
	if dyes > 0 {
		c.packed(&m.Palette, paletteBase)
	}
	items(c, &m.Dyes, dyes, each[Dye](c))
	items(c, &m.Textures, textures, each[TextureSwap](c))
	items(c, &m.Parts, parts, each[PartSwap](c))
	c.align()
}

func (m *Dye) code(c *codec) {
	c.packed(&m.Palette, paletteBase)
	c.u8(&m.Offset)
	c.u8(&m.Length)
}

func (m *TextureSwap) code(c *codec) {
	c.u8(&m.Part)
	c.packed(&m.Old, textureBase)
	c.packed(&m.New, textureBase)
}

func (m *PartSwap) code(c *codec) {
	c.u8(&m.Part)
	c.packed(&m.Model, gfxObjBase)
}
