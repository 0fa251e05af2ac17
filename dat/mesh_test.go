package dat

import (
	"math/rand/v2"
	"testing"
)

// retailMesh returns a GfxObj with the mean counts of retail's, times a scale.
func retailMesh(scale int) *GfxObj {
	m := &GfxObj{Flags: GfxObjHasPhysics | GfxObjHasDrawing, Surfaces: make([]uint32, 2), VertexArray: VertexArray{VertexType: StandardVertexType}}
	for i := range 40 * scale {
		m.VertexArray.Vertices = append(m.VertexArray.Vertices, Pair[uint16, Vertex]{uint16(i), Vertex{UVs: make([]Vec2, 1+min(i%4, 1))}})
	}
	polygons := func(n int) (list Map[uint16, Polygon]) {
		for i := range n {
			list = append(list, Pair[uint16, Polygon]{uint16(i), Polygon{VertexIDs: make([]uint16, 3+i%5/4), PosUVIndices: make([]uint8, 3+i%5/4)}})
		}
		return list
	}
	var tree func(nodes int, physics bool) *BSPNode
	tree = func(nodes int, physics bool) *BSPNode {
		n := &BSPNode{Tag: TagNeither}
		switch {
		case nodes == 1 && physics:
			n.Tag = TagLeaf
		case nodes == 2:
			n.Tag, n.Pos = TagPos, tree(1, physics)
		case nodes > 2:
			n.Tag, n.Pos, n.Neg = TagBoth, tree(nodes/2, physics), tree((nodes-1)/2, physics)
		}
		if physics == (n.Tag == TagLeaf) {
			n.Polygons = make([]uint16, 1)
		}
		return n
	}
	m.Polygons, m.DrawingBSP = polygons(57*scale), tree(43*scale, false)
	m.PhysicsPolygons, m.PhysicsBSP = polygons(8*scale), tree(16*scale, true)
	return m
}

func meshSet(tb testing.TB, scale int) *Set {
	tb.Helper()
	return &Set{Portal: openFile(tb, Portal, putAll(tb, map[uint32]Record{GfxObjBase: retailMesh(scale)}))}
}

func TestAMeshTakesFewAllocationsWhateverItsSize(t *testing.T) {
	for _, scale := range []int{1, 5} {
		data, err := Encode(retailMesh(scale))
		must(t, err)
		d := new(decoder) // as the pool would keep, but for the race detector
		allocs := testing.AllocsPerRun(50, func() { must(t, decode(&d.codec, data, new(GfxObj))) })
		if allocs > 12 {
			t.Errorf("%v allocations for %d times the mean mesh", allocs, scale)
		}
	}
}

func BenchmarkRetailMesh(b *testing.B) {
	set := meshSet(b, 1)
	b.ReportAllocs()
	for b.Loop() {
		if _, err := set.GfxObj(GfxObjBase); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkCellsInRandomOrder(b *testing.B) {
	var ids []uint32
	f := openFile(b, Cell, func(w *Writer) { ids = putRetailCells(b, w) })
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	readAll(b, f, ids, 1)
	b.Run("lookup", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if _, found, err := f.Lookup(ids[i%len(ids)]); !found {
				b.Fatal(err)
			}
		}
	})
	b.Run("decode", func(b *testing.B) {
		for i := 0; b.Loop(); i++ {
			if _, err := f.Record(ids[i%len(ids)]); err != nil {
				b.Fatal(err)
			}
		}
	})
}
