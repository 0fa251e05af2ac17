// Package hud is the part of the interface that is tied to the picture of the
// world: names, the selection's brackets, the radar, and picking by mouse. With
// them are the vitals and the passing notices.
//
// Like any window it reads the views. A [Scene] adds where things are on the screen.
package hud

import (
	"cmp"
	"image"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/interior"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

const (
	gapPt = 6
	// aimPt is how far a click may miss by.
	aimPt = 5
)

// Scene is the world as it is on the screen. Its owner sets it for each frame.
type Scene struct {
	Bodies []Body        // in order of GUID
	Ground physics.Scene // what can hide them
	Canvas *canvas.Canvas
	Camera camera.Camera
	// Clip takes a point in the camera's landblock to clip space.
	Clip mgl32.Mat4
	// KeyHelp says that the list of keys has the top right corner.
	KeyHelp bool
	// Dragging says that the mouse is turning the camera, and points at nothing.
	Dragging bool
	// Faded says that the world is hidden while it loads.
	Faded bool

	// Here is where the player is or, with none, the camera.
	Here land.Position
	// Dungeon is the rooms round that, if they are a dungeon's.
	Dungeon *interior.Graph
	// Terrain says that a canvas can draw the world map.
	Terrain bool
	// Travel goes somewhere at once. It is nil with a server.
	Travel func(to land.Position)
	Planet Planet
	// HideDamage switches off the numbers that rise at each blow.
	HideDamage bool

	// JumpCharge rises from 0 to 1 while the jump key is held.
	JumpCharge float32
	Link       Link

	parts []part
	boom  physics.Boom
}

// Pick returns which of the objects is in plain sight under a pixel, or 0.
func (s *Scene) Pick(objects *play.Objects, pixel image.Point) (picked play.GUID) {
	way, radians := s.ray(pixel)
	eye := s.Camera.Origin
	nearestM := float32(outdoorRangeM)
	miss := radians * float32(s.Canvas.Px(aimPt))
	for i := range s.Bodies {
		o := &s.Bodies[i]
		if !s.mayHit(o, way, miss) {
			continue
		}
		guid := cmp.Or(o.Holder, o.GUID)
		if guid == objects.Player.GUID || objects.Find(guid) == nil {
			continue
		}
		for _, pt := range s.partsOf(o) {
			metres, ok := pt.hit(eye, way, miss*pt.Origin.Sub(eye).Len())
			if ok && metres < nearestM && s.reaches(eye.Add(way.Mul(metres))) {
				picked = guid
				nearestM = metres
			}
		}
	}
	return picked
}

// mayHit is a cheap test that spares most objects a look at their parts.
func (s *Scene) mayHit(o *Body, way mgl32.Vec3, missRadians float32) bool {
	const reachM = 3 // how far a step or a swing may take a part outside the bounds at rest
	radius := (o.Model.Bounds.Center.Len()+o.Model.Bounds.Radius)*o.Scale*2 + reachM
	to := o.At.OriginFrom(s.Camera.Block()).Sub(s.Camera.Origin)
	along := to.Dot(way)
	return along > -radius && to.Sub(way.Mul(along)).Len() < radius+missRadians*along
}

// reaches reports whether nothing stands between the camera and a point.
func (s *Scene) reaches(to mgl32.Vec3) bool {
	const slackM = 1 // the sweep has a girth, and stops short of a floor or a door's frame
	end := s.boom.Sweep(s.Ground, s.Camera.Position(), mgl32.Vec3{}, to.Sub(s.Camera.Origin))
	return end.OriginFrom(s.Camera.Block()).Sub(to).Len() < slackM
}
