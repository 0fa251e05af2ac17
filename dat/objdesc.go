package dat

import "acdream/dat/internal/codec"

// An ObjDesc says how a look differs from its Setup's.
type ObjDesc struct {
	PaletteID   uint32 // the base for SubPalettes, and stored only with them
	SubPalettes []SubPalette
	Textures    []TextureChange
	Parts       []PartChange
}

func (d *ObjDesc) layout(c *codec.Codec) {
	const version = 0x11
	c.Align()
	c.Filler(1, version)
	palettes, textures, parts := c.Count8(len(d.SubPalettes)), c.Count8(len(d.Textures)), c.Count8(len(d.Parts))
	if c.Optional("paletteId", palettes > 0, d.PaletteID != 0) {
		c.PackedID("paletteId", PaletteBase, &d.PaletteID)
	}
	codec.Structs(c, "subPalettes", &d.SubPalettes, palettes, 4, (*SubPalette).layout)
	codec.Structs(c, "textures", &d.Textures, textures, 5, (*TextureChange).layout)
	codec.Structs(c, "parts", &d.Parts, parts, 3, (*PartChange).layout)
	c.Align()
}

// A SubPalette replaces a range of the base palette with the same range of another.
type SubPalette struct {
	ID             uint32
	Offset, Length uint8 // in units of 8 colours; Length 0 means 256
}

func (s *SubPalette) layout(c *codec.Codec) {
	c.PackedID("id", PaletteBase, &s.ID)
	c.U8("offset", &s.Offset)
	c.U8("length", &s.Length)
}

// A TextureChange replaces one SurfaceTexture on one part.
type TextureChange struct {
	Part     uint8
	Old, New uint32
}

func (t *TextureChange) layout(c *codec.Codec) {
	c.U8("part", &t.Part)
	c.PackedID("old", SurfaceTextureBase, &t.Old)
	c.PackedID("new", SurfaceTextureBase, &t.New)
}

// A PartChange replaces the GfxObj of one part.
type PartChange struct {
	Part uint8
	ID   uint32
}

func (p *PartChange) layout(c *codec.Codec) {
	c.U8("part", &p.Part)
	c.PackedID("id", GfxObjBase, &p.ID)
}
