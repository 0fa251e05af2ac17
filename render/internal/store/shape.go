package store

import (
	"acdream/internal/asset/model"
	"acdream/render/internal/gpu"
)

// Shape is a model.Shape with every level on the GPU, so that changing level
// never loads anything. It keeps none of the loader's memory alive.
type Shape struct {
	Levels []Level
	// Rule is the shape's distances and sort centre, without its skins. Every dye
	// of a mesh shares one, so that a crowd finds it in the CPU's cache.
	Rule *model.Shape

	bias float32  // that the levels' Limits are for
	few  [4]Level // holds Levels, usually, to spare a cache miss
	counted
}

// Level is one level of detail. Its Mesh is nil if it draws nothing.
type Level struct {
	Mesh *Mesh
	Skin uint32 // its first material
	Mode model.Mode
	// Limit is the distance at which it ends, at the bias of the last LevelAt.
	Limit float32
}

// LevelAt is the Rule's, without the cache misses of going there. s must have levels.
func (s *Shape) LevelAt(distance, scaleZ, degradeDistance, bias float32) int {
	if bias != s.bias {
		s.setBias(bias)
	}
	d := distance/scaleZ - degradeDistance
	if d < 0 {
		d = 0
	}
	i := 0
	for i < len(s.Levels)-1 && !(d < s.Levels[i].Limit) {
		i++
	}
	return i
}

func (s *Shape) setBias(bias float32) {
	s.bias = bias
	for i := range s.Levels {
		s.Levels[i].Limit = s.Rule.Levels[i].Limit(bias)
	}
}

// Mesh is a model.Mesh on the GPU.
type Mesh struct {
	// Kinds has a bit for each of the Batches that is in use. It shares the first cache line with the usual one.
	Kinds uint8
	// Batches gather the mesh's instances during a frame, by BatchKind.
	Batches [SeeThrough | Styled + 1]Batch
	Radius  float32
	// Opaque joins the runs that write depth, for one draw of its shadow.
	Opaque Run
	// Casters gathers the instances that cast shadows.
	Casters []gpu.Instance
	Key     uint64
	Indices int
	Detail  model.Detail
	Runs    []Run
	few     [2]Run // holds Runs, usually, to spare a cache miss
	counted
}

// BatchKind is a set of the things that keep instances of a mesh from sharing a draw.
type BatchKind uint8

// The members of a BatchKind.
const (
	SeeThrough BatchKind = 1 << iota
	Styled
)

// Batch is the instances of one mesh. Those before Drawn are in a step already.
type Batch struct {
	Instances []gpu.Instance
	Styles    []gpu.Style // one for each, in a Styled batch
	Drawn     int
}

// Run is one draw's worth of a mesh.
type Run struct {
	Blend    model.Blend
	TwoSided bool
	Span     [1]gpu.Span
}

type skin struct {
	mesh  *Mesh
	first uint32
	counted
}

// Hold returns a shape, uploading whatever part of it is not there yet. Each
// success must be matched by a Release.
func (s *Store) Hold(source *model.Shape, a *Allowance) (*Shape, error) {
	shape := s.shapes[source.Key]
	if shape == nil {
		shape = &Shape{Rule: s.ruleOf(source)}
		shape.Levels = shape.few[:0]
		for _, level := range source.Levels {
			placed := Level{Mode: level.Mode, Limit: level.Limit(0)}
			if level.Skin != nil {
				sk, err := s.holdSkin(level.Skin, a)
				if err != nil {
					s.release(shape.needs...)
					return nil, err
				}
				placed.Mesh, placed.Skin, shape.needs = sk.mesh, sk.first, append(shape.needs, &sk.counted)
			}
			shape.Levels = append(shape.Levels, placed)
		}
		key := source.Key
		s.shapes[key], shape.free = shape, func() { delete(s.shapes, key) }
	}
	s.hold(&shape.counted)
	return shape, nil
}

// ruleOf keeps a rule for good: the dats have at most one for each GfxObj.
func (s *Store) ruleOf(source *model.Shape) *model.Shape {
	key := append(make([]float32, 0, 16), source.SortCenter[:]...)
	for _, level := range source.Levels {
		key = append(key, level.Min, level.Ideal, level.Max)
	}
	rule := s.rules[string(gpu.Bytes(key))]
	if rule == nil {
		rule = &model.Shape{SortCenter: source.SortCenter}
		for _, level := range source.Levels {
			rule.Levels = append(rule.Levels, model.Level{Min: level.Min, Ideal: level.Ideal, Max: level.Max})
		}
		s.rules[string(gpu.Bytes(key))] = rule
	}
	return rule
}

// Release gives up shapes that were held.
func (s *Store) Release(shapes []*Shape) {
	for _, shape := range shapes {
		s.release(&shape.counted)
	}
	for s.idle.Len() > maxIdle {
		s.evict()
	}
}

func (s *Store) holdSkin(source *model.Skin, a *Allowance) (*skin, error) {
	sk := s.skins[source.Key]
	if sk == nil {
		sk = &skin{}
		if err := s.dress(sk, source, a); err != nil {
			s.release(sk.needs...)
			return nil, err
		}
	}
	s.hold(&sk.counted)
	return sk, nil
}

func (s *Store) dress(sk *skin, source *model.Skin, a *Allowance) (err error) {
	if sk.mesh, err = s.holdMesh(source.Mesh, a); err != nil {
		return err
	}
	sk.needs = append(sk.needs, &sk.mesh.counted)
	s.scratch = s.scratch[:0]
	for i := range source.Materials {
		m, t := &source.Materials[i], s.white
		if m.Texture != nil {
			if t, err = s.holdTexture(m.Texture, a); err != nil {
				return err
			}
			sk.needs = append(sk.needs, &t.counted)
		}
		s.scratch = append(s.scratch, t.material(m))
	}
	place, err := s.take(&s.materials, len(s.scratch))
	if err != nil {
		return err
	}
	s.write(gpu.Materials, place.first*materialBytes, gpu.Bytes(s.scratch), a)
	key := source.Key
	s.skins[key], sk.first = sk, uint32(place.first)
	sk.free = func() {
		delete(s.skins, key)
		s.materials.give(place)
	}
	return nil
}

func (s *Store) holdMesh(source *model.Mesh, a *Allowance) (*Mesh, error) {
	if m := s.meshes[source.Key]; m != nil {
		s.hold(&m.counted)
		return m, nil
	}
	if a.Exhausted() {
		return nil, ErrLater
	}
	vertices, err := s.take(&s.vertices, len(source.Vertices))
	if err != nil {
		return nil, err
	}
	indices, err := s.take(&s.indices, len(source.Indices))
	if err != nil {
		s.vertices.give(vertices)
		return nil, err
	}
	s.write(gpu.MeshVertices, vertices.first*vertexBytes, gpu.Bytes(source.Vertices), a)
	s.write(gpu.MeshIndices, indices.first*indexBytes, gpu.Bytes(source.Indices), a)

	m := &Mesh{Key: source.Key, Indices: len(source.Indices), Detail: source.Detail, Radius: source.Bounds.Radius}
	m.Runs = m.few[:0]
	for _, run := range source.Runs {
		span := gpu.Span{First: int32(indices.first) + run.First, Count: run.Count, BaseVertex: int32(vertices.first)}
		m.Runs = append(m.Runs, Run{run.Blend, run.TwoSided, [1]gpu.Span{span}})
		if run.Blend <= model.Cutout { // they come first, end to end
			span.First, span.Count = int32(indices.first), run.First+run.Count
			// The sun that enters a building's doorway must not leave through the back of its far wall.
			twoSided := m.Opaque.TwoSided || run.TwoSided || source.Detail == model.BuildingDetail
			m.Opaque = Run{run.Blend, twoSided, [1]gpu.Span{span}}
		}
	}
	s.meshes[m.Key] = m
	m.free = func() {
		delete(s.meshes, m.Key)
		s.vertices.give(vertices)
		s.indices.give(indices)
	}
	s.hold(&m.counted)
	return m, nil
}
