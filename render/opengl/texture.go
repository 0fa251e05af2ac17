package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

var formats = [gpu.TextureCount]struct {
	target, given uint32
	stored, wrap  int32
}{
	gpu.Atlas:         {gl.TEXTURE_2D_ARRAY, gl.RGBA, gl.RGBA8, gl.CLAMP_TO_EDGE},
	gpu.TerrainColors: {gl.TEXTURE_2D_ARRAY, gl.RGBA, gl.RGBA8, gl.REPEAT},
	gpu.TerrainMasks:  {gl.TEXTURE_2D_ARRAY, gl.RED, gl.R8, gl.CLAMP_TO_EDGE},
	gpu.FarColor:      {gl.TEXTURE_2D, gl.RGB, gl.RGBA8, gl.CLAMP_TO_EDGE},
	gpu.FarSlope:      {gl.TEXTURE_2D, gl.RG, gl.RG8, gl.CLAMP_TO_EDGE},
	gpu.Glyphs:        {gl.TEXTURE_2D, gl.RED, gl.R8, gl.CLAMP_TO_EDGE},
	gpu.Icons:         {gl.TEXTURE_2D, gl.RGBA, gl.RGBA8, gl.CLAMP_TO_EDGE},
	gpu.FarWater:      {gl.TEXTURE_2D, gl.RED, gl.R8, gl.CLAMP_TO_EDGE},
	gpu.FarShade:      {gl.TEXTURE_2D, gl.RED, gl.R8, gl.CLAMP_TO_EDGE},
	gpu.FarMorph:      {gl.TEXTURE_2D, gl.RED, gl.R8, gl.CLAMP_TO_EDGE},
	gpu.Canopy:        {gl.TEXTURE_2D, gl.RGBA, gl.RGBA8, gl.CLAMP_TO_EDGE},
	gpu.Grain:         {gl.TEXTURE_2D, gl.RGBA, gl.RGBA8, gl.REPEAT},
	gpu.PlanetColors:  {gl.TEXTURE_2D, gl.RGBA, gl.RGBA8, gl.CLAMP_TO_EDGE},
	gpu.PlanetSlopes:  {gl.TEXTURE_2D, gl.RGBA, gl.RGBA8, gl.CLAMP_TO_EDGE},
	gpu.Globe:         {gl.TEXTURE_2D, gl.RGBA, gl.RGBA8, gl.REPEAT},
}

// pointer is gl.Ptr without its reflection and its allocation.
func pointer[T any](values []T) unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(values)) }

func (d *device) bind(t gpu.Texture) {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(t))
	gl.BindTexture(formats[t].target, d.textures[t].id)
}

func (d *device) AllocTexture(t gpu.Texture, size gpu.Extent) error {
	if t == gpu.Atlas {
		d.atlas = atlasUse{limit: size.Layers}
		size.Layers = min(size.Layers, max(firstPages, d.textures[t].size.Layers))
	}
	return d.allocTexture(t, size)
}

func (d *device) allocTexture(t gpu.Texture, size gpu.Extent) error {
	if d.textures[t].size == size {
		return nil
	}
	d.textures[t].size = gpu.Extent{}
	forgetErrors()
	d.bind(t)
	f := formats[t]
	// The filter comes first: from it, Mesa guesses whether to make room for levels.
	gl.TexParameteri(f.target, gl.TEXTURE_MAX_LEVEL, int32(size.Levels-1))
	gl.TexParameteri(f.target, gl.TEXTURE_WRAP_S, f.wrap)
	gl.TexParameteri(f.target, gl.TEXTURE_WRAP_T, f.wrap)
	d.filter(t)
	for level := range int32(size.Levels) {
		w, h := int32(size.Width)>>level, int32(size.Height)>>level
		if f.target == gl.TEXTURE_2D {
			gl.TexImage2D(f.target, level, f.stored, w, h, 0, f.given, gl.UNSIGNED_BYTE, nil)
		} else {
			gl.TexImage3D(f.target, level, f.stored, w, h, int32(size.Layers), 0, f.given, gl.UNSIGNED_BYTE, nil)
		}
	}
	if err := glError("allocating a texture"); err != nil {
		return err
	}
	d.textures[t].size = size
	return nil
}

// filter sets the bound texture's filtering to the target's.
func (d *device) filter(t gpu.Texture) {
	minify, anisotropy := int32(gl.LINEAR_MIPMAP_NEAREST), float32(max(1, d.target.Anisotropy))
	switch {
	case t == gpu.Glyphs, t == gpu.Icons, t == gpu.FarShade, t >= gpu.PlanetColors:
		minify, anisotropy = gl.LINEAR, 1
	case t == gpu.Grain && d.info.Software: // noise hides the step from one level to the next
	case d.target.Trilinear:
		minify = gl.LINEAR_MIPMAP_LINEAR
	}
	gl.TexParameteri(formats[t].target, gl.TEXTURE_MIN_FILTER, minify)
	if d.maxAnisotropy > 0 {
		gl.TexParameterf(formats[t].target, gl.TEXTURE_MAX_ANISOTROPY, min(anisotropy, d.maxAnisotropy))
	}
}

func (d *device) WriteTexture(t gpu.Texture, a gpu.Area, data []byte) {
	d.layer.stale = d.layer.stale || readByUI(t)
	if t == gpu.Atlas {
		d.atlas.written = max(d.atlas.written, a.Layer+1)
		d.reserveAtlas(d.atlas.written)
	}
	d.bind(t)
	f := formats[t]
	level, x, y, w, h := int32(a.Level), int32(a.X), int32(a.Y), int32(a.Width), int32(a.Height)
	if f.target == gl.TEXTURE_2D {
		gl.TexSubImage2D(f.target, level, x, y, w, h, f.given, gl.UNSIGNED_BYTE, pointer(data))
	} else {
		gl.TexSubImage3D(f.target, level, x, y, int32(a.Layer), w, h, 1, f.given, gl.UNSIGNED_BYTE, pointer(data))
	}
}
