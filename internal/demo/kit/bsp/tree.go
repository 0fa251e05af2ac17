package bsp

import (
	"math"
	"slices"

	"acdream/dat"
)

// A piece is what is left of one polygon on the way down a tree.
type piece struct {
	Polygon
	key   uint16
	plane dat.Plane
}

func pieces(polygons []Polygon) []piece {
	all := make([]piece, len(polygons))
	for i, p := range polygons {
		all[i] = piece{p, uint16(i), p.Plane()}
	}
	return all
}

// A division sorts pieces by a plane. Those that lie in it face along it or against it.
type division struct{ ahead, behind, along, against []piece }

func divide(all []piece, plane dat.Plane) division {
	var d division
	for _, p := range all {
		switch s := p.side(plane); {
		case p.plane == plane, s == within && p.plane.Normal.Dot(plane.Normal) > 0:
			d.along = append(d.along, p)
		case s == within:
			d.against = append(d.against, p)
		case s == front:
			d.ahead = append(d.ahead, p)
		case s == back:
			d.behind = append(d.behind, p)
		default:
			ahead, behind := p.cut(plane)
			d.ahead = append(d.ahead, piece{ahead, p.key, p.plane})
			d.behind = append(d.behind, piece{behind, p.key, p.plane})
		}
	}
	return d
}

// splitter picks a plane that cuts few pieces and leaves even halves.
func splitter(all []piece) dat.Plane {
	const candidates, crowd = 6, 24
	best, least := all[0].plane, math.MaxInt
	try := func(plane dat.Plane, needBothSides bool) {
		var count [across + 1]int
		for _, p := range all {
			count[p.side(plane)]++
		}
		if needBothSides && min(count[front], count[back]) == 0 {
			return
		}
		if cost := max(count[front], count[back]) + 3*count[across]; cost < least {
			best, least = plane, cost
		}
	}
	for i := 0; i < len(all); i += 1 + len(all)/candidates {
		try(all[i].plane, false)
	}
	// The faces of a convex solid would make one long chain, so try halving it too.
	if len(all) > crowd {
		for axis, middle := range bounds(all).Center {
			plane := dat.Plane{D: -middle}
			plane.Normal[axis] = 1
			try(plane, true)
		}
	}
	return best
}

func bounds(all []piece) dat.Sphere {
	polygons := make([]Polygon, len(all))
	for i, p := range all {
		polygons[i] = p.Polygon
	}
	return Bounds(polygons)
}

func keys(all []piece) []uint16 {
	var list []uint16
	for _, p := range all {
		list = append(list, p.key)
	}
	return list
}

// Cell returns the tree of a convex room, given planes that face into it.
func Cell(hull []dat.Plane) *dat.BSPNode {
	node := &dat.BSPNode{Tag: dat.TagLeaf}
	for _, plane := range slices.Backward(hull) {
		node = &dat.BSPNode{Tag: dat.TagPos, Plane: plane, Pos: node}
	}
	return node
}

// Physics returns a solid-leaf tree. What is behind the polygons is solid, so
// they must not pass through each other. A leaf lists the polygons that bound
// it, by their place in the slice.
func Physics(polygons []Polygon) *dat.BSPNode {
	b := physicsBuilder{polygons: polygons}
	all := pieces(polygons)
	return b.node(all, all, false)
}

// Walls is Physics for a room, with no solid leaf: the next room lies behind some of its walls.
func Walls(polygons []Polygon) *dat.BSPNode {
	b := physicsBuilder{polygons: polygons, hollow: true}
	all := pieces(polygons)
	return b.node(all, all, false)
}

type physicsBuilder struct {
	hollow   bool
	polygons []Polygon
	leaves   int32
}

// node builds the tree of a convex region. Inside are the pieces that still
// divide it, and touching are those and the ones on its boundary.
func (b *physicsBuilder) node(inside, touching []piece, solid bool) *dat.BSPNode {
	// The sphere holds whole polygons, because a mover that misses it skips them.
	whole := make([]Polygon, len(touching))
	for i, p := range touching {
		whole[i] = b.polygons[p.key]
	}
	if len(inside) == 0 {
		leaf := &dat.BSPNode{Tag: dat.TagLeaf, LeafIndex: b.leaves, Sphere: Bounds(whole), Polygons: keys(touching)}
		if solid && !b.hollow {
			leaf.Solid = 1
		}
		b.leaves++
		return leaf
	}
	plane := splitter(inside)
	in, on := divide(inside, plane), divide(touching, plane)
	return &dat.BSPNode{
		Tag: dat.TagBoth, Plane: plane, Sphere: Bounds(whole),
		Pos: b.node(slices.Concat(in.ahead, in.against), slices.Concat(on.ahead, on.against), false),
		Neg: b.node(in.behind, slices.Concat(on.behind, on.along), true),
	}
}

// Leaves counts the leaves of a tree.
func Leaves(node *dat.BSPNode) uint32 {
	switch {
	case node == nil:
		return 0
	case node.Tag == dat.TagLeaf:
		return 1
	}
	return Leaves(node.Pos) + Leaves(node.Neg)
}

// Drawing returns a tree whose nodes list the polygons in their planes. One
// that a plane cuts is listed on both sides. Portals holds the keys of the
// polygons that are openings.
func Drawing(polygons []Polygon, portals []uint16) *dat.BSPNode {
	return drawingNode(pieces(polygons), portals)
}

func drawingNode(all []piece, portals []uint16) *dat.BSPNode {
	if len(all) == 0 {
		return &dat.BSPNode{Tag: dat.TagLeaf}
	}
	node := &dat.BSPNode{Plane: splitter(all), Sphere: bounds(all)}
	d := divide(all, node.Plane)
	node.Polygons = keys(slices.Concat(d.along, d.against))
	for index, key := range portals {
		if slices.Contains(node.Polygons, key) {
			node.Portals = append(node.Portals, dat.PortalRef{PolygonID: key, PortalIndex: uint16(index)})
		}
	}
	hasPos, hasNeg := len(d.ahead) > 0, len(d.behind) > 0
	switch {
	case len(node.Portals) > 0:
		node.Tag, hasPos, hasNeg = dat.TagPortal, true, true
	case hasPos && hasNeg:
		node.Tag = dat.TagBoth
	case hasPos:
		node.Tag = dat.TagPos
	case hasNeg:
		node.Tag = dat.TagNeg
	default:
		node.Tag = dat.TagNeither
	}
	if hasPos {
		node.Pos = drawingNode(d.ahead, portals)
	}
	if hasNeg {
		node.Neg = drawingNode(d.behind, portals)
	}
	return node
}
