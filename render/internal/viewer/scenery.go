package viewer

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/screens"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

const (
	sceneryTown      = "Holtburg"
	sceneryTimeOfDay = 0.4
	spinDegrees      = 24 // a second
)

// scenery is the street behind the character screens, where one who is being
// made stands to be looked at.
type scenery struct {
	set, shown bool
	spot       land.Position
	preview    screens.Preview
	spin       float32 // degrees
	closeness  float32 // 0 shows the whole figure, and 1 its face

	model   *model.Model
	motion  *anim.Player
	pose    []dat.Frame
	figures []scene.Figure
}

// place sets the scenery as the screens want it, and returns the camera that shows it.
func (s *scenery) place(menu *screens.Menu, world *scene.Scene, target *gpu.Target, seconds float32) camera.Camera {
	if !s.set {
		town, _ := land.Parse(sceneryTown)
		s.spot = town.Position
		s.set = true
	}
	if ground, known := camera.GroundAt(world, s.spot.Block(), s.spot.Origin[0], s.spot.Origin[1]); known {
		s.spot.Origin[2] = ground
	}
	s.preview, s.shown = menu.Scenery()
	s.animate(seconds)
	return s.camera(float32(target.Width) / float32(target.Height))
}

// timeOr returns the time of day that the scenery is shown at, or now if it is not set.
func (s *scenery) timeOr(now sky.Clock) sky.Clock {
	if s.set {
		now.Fraction = sceneryTimeOfDay
	}
	return now
}

func (s *scenery) animate(seconds float32) {
	p := &s.preview
	if p.Model != s.model && p.Model != nil {
		if s.model == nil || s.model.Motions != p.Model.Motions {
			s.motion = anim.NewPlayer(p.Model.Motions)
		}
		s.pose = append(s.pose[:0], p.Model.Rest...)
	}
	s.model = p.Model
	if s.model == nil {
		s.spin, s.closeness = 0, 0
		return
	}
	copy(s.pose, s.motion.Step(seconds).Pose)
	ease, near := min(1, 6*seconds), float32(0)
	switch {
	case p.CloseUp && !p.Steered: // a face is of no use from behind
		near = 1
		s.spin *= 1 - ease
	case p.CloseUp:
		near = 1
	case !p.Steered:
		s.spin += spinDegrees * seconds
		if s.spin > 180 {
			s.spin -= 360
		}
	}
	s.closeness += (near - s.closeness) * ease
}

// camera looks the way that the spot faces, from behind it.
func (s *scenery) camera(aspect float32) camera.Camera {
	if s.preview.Overview {
		return s.overview()
	}
	height := float32(1.8)
	if m := s.model; m != nil && m.Setup != nil && m.Setup.Height > 0 {
		height = m.Setup.Height * s.preview.Scale
	}
	distance, eye := height*(1.3-0.85*s.closeness), height*(0.58+0.3*s.closeness)
	c := camera.At(s.spot)
	right, ahead, _ := c.Axes()
	aside := s.preview.Centre * distance * aspect / c.Focal()
	c.Origin = c.Origin.Sub(ahead.Mul(distance)).Sub(right.Mul(aside)).Add(mgl32.Vec3{0, 0, eye})
	return c
}

// overview looks over the town from a little way off.
func (s *scenery) overview() camera.Camera {
	const backMetres, upMetres, pitchDegrees = 40, 26, -7
	const asideDegrees = 20 // the buttons take the left
	c := camera.At(s.spot)
	_, ahead, _ := c.Axes()
	c.Origin = c.Origin.Sub(ahead.Mul(backMetres)).Add(mgl32.Vec3{0, 0, upMetres})
	c.Pitch = pitchDegrees
	c.Heading -= asideDegrees
	return c
}

// show gives the scene the figure, facing a camera with this heading.
func (s *scenery) show(world *scene.Scene, heading float32, allowance *store.Allowance) {
	s.figures = s.figures[:0]
	if s.model != nil {
		at := s.spot
		at.Rotation = land.HeadingQuat(heading + 180 + s.spin + s.preview.Turn)
		s.figures = append(s.figures, scene.Figure{Model: s.model, Pose: s.pose, Position: at, Scale: s.preview.Scale, Opacity: 1, Player: true, Creature: true})
	}
	world.Show(s.figures, allowance)
}
