package bsp_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/bsp"
)

// solids returns convex solids that touch but do not overlap: an arch, a tilted box and a many-sided drum.
func solids() [][]bsp.Polygon {
	var all [][]bsp.Polygon
	for _, draw := range []func(kit.Pen){
		func(p kit.Pen) { p.Move(-2, 0, 0).Box(1, 1, 3) },
		func(p kit.Pen) { p.Move(2, 0, 0).Box(1, 1, 3) },
		func(p kit.Pen) { p.Move(0, 0, 3).Box(5, 1, 1) },
		func(p kit.Pen) { p.Move(0, 3, 1).Pitch(20).Turn(30).Box(2, 2, 2) },
		func(p kit.Pen) { p.Move(0, -3, 0).Prism(kit.Circle(40, 2), 0, 2) },
	} {
		var m kit.Mesh
		draw(m.Pen(0))
		var solid []bsp.Polygon
		for _, p := range m.Polygons {
			var outline bsp.Polygon
			for _, c := range p.Corners {
				outline = append(outline, c.At)
			}
			solid = append(solid, outline)
		}
		all = append(all, solid)
	}
	return all
}

func height(plane dat.Plane, at mgl32.Vec3) float32 { return plane.Normal.Dot(at) + plane.D }

func leafAt(node *dat.BSPNode, at mgl32.Vec3) *dat.BSPNode {
	for node.Tag != dat.TagLeaf {
		if height(node.Plane, at) > 0 {
			node = node.Pos
		} else {
			node = node.Neg
		}
	}
	return node
}

func TestPhysicsLeavesAreSolidExactlyInsideTheSolids(t *testing.T) {
	solids := solids()
	tree := bsp.Physics(slices.Concat(solids...))
	random, insideCount := rand.New(rand.NewPCG(1, 2)), 0
	for range 20000 {
		at := mgl32.Vec3{8*random.Float32() - 4, 12*random.Float32() - 6, 6*random.Float32() - 1}
		inside := slices.ContainsFunc(solids, func(solid []bsp.Polygon) bool {
			return !slices.ContainsFunc(solid, func(p bsp.Polygon) bool { return height(p.Plane(), at) > 0 })
		})
		if got := leafAt(tree, at).Solid == 1; got != inside {
			t.Fatalf("at %v: solid = %v, want %v", at, got, inside)
		}
		if inside {
			insideCount++
		}
	}
	if insideCount < 500 {
		t.Errorf("only %d points were inside a solid", insideCount)
	}
}

func TestPhysicsLeafBehindAPolygonListsAndBoundsIt(t *testing.T) {
	polygons := slices.Concat(solids()...)
	tree := bsp.Physics(polygons)
	for key, p := range polygons {
		at := p[0].Mul(0.3).Add(p[1].Mul(0.33)).Add(p[2].Mul(0.37)).Sub(p.Normal().Mul(0.001))
		leaf := leafAt(tree, at)
		if !slices.Contains(leaf.Polygons, uint16(key)) {
			t.Errorf("the leaf behind polygon %d lists %v", key, leaf.Polygons)
		}
		for _, corner := range p {
			if corner.Sub(leaf.Sphere.Center).Len() > leaf.Sphere.Radius {
				t.Errorf("polygon %d sticks out of its leaf's sphere", key)
			}
		}
	}
}

func TestDrawingListsEveryPolygonInItsOwnPlane(t *testing.T) {
	polygons := slices.Concat(solids()...)
	listed, portals := map[uint16]bool{}, []dat.PortalRef(nil)
	var visit func(*dat.BSPNode)
	visit = func(node *dat.BSPNode) {
		if node == nil {
			return
		}
		for _, key := range node.Polygons {
			listed[key] = true
			if d := height(node.Plane, polygons[key][0]); mgl32.Abs(d) > 0.001 {
				t.Errorf("polygon %d is %v m from its node's plane", key, d)
			}
		}
		if node.Tag == dat.TagPortal {
			portals = append(portals, node.Portals...)
		}
		visit(node.Pos)
		visit(node.Neg)
	}
	visit(bsp.Drawing(polygons, []uint16{7}))
	if len(listed) != len(polygons) {
		t.Errorf("%d of %d polygons are listed", len(listed), len(polygons))
	}
	if !slices.Contains(portals, dat.PortalRef{PolygonID: 7}) {
		t.Errorf("portals = %v, want polygon 7", portals)
	}
}
