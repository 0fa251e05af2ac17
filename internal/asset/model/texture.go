package model

import (
	"fmt"
	"time"
	"unsafe"

	"acdream/dat"
	"acdream/internal/asset/model/internal/mip"
)

// maxTerrainSide is the largest size of TerrainLevels and MaskLevels.
const maxTerrainSide = 4096

// Texture is an image ready to copy into a slot of the atlas.
type Texture struct {
	Key uint64 // the same in every process; equal keys mean equal texels
	// Width and Height are powers of two from 16 to 1024, at most 4:1.
	Width, Height int
	// Levels[i] is (Width*9/8 >> i) × (Height*9/8 >> i) texels of RGBA with straight
	// alpha: the image, and a sixteenth of it again on each side, wrapped or
	// clamped. They end where the image's shorter side is 8, or at six.
	Levels [][]byte

	spec *textureSpec // in place of Levels, if it is bare
}

// Bytes returns about how much memory t takes.
func (t *Texture) Bytes() int64 {
	bytes := int64(unsafe.Sizeof(*t)) + sliceBytes(t.Levels)
	for _, level := range t.Levels {
		bytes += sliceBytes(level)
	}
	return bytes
}

// imageInfo is enough of a SurfaceTexture's image to key textures by. The pixels
// are not kept: they are large, and quick to read again.
type imageInfo struct {
	id      uint32 // the RenderSurface
	indexed bool
	palette uint32
	bands   []uint8 // of the palette, that it uses
	colors  int     // that the palette must have
}

func (j *Job) image(surfaceTextureID uint32) (*imageInfo, error) {
	return fetch(j, keyOf(kindImage, uint64(surfaceTextureID)), func() (*imageInfo, int64, error) {
		defer addSince(&j.Cost.Textures, time.Now())
		r, err := j.library.dats.Texture(surfaceTextureID)
		if err != nil {
			return nil, 0, err
		}
		j.Cost.BytesRead += int64(len(r.Data))
		j.lastImage = r
		info := &imageInfo{id: r.ID, indexed: r.Format.Indexed(), palette: r.DefaultPaletteID}
		if info.indexed {
			info.bands, info.colors = usedBands(r)
		}
		return info, int64(unsafe.Sizeof(*info)) + sliceBytes(info.bands), nil
	})
}

// textureSpec is all that a Texture depends on.
type textureSpec struct {
	image   *imageInfo
	style   mip.Style
	palette uint32 // 0 unless the image is indexed
	dye     *dye
}

// dyedBands yields the dyed bands that the image uses, and their palettes.
func (s textureSpec) dyedBands(yield func(band int, palette uint32) bool) {
	if s.dye == nil {
		return
	}
	for _, band := range s.image.bands {
		if id := s.dye[band]; id != 0 && !yield(int(band), id) {
			return
		}
	}
}

// key leaves out the dyes that do not show, so that everyone with the same skin
// shares the texture of their hands, whatever the colour of their hair.
func (s textureSpec) key() uint64 {
	h := hash(0).ids(s.image.id, s.palette, uint32(s.style.Cutoff)).flag(s.style.Wrap).flag(s.style.Holes)
	for band, id := range s.dyedBands {
		h = h.add(uint64(band)<<32 | uint64(id))
	}
	return uint64(h)
}

func (j *Job) texture(spec textureSpec) (*Texture, error) {
	key := spec.key()
	return fetch(j, keyOf(kindTexture, key), func() (*Texture, int64, error) {
		if j.texels != nil {
			t, err := j.bareTexture(spec)
			return t, int64(unsafe.Sizeof(*t) + unsafe.Sizeof(spec)), err
		}
		if t := j.library.survivors.find(key); t != nil {
			return t, t.Bytes(), nil
		}
		defer addSince(&j.Cost.Textures, time.Now())
		r, err := j.renderSurface(spec.image.id)
		if err != nil {
			return nil, 0, err
		}
		options := dat.ImageOptions{ClipMap: spec.style.Holes}
		if spec.image.indexed {
			if options.Palette, err = j.colors(spec); err != nil {
				return nil, 0, fmt.Errorf("image %08X: %w", r.ID, err)
			}
		}
		pixels, err := j.decode(r, options)
		if err != nil {
			return nil, 0, err
		}
		t := &Texture{Key: key}
		t.Width, t.Height, t.Levels = mip.Slot(pixels, spec.style)
		j.library.survivors.add(t)
		return t, t.Bytes(), nil
	})
}

func (j *Job) renderSurface(id uint32) (*dat.RenderSurface, error) {
	if j.lastImage != nil && j.lastImage.ID == id {
		return j.lastImage, nil
	}
	r, err := j.library.dats.RenderSurface(id)
	if err == nil {
		j.Cost.BytesRead += int64(len(r.Data))
	}
	return r, err
}

func (j *Job) decode(r *dat.RenderSurface, options dat.ImageOptions) (mip.Image, error) {
	image, err := j.library.dats.Image(r, options)
	if err != nil {
		return mip.Image{}, err
	}
	if image.Rect.Empty() {
		return mip.Image{}, fmt.Errorf("image %08X has no pixels", r.ID)
	}
	return mip.Image{Width: image.Rect.Dx(), Height: image.Rect.Dy(), Pix: image.Pix}, nil
}

// TerrainLevels returns a SurfaceTexture as RGBA at size×size, a power of two,
// and at every level down to 1×1, with no gutter. It is not cached.
func (j *Job) TerrainLevels(surfaceTextureID uint32, size int) ([][]byte, error) {
	return j.squareLevels(surfaceTextureID, size, true)
}

// MaskLevels is TerrainLevels for an alpha map, at one byte a texel.
func (j *Job) MaskLevels(surfaceTextureID uint32, size int) ([][]byte, error) {
	levels, err := j.squareLevels(surfaceTextureID, size, false)
	for i, rgba := range levels {
		mask := make([]byte, len(rgba)/4)
		for t := range mask {
			// Maps of one channel decode as opaque grey; any others are white with alpha.
			mask[t] = min(rgba[4*t], rgba[4*t+3])
		}
		levels[i] = mask
	}
	return levels, err
}

func (j *Job) squareLevels(surfaceTextureID uint32, size int, wrap bool) ([][]byte, error) {
	defer addSince(&j.Cost.Textures, time.Now())
	if size < 1 || size > maxTerrainSide || size&(size-1) != 0 {
		return nil, fmt.Errorf("texture size %d is not a power of two from 1 to %d", size, maxTerrainSide)
	}
	r, err := j.library.dats.Texture(surfaceTextureID)
	if err != nil {
		return nil, err
	}
	j.Cost.BytesRead += int64(len(r.Data))
	pixels, err := j.decode(r, dat.ImageOptions{})
	if err != nil {
		return nil, err
	}
	return mip.Square(pixels, size, wrap), nil
}
