package hud

import (
	"image"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
	"acdream/internal/ui/camera"
)

// A part is the box round one piece of an object, as it is posed.
type part struct {
	dat.Frame          // in the camera's landblock
	box       geom.Box // in that frame
}

// partsOf returns an object's parts, valid until the next call.
func (s *Scene) partsOf(o *Body) []part {
	at := o.At
	origin := at.OriginFrom(s.Camera.Block())
	s.parts = s.parts[:0]
	for i, piece := range o.Model.Parts[:min(len(o.Model.Parts), len(o.Pose))] {
		if piece.Shape.Solid == nil || len(piece.Shape.Solid.VertexArray.Vertices) == 0 {
			continue
		}
		box := geom.NoBox()
		for _, v := range piece.Shape.Solid.VertexArray.Vertices {
			box = box.Add(v.Value.Origin)
		}
		s.parts = append(s.parts, part{
			dat.Frame{Origin: origin.Add(at.Rotation.Rotate(o.Pose[i].Origin.Mul(o.Scale))), Rotation: at.Rotation.Mul(o.Pose[i].Rotation)},
			box.Transform(mgl32.Diag3(piece.Scale.Mul(o.Scale)), mgl32.Vec3{}),
		})
	}
	return s.parts
}

// hit returns how far along a ray the part is, if the ray comes within marginM of it.
func (pt *part) hit(from, way mgl32.Vec3, marginM float32) (metres float32, ok bool) {
	back, box := pt.Rotation.Conjugate(), pt.box.Grow(marginM)
	from, way = back.Rotate(from.Sub(pt.Origin)), back.Rotate(way)
	enter, leave := float32(0), float32(math.MaxFloat32)
	for axis := range 3 {
		a, b := (box.Min[axis]-from[axis])/way[axis], (box.Max[axis]-from[axis])/way[axis]
		enter, leave = max(enter, min(a, b)), min(leave, max(a, b))
	}
	return enter, enter > 0 && enter <= leave
}

// outline returns the rectangle of pixels round the corners of an object that are in front of the eye.
func (s *Scene) outline(o *Body) (all image.Rectangle) {
	for _, pt := range s.partsOf(o) {
		ends := [2]mgl32.Vec3{pt.box.Min, pt.box.Max}
		for i := range 8 {
			corner := mgl32.Vec3{ends[i&1][0], ends[i>>1&1][1], ends[i>>2][2]}
			if seen, ok := s.project(pt.Origin.Add(pt.Rotation.Rotate(corner))); ok {
				all = all.Union(image.Rectangle{seen.pixel, seen.pixel.Add(image.Pt(1, 1))})
			}
		}
	}
	return all
}

// A spot is a point of the world as the camera sees it.
type spot struct {
	world  mgl32.Vec3 // in the camera's landblock
	depthM float32
	pixel  image.Point
}

// project returns a point's spot, or false if it is not in front of the eye.
func (s *Scene) project(point mgl32.Vec3) (spot, bool) {
	clip, screen := s.Clip.Mul4x1(point.Vec4(1)), s.Canvas.Screen()
	if !(clip[3] > camera.Near) {
		return spot{}, false
	}
	w, h := float32(screen.Dx())/2, float32(screen.Dy())/2
	return spot{point, clip[3], image.Pt(int(w*(1+clip[0]/clip[3])), int(h*(1-clip[1]/clip[3])))}, true
}

// ray returns the way from the eye through a pixel, and the angle that one pixel spans.
func (s *Scene) ray(pixel image.Point) (way mgl32.Vec3, radians float32) {
	screen := s.Canvas.Screen()
	w, h := float32(screen.Dx())/2, float32(screen.Dy())/2
	right, forward, up := s.Camera.Axes()
	radians = 1 / (h * s.Camera.Focal())
	return forward.Add(right.Mul((float32(pixel.X) - w) * radians)).Add(up.Mul((h - float32(pixel.Y)) * radians)).Normalize(), radians
}
