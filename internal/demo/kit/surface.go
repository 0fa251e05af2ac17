package kit

import (
	"acdream/dat"
	"acdream/internal/demo/kit/paint"
)

// Texture adds a canvas as a SurfaceTexture and returns its id.
func (c *Catalog) Texture(canvas *paint.Canvas, format dat.PixelFormat) uint32 {
	return c.AddTexture(Encode(canvas, format))
}

// AddTexture adds a picture as a SurfaceTexture and returns its id. Larger
// twins of the picture, best first, go in the high-res file.
func (c *Catalog) AddTexture(picture Picture, larger ...Picture) uint32 {
	texture := &dat.SurfaceTexture{ID: c.NewID(dat.SurfaceTextureBase), TextureType: dat.Texture2D}
	for _, twin := range larger {
		texture.Textures = append(texture.Textures, c.image(dat.HighRes, twin))
	}
	texture.Textures = append(texture.Textures, c.image(dat.Portal, picture))
	c.Put(texture.ID, texture)
	return texture.ID
}

func (c *Catalog) image(file dat.Kind, p Picture) uint32 {
	image := p.Image
	image.ID = c.NewID(dat.RenderSurfaceBase)
	if image.Format.Indexed() && image.DefaultPaletteID == 0 {
		image.DefaultPaletteID = c.Palette(p.Palette)
	}
	c.PutIn(file, image.ID, &image)
	return image.ID
}

// Palette adds a palette of 0xAARRGGBB colours and returns its id.
func (c *Catalog) Palette(colors []uint32) uint32 {
	id := c.NewID(dat.PaletteBase)
	c.Put(id, &dat.Palette{ID: id, Colors: colors})
	return id
}

// A Finish describes a Surface.
type Finish struct {
	Texture      uint32 // a SurfaceTexture, or 0 for Color
	Color        uint32 // 0xRRGGBB
	Clip         bool   // the image has holes
	Alpha        bool   // the image is blended by its alpha
	Additive     bool
	Translucency float32
	Luminosity   float32
}

// Surface returns the id of the Surface with a finish, adding it if it is new.
func (c *Catalog) Surface(f Finish) uint32 {
	if id, ok := c.surfaces[f]; ok {
		return id
	}
	s := &dat.Surface{TextureID: f.Texture, Translucency: f.Translucency, Luminosity: f.Luminosity, Diffuse: 1}
	switch {
	case f.Texture == 0:
		s.Type, s.Color = dat.SurfaceSolid, 0xFF<<24|f.Color
	case f.Clip:
		s.Type = dat.SurfaceClipMap
	default:
		s.Type = dat.SurfaceImage
	}
	s.Type |= bitIf(f.Alpha, dat.SurfaceAlpha) | bitIf(f.Additive, dat.SurfaceAdditive) |
		bitIf(f.Translucency > 0, dat.SurfaceTranslucent) | bitIf(f.Luminosity > 0, dat.SurfaceLuminous)
	id := c.NewID(dat.SurfaceBase)
	c.surfaces[f] = id
	c.Put(id, s)
	return id
}

func bitIf(set bool, bit uint32) uint32 {
	if set {
		return bit
	}
	return 0
}
