// Package scene holds what is on the GPU, and turns it into one draw list a
// frame: it culls, picks levels of detail, and batches.
//
// There is one total order of drawing, which depends on the camera and on dat
// ids but never on the order of loading. Each optimisation only leaves out what
// could not show, so switching one off changes no pixel.
package scene

import (
	"errors"
	"math/bits"

	"acdream/dat"
	"acdream/internal/asset/sound"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/budget"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

// Scene belongs to the main thread.
type Scene struct {
	device gpu.Device
	store  *store.Store
	tiles  [far.AllEdges + 1]gpu.Span // the indices of a tile, by its stitched sides

	queue            []*upload
	residents        map[bundle.Key]resident
	region           *region
	relief           *bundle.Relief
	apron, flatApron [1]gpu.Span
	patches          [far.Splittable]*patch
	morph            morphing
	cover            *far.Cover
	tree             tileTree
	blocks           map[land.Block]*block
	absent           map[land.Block]bool
	figures          figures
	emitters         emitters
	impostors        impostors
	planet           planetStore
	enhanced         bool                   // the device can draw that look
	filled           [gpu.TextureCount]bool // by an overlayMap

	order     []*block // nearest first from orderFrom
	orderFrom land.Block
	frame     frame
}

// New allocates all that a device will ever hold, which takes a while the first
// time. withFar says whether there will be far terrain.
func New(device gpu.Device, budgets budget.Set, withFar bool) (*Scene, error) {
	st, err := store.New(device, budgets)
	if err != nil {
		return nil, err
	}
	s := &Scene{
		device: device, store: st, enhanced: device.Info().Enhanced,
		residents: map[bundle.Key]resident{}, blocks: map[land.Block]*block{},
		figures:  figures{models: map[uint64]*figureModel{}, extras: map[uint64]*heldShape{}},
		emitters: emitters{maxEmitters: int(budgets.Emitters), maxParticles: int(budgets.Particles)},
	}
	indices := gpu.QuadIndices(ground.MaxQuads)
	for edges := range s.tiles {
		tile := far.Indices(far.Edges(edges))
		s.tiles[edges] = gpu.Span{First: int32(len(indices)), Count: int32(len(tile))}
		indices = append(indices, tile...)
	}
	mapSize := 1
	if withFar {
		mapSize = far.MapSize
	}
	err = errors.Join(
		device.AllocBuffer(gpu.GroundIndices, len(gpu.Bytes(indices))),
		device.AllocTexture(gpu.TerrainColors, square(bundle.TerrainSize, ground.Types)),
		device.AllocTexture(gpu.TerrainMasks, square(bundle.TerrainSize, ground.MaxMasks)),
		device.AllocTexture(gpu.FarColor, square(mapSize, 1)),
		device.AllocTexture(gpu.FarSlope, square(mapSize, 1)),
	)
	if err == nil && s.enhanced {
		err = s.allocEnhanced(withFar)
	}
	if err != nil {
		return nil, err
	}
	device.WriteBuffer(gpu.GroundIndices, 0, gpu.Bytes(indices))
	return s, nil
}

func square(side, layers int) gpu.Extent {
	return gpu.Extent{Width: side, Height: side, Layers: layers, Levels: bits.Len(uint(side))}
}

// Region returns the Region once it has been uploaded, and nil until then.
func (s *Scene) Region() *dat.RegionDesc {
	if s.region == nil {
		return nil
	}
	return s.region.source.Desc
}

// Ambience returns the Region's sounds once it has been uploaded, and nil until then.
func (s *Scene) Ambience() *sound.Ambience {
	if s.region == nil {
		return nil
	}
	return s.region.source.Ambience
}

// Relief returns the whole map's shape and colour, or nil.
func (s *Scene) Relief() *bundle.Relief { return s.relief }

// Landblock returns a landblock that is on the GPU, or nil.
func (s *Scene) Landblock(b land.Block) *bundle.Landblock {
	if resident := s.blocks[b]; resident != nil {
		return resident.source
	}
	return nil
}

// Landblocks counts those on the GPU.
func (s *Scene) Landblocks() int { return len(s.blocks) }

// HasFar reports whether far terrain covers the map.
func (s *Scene) HasFar() bool { return s.cover != nil && s.relief != nil }

// fixedBytes is the size of the terrain's textures, which no budget covers.
func (s *Scene) fixedBytes() (bytes int64) {
	if s.region != nil {
		bytes += s.region.source.Bytes()
	}
	if s.relief != nil {
		bytes += (4 + 2 + 1) * far.MapSize * far.MapSize * 4 / 3
	}
	if s.filled[gpu.FarShade] {
		bytes += far.HalfSize * far.HalfSize
	}
	if s.filled[gpu.Canopy] {
		bytes += new(bundle.Canopy).Bytes()
	}
	return bytes + s.planet.bytes
}

// Usage is how much of the GPU's budgets is taken.
func (s *Scene) Usage() store.Usage {
	usage := s.store.Usage()
	usage.Fixed = s.fixedBytes()
	return usage
}
