package model

import (
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
)

// Cell builds a room in its own space, with the lights baked into Vertex.Light.
// Rooms of one shape that are dressed and lit alike share a Skin. It returns nil
// for a room with nothing to draw.
func (j *Job) Cell(cell *dat.EnvCell, lights []PointLight) (*Skin, error) {
	defer j.letGo(len(j.held))
	environment, err := j.Environment(dat.EnvironmentBase + uint32(cell.EnvironmentID))
	if err != nil {
		return nil, fmt.Errorf("cell %08X: %w", cell.ID, err)
	}
	structure, ok := environment.Cells.Get(uint32(cell.CellStructure))
	if !ok {
		return nil, fmt.Errorf("cell %08X: Environment %08X has no structure %d", cell.ID, environment.ID, cell.CellStructure)
	}
	g := geometry{vertices: structure.VertexArray.Vertices, polygons: structure.Polygons, shell: true, room: true}
	surfaces := make([]uint32, len(cell.Surfaces))
	for i, low := range cell.Surfaces {
		surfaces[i] = dat.SurfaceBase + uint32(low)
	}
	unlit := hash(0).ids(uint32(cell.CellStructure), uint32(len(surfaces))).ids(surfaces...)
	h := unlit
	var reaching []PointLight
	for _, l := range lights {
		if l.reaches(g.vertices) {
			reaching = append(reaching, l)
			h = h.vector(l.Position).vector(l.Color).vector(mgl32.Vec3{l.Intensity, l.Falloff})
		}
	}
	if g.oneSided = len(reaching) > 0; g.oneSided {
		unlit = unlit.add(1)
	}
	// A dungeon lights one structure in hundreds of ways, so the hash gets more bits than a GfxObj's.
	key := func(h hash) uint64 {
		return uint64(dat.EnvironmentBase)<<32 | uint64(cell.EnvironmentID)<<40 | uint64(h)>>24
	}

	return fetch(j, keyOf(kindCell, key(h)), func() (*Skin, int64, error) {
		mesh, err := j.mesh(key(unlit), surfaces, g)
		if err != nil {
			return nil, 0, fmt.Errorf("Environment %08X, structure %d: %w", environment.ID, cell.CellStructure, err)
		}
		var litBytes int64
		if len(reaching) > 0 {
			mesh = j.lit(mesh, key(h), reaching)
			litBytes = sliceBytes(mesh.Vertices)
		}
		skin := j.skin(mesh, undressed(), new(faults))
		if skin == nil {
			return nil, 0, nil
		}
		for i := range skin.Materials {
			skin.Materials[i].Luminosity = 0 // the game heeds it only on objects
		}
		return skin, skin.ownBytes() + litBytes, nil
	})
}

// lit returns a mesh that shares all but its vertices with an unlit one.
func (j *Job) lit(unlit *Mesh, key uint64, lights []PointLight) *Mesh {
	defer addSince(&j.Cost.Meshes, time.Now())
	m := *unlit
	m.Key, m.Vertices = key, slices.Clone(m.Vertices)
	for i := range m.Vertices {
		m.Vertices[i].bake(lights)
	}
	return &m
}

func (l *PointLight) reaches(vertices dat.Map[uint16, dat.Vertex]) bool {
	return slices.ContainsFunc(vertices, func(v dat.Pair[uint16, dat.Vertex]) bool {
		return l.Position.Sub(v.Value.Origin).Len() < l.BakedRange()
	})
}

// bake sets the light that falls on v.
func (v *Vertex) bake(lights []PointLight) {
	// Written out, because mathgl's calls here were a quarter of a dungeon's load.
	var sum [3]float32
	for i := range lights {
		l := &lights[i]
		x, y, z := l.Position[0]-v.Position[0], l.Position[1]-v.Position[1], l.Position[2]-v.Position[2]
		distance, reach := geom.Sqrt(x*x+y*y+z*z+epsilon*epsilon), l.BakedRange()
		if !(distance < reach) {
			continue
		}
		spread := distance
		if distance > 1 {
			spread *= distance * distance
		}
		along := (x*float32(v.Normal[0]) + y*float32(v.Normal[1]) + z*float32(v.Normal[2])) / math.MaxInt8
		facing := (0.5*distance + along) / 1.5 // wraps a little way behind the surface
		strength := saturate(l.Intensity * (1 - distance/reach) * facing / spread)
		for c := range sum {
			sum[c] += l.Color[c] * strength
		}
	}
	for c := range sum {
		v.Light[c] = uint8(saturate(sum[c])*0xFF + 0.5)
	}
}
