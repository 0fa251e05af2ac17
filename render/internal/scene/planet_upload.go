package scene

import (
	"errors"
	"slices"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/planet/geology"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

// planetStore is what the scene holds of the planet. The GPU's share is
// allocated with the first patch, so that play on Dereth pays nothing for it.
type planetStore struct {
	patches          map[uint64]*planetPatch // by the tile's code
	slots            [planet.MaxPatches]bool
	contacts         planet.Contacts
	globe            bool
	bytes            int64
	textures, warmed int // how many have been allocated, and how many shaders drawn with
}

// Contacts returns the ground of the planet that can be stood on.
func (s *Scene) Contacts() planet.Contacts { return s.planet.contacts }

// HasGlobe reports whether the picture of the whole planet is on the GPU.
func (s *Scene) HasGlobe() bool { return s.planet.globe }

// PlanetPatch returns a tile's patch if it is on the GPU, and otherwise nil.
func (s *Scene) PlanetPatch(t far.Tile) *planet.Patch {
	if p := s.planet.patches[t.Code()]; p != nil {
		return p.source.Patch
	}
	return nil
}

func newPlanetResident(b bundle.Bundle) resident {
	switch b := b.(type) {
	case *bundle.PlanetPatch:
		return &planetPatch{source: b, slot: -1}
	case *bundle.Contact:
		return &contact{b}
	case *bundle.Globe:
		return &globe{b}
	}
	return &field{b}
}

// allocPlanet takes one frame for each texture, as a software renderer needs 10 ms to clear it.
func (s *Scene) allocPlanet() error {
	atlas := gpu.Extent{Width: gpu.PlanetAtlasSize, Height: gpu.PlanetAtlasSize, Layers: 1, Levels: 1}
	textures := [...]gpu.Texture{gpu.PlanetColors, gpu.PlanetSlopes}
	if i := s.planet.textures; i < len(textures) {
		if err := s.device.AllocTexture(textures[i], atlas); err != nil {
			return err
		}
		s.planet.textures++
		return store.ErrLater
	}
	if s.planet.patches != nil {
		return nil
	}
	if err := s.device.AllocBuffer(gpu.PlanetVertices, planet.MaxPatches*planet.PatchVertices*planet.VertexBytes); err != nil {
		return err
	}
	s.planet.patches = map[uint64]*planetPatch{}
	return nil
}

type planetPatch struct {
	source *bundle.PlanetPatch
	slot   int
}

func (p *planetPatch) bundle() bundle.Bundle { return p.source }

func (p *planetPatch) upload(s *Scene, a *store.Allowance) error {
	if err := s.allocPlanet(); err != nil {
		return err
	}
	if p.slot = slices.Index(s.planet.slots[:], false); p.slot < 0 {
		return errors.New("the GPU has no room for more of the planet")
	}
	const side = planet.PatchTexels
	area := gpu.Area{X: p.slot % gpu.PlanetSlotsWide * side, Y: p.slot / gpu.PlanetSlotsWide * side, Width: side, Height: side}
	s.device.WriteBuffer(gpu.PlanetVertices, p.slot*planet.PatchVertices*planet.VertexBytes, gpu.Bytes(p.source.Vertices))
	s.device.WriteTexture(gpu.PlanetColors, area, p.source.Colors)
	s.device.WriteTexture(gpu.PlanetSlopes, area, p.source.Slopes)
	a.Spent += int(p.source.Bytes())
	s.planet.bytes += p.source.Bytes()
	s.planet.slots[p.slot] = true
	s.planet.patches[p.source.Tile.Code()] = p
	return nil
}

func (p *planetPatch) leave(s *Scene) {
	if p.slot >= 0 {
		s.planet.bytes -= p.source.Bytes()
		s.planet.slots[p.slot] = false
		delete(s.planet.patches, p.source.Tile.Code())
	}
}

type contact struct{ source *bundle.Contact }

func (c *contact) bundle() bundle.Bundle { return c.source }

func (c *contact) upload(s *Scene, _ *store.Allowance) error {
	if s.planet.contacts == nil {
		s.planet.contacts = planet.Contacts{}
	}
	s.planet.contacts[c.source.Tile] = c.source.Contact
	return nil
}

func (c *contact) leave(s *Scene) { delete(s.planet.contacts, c.source.Tile) }

type globe struct{ source bundle.Bundle }

func (g *globe) bundle() bundle.Bundle { return g.source }

func (g *globe) upload(s *Scene, a *store.Allowance) error {
	const width, height = geology.GlobeWidth, geology.GlobeHeight
	if err := s.device.AllocTexture(gpu.Globe, gpu.Extent{Width: width, Height: height, Layers: 1, Levels: 1}); err != nil {
		return err
	}
	s.device.WriteTexture(gpu.Globe, gpu.Area{Width: width, Height: height}, g.source.(*bundle.Globe).Texels)
	a.Spent += int(g.source.Bytes())
	g.source, _ = bundle.Slim(g.source)
	s.planet.globe = true
	return nil
}

func (*globe) leave(s *Scene) { s.planet.globe = false }

// field has nothing to draw. It is held only so that a restart of streaming need not erode it again.
type field struct{ source bundle.Bundle }

func (f *field) bundle() bundle.Bundle               { return f.source }
func (*field) upload(*Scene, *store.Allowance) error { return nil }
func (*field) leave(*Scene)                          {}
