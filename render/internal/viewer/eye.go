package viewer

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/app/settings"
	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/internal/stream"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/controls"
	"acdream/internal/ui/keymap"
	"acdream/messages/play"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

const turnDegrees = 90 // a second, by key

// eye is the camera, which flies, follows the player or stands where it is put.
type eye struct {
	camera.Camera
	flight flight
	chase  camera.Chase
	leash  camera.Leash

	// The settings.
	picture   settings.Window
	controls  settings.Controls
	hasPlanet bool

	velocity    mgl32.Vec3 // the player's or the flight's
	blend       float32    // between the snapshot's two steps
	bodyOpacity float32    // of the player, who fades as the camera comes close
	showsGlobe  bool       // in the map
	clip        mgl32.Mat4 // of the last picture of the world
}

func (e *eye) apply(s settings.Settings) {
	e.picture = s.Window
	e.controls = s.Controls
}

func (e *eye) stand(at camera.Camera) {
	e.Camera = at
	e.flight = flight{}
	e.velocity = mgl32.Vec3{}
}

// follow puts the camera behind the player.
func (e *eye) follow(w *world, keys *controls.Keyboard, now time.Time, seconds float32) {
	s := w.snapshot
	e.flight.trip = camera.Trip{}
	e.flight.ascent = ascent{}
	e.blend = s.Blend(now)
	e.velocity = mgl32.Vec3{}
	feet, scale := s.Position, float32(1)
	if player := w.player(); player != nil {
		feet, scale = player.Between(e.blend), player.Scale
		e.velocity = player.Current.Origin.Sub(player.Previous.OriginFrom(feet.Block())).Mul(float32(1 / s.Step.Seconds()))
	}
	if w.steered {
		e.chase.Lead(w.heading)
	}
	degrees := turnDegrees * seconds
	e.chase.Orbit(degrees*keys.Axis(keymap.OrbitRight, keymap.OrbitLeft), degrees*keys.Axis(keymap.LookDown, keymap.LookUp))
	e.chase.Zoom(float32(math.Exp2(float64(2 * seconds * keys.Axis(keymap.ZoomIn, keymap.ZoomOut)))))
	wayTo := func(guid play.GUID) (way mgl32.Vec3) {
		if o := s.Find(guid); o != nil && !w.steered {
			way = o.Between(e.blend).OriginFrom(feet.Block()).Sub(feet.Origin)
		}
		return way
	}
	var tracked mgl32.Vec3
	if e.controls.TrackTarget {
		tracked = wayTo(w.views.Target.GUID)
	}
	fought := wayTo(w.views.Target.GUID)
	if w.views.Combat.Mode == play.PeaceMode || fought == (mgl32.Vec3{}) {
		fought = wayTo(w.views.Target.LastAttacker)
	}
	e.chase.Track(feet, tracked, seconds)
	e.chase.Peek(fought, seconds)
	e.chase.Centred = !e.controls.OverShoulder
	e.Camera, e.bodyOpacity = e.chase.Follow(s.Ground, feet, scale, seconds)
	e.FieldOfView = float32(e.picture.FieldOfView)
}

// turnBy returns how far the mouse turns the view right and up, in degrees.
func (e *eye) turnBy(points mgl32.Vec2) (right, up float32) {
	right, up = points.Mul(dragDegrees * float32(e.controls.MouseSpeed) / 100).Elem()
	if e.controls.InvertMouse {
		return right, up
	}
	return right, -up
}

// brighten lifts the ambient light, most where it is darkest: at night, and in dungeons.
func (e *eye) brighten(light *sky.Light) {
	if e.picture.Brightness == 100 {
		return
	}
	power := math.Pow(float64(e.picture.Brightness)/100, 2)
	for _, ambient := range [...]*mgl32.Vec3{&light.TerrainAmbient, &light.ObjectAmbient} {
		for i, level := range ambient {
			if level < 1 {
				ambient[i] = 1 - float32(math.Pow(float64(1-level), power))
			}
		}
	}
}

// view is what the scene needs to know of the camera. Seconds is the clock of animation.
func (e *eye) view(o *Options, p *preset, target *gpu.Target, seconds float64) scene.View {
	projection := e.Projection(float32(target.Width) / float32(target.Height))
	clip := projection.Mul4(mgl32.Translate3D(e.Origin.Mul(-1).Elem()))
	view := scene.View{
		View:       far.View{Block: e.Block(), Eye: e.Origin, Frustum: geom.NewFrustum(clip)},
		Projection: projection, Clip: clip, Cell: e.Cell,
		DegradeEye: e.leash.Follow(&e.Camera), DegradeDistance: p.degradeDistance, Bias: o.Bias,
		Radius: o.Radius, Rings: p.rings,
		// Ground must reach under every object that may be loaded.
		Distance: max(e.viewDistance(o), float32(o.Radius+3)*land.BlockSize*1.5),
		Seconds:  seconds, Off: o.Disabled, Look: p.look,
	}
	view.Width, view.Height = target.Size()
	e.viewPlanet(&view)
	return view
}

// focus is what streaming needs to know of it.
func (e *eye) focus(o *Options, p *preset, target *gpu.Target) stream.Focus {
	f := stream.Focus{
		View:    far.View{Block: e.Block()},
		Indoors: e.Position().Indoors(), Radius: o.Radius, Occlusion: o.Disabled&scene.Occlusion == 0,
	}
	if o.Disabled&scene.Prefetch == 0 {
		f.Velocity = e.velocity
	}
	if o.Disabled&scene.Far == 0 {
		pixelsPerRadian := float32(target.Height) / 2 * e.Focal()
		f.Far = far.Detail{Tolerance: p.terrainError / pixelsPerRadian, Distance: e.viewDistance(o), Rings: p.rings}
		f.ImpostorMetres = p.look.ImpostorMetres
	}
	e.focusPlanet(&f, o)
	return f
}
