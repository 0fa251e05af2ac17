package panels

import (
	"image"
	"iter"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game"
	"acdream/internal/physics"
	"acdream/internal/wire/msg"
	"acdream/render/internal/camera"
)

// A spot is a sphere of the world as the camera sees it.
type spot struct {
	world   mgl32.Vec3 // from the camera's landblock
	radiusM float32
	depthM  float32 // in front of the eye
	pixel   mgl32.Vec2
	radius  float32 // in pixels
}

func (s *spot) bounds() image.Rectangle {
	return image.Rect(int(s.pixel[0]-s.radius), int(s.pixel[1]-s.radius), int(s.pixel[0]+s.radius), int(s.pixel[1]+s.radius))
}

// project returns a sphere's spot, or false if its centre is not in front of the eye.
func (p *Panels) project(f *Frame, centre mgl32.Vec3, radiusM float32) (spot, bool) {
	clip, screen := f.Clip.Mul4x1(centre.Vec4(1)), p.kit.Canvas.Screen()
	if !(clip[3] > camera.Near) {
		return spot{}, false
	}
	w, h := float32(screen.Dx())/2, float32(screen.Dy())/2
	return spot{
		world: centre, radiusM: radiusM, depthM: clip[3],
		pixel: mgl32.Vec2{w * (1 + clip[0]/clip[3]), h * (1 - clip[1]/clip[3])}, radius: radiusM * h * camera.Focal() / clip[3],
	}, true
}

// spots yields the bounds of each part of an object, as it is posed.
func (p *Panels) spots(f *Frame, o *game.Object) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		at := o.Between(f.Blend(f.Now))
		origin := at.OriginFrom(f.Camera.Block())
		for i, part := range o.Model.Parts[:min(len(o.Model.Parts), len(o.Pose))] {
			bounds, scale := part.Shape.Bounds, part.Scale
			centre := mgl32.Vec3{bounds.Center[0] * scale[0], bounds.Center[1] * scale[1], bounds.Center[2] * scale[2]}
			centre = origin.Add(at.Rotation.Rotate(o.Pose[i].Origin.Add(o.Pose[i].Rotation.Rotate(centre)).Mul(o.Scale)))
			s, ok := p.project(f, centre, bounds.Radius*o.Scale*max(scale[0], scale[1], scale[2]))
			if ok && s.radiusM > 0 && !yield(s) {
				return
			}
		}
	}
}

// sight finds out what walls and hills hide. A look costs a sweep through the
// world's solids, so names take turns, one in each frame.
type sight struct {
	boom     physics.Boom
	verdicts map[msg.GUID]verdict
	frame    uint64
}

type verdict struct {
	clear         bool
	judged, asked uint64 // frames
}

// reaches reports whether nothing stands between the camera and a spot.
func (s *sight) reaches(f *Frame, to *spot) bool {
	const slackM = 0.5 // the sweep has a girth, and stops short of what the thing stands against
	end := s.boom.Sweep(f.Ground, f.Camera.Position(), mgl32.Vec3{}, to.world.Sub(f.Camera.Origin))
	return end.OriginFrom(f.Camera.Block()).Sub(to.world).Len() < to.radiusM+slackM
}

// review looks again at the name that has waited longest, and forgets those that have gone.
func (s *sight) review(f *Frame, names []name) {
	s.frame++
	var due *name
	oldest := s.frame
	for i := range names {
		v := s.verdicts[names[i].GUID]
		v.asked = s.frame
		if s.verdicts[names[i].GUID] = v; v.judged < oldest {
			due, oldest = &names[i], v.judged
		}
	}
	if due != nil {
		s.verdicts[due.GUID] = verdict{s.reaches(f, &due.head), s.frame, s.frame}
	}
	for guid, v := range s.verdicts {
		if v.asked != s.frame {
			delete(s.verdicts, guid)
		}
	}
}
