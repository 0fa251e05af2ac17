package bundle

import (
	"sync"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
)

// terrainColors is each terrain type's mip chain.
type terrainColors struct {
	levels [ground.Types][][]byte
	faults []error
}

// colorSource decodes the terrain's textures once for the region and the relief,
// which load side by side where there are cores for it.
type colorSource struct {
	mu      sync.Mutex     // held while they are decoded
	palette *far.Palette   // their means
	spare   *terrainColors // what the relief's load has decoded, until the region's takes it
}

// nearColors returns the textures, and keeps none.
func (l *load) nearColors() *terrainColors {
	c := &l.colors
	c.mu.Lock()
	defer c.mu.Unlock()
	colors := c.spare
	c.spare = nil
	if colors == nil {
		colors, c.palette = l.buildColors()
	}
	return colors
}

// farColors takes the far colours from the near textures, so that the two match.
func (l *load) farColors() *far.Palette {
	c := &l.colors
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.palette == nil {
		c.spare, c.palette = l.buildColors()
	}
	return c.palette
}

func (l *load) buildColors() (*terrainColors, *far.Palette) {
	own := &load{assets: l.library.Job()} // the faults are the region's, whoever finds them
	colors, palette := new(terrainColors), new(far.Palette)
	byID := map[uint32][][]byte{} // types may share a texture
	for t := range colors.levels {
		id := ground.Descriptor(&l.desc.TexMerge, t).TextureID
		if byID[id] == nil {
			byID[id] = own.levels(own.assets.TerrainLevels, id, 4)
		}
		levels := byID[id]
		colors.levels[t] = levels
		palette[t] = [3]uint8(levels[len(levels)-1])
	}
	colors.faults = own.faults
	return colors, palette
}
