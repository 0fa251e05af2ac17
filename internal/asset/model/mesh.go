package model

import (
	"fmt"
	"math"
	"slices"
	"unsafe"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// What a mesh's 16-bit indices and 8-bit slots can address.
const (
	maxVertices = math.MaxUint16
	maxSlots    = math.MaxUint8 + 1
)

// Vertex is uploaded to the GPU as it is.
type Vertex struct {
	Position mgl32.Vec3
	UV       mgl32.Vec2
	Normal   [3]int8  // unit × 127, or zero
	Slot     uint8    // an index into a Skin's Materials
	Light    [4]uint8 // red, green and blue of the point lights in a room
}

// Run is a range of a mesh's Indices that takes one draw.
type Run struct {
	Blend Blend
	// TwoSided asks for no face culling, with normals negated on the back.
	// Without it, any back faces are triangles of their own.
	TwoSided     bool
	First, Count int32
}

// Mesh is the triangles of one GfxObj or room.
type Mesh struct {
	Key      uint64 // the same in every process, and in the order of the dat ids
	Vertices []Vertex
	Indices  []uint16 // counter-clockwise
	Runs     []Run    // in the order of Blend, at most one for each
	Bounds   Sphere
	Detail   Detail

	slots  []slot
	faults faults
}

// slot is a surface that some of a mesh's triangles have.
type slot struct {
	surface
	wrap bool
}

// Bytes returns about how much memory m takes.
func (m *Mesh) Bytes() int64 {
	return int64(unsafe.Sizeof(*m)) + sliceBytes(m.Vertices) + sliceBytes(m.Indices) + sliceBytes(m.Runs) + sliceBytes(m.slots)
}

func sliceBytes[T any](s []T) int64 {
	var element T
	return int64(cap(s)) * int64(unsafe.Sizeof(element))
}

// geometry is what a mesh is made from.
type geometry struct {
	vertices dat.Map[uint16, dat.Vertex]
	polygons dat.Map[uint16, dat.Polygon]
	surfaces []surface
	shell    bool // untextured surfaces are openings
	room     bool // it is a shell seen from inside
	oneSided bool // back faces get vertices of their own, as baked light differs between the sides
}

// face is one side of a polygon.
type face struct {
	polygon *dat.Polygon
	surface int16
	uvs     []uint8
	back    bool
}

// corner is what makes one Vertex differ from another.
type corner struct {
	vertex   uint16
	uv, slot uint8
	back     bool
}

type meshBuilder struct {
	geometry
	mesh    *Mesh
	slotOf  map[int16]uint8
	corners map[corner]uint16
}

func buildMesh(key uint64, g geometry) (*Mesh, error) {
	m := &Mesh{Key: key, Detail: g.detail(), Vertices: make([]Vertex, 0, len(g.vertices))}
	b := meshBuilder{g, m, map[int16]uint8{}, make(map[corner]uint16, len(g.vertices))}
	for blend, faces := range g.faces() {
		twoSided := !g.oneSided && !slices.ContainsFunc(faces, func(f face) bool { return f.polygon.SidesType != dat.SidesShared })
		first := len(m.Indices)
		for _, f := range faces {
			if f.back && twoSided {
				continue
			}
			if err := b.addFace(f); err != nil {
				return nil, err
			}
		}
		if count := len(m.Indices) - first; count > 0 {
			m.Runs = append(m.Runs, Run{Blend(blend), twoSided, int32(first), int32(count)})
		}
	}
	for i := range g.polygons {
		p := &g.polygons[i].Value
		if slot, ok := b.slotOf[p.PosSurface]; ok && p.Stippling != 0 {
			m.slots[slot].wrap = true
		}
	}
	m.Bounds = enclose(m.points)
	return m, nil
}

func (m *Mesh) points(yield func(Sphere) bool) {
	for i := range m.Vertices {
		if !yield(Sphere{Center: m.Vertices[i].Position}) {
			return
		}
	}
}

// faces returns the sides that can be drawn, by Blend.
func (g *geometry) faces() (faces [blendCount][]face) {
	add := func(f face) {
		if f.surface < 0 || int(f.surface) >= len(g.surfaces) {
			return
		}
		if s := &g.surfaces[f.surface]; !s.invisible() && (s.textured || !g.shell) {
			faces[s.blend] = append(faces[s.blend], f)
		}
	}
	for i := range g.polygons {
		p := &g.polygons[i].Value
		if len(p.VertexIDs) < 3 || slices.ContainsFunc(p.VertexIDs, g.unusable) {
			continue
		}
		add(face{p, p.PosSurface, p.PosUVIndices, false})
		switch p.SidesType {
		case dat.SidesShared:
			add(face{p, p.PosSurface, p.PosUVIndices, true})
		case dat.SidesSeparate:
			add(face{p, p.NegSurface, p.NegUVIndices, true})
		}
	}
	return faces
}

func (g *geometry) unusable(vertexID uint16) bool {
	v, ok := g.vertices.Get(vertexID)
	return !ok || !finite(v.Origin)
}

// addFace adds a face as a fan of triangles.
func (b *meshBuilder) addFace(f face) error {
	m := b.mesh
	slotIndex, ok := b.slotOf[f.surface]
	if !ok {
		if len(m.slots) == maxSlots {
			return fmt.Errorf("it has more than %d surfaces", maxSlots)
		}
		slotIndex = uint8(len(m.slots))
		b.slotOf[f.surface] = slotIndex
		m.slots = append(m.slots, slot{surface: b.surfaces[f.surface]})
	}
	var hub, previous uint16
	for i, id := range f.polygon.VertexIDs {
		c := corner{vertex: id, slot: slotIndex, back: f.back}
		if i < len(f.uvs) {
			c.uv = f.uvs[i]
		}
		index, ok := b.corners[c]
		if !ok {
			if len(m.Vertices) == maxVertices {
				return fmt.Errorf("it has more than %d vertices", maxVertices)
			}
			index = uint16(len(m.Vertices))
			b.corners[c] = index
			m.Vertices = append(m.Vertices, b.vertex(c))
		}
		switch {
		case i == 0:
			hub = index
		case i >= 2 && f.back:
			m.Indices = append(m.Indices, hub, index, previous)
		case i >= 2:
			m.Indices = append(m.Indices, hub, previous, index)
		}
		previous = index
	}
	return nil
}

func (g *geometry) vertex(c corner) Vertex {
	record, _ := g.vertices.Get(c.vertex)
	normal, _ := unit(record.Normal)
	if c.back {
		normal = normal.Mul(-1)
	}
	v := Vertex{Position: record.Origin, Slot: c.slot}
	for axis, n := range normal {
		v.Normal[axis] = int8(math.RoundToEven(float64(n * math.MaxInt8)))
	}
	if int(c.uv) < len(record.UVs) && finite(record.UVs[c.uv].Vec3(0)) {
		v.UV = record.UVs[c.uv]
	}
	return v
}
