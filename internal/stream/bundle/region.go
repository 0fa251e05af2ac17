package bundle

import (
	"bytes"
	"errors"
	"fmt"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/asset/sound"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/sky"
)

// TerrainSize is the side of every terrain texture and mask, as in retail.
const TerrainSize = 512

// Region is what every landblock shares: the ground's textures, and the sky.
type Region struct {
	Desc *dat.RegionDesc
	// Colors and Masks hold a mip chain for each layer. One that could not be
	// read is a plain grey.
	Colors   [ground.Types][][]byte
	Masks    [][][]byte
	Sky      map[uint32]*model.Model
	Tunnel   *model.Model // portal space, or nil
	Grain    [][]byte     // see far.Grain
	Details  [model.DetailKinds]model.DetailTexture
	Ambience *sound.Ambience
	Faults   []error
}

// Key implements Bundle.
func (*Region) Key() Key { return RegionKey }

// Bytes implements Bundle.
func (r *Region) Bytes() int64 {
	return int64(4*len(r.Colors)+len(r.Masks)) * TerrainSize * TerrainSize * 4 / 3
}

func readRegion(dats *dat.Set) (*dat.RegionDesc, error) {
	desc, err := dats.RegionDesc(dat.RegionID)
	switch {
	case err != nil:
		return nil, err
	case len(desc.TexMerge.TerrainDesc) == 0:
		return nil, errors.New("the Region names no terrain textures")
	case len(ground.Masks(&desc.TexMerge)) > ground.MaxMasks:
		return nil, fmt.Errorf("the Region has over %d terrain masks", ground.MaxMasks)
	}
	return desc, nil
}

func (l *load) regionBundle() *Region {
	r := &Region{Desc: l.desc, Sky: map[uint32]*model.Model{}, Grain: far.Grain()}
	done := timed(&l.cost.Terrain)
	colors := l.nearColors()
	r.Colors = colors.levels
	l.fault(colors.faults...)
	done()
	for _, mask := range ground.Masks(&l.desc.TexMerge) {
		r.Masks = append(r.Masks, l.levels(l.assets.MaskLevels, mask.TextureID, 1))
	}
	for _, id := range sky.ModelIDs(l.desc) {
		if m := l.model(model.Look{ID: id}); m != nil {
			r.Sky[id] = m
		}
	}
	for kind := range model.DetailKinds {
		var err error
		r.Details[kind], err = l.assets.DetailTexture(&l.desc.TexMerge, kind)
		l.fault(err)
	}
	tunnel, err := l.assets.Tunnel()
	l.fault(err)
	r.Tunnel = tunnel
	ambience, faults := l.assets.Ambience(l.desc)
	l.fault(faults...)
	r.Ambience, r.Faults = ambience, l.faults
	return r
}

func (l *load) levels(build func(uint32, int) ([][]byte, error), id uint32, channels int) [][]byte {
	levels, err := build(id, TerrainSize)
	if err == nil {
		return levels
	}
	l.fault(err)
	for side := TerrainSize; side > 0; side /= 2 {
		levels = append(levels, bytes.Repeat([]byte{0x80}, side*side*channels))
	}
	return levels
}

// model returns nil for one that cannot be read. What is wrong is noted, and
// the rest of the bundle is built without it.
func (l *load) model(look model.Look) *model.Model {
	m, err := l.assets.Model(look)
	if err != nil {
		l.fault(err)
		return nil
	}
	l.fault(m.Faults...)
	return m
}
