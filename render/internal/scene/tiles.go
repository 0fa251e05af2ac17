package scene

import (
	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/render/internal/gpu"
)

// tileTree is the cover, as far as frames have looked into it, in the order in which
// they did. The relief and the patches are large, and each look at them misses the CPU's cache.
type tileTree struct {
	nodes []tileNode // the root first; empty if the cover has changed
	from  land.Block // that the boxes are measured from
}

type tileNode struct {
	box      geom.Box
	tile     far.Tile
	kind     tileKind
	wet      bool
	children int32    // of a splitTile: the first of four
	span     gpu.Span // of a drawnTile
	textured *terrain // of a drawnTile, if it can stand for its landblock
}

type tileKind uint8

const (
	unseenTile tileKind = iota
	offMapTile
	splitTile
	drawnTile
)

func (t *tileTree) forget() {
	clear(t.nodes)
	t.nodes = t.nodes[:0]
}

func (s *Scene) cullTiles() {
	if t := &s.tree; len(t.nodes) == 0 || t.from != s.frame.Block {
		t.forget()
		t.from = s.frame.Block
		s.addTileNode(far.Root)
	}
	s.cullTile(0, geom.Partly)
}

func (s *Scene) addTileNode(t far.Tile) {
	node := tileNode{tile: t, box: s.relief.Bounds(t, s.tree.from)}
	if _, onMap := t.Block(); !onMap {
		node.kind = offMapTile
	}
	s.tree.nodes = append(s.tree.nodes, node)
}

// cullTile goes from front to back, so that hidden pixels fail the depth test early.
// overlap is that of the tile's parent with the frustum.
func (s *Scene) cullTile(index int32, overlap geom.Overlap) {
	f, n := &s.frame, &s.tree.nodes[index]
	if overlap == geom.Partly {
		overlap = f.frustum.Overlap(&n.box)
	}
	if overlap == geom.Outside || n.kind == offMapTile || n.box.Beyond(&f.Eye, f.Distance) || f.horizon.Hides(&n.box) {
		return
	}
	if n.kind == unseenTile {
		s.lookIntoTile(index)
		n = &s.tree.nodes[index]
	}
	switch {
	case n.kind == splitTile:
		first, nearest := n.children, n.tile.NearestChild(f.Block, f.Eye)
		for i := range 4 {
			s.cullTile(first+int32(nearest^i), overlap)
		}
	case n.textured != nil && n.tile.Ring(f.Block) <= f.Rings:
		f.addTerrain(n.textured)
	default:
		g := f.groundOf(n.wet)
		g.tiles = append(g.tiles, n.span)
	}
}

// lookIntoTile finds a node's children, or what draws it.
func (s *Scene) lookIntoTile(index int32) {
	n := &s.tree.nodes[index]
	t := n.tile
	if s.morph.Shown.Split(t) {
		n.kind, n.children = splitTile, int32(len(s.tree.nodes))
		for i := range 4 {
			s.addTileNode(t.Child(i))
		}
		return
	}
	p, stitched := s.patches[t.Parent().Index()], s.morph.Shown.Stitches(t)
	n.kind, n.wet, n.span = drawnTile, p.source.Wet[t.Quarter()], s.tiles[stitched]
	n.span.BaseVertex = p.vertices.First() + int32(t.Quarter()*far.TileVertices)
	if textured := &p.textured[t.Quarter()]; textured.base.Count > 0 && stitched == 0 {
		n.textured = textured
	}
}
