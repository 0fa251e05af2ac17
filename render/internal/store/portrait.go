package store

import (
	"errors"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/render/internal/gpu"
)

const (
	impostorBytes = int(unsafe.Sizeof(gpu.Impostor{}))
	// maxImpostors fill the largest texture that OpenGL 3.3 promises.
	maxImpostors = 1 << 20
)

// Portrait is a model.Portrait on the GPU.
type Portrait struct {
	// Index is its place among the materials.
	Index uint32
	counted
}

// HoldPortrait uploads a portrait. Each success must be matched by a ReleasePortraits.
func (s *Store) HoldPortrait(source *model.Portrait, a *Allowance) (*Portrait, error) {
	key := source.Texture.Key
	p := s.portraits[key]
	if p == nil {
		t, err := s.holdTexture(source.Texture, a)
		if err != nil {
			return nil, err
		}
		place, err := s.take(&s.materials, int(unsafe.Sizeof(gpu.Portrait{}))/materialBytes)
		if err != nil {
			s.release(&t.counted)
			return nil, err
		}
		record := []gpu.Portrait{{
			Rect: t.rect, Page: t.page, MaxStep: t.maxStep, Bearings: float32(source.Bearings),
			Center: source.Center, HalfHeightM: source.HalfHeightM, RadiusM: source.RadiusM,
			Limits: mgl32.Vec3{source.Last.Min, source.Last.Ideal, source.Last.Max}, PartScale: source.PartScale,
		}}
		if t.texels == 0 { // the atlas is full, and a blank card is worse than none
			record[0].RadiusM = 0
		}
		s.write(gpu.Materials, place.first*materialBytes, gpu.Bytes(record), a)
		p = &Portrait{Index: uint32(place.first), counted: counted{needs: []*counted{&t.counted}}}
		s.portraits[key] = p
		p.free = func() {
			delete(s.portraits, key)
			s.materials.give(place)
		}
	}
	s.hold(&p.counted)
	return p, nil
}

// ReleasePortraits gives up portraits that were held.
func (s *Store) ReleasePortraits(portraits []*Portrait) {
	for _, p := range portraits {
		s.release(&p.counted)
	}
}

// Impostors is a run of impostors on the GPU. They have one owner.
type Impostors struct{ place extent }

// First returns the index of the first.
func (i Impostors) First() int32 { return int32(i.place.first) }

// AllocImpostors readies the device for impostors. It must be an Enhanced one.
func (s *Store) AllocImpostors() error {
	s.impostors = newRanges(maxImpostors)
	return s.device.AllocBuffer(gpu.Impostors, maxImpostors*impostorBytes)
}

// PutImpostors uploads impostors.
func (s *Store) PutImpostors(impostors []gpu.Impostor, a *Allowance) (Impostors, error) {
	e, ok := s.impostors.take(len(impostors))
	if !ok {
		return Impostors{}, errors.New("there is no room for more impostors")
	}
	s.write(gpu.Impostors, e.first*impostorBytes, gpu.Bytes(impostors), a)
	return Impostors{e}, nil
}

// FreeImpostors gives their room back. The zero Impostors has none.
func (s *Store) FreeImpostors(i Impostors) { s.impostors.give(i.place) }
