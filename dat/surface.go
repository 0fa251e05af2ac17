package dat

import (
	"acdream/dat/internal/codec"
	"acdream/dat/internal/pixel"
)

// Bits of Surface.Type.
const (
	SurfaceSolid        = 0x1
	SurfaceImage        = 0x2
	SurfaceClipMap      = 0x4 // an image whose palette indices below 8 are transparent
	SurfaceTranslucent  = 0x10
	SurfaceDiffuse      = 0x20
	SurfaceLuminous     = 0x40
	SurfaceAlpha        = 0x100
	SurfaceInverseAlpha = 0x200
	SurfaceAdditive     = 0x10000
	SurfaceDetail       = 0x20000
	SurfaceGouraud      = 0x10000000
	SurfaceStippled     = 0x40000000
	SurfacePerspective  = 0x80000000
)

// A Surface is a polygon's material. It does not store its own id.
type Surface struct {
	Type         uint32
	TextureID    uint32  // a SurfaceTexture, if Textured
	PaletteID    uint32  // 0 for the image's own
	Color        uint32  // 0xAARRGGBB, unless Textured
	Translucency float32 // 0 is opaque
	Luminosity   float32
	Diffuse      float32
}

// Textured reports whether the surface has an image in place of a colour.
func (r *Surface) Textured() bool { return r.Type&(SurfaceImage|SurfaceClipMap) != 0 }

func (r *Surface) layout(c *codec.Codec) {
	c.U32("type", &r.Type)
	if c.Optional("textureId", r.Textured(), r.TextureID != 0) {
		c.U32("textureId", &r.TextureID)
		c.U32("paletteId", &r.PaletteID)
	} else {
		c.U32("color", &r.Color)
	}
	c.F32("translucency", &r.Translucency)
	c.F32("luminosity", &r.Luminosity)
	c.F32("diffuse", &r.Diffuse)
}

// Texture2D is the SurfaceTexture.TextureType of a flat image.
const Texture2D = 2

// A SurfaceTexture lists versions of one image, best first. See [Set.Texture].
type SurfaceTexture struct {
	ID          uint32
	Category    uint32
	TextureType uint8
	Textures    []uint32 // RenderSurfaces
}

func (r *SurfaceTexture) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("category", &r.Category)
	c.U8("textureType", &r.TextureType)
	layoutNumbers(c, "textures", &r.Textures)
}

// A PixelFormat says how a RenderSurface stores its pixels.
type PixelFormat uint32

// The pixel formats of the game's files.
const (
	FormatR8G8B8         PixelFormat = pixel.R8G8B8   // bytes B, G, R
	FormatA8R8G8B8       PixelFormat = pixel.A8R8G8B8 // bytes B, G, R, A
	FormatR5G6B5         PixelFormat = pixel.R5G6B5
	FormatA4R4G4B4       PixelFormat = pixel.A4R4G4B4
	FormatA8             PixelFormat = pixel.A8
	FormatP8             PixelFormat = pixel.P8
	FormatIndex16        PixelFormat = pixel.Index16
	FormatLandscapeRGB   PixelFormat = pixel.LandscapeRGB   // bytes R, G, B
	FormatLandscapeAlpha PixelFormat = pixel.LandscapeAlpha // a terrain blend mask
	FormatJPEG           PixelFormat = pixel.JPEG
	FormatDXT1           PixelFormat = pixel.DXT1
	FormatDXT3           PixelFormat = pixel.DXT3
	FormatDXT5           PixelFormat = pixel.DXT5
)

// Indexed reports whether pixels of this format are indices into a Palette.
func (f PixelFormat) Indexed() bool { return f == FormatP8 || f == FormatIndex16 }

// A RenderSurface is one image, top row first.
type RenderSurface struct {
	ID               uint32
	Category         uint32
	Width, Height    uint32 // not to be trusted with FormatJPEG
	Format           PixelFormat
	Data             []byte
	DefaultPaletteID uint32 // if Format is Indexed
}

func (r *RenderSurface) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("category", &r.Category)
	c.U32("width", &r.Width)
	c.U32("height", &r.Height)
	c.U32("format", (*uint32)(&r.Format))
	c.Bytes("data", &r.Data, c.Count32(len(r.Data)))
	if c.Optional("defaultPaletteId", r.Format.Indexed(), r.DefaultPaletteID != 0) {
		c.U32("defaultPaletteId", &r.DefaultPaletteID)
	}
}

// A Palette colours indexed images.
type Palette struct {
	ID     uint32
	Colors []uint32 // 0xAARRGGBB
}

func (r *Palette) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutNumbers(c, "colors", &r.Colors)
}

// A PaletteSet lists the palettes that a shade from 0 to 1 chooses among.
type PaletteSet struct {
	ID       uint32
	Palettes []uint32
}

func (r *PaletteSet) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutNumbers(c, "palettes", &r.Palettes)
}
