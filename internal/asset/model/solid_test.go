package model

import (
	"testing"

	"acdream/dat"
)

func TestOnlyPolygonsThatALeafListsAreSolid(t *testing.T) {
	r := records{}
	g := r.addCard(1, plainImage(0, 0))
	face := dat.Polygon{Stippling: dat.NoPosUVs, VertexIDs: []uint16{0, 1, 2}}
	g.Flags |= dat.GfxObjHasPhysics
	g.PhysicsPolygons = polygonMap(face, face, face)
	g.PhysicsBSP = &dat.BSPNode{
		Tag: dat.TagBoth,
		Pos: &dat.BSPNode{Tag: dat.TagLeaf, Polygons: []uint16{2}},
		Neg: &dat.BSPNode{Tag: dat.TagLeaf, Solid: 1, Polygons: []uint16{0, 2}},
	}
	solid := mustModel(t, r.library(t, 1<<20), Look{ID: dat.GfxObjBase + 1}).Parts[0].Shape.Solid.PhysicsPolygons
	if len(solid) != 2 || solid[0].Key != 0 || solid[1].Key != 2 {
		t.Errorf("the solid polygons are %v, want 0 and 2", solid)
	}
}
