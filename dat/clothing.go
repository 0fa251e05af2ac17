package dat

import "acdream/dat/internal/codec"

// A ClothingTable says how one piece of clothing changes its wearer.
type ClothingTable struct {
	ID     uint32
	Fits   HashTable[ClothingFit]   // by the wearer's Setup
	Colors HashTable[ClothingColor] // by what a server calls a palette template
}

func (r *ClothingTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutHashTable(c, "fits", &r.Fits, 4, (*ClothingFit).layout)
	layoutHashTable(c, "colors", &r.Colors, 8, (*ClothingColor).layout)
}

// A ClothingFit lists the parts that clothing covers on one kind of body.
type ClothingFit struct{ Parts []ClothingPart }

func (f *ClothingFit) layout(c *codec.Codec) {
	layoutList(c, "parts", &f.Parts, 12, (*ClothingPart).layout)
}

// A ClothingPart replaces one part.
type ClothingPart struct {
	Part, GfxObjID uint32
	Textures       Map[uint32, uint32] // new SurfaceTextures, by the old
}

func (p *ClothingPart) layout(c *codec.Codec) {
	c.U32("part", &p.Part)
	c.U32("gfxObjId", &p.GfxObjID)
	layoutNumberMap(c, "textures", &p.Textures, c.Count32(len(p.Textures)))
}

// A ClothingColor is one way to dye clothing.
type ClothingColor struct {
	IconID uint32
	Dyes   []ClothingDye
}

func (k *ClothingColor) layout(c *codec.Codec) {
	c.U32("iconId", &k.IconID)
	layoutList(c, "dyes", &k.Dyes, 8, (*ClothingDye).layout)
}

// A ClothingDye colours ranges of the wearer's palette from the one that a shade picks.
type ClothingDye struct {
	Ranges       []ColorRange
	PaletteSetID uint32
}

func (d *ClothingDye) layout(c *codec.Codec) {
	layoutList(c, "ranges", &d.Ranges, 8, (*ColorRange).layout)
	c.U32("paletteSetId", &d.PaletteSetID)
}

// A ColorRange is a run of a palette, in single colours.
type ColorRange struct{ Offset, Length uint32 }

func (r *ColorRange) layout(c *codec.Codec) {
	c.U32("offset", &r.Offset)
	c.U32("length", &r.Length)
}
