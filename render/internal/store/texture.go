package store

import (
	"bytes"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
)

const whiteSlot = 18

// whiteTexture is the image of a solid colour.
func whiteTexture() *model.Texture {
	texels := bytes.Repeat([]byte{0xFF}, 4*whiteSlot*whiteSlot)
	return &model.Texture{Width: 16, Height: 16, Levels: [][]byte{texels, texels[:len(texels)/4]}}
}

type texture struct {
	rect    mgl32.Vec4
	page    float32
	maxStep float32
	counted
}

func (t *texture) material(m *model.Material) gpu.Material {
	step := t.maxStep
	if !m.Wrap {
		step = -step
	}
	return gpu.Material{
		Rect: t.rect, Color: mgl32.Vec3(m.Color).Vec4(m.Opacity),
		Page: t.page, MaxStep: step, Cutoff: m.Cutoff, Luminosity: m.Luminosity,
	}
}

// holdTexture never fails for lack of room: a blurred or even a blank surface
// is better than a missing landblock.
func (s *Store) holdTexture(source *model.Texture, a *Allowance) (*texture, error) {
	t := s.textures[source.Key]
	if t == nil {
		if source.Levels == nil {
			return nil, bundle.ErrSlim
		}
		if a.Exhausted() {
			return nil, ErrLater
		}
		t = s.placeTexture(source, a)
	}
	s.hold(&t.counted)
	return t, nil
}

func (s *Store) placeTexture(source *model.Texture, a *Allowance) *texture {
	// An unused skin still holds its images, and must not be why a new one is blurred.
	crowded := func() bool { return s.heldTexels > s.atlas.size*7/8 }
	for crowded() && s.idle.Len() > 0 {
		s.evict()
	}
	// Halving early leaves room for four times as many.
	skip := 0
	if crowded() {
		skip = 1
	}
	var place *slot
	for ; skip < len(source.Levels); skip++ {
		w, h := slotSize(source, skip)
		for place = s.atlas.take(w, h); place == nil && (s.evict() || s.atlas.openPage()); {
			place = s.atlas.take(w, h)
		}
		if place != nil {
			break
		}
	}
	if skip > 0 {
		s.shrunk++
	}

	t := &texture{rect: s.white.rect, page: s.white.page, maxStep: s.white.maxStep}
	if place != nil {
		t = s.writeTexture(source, skip, place, a)
	}
	key := source.Key
	s.textures[key] = t
	t.free = func() {
		if delete(s.textures, key); place != nil {
			s.atlas.give(place)
		}
	}
	return t
}

func slotSize(t *model.Texture, level int) (width, height int) {
	return t.Width * 9 / 8 >> level, t.Height * 9 / 8 >> level
}

// writeTexture uploads a texture without its first skip levels.
func (s *Store) writeTexture(source *model.Texture, skip int, place *slot, a *Allowance) *texture {
	levels := source.Levels[skip:]
	for i, texels := range levels {
		s.device.WriteTexture(gpu.Atlas, gpu.Area{
			Level: i, Layer: place.page, X: place.x >> i, Y: place.y >> i, Width: place.width >> i, Height: place.height >> i,
		}, texels)
		a.Spent += len(texels)
	}
	w, h := float32(source.Width>>skip), float32(source.Height>>skip)
	// A little short of the last level, so that rounding never blends in the next.
	const margin = 0.95
	return &texture{
		rect:    mgl32.Vec4{float32(place.x) + w/16, float32(place.y) + h/16, w, h}.Mul(1.0 / pageSize),
		page:    float32(place.page),
		maxStep: margin * float32(int(1)<<(len(levels)-1)) / pageSize,
		counted: counted{texels: place.area()},
	}
}

// Image is a texture that is held by itself, for no mesh. The zero Image is none.
type Image struct{ texture *texture }

// HoldImage uploads a texture. Each success must be matched by a ReleaseImage.
func (s *Store) HoldImage(source *model.Texture, a *Allowance) (Image, error) {
	t, err := s.holdTexture(source, a)
	return Image{t}, err
}

// ReleaseImage gives up an image.
func (s *Store) ReleaseImage(i Image) {
	if i.texture != nil {
		s.release(&i.texture.counted)
	}
}

// Material tells a shader where the image is, and that it wraps.
func (i Image) Material() gpu.Material { return i.texture.material(&model.Material{Wrap: true}) }
