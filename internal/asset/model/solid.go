package model

import (
	"slices"

	"acdream/dat"
)

// SolidPolygons returns the physics polygons that a leaf of their tree lists.
// The game finds polygons only through the tree, and a few models have others.
func SolidPolygons(tree *dat.BSPNode, polygons dat.Map[uint16, dat.Polygon]) dat.Map[uint16, dat.Polygon] {
	if tree == nil {
		return polygons
	}
	listed := make(map[uint16]bool, len(polygons))
	markListed(tree, listed)
	unlisted := func(p dat.Pair[uint16, dat.Polygon]) bool { return !listed[p.Key] }
	if !slices.ContainsFunc(polygons, unlisted) {
		return polygons
	}
	return slices.DeleteFunc(slices.Clone(polygons), unlisted)
}

func markListed(node *dat.BSPNode, listed map[uint16]bool) {
	if node == nil {
		return
	}
	for _, key := range node.Polygons {
		listed[key] = true
	}
	markListed(node.Pos, listed)
	markListed(node.Neg, listed)
}

// solidRecord returns a GfxObj with no physics polygons but those that are solid.
func solidRecord(obj *dat.GfxObj) *dat.GfxObj {
	solid := SolidPolygons(obj.PhysicsBSP, obj.PhysicsPolygons)
	if len(solid) == len(obj.PhysicsPolygons) {
		return obj
	}
	trimmed := *obj
	trimmed.PhysicsPolygons = solid
	return &trimmed
}

// StillPose returns where the parts are when nothing has been asked of the
// object. That is where its idle animation ends, since the placement frame of
// a door may be ajar.
func (m *Model) StillPose() []dat.Frame {
	if m.Idle == nil {
		return m.Rest
	}
	poses := m.Idle.Poses()
	return poses[len(poses)-1]
}

// SolidByParts reports whether some part has physics polygons, which move with it.
func (m *Model) SolidByParts() bool {
	return slices.ContainsFunc(m.Parts, func(p Part) bool { return p.Shape.Solid != nil && len(p.Shape.Solid.PhysicsPolygons) > 0 })
}
