package kit

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit/bsp"
)

// Degrade modes.
const (
	Rigid     = 1
	Billboard = 2 // turns to face the camera
	Upright   = 5 // turns about its z axis to face the camera
)

// A Shape describes a GfxObj. A card for a billboard mode faces -y.
type Shape struct {
	Mesh  *Mesh
	Solid *Mesh   // what is collided with, or nil: closed solids that do not overlap
	Mode  uint32  // Rigid if 0
	MaxM  float32 // how far Mesh is drawn; 0 for no degrade table
	Far   []Level // what is drawn after that, nearest first; then nothing is
}

// A Level is a mesh for a range of distances.
type Level struct {
	Mesh *Mesh
	Mode uint32 // Rigid if 0
	MaxM float32
}

// GfxObj adds a shape, with its degrade table and far levels, and returns its id.
func (c *Catalog) GfxObj(s Shape) uint32 {
	levels := append([]Level{{s.Mesh, s.Mode, s.MaxM}}, s.Far...)
	// Every level is drawn with the first one's list of surfaces.
	var surfaces []uint32
	for _, level := range levels {
		for _, p := range level.Mesh.Polygons {
			if !slices.Contains(surfaces, p.Surface) {
				surfaces = append(surfaces, p.Surface)
			}
		}
	}
	root := c.gfxObj(s.Mesh, s.Solid, surfaces)
	if s.MaxM == 0 {
		return root.ID
	}
	table := &dat.GfxObjDegradeInfo{ID: c.NewID(dat.GfxObjDegradeInfoBase)}
	for i, level := range levels {
		id := root.ID
		if i > 0 {
			id = c.gfxObj(level.Mesh, nil, surfaces).ID
		}
		// Retail's tables have these proportions: 10, 25, 50.
		table.Degrades = append(table.Degrades, dat.Degrade{
			ID: id, DegradeMode: max(level.Mode, Rigid), MinDist: level.MaxM / 5, IdealDist: level.MaxM / 2, MaxDist: level.MaxM,
		})
	}
	const never = math.MaxFloat32
	table.Degrades = append(table.Degrades, dat.Degrade{DegradeMode: Rigid, MinDist: never, IdealDist: never, MaxDist: never})
	root.Flags |= dat.GfxObjHasDegrade
	root.DegradeID = table.ID
	c.Put(table.ID, table)
	return root.ID
}

func (c *Catalog) gfxObj(mesh, solid *Mesh, surfaces []uint32) *dat.GfxObj {
	var pool vertexPool
	outlines := mesh.outlines()
	g := &dat.GfxObj{
		ID: c.NewID(dat.GfxObjBase), Flags: dat.GfxObjHasDrawing, Surfaces: surfaces,
		SortCenter: bsp.Bounds(outlines).Center,
		Polygons:   pool.drawn(mesh, func(surface uint32) int { return slices.Index(surfaces, surface) }),
		DrawingBSP: bsp.Drawing(outlines, mesh.portals()),
	}
	if solid != nil {
		g.Flags |= dat.GfxObjHasPhysics
		g.PhysicsPolygons, g.PhysicsBSP = pool.solid(solid), bsp.Physics(solid.outlines())
		outlines = append(outlines, solid.outlines()...)
	}
	g.VertexArray = pool.array()
	c.extents[g.ID] = extent{slices.Concat(outlines...), bsp.Leaves(g.PhysicsBSP)}
	c.Put(g.ID, g)
	return g
}

// CellStruct returns the shape of a convex room, whose hull planes face into
// it. The mesh's surfaces are places in an EnvCell's list, not ids.
func CellStruct(mesh, solid *Mesh, hull []dat.Plane) dat.CellStruct {
	var pool vertexPool
	s := dat.CellStruct{
		Polygons:        pool.drawn(mesh, func(slot uint32) int { return int(slot) }),
		Portals:         mesh.portals(),
		CellBSP:         bsp.Cell(hull),
		PhysicsPolygons: pool.solid(solid),
		PhysicsBSP:      bsp.Walls(solid.outlines()),
		DrawingBSP:      bsp.Drawing(mesh.outlines(), mesh.portals()),
	}
	s.VertexArray = pool.array()
	return s
}

// A vertexPool shares vertices between the polygons of a record.
type vertexPool struct {
	vertices dat.Map[uint16, dat.Vertex]
	keys     map[[2]mgl32.Vec3]uint16 // by place and normal
}

func (v *vertexPool) key(c Corner) uint16 {
	if v.keys == nil {
		v.keys = map[[2]mgl32.Vec3]uint16{}
	}
	key, ok := v.keys[[2]mgl32.Vec3{c.At, c.Normal}]
	if !ok {
		key = uint16(len(v.vertices))
		v.keys[[2]mgl32.Vec3{c.At, c.Normal}] = key
		v.vertices = append(v.vertices, dat.Pair[uint16, dat.Vertex]{Key: key, Value: dat.Vertex{Origin: c.At, Normal: c.Normal}})
	}
	return key
}

func (v *vertexPool) uvIndex(key uint16, uv mgl32.Vec2) uint8 {
	uvs := &v.vertices[key].Value.UVs
	if !slices.Contains(*uvs, uv) {
		*uvs = append(*uvs, uv)
	}
	return uint8(slices.Index(*uvs, uv))
}

func (v *vertexPool) drawn(mesh *Mesh, slot func(surface uint32) int) dat.Map[uint16, dat.Polygon] {
	polygons := make(dat.Map[uint16, dat.Polygon], len(mesh.Polygons))
	for i, p := range mesh.Polygons {
		out := dat.Polygon{PosSurface: int16(slot(p.Surface)), NegSurface: -1, SidesType: bitIf(p.TwoSided, dat.SidesShared)}
		blank := p.Portal && !p.Pane
		switch {
		case blank:
			out.Stippling = dat.NoPosUVs
		case p.wraps():
			out.Stippling = dat.StipplePos
		}
		for _, c := range p.Corners {
			key := v.key(c)
			out.VertexIDs = append(out.VertexIDs, key)
			if !blank {
				out.PosUVIndices = append(out.PosUVIndices, v.uvIndex(key, c.UV))
			}
		}
		polygons[i] = dat.Pair[uint16, dat.Polygon]{Key: uint16(i), Value: out}
	}
	return polygons
}

func (v *vertexPool) solid(mesh *Mesh) dat.Map[uint16, dat.Polygon] {
	polygons := make(dat.Map[uint16, dat.Polygon], len(mesh.Polygons))
	for i, p := range mesh.Polygons {
		out := dat.Polygon{Stippling: dat.NoPosUVs, NegSurface: -1}
		for _, c := range p.Corners {
			out.VertexIDs = append(out.VertexIDs, v.key(c))
		}
		polygons[i] = dat.Pair[uint16, dat.Polygon]{Key: uint16(i), Value: out}
	}
	return polygons
}

func (v *vertexPool) array() dat.VertexArray {
	return dat.VertexArray{VertexType: dat.StandardVertexType, Vertices: v.vertices}
}
