package kit

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit/bsp"
)

// An extent is what a catalog remembers of a GfxObj.
type extent struct {
	points bsp.Polygon
	leaves uint32 // of the physics tree
}

// Leaves returns how many leaves the physics tree of one of the catalog's GfxObjs has.
func (c *Catalog) Leaves(gfxObj uint32) uint32 { return c.extents[gfxObj].leaves }

// Frame returns the frame at a point, turned counter-clockwise about z.
func Frame(x, y, z, turnDegrees float32) dat.Frame {
	return dat.Frame{Origin: mgl32.Vec3{x, y, z}, Rotation: mgl32.QuatRotate(mgl32.DegToRad(turnDegrees), mgl32.Vec3{0, 0, 1})}
}

// Within returns a frame that is given relative to a parent, in the parent's own space.
func Within(parent, child dat.Frame) dat.Frame {
	return dat.Frame{Origin: parent.Origin.Add(parent.Rotation.Rotate(child.Origin)), Rotation: parent.Rotation.Mul(child.Rotation)}
}

// Setup adds a model made of this catalog's GfxObjs, at rest in their frames.
// The caller fills in the rest of the record: cylinders, lights and motion.
func (c *Catalog) Setup(parts ...dat.Stab) *dat.Setup {
	return c.SetupAs(c.NewID(dat.SetupBase), parts...)
}

// SetupAs is Setup with a fixed id.
func (c *Catalog) SetupAs(id uint32, parts ...dat.Stab) *dat.Setup {
	s := &dat.Setup{ID: id, Flags: dat.SetupFreeHeading}
	var rest dat.AnimFrame
	var cloud bsp.Polygon
	for _, part := range parts {
		s.Parts, rest.Frames = append(s.Parts, part.ID), append(rest.Frames, part.Frame)
		s.Flags |= bitIf(c.Leaves(part.ID) > 0, dat.SetupHasPhysicsBSP)
		for _, point := range c.extents[part.ID].points {
			at := part.Frame.Origin.Add(part.Frame.Rotation.Rotate(point))
			s.Height, s.Radius = max(s.Height, at.Z()), max(s.Radius, at.Vec2().Len())
			cloud = append(cloud, at)
		}
	}
	s.PlacementFrames = dat.Map[uint32, dat.AnimFrame]{{Key: dat.PlacementDefault, Value: rest}}
	s.SortingSphere = bsp.Bounds([]bsp.Polygon{cloud})
	s.SelectionSphere = s.SortingSphere
	c.Put(id, s)
	return s
}

// Animation adds an animation of so many frames and returns it, for adding hooks.
func (c *Catalog) Animation(frames int, pose func(frame int) []dat.Frame) *dat.Animation {
	a := &dat.Animation{ID: c.NewID(dat.AnimationBase), PartFrames: make([]dat.AnimFrame, frames)}
	for i := range a.PartFrames {
		a.PartFrames[i].Frames = pose(i)
	}
	a.NumParts = uint32(len(a.PartFrames[0].Frames))
	c.Put(a.ID, a)
	return a
}
