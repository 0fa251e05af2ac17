package dat

import (
	"fmt"
	"image"

	"acdream/dat/internal/pixel"
)

// ImageOptions say how to colour an indexed image. Other formats ignore them.
type ImageOptions struct {
	// Palette holds the colours as 0xAARRGGBB: a Palette's, or a dyed copy of them.
	Palette []uint32
	// ClipMap makes palette indices below 8 transparent black, as SurfaceClipMap asks.
	ClipMap bool
}

// Image decodes the pixels, at most 4096 a side. One-channel formats come out as opaque grey.
// An indexed format needs a palette, which [Set.Image] can supply.
func (r *RenderSurface) Image(o ImageOptions) (*image.NRGBA, error) {
	return pixel.Decode(pixel.Source{
		Format: uint32(r.Format), Width: r.Width, Height: r.Height, Data: r.Data,
		Palette: o.Palette, ClipMap: o.ClipMap,
	})
}

// Image is [RenderSurface.Image], but uses the image's default palette when o gives none,
// and returns a [*RecordError].
func (s *Set) Image(r *RenderSurface, o ImageOptions) (*image.NRGBA, error) {
	if r.Format.Indexed() && o.Palette == nil {
		palette, err := s.Palette(r.DefaultPaletteID)
		if err != nil {
			return nil, s.imageError(r.ID, fmt.Errorf("its palette: %w", err))
		}
		o.Palette = palette.Colors
	}
	img, err := r.Image(o)
	if err != nil {
		return nil, s.imageError(r.ID, err)
	}
	return img, nil
}

// imageError blames the file that RenderSurface takes id from.
func (s *Set) imageError(id uint32, cause error) error {
	if e, _, err := s.Portal.Lookup(id); err == nil && e.Size == 0 && s.HighRes != nil {
		return s.HighRes.errorAt(id, cause)
	}
	return s.Portal.errorAt(id, cause)
}
