package dat

import "acdream/dat/internal/codec"

// Bits of GfxObj.Flags, each saying which fields are stored.
const (
	GfxObjHasPhysics = 1 // PhysicsPolygons and PhysicsBSP
	GfxObjHasDrawing = 2 // Polygons and DrawingBSP
	GfxObjHasDegrade = 8 // DegradeID
)

// A GfxObj is one rigid mesh.
type GfxObj struct {
	ID              uint32
	Flags           uint32
	Surfaces        []uint32
	VertexArray     VertexArray
	PhysicsPolygons Map[uint16, Polygon]
	PhysicsBSP      *BSPNode
	SortCenter      Vec3
	Polygons        Map[uint16, Polygon]
	DrawingBSP      *BSPNode
	DegradeID       uint32 // a GfxObjDegradeInfo
}

func (r *GfxObj) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("flags", &r.Flags)
	c.U32s("surfaces", &r.Surfaces, c.PackedCount(len(r.Surfaces)))
	codec.Struct(c, "vertexArray", &r.VertexArray, (*VertexArray).layout)
	if c.Optional("physicsPolygons", r.Flags&GfxObjHasPhysics != 0, len(r.PhysicsPolygons) > 0) {
		layoutPolygons(c, "physicsPolygons", &r.PhysicsPolygons, c.PackedCount(len(r.PhysicsPolygons)))
		layoutTree(c, "physicsBSP", &r.PhysicsBSP, physicsTree, len(r.PhysicsPolygons))
	}
	layoutVec3(c, "sortCenter", &r.SortCenter)
	if c.Optional("polygons", r.Flags&GfxObjHasDrawing != 0, len(r.Polygons) > 0) {
		layoutPolygons(c, "polygons", &r.Polygons, c.PackedCount(len(r.Polygons)))
		layoutTree(c, "drawingBSP", &r.DrawingBSP, drawingTree, len(r.Polygons))
	}
	if c.Optional("degradeId", r.Flags&GfxObjHasDegrade != 0, r.DegradeID != 0) {
		c.U32("degradeId", &r.DegradeID)
	}
}

// StandardVertexType is the only VertexArray.VertexType whose layout is known.
const StandardVertexType = 1

// A VertexArray holds the vertices that polygons name by key.
type VertexArray struct {
	VertexType uint32
	Vertices   Map[uint16, Vertex]
}

func (a *VertexArray) layout(c *codec.Codec) {
	if c.U32("vertexType", &a.VertexType); a.VertexType != StandardVertexType {
		c.Failf("vertexType is %d, and only %d is known", a.VertexType, StandardVertexType)
	}
	layoutMap16(c, "vertices", &a.Vertices, c.Count32(len(a.Vertices)), 26, (*Vertex).layout)
}

// A Vertex is a corner of polygons, each of which picks one of its UVs.
type Vertex struct {
	Origin Vec3
	Normal Vec3
	UVs    []Vec2
}

func (v *Vertex) layout(c *codec.Codec) {
	n := c.Count16(len(v.UVs))
	layoutVec3(c, "origin", &v.Origin)
	layoutVec3(c, "normal", &v.Normal)
	c.Vec2s("uvs", &v.UVs, n)
}

// Values of Polygon.SidesType.
const (
	SidesFront    = 0 // the front only
	SidesShared   = 1 // both, the back reusing the front's surface and UVs
	SidesSeparate = 2 // both, the back with its own
)

// Bits of Polygon.Stippling. The first two stipple nothing: they make the front's and the back's image repeat.
const (
	StipplePos = 1
	StippleNeg = 2
	NoPosUVs   = 4
	NoNegUVs   = 8
)

// A Polygon is a convex face. Its surfaces index the owner's list, with -1 for none.
type Polygon struct {
	Stippling    uint8
	SidesType    uint32
	PosSurface   int16
	NegSurface   int16
	VertexIDs    []uint16
	PosUVIndices []uint8 // one a vertex, unless Stippling has NoPosUVs
	NegUVIndices []uint8 // one a vertex, with SidesSeparate and without NoNegUVs
}

func (p *Polygon) layout(c *codec.Codec) {
	n := c.Count8(len(p.VertexIDs))
	c.U8("stippling", &p.Stippling)
	c.U32("sidesType", &p.SidesType)
	c.I16("posSurface", &p.PosSurface)
	c.I16("negSurface", &p.NegSurface)
	c.U16s("vertexIds", &p.VertexIDs, n)
	if c.Optional("posUVIndices", p.Stippling&NoPosUVs == 0, len(p.PosUVIndices) > 0) {
		c.U8s("posUVIndices", &p.PosUVIndices, n)
	}
	if c.Optional("negUVIndices", p.SidesType == SidesSeparate && p.Stippling&NoNegUVs == 0, len(p.NegUVIndices) > 0) {
		c.U8s("negUVIndices", &p.NegUVIndices, n)
	}
}

func layoutPolygons(c *codec.Codec, name string, m *Map[uint16, Polygon], n int) {
	layoutMap16(c, name, m, n, 10, (*Polygon).layout)
}

// An Environment is a set of room shapes, which EnvCells place and dress.
type Environment struct {
	ID    uint32
	Cells Map[uint32, CellStruct]
}

func (r *Environment) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutMap32(c, "cells", &r.Cells, 56, (*CellStruct).layout)
}

// A CellStruct is the shape of one room. Its polygons index the EnvCell's surfaces.
type CellStruct struct {
	VertexArray     VertexArray
	Polygons        Map[uint16, Polygon]
	Portals         []uint16 // keys of the Polygons that are openings
	CellBSP         *BSPNode
	PhysicsPolygons Map[uint16, Polygon]
	PhysicsBSP      *BSPNode
	DrawingBSP      *BSPNode // may be nil
}

func (s *CellStruct) layout(c *codec.Codec) {
	polygons, physics, portals := c.Count32(len(s.Polygons)), c.Count32(len(s.PhysicsPolygons)), c.Count32(len(s.Portals))
	codec.Struct(c, "vertexArray", &s.VertexArray, (*VertexArray).layout)
	layoutPolygons(c, "polygons", &s.Polygons, polygons)
	c.U16s("portals", &s.Portals, portals)
	c.Align()
	layoutTree(c, "cellBSP", &s.CellBSP, cellTree, len(s.Polygons))
	layoutPolygons(c, "physicsPolygons", &s.PhysicsPolygons, physics)
	layoutTree(c, "physicsBSP", &s.PhysicsBSP, physicsTree, len(s.PhysicsPolygons))
	drawingTrees := 0
	if s.DrawingBSP != nil {
		drawingTrees = 1
	}
	if c.Count32(drawingTrees) != 0 {
		layoutTree(c, "drawingBSP", &s.DrawingBSP, drawingTree, len(s.Polygons))
	}
	c.Align()
}
