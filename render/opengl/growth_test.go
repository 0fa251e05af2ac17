//go:build linux

package opengl

import (
	"testing"

	"acdream/render/internal/gpu"
)

func TestStorageGrowsWithWhatIsWrittenAndKeepsIt(t *testing.T) {
	s := newSwatch(t)
	const pages, bytes = 12, 64 << 20
	for _, err := range []error{
		s.AllocTexture(gpu.Atlas, gpu.Extent{Width: pageSide, Height: pageSide, Layers: pages, Levels: pageLevels}),
		s.AllocBuffer(gpu.MeshIndices, bytes),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	s.WriteBuffer(gpu.MeshIndices, 0, gpu.Bytes(gpu.QuadIndices(1)))
	s.paint(gpu.Area{Width: pageSide, Height: pageSide}, 128, 255)
	s.material.Luminosity = 1
	s.wantRed("at first", 0.5)
	before := s.Info().ReservedBytes
	if layers := s.textures[gpu.Atlas].size.Layers; before > bytes/4 || layers == pages {
		t.Errorf("%d bytes and %d pages are reserved before they are needed", before, layers)
	}

	s.paint(gpu.Area{Layer: pages - 1, Width: pageSide, Height: pageSide}, 64, 255)
	s.WriteBuffer(gpu.MeshIndices, bytes/4, make([]byte, 2))
	s.wantRed("after growing", 0.5)
	s.material.Page = pages - 1
	s.wantRed("on the last page", 0.25)
	if after := s.Info().ReservedBytes; after < before+bytes/8 {
		t.Errorf("the reserve went from %d to %d", before, after)
	}
}

func TestTheAtlasGrowsAheadOfNeedOnlyWhileThePlayerWaits(t *testing.T) {
	s := newSwatch(t)
	if err := s.AllocTexture(gpu.Atlas, gpu.Extent{Width: pageSide, Height: pageSide, Layers: 12, Levels: pageLevels}); err != nil {
		t.Fatal(err)
	}
	s.paint(gpu.Area{Layer: firstPages - 1, Width: pageSide, Height: pageSide}, 255, 255)
	for _, waiting := range []bool{false, true} {
		gpu.EffectsOf(&s.list).Waiting = waiting
		s.color()
		if pages := s.textures[gpu.Atlas].size.Layers; (pages > firstPages) != waiting {
			t.Errorf("with waiting %v there are %d pages", waiting, pages)
		}
	}
}
