// Package store knows what lies where in a Device's buffers and atlas. Meshes,
// textures and skins are shared by key and counted by reference. One that is no
// longer used stays until its room is needed, in case it is wanted again.
package store

import (
	"container/list"
	"errors"
	"fmt"
	"time"
	"unsafe"

	"acdream/internal/asset/model"
	"acdream/internal/finetime"
	"acdream/internal/outdoors/ground"
	"acdream/internal/stream/budget"
	"acdream/render/internal/gpu"
)

const (
	vertexBytes   = int(unsafe.Sizeof(model.Vertex{}))
	indexBytes    = 2
	materialBytes = int(unsafe.Sizeof(gpu.Material{}))
	// maxMaterials fill the largest texture that OpenGL 3.3 promises, at 256 in a row.
	maxMaterials = 1 << 18
	// maxIdle bounds the records of unused assets, however small those are.
	maxIdle = 4096
)

// ErrLater reports that the frame's allowance ran out. What was uploaded stays,
// so the same call in a later frame gets further.
var ErrLater = errors.New("not in this frame")

// Allowance is how much one frame may upload. One asset always goes through.
type Allowance struct {
	Deadline time.Time
	Bytes    int
	Spent    int
}

// Exhausted reports whether uploading must stop for this frame.
func (a *Allowance) Exhausted() bool {
	return a.Spent > 0 && (a.Spent >= a.Bytes || finetime.Now().After(a.Deadline))
}

// Store belongs to the main thread.
type Store struct {
	device                               gpu.Device
	vertices, indices, materials, ground ranges
	impostors                            ranges
	atlas                                atlas

	shapes    map[uint64]*Shape
	rules     map[string]*model.Shape
	skins     map[uint64]*skin
	meshes    map[uint64]*Mesh
	textures  map[uint64]*texture
	portraits map[uint64]*Portrait
	white     *texture
	idle      list.List // of *counted, longest unused first

	heldTexels, shrunk int
	scratch            []gpu.Material
}

// New takes a device's buffers and atlas as empty, allocating them if need be.
func New(device gpu.Device, budgets budget.Set) (*Store, error) {
	// A mesh has about two indices for each vertex.
	const indicesPerVertex = 3
	vertices := int(budgets.MeshBytes) / (vertexBytes + indicesPerVertex*indexBytes)
	pages := max(1, int(budgets.TextureBytes/pageBytes))
	s := &Store{
		device:   device,
		vertices: newRanges(vertices), indices: newRanges(indicesPerVertex * vertices), materials: newRanges(maxMaterials),
		ground: newRanges(int(budgets.TerrainBytes) / ground.VertexBytes), atlas: newAtlas(pages),
		rules: map[string]*model.Shape{}, portraits: map[uint64]*Portrait{},
		shapes: map[uint64]*Shape{}, skins: map[uint64]*skin{}, meshes: map[uint64]*Mesh{}, textures: map[uint64]*texture{},
	}
	err := errors.Join(
		device.AllocBuffer(gpu.MeshVertices, s.vertices.size*vertexBytes),
		device.AllocBuffer(gpu.MeshIndices, s.indices.size*indexBytes),
		device.AllocBuffer(gpu.Materials, maxMaterials*materialBytes),
		device.AllocBuffer(gpu.GroundVertices, s.ground.size*ground.VertexBytes),
		device.AllocTexture(gpu.Atlas, gpu.Extent{Width: pageSize, Height: pageSize, Layers: pages, Levels: pageLevels}),
	)
	if err != nil {
		return nil, fmt.Errorf("%w; try smaller gpu-textures and gpu-meshes budgets", err)
	}
	s.white = s.writeTexture(whiteTexture(), 0, s.atlas.take(whiteSlot, whiteSlot), new(Allowance))
	return s, nil
}

// Usage is how many bytes of each budget are taken, unused assets included.
type Usage struct {
	Textures, Meshes, Terrain int64
	Fixed                     int64 // outside the budgets; for the store's owner to fill in
	Shapes                    int   // in use or not
	Shrunk                    int   // textures that ever went in smaller than they are, or not at all
}

// Usage returns the levels now.
func (s *Store) Usage() Usage {
	return Usage{
		Textures: int64(s.atlas.used) * 4 * 4 / 3,
		Meshes:   int64(s.vertices.used*vertexBytes + s.indices.used*indexBytes + s.materials.used*materialBytes),
		Terrain:  int64(s.ground.used*ground.VertexBytes + s.impostors.used*impostorBytes),
		Shapes:   len(s.shapes), Shrunk: s.shrunk,
	}
}

// counted is what every shared asset has.
type counted struct {
	refs   int
	needs  []*counted // it holds one reference to each, until it is freed
	free   func()
	idle   *list.Element
	texels int
}

func (s *Store) hold(c *counted) {
	if c.refs++; c.refs > 1 {
		return
	}
	s.heldTexels += c.texels
	if c.idle != nil {
		s.idle.Remove(c.idle)
		c.idle = nil
	}
}

func (s *Store) release(all ...*counted) {
	for _, c := range all {
		if c.refs--; c.refs == 0 {
			s.heldTexels -= c.texels
			c.idle = s.idle.PushBack(c)
		}
	}
}

// evict frees the asset that has been unused the longest, if there is one.
func (s *Store) evict() bool {
	if s.idle.Len() == 0 {
		return false
	}
	c := s.idle.Remove(s.idle.Front()).(*counted)
	c.free()
	s.release(c.needs...)
	return true
}

// EvictUnused frees every asset that is not held.
func (s *Store) EvictUnused() {
	for s.idle.Len() > 0 {
		s.evict()
	}
}

// take finds room in a buffer, evicting as much as that needs.
func (s *Store) take(r *ranges, count int) (extent, error) {
	for {
		if e, ok := r.take(count); ok {
			return e, nil
		}
		if !s.evict() {
			return extent{}, errors.New("the gpu-meshes budget is full")
		}
	}
}

func (s *Store) write(b gpu.Buffer, offset int, data []byte, a *Allowance) {
	if len(data) > 0 {
		s.device.WriteBuffer(b, offset, data)
		a.Spent += len(data)
	}
}

// Ground is terrain vertices on the GPU. They have one owner.
type Ground struct{ place extent }

// First returns the index of g's first vertex.
func (g Ground) First() int32 { return int32(g.place.first) }

// PutGround uploads terrain vertices.
func (s *Store) PutGround(vertices []ground.Vertex, a *Allowance) (Ground, error) {
	e, ok := s.ground.take(len(vertices))
	if !ok {
		return Ground{}, errors.New("the gpu-terrain budget is full")
	}
	s.write(gpu.GroundVertices, e.first*ground.VertexBytes, gpu.Bytes(vertices), a)
	return Ground{e}, nil
}

// GroundIsShort reports whether most of the room for terrain vertices is taken.
func (s *Store) GroundIsShort() bool { return s.ground.used > s.ground.size/2 }

// FreeGround gives g's room back. The zero Ground has none.
func (s *Store) FreeGround(g Ground) { s.ground.give(g.place) }
