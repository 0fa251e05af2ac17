package physics

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/interior"
)

// Object is a model that a landblock's records place.
type Object struct {
	Model  *model.Model
	Frame  dat.Frame        // from the landblock's corner, also in a room
	Scale  float32          // 1 for all but scenery
	Cell   interior.Index   // the room that lists it, or interior.Outside
	Shell  bool             // it is a building, whose inside is its rooms' business
	Beyond []interior.Index // the other cells that it reaches into, once Spread has found them
}

// place returns the rotation and scale, and the origin, of a frame of the object.
func (o *Object) place(frame dat.Frame) (mgl32.Mat3, vec) {
	rotation := interior.Matrix(o.Frame.Rotation).Mul(o.Scale)
	return rotation.Mul3(interior.Matrix(frame.Rotation)), rotation.Mul3x1(frame.Origin).Add(o.Frame.Origin)
}

// solid is one placed piece of something solid: a mesh, or else a round.
type solid struct {
	bounds geom.Box
	mesh   mesh
	round  round
}

// extents remembers the box round each GfxObj's vertices.
type extents map[*dat.GfxObj]geom.Box

func (e extents) of(obj *dat.GfxObj) geom.Box {
	box, ok := e[obj]
	if !ok {
		box = interior.BoundsOf(&obj.VertexArray)
		e[obj] = box
	}
	return box
}

// appendSolids appends what is solid about an object: its parts' physics
// polygons, or else its cylinders, or else its spheres. The parts that the pose
// leaves out are at rest.
func appendSolids(dst []solid, o *Object, pose []dat.Frame, known extents) []solid {
	first := len(dst)
	for i, part := range o.Model.Parts {
		obj := part.Shape.Solid
		if obj == nil || len(obj.PhysicsPolygons) == 0 {
			continue
		}
		frame := o.Model.Rest[i]
		if i < len(pose) {
			frame = pose[i]
		}
		rotation, origin := o.place(frame)
		// The game scales a part's physics evenly, by its z scale.
		m := mesh{&obj.VertexArray, obj.PhysicsPolygons, rotation.Mul(geom.Abs(part.Scale[2])), origin}
		dst = append(dst, solid{bounds: known.of(obj).Transform(m.matrix, m.origin), mesh: m})
	}
	setup := o.Model.Setup
	if len(dst) > first || setup == nil {
		return dst
	}
	rotation := interior.Matrix(o.Frame.Rotation).Mul(o.Scale)
	place := func(p vec) vec { return rotation.Mul3x1(p).Add(o.Frame.Origin) }
	for _, c := range setup.CylSpheres {
		dst = appendRound(dst, round{base: place(c.Origin), radius: c.Radius * o.Scale, height: c.Height * o.Scale})
	}
	if len(setup.CylSpheres) == 0 {
		for _, s := range setup.Spheres {
			dst = appendRound(dst, round{base: place(s.Center), pad: s.Radius * o.Scale})
		}
	}
	return dst
}

func appendRound(dst []solid, r round) []solid {
	if size := r.radius + r.pad; !(size > 0 && r.height >= 0 && size+r.height < maxMetres) {
		return dst
	}
	return append(dst, solid{bounds: r.bounds(), round: r})
}
