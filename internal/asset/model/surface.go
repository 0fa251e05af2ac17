package model

import "acdream/dat"

// Blend says how a surface is combined with what is behind it.
type Blend uint8

// The blends, in drawing order.
const (
	Solid    Blend = iota
	Cutout         // alpha test; writes depth
	Alpha          // srcA, 1-srcA
	AlphaAdd       // srcA, 1
	Add            // 1, 1

	blendCount = iota
)

// clipCutoff is the alpha below which a clip map is not drawn.
const clipCutoff = 200

// Material is how one slot of a mesh is coloured.
type Material struct {
	Texture    *Texture   // nil for a solid colour
	Color      [3]float32 // multiplies the texture; white for an image
	Opacity    float32
	Luminosity float32 // added to the light
	Cutoff     float32 // discard texels with less alpha than this; 0 for none
	Wrap       bool    // else clamp
}

// surface is a dat.Surface with its render state worked out.
type surface struct {
	blend               Blend
	textured, clipMap   bool
	texture, palette    uint32
	color               [3]float32
	opacity, luminosity float32
	cutoff              uint8
}

// standIn is drawn for a surface or texture that cannot be read, since a grey
// wall is better than an invisible one.
func standIn() surface {
	return surface{textured: true, color: [3]float32{0.5, 0.5, 0.5}, opacity: 1}
}

func newSurface(r *dat.Surface) surface {
	s := surface{textured: r.Textured(), clipMap: r.Type&dat.SurfaceClipMap != 0, opacity: 1, luminosity: saturate(r.Luminosity)}
	if s.textured {
		s.texture, s.palette, s.color = r.TextureID, r.PaletteID, [3]float32{1, 1, 1}
	} else {
		s.color = [3]float32{float32(r.Color>>16&0xFF) / 0xFF, float32(r.Color>>8&0xFF) / 0xFF, float32(r.Color&0xFF) / 0xFF}
	}

	switch r.Type & (dat.SurfaceAlpha | dat.SurfaceAdditive) {
	case dat.SurfaceAlpha:
		s.blend = Alpha
	case dat.SurfaceAlpha | dat.SurfaceAdditive:
		s.blend = AlphaAdd
	case dat.SurfaceAdditive:
		s.blend = Add
	}
	if s.clipMap {
		s.cutoff = clipCutoff
		// What passes the test is nearly opaque and writes depth, so needs no blending.
		if s.blend == Solid || s.blend == Alpha {
			s.blend = Cutout
		}
	}
	if r.Type&dat.SurfaceTranslucent != 0 || r.Translucency > epsilon {
		s.opacity = 1 - saturate(r.Translucency)
		if s.blend == Solid || s.clipMap {
			s.blend, s.cutoff = Alpha, 0
		}
	}
	return s
}

// invisible reports whether drawing s would change nothing.
func (s *surface) invisible() bool { return s.opacity == 0 && s.blend != Add }

// saturate clamps v to [0, 1], and turns NaN into 0.
func saturate(v float32) float32 {
	if v > 0 {
		return min(v, 1)
	}
	return 0
}

// surfaces reads a list of Surface records.
func (j *Job) surfaces(ids []uint32, faults *faults) []surface {
	defer j.letGo(len(j.held))
	list := make([]surface, len(ids))
	for i, id := range ids {
		if record, err := j.surface(id); faults.add(err) {
			list[i] = standIn()
		} else {
			list[i] = newSurface(record)
		}
	}
	return list
}
