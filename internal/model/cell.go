package model

import (
	"fmt"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// lightReach is how many times its falloff a point light reaches on a room's walls.
const lightReach = 1.3

// PointLight is a torch or a lamp that lights a room.
type PointLight struct {
	Position  mgl32.Vec3 // in the room's own space
	Color     mgl32.Vec3 // 0 to 1
	Intensity float32
	Falloff   float32 // metres
}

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
	g := geometry{vertices: structure.VertexArray.Vertices, polygons: structure.Polygons, shell: true}
	surfaces := make([]uint32, len(cell.Surfaces))
	for i, low := range cell.Surfaces {
		surfaces[i] = dat.SurfaceBase + uint32(low)
	}
	h := hash(0).ids(uint32(cell.CellStructure), uint32(len(surfaces))).ids(surfaces...)
	for _, l := range lights {
		if l.reaches(g.vertices) {
			g.lights = append(g.lights, l)
			h = h.vector(l.Position).vector(l.Color).vector(mgl32.Vec3{l.Intensity, l.Falloff})
		}
	}
	// A dungeon lights one structure in hundreds of ways, so the hash gets more bits than a GfxObj's.
	key := uint64(dat.EnvironmentBase)<<32 | uint64(cell.EnvironmentID)<<40 | uint64(h)>>24

	return fetch(j, assetKey{kindCell, key}, func() (*Skin, int64, error) {
		mesh, err := j.mesh(key, surfaces, g)
		if err != nil {
			return nil, 0, fmt.Errorf("Environment %08X, structure %d: %w", environment.ID, cell.CellStructure, err)
		}
		skin := j.skin(mesh, undressed(), new(faults))
		if skin == nil {
			return nil, 0, nil
		}
		return skin, skin.ownBytes(), nil
	})
}

func (l *PointLight) reaches(vertices dat.Map[uint16, dat.Vertex]) bool {
	return slices.ContainsFunc(vertices, func(v dat.Pair[uint16, dat.Vertex]) bool {
		return l.Position.Sub(v.Value.Origin).Len() < lightReach*l.Falloff
	})
}

// bake returns the light that falls on a vertex.
func bake(lights []PointLight, position, normal mgl32.Vec3) [4]uint8 {
	var sum mgl32.Vec3
	for _, l := range lights {
		toLight := l.Position.Sub(position)
		distance, reach := max(toLight.Len(), epsilon), lightReach*l.Falloff
		if !(distance < reach) {
			continue
		}
		spread := distance
		if distance > 1 {
			spread *= distance * distance
		}
		facing := (0.5*distance + normal.Dot(toLight)) / 1.5 // wraps a little way behind the surface
		sum = sum.Add(l.Color.Mul(saturate(l.Intensity * (1 - distance/reach) * facing / spread)))
	}
	channel := func(v float32) uint8 { return uint8(saturate(v)*0xFF + 0.5) }
	return [4]uint8{channel(sum[0]), channel(sum[1]), channel(sum[2])}
}
