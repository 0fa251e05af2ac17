package dat

import "acdream/dat/internal/codec"

// A Tag is four characters, high byte first, that say which children a BSPNode has.
// A node with any other tag than these, such as BpIn, has a plane but no children.
type Tag uint32

// The tags of BSP nodes. The game treats each Alt like its namesake.
const (
	TagLeaf    Tag = 'L'<<24 | 'E'<<16 | 'A'<<8 | 'F'
	TagPos     Tag = 'B'<<24 | 'P'<<16 | 'n'<<8 | 'n'
	TagPosAlt  Tag = 'B'<<24 | 'P'<<16 | 'I'<<8 | 'n'
	TagNeg     Tag = 'B'<<24 | 'p'<<16 | 'n'<<8 | 'N'
	TagNegAlt  Tag = 'B'<<24 | 'p'<<16 | 'I'<<8 | 'N'
	TagBoth    Tag = 'B'<<24 | 'P'<<16 | 'n'<<8 | 'N'
	TagBothAlt Tag = 'B'<<24 | 'P'<<16 | 'I'<<8 | 'N'
	TagPortal  Tag = 'P'<<24 | 'O'<<16 | 'R'<<8 | 'T' // both children, and Portals in a drawing tree
	TagNeither Tag = 'B'<<24 | 'P'<<16 | 'O'<<8 | 'L' // no children, yet not a leaf
)

// A BSPNode is a node of a cell, physics or drawing tree. Fields that its kind of tree
// does not store are zero.
type BSPNode struct {
	Tag       Tag
	LeafIndex int32       // leaves
	Solid     uint32      // physics leaves
	Plane     Plane       // all but leaves
	Pos, Neg  *BSPNode    // as Tag says
	Sphere    Sphere      // physics nodes, and drawing nodes but leaves; garbage in a leaf that is not solid
	Polygons  []uint16    // keys: of PhysicsPolygons in physics leaves, of Polygons in drawing nodes but leaves
	Portals   []PortalRef // drawing nodes with TagPortal
}

type treeKind uint8

const (
	cellTree treeKind = iota
	physicsTree
	drawingTree
)

// A tree is one BSP tree whose layout is under way.
type tree struct {
	kind  treeKind
	nodes codec.Nodes[BSPNode]
}

// layoutTree covers a tree over so many polygons, which tells roughly how many nodes it has.
func layoutTree(c *codec.Codec, name string, root **BSPNode, kind treeKind, polygons int) {
	t := tree{kind: kind}
	// Retail's have 2.2 nodes for each polygon in physics, and 0.76 in drawing.
	t.nodes.Expected = 1 + polygons*4/5
	if kind == physicsTree {
		t.nodes.Expected = 1 + polygons*9/4
	}
	t.layoutNode(c, name, root)
}

func (t *tree) layoutNode(c *codec.Codec, name string, p **BSPNode) {
	if !t.nodes.Open(c, name, p) {
		return
	}
	switch leaf := t.layoutSplit(c, *p); {
	case t.kind == physicsTree:
		(*p).layoutPhysics(c, leaf)
	case t.kind == drawingTree && !leaf:
		(*p).layoutDrawing(c)
	}
	t.nodes.Close(c)
}

// layoutSplit covers what the three kinds of tree share, and reports whether n is a leaf.
func (t *tree) layoutSplit(c *codec.Codec, n *BSPNode) (leaf bool) {
	c.Tag("tag", (*uint32)(&n.Tag))
	if n.Tag == TagLeaf {
		c.I32("leafIndex", &n.LeafIndex)
		return true
	}
	c.Vec4("plane", &n.Plane.Normal, &n.Plane.D)
	both := n.Tag == TagBoth || n.Tag == TagBothAlt || n.Tag == TagPortal
	if c.Optional("pos", both || n.Tag == TagPos || n.Tag == TagPosAlt, n.Pos != nil) {
		t.layoutNode(c, "pos", &n.Pos)
	}
	if c.Optional("neg", both || n.Tag == TagNeg || n.Tag == TagNegAlt, n.Neg != nil) {
		t.layoutNode(c, "neg", &n.Neg)
	}
	return false
}

func (n *BSPNode) layoutPhysics(c *codec.Codec, leaf bool) {
	if !leaf {
		layoutSphere(c, "sphere", &n.Sphere)
		return
	}
	c.U32("solid", &n.Solid)
	layoutSphere(c, "sphere", &n.Sphere)
	c.U16s("polygons", &n.Polygons, c.Count32(len(n.Polygons)))
}

func (n *BSPNode) layoutDrawing(c *codec.Codec) {
	layoutSphere(c, "sphere", &n.Sphere)
	polygons, portals := c.Count32(len(n.Polygons)), 0
	if c.Optional("portals", n.Tag == TagPortal, len(n.Portals) > 0) {
		portals = c.Count32(len(n.Portals))
	}
	c.U16s("polygons", &n.Polygons, polygons)
	if n.Tag == TagPortal {
		codec.Structs(c, "portals", &n.Portals, portals, 4, (*PortalRef).layout)
	}
}

// A PortalRef ties a polygon of a building's shell to one of Building.Portals.
type PortalRef struct {
	PolygonID   uint16
	PortalIndex uint16
}

func (p *PortalRef) layout(c *codec.Codec) {
	c.U16("polygonId", &p.PolygonID)
	c.U16("portalIndex", &p.PortalIndex)
}
