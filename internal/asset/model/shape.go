package model

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// maxLevels is twice the longest of retail's degrade tables.
const maxLevels = 16

// Shape is one GfxObj at every level of detail. Models share it unless it is
// dyed or retextured.
type Shape struct {
	Key        uint64
	Levels     []Level // nearest first; one endless level if the GfxObj has no table
	SortCenter mgl32.Vec3
	Bounds     Sphere      // holds every level, however a billboard is turned
	Solid      *dat.GfxObj // level 0's record, for collision; nil if unreadable

	faults faults
}

func (s *Shape) ownBytes() int64 {
	bytes := int64(unsafe.Sizeof(*s)) + sliceBytes(s.Levels)
	for skin := range s.skins {
		bytes += skin.ownBytes()
	}
	return bytes
}

func (s *Shape) skins(yield func(*Skin) bool) {
	for _, l := range s.Levels {
		if l.Skin != nil && !yield(l.Skin) {
			return
		}
	}
}

// shape returns a GfxObj as the data files have it.
func (j *Job) shape(id uint32, shell bool) (*Shape, error) {
	key := uint64(hash(0).ids(id).flag(shell))
	return fetch(j, keyOf(kindShape, key), func() (*Shape, int64, error) {
		root, err := j.gfxObj(id)
		if err != nil {
			return nil, 0, err
		}
		s := &Shape{Key: key, Solid: root}
		table := j.degrades(id, root, &s.faults)
		if first, err := j.gfxObj(table[0].ID); err == nil {
			s.Solid = first
		}
		s.Solid = solidRecord(s.Solid)
		if finite(s.Solid.SortCenter) {
			s.SortCenter = s.Solid.SortCenter
		}
		for _, d := range table {
			level := Level{nil, Fixed, d.MinDist, d.IdealDist, d.MaxDist}
			if d.DegradeMode > uint32(Fixed) && d.DegradeMode <= uint32(AboutZ) {
				level.Mode = Mode(d.DegradeMode)
			}
			if d.ID != 0 {
				if mesh, err := j.levelMesh(d.ID, s.Solid.Surfaces, shell); !s.faults.add(err) {
					level.Skin = j.skin(mesh, undressed(), &s.faults)
				}
			}
			s.Levels = append(s.Levels, level)
		}
		s.Bounds = enclose(s.levelBounds)
		return s, s.ownBytes(), nil
	})
}

// degrades returns a GfxObj's levels, of which there is at least one.
func (j *Job) degrades(id uint32, root *dat.GfxObj, faults *faults) []dat.Degrade {
	defer j.letGo(len(j.held))
	if root.DegradeID != 0 {
		if table, err := j.degradeTable(root.DegradeID); !faults.add(err) && len(table.Degrades) > 0 {
			return table.Degrades[:min(len(table.Degrades), maxLevels)]
		}
	}
	endless := float32(math.Inf(1))
	return []dat.Degrade{{ID: id, MinDist: endless, IdealDist: endless, MaxDist: endless}}
}

// levelMesh returns the mesh of one level. The game draws every level with the
// surfaces of the first, so a level's own list matters only where it is longer.
func (j *Job) levelMesh(id uint32, surfaces []uint32, shell bool) (*Mesh, error) {
	mark := len(j.held)
	record, err := j.gfxObj(id)
	j.letGo(mark) // the mesh keeps none of it
	if err != nil {
		return nil, err
	}
	if len(record.Surfaces) > len(surfaces) {
		surfaces = slices.Concat(surfaces, record.Surfaces[len(surfaces):])
	}
	key := uint64(id)<<32 | uint64(hash(0).ids(surfaces...).flag(shell))>>32
	mesh, err := j.mesh(key, surfaces, geometry{vertices: record.VertexArray.Vertices, polygons: record.Polygons, shell: shell})
	if err != nil {
		return nil, fmt.Errorf("GfxObj %08X: %w", id, err)
	}
	return mesh, nil
}

func (s *Shape) levelBounds(yield func(Sphere) bool) {
	for _, l := range s.Levels {
		if l.Skin == nil {
			continue
		}
		bounds := l.Skin.Mesh.Bounds
		if l.Mode != Fixed { // it swings about the part's origin
			bounds = Sphere{Radius: bounds.Center.Len() + bounds.Radius}
		}
		if !yield(bounds) {
			return
		}
	}
}

// dress returns base in an outfit, or base itself if that changes nothing.
func (j *Job) dress(base *Shape, o outfit, faults *faults) *Shape {
	if o.dye != nil && !j.takesDye(base, o) {
		o.dye = nil
	}
	if o.dye == nil && !slices.ContainsFunc(o.appearance.Textures, func(s TextureSwap) bool { return int(s.Part) == o.part }) {
		return base
	}
	dressed := *base
	dressed.Levels = slices.Clone(base.Levels)
	for i, level := range base.Levels {
		if level.Skin == nil {
			continue
		}
		if skin := j.skin(level.Skin.Mesh, o, faults); skin.Key != level.Skin.Key {
			dressed.Levels[i].Skin = skin
			dressed.Key = uint64(hash(dressed.Key).add(skin.Key))
		}
	}
	if dressed.Key == base.Key {
		return base
	}
	return &dressed
}

// takesDye reports whether a part is painted from the Appearance's base
// palette, before or after its texture swaps. Other parts keep their colours.
func (j *Job) takesDye(s *Shape, o outfit) bool {
	defer j.letGo(len(j.held))
	for skin := range s.skins {
		for _, slot := range skin.Mesh.slots {
			for _, id := range [...]uint32{slot.texture, o.appearance.texture(o.part, slot.texture)} {
				if id == 0 {
					continue
				}
				if image, err := j.image(id); err == nil && image.indexed && slot.paletteOf(image) == o.appearance.Palette {
					return true
				}
			}
		}
	}
	return false
}
