package viewer

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"go.opentelemetry.io/otel/trace"

	"acdream/internal/game"
	"acdream/internal/land"
	"acdream/internal/login"
	"acdream/internal/wire/msg"
	"acdream/messages"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

// useMetres is how near a door or a portal must be for the use key to pick it.
const useMetres = 8

// world is the viewer's side of the conversation with the world actor.
type world struct {
	snapshot *game.Snapshot // nil until the first
	cause    trace.SpanContext
	answered bool // this snapshot has had its Arrived
	keys     messages.Keys

	blend    float32
	velocity mgl32.Vec3
	showBody bool
	figures  []scene.Figure
	waiting  int // figures that are not on the GPU yet
}

// following reports whether there is a player for the camera to follow.
func (w *world) following() bool { return w.snapshot != nil && w.snapshot.Position.Cell != 0 }

func (w *world) player() *game.Object {
	if w.snapshot == nil {
		return nil
	}
	return w.snapshot.Find(w.snapshot.Player)
}

func (w *world) serverSeconds(now time.Time) float64 {
	if w.snapshot == nil || w.snapshot.ServerSeconds == 0 {
		return 0
	}
	return w.snapshot.ServerSeconds + now.Sub(w.snapshot.Time).Seconds()
}

// linkDown reports whether the server has been lost or left.
func (w *world) linkDown() bool {
	return w.snapshot != nil && (w.snapshot.Link.Phase == login.Failed || w.snapshot.Link.Phase == login.LoggedOff)
}

func (v *Viewer) takeSnapshot(m messages.Snapshot) {
	w := &v.world
	arrived := w.snapshot == nil && m.Position.Cell != 0 || w.snapshot != nil && m.Arrival != w.snapshot.Arrival
	if v.Options.Walk && !v.Live && m.Position.Cell == 0 && !m.PortalSpace {
		v.send(messages.World, messages.Place{Position: v.camera.Position()})
	} else {
		v.Options.Walk = false
	}
	w.snapshot, w.cause, w.answered = m.WorldSnapshot, m.Cause, false
	if arrived {
		v.jump()
	} else if m.PortalSpace && !w.linkDown() {
		v.fade.cover()
	}
	v.send(messages.World, messages.WantSnapshot{})
}

// between returns where an object is in this frame.
func (w *world) between(o *game.Object) land.Position {
	p := o.Current
	if o.Previous != p {
		from, turned := o.Previous.OriginFrom(p.Block()), o.Previous.Rotation
		if turned.Dot(p.Rotation) < 0 {
			turned = turned.Scale(-1)
		}
		p.Origin, p.Rotation = from.Add(p.Origin.Sub(from).Mul(w.blend)), mgl32.QuatNlerp(turned, p.Rotation, w.blend)
	}
	return p
}

// follow puts the camera behind the player.
func (v *Viewer) follow(now time.Time, seconds float32) {
	w, c := &v.world, &v.controls
	w.blend, w.velocity = w.snapshot.Blend(now), mgl32.Vec3{}
	feet, scale := w.snapshot.Position, float32(1)
	if player := w.player(); player != nil {
		feet, scale = w.between(player), player.Scale
		w.velocity = player.Current.Origin.Sub(player.Previous.OriginFrom(feet.Block())).Mul(float32(1 / w.snapshot.Step.Seconds()))
	}
	v.chase.Orbit(turnDegrees*seconds*c.axis(orbitLeft, orbitRight), turnDegrees*seconds*c.axis(lookDown, lookUp))
	v.chase.Zoom(float32(math.Exp2(float64(2 * seconds * c.axis(zoomIn, zoomOut)))))
	v.camera, w.showBody = v.chase.Follow(w.snapshot.Ground, feet, scale, seconds)

	if keys := c.bodyKeys(); keys != w.keys {
		w.keys = keys
		v.send(messages.World, messages.Control{Keys: keys})
	}
}

func (v *Viewer) showFigures(allowance *store.Allowance) {
	w := &v.world
	clear(w.figures)
	w.figures = w.figures[:0]
	if s := w.snapshot; s != nil {
		for i := range s.Objects {
			o := &s.Objects[i]
			figure := scene.Figure{Model: o.Model, Pose: o.Pose, Position: w.between(o), Scale: o.Scale, Opacity: 1 - o.Translucency}
			if figure.Player = o.GUID == s.Player || o.Holder != 0 && o.Holder == s.Player; figure.Player && !w.showBody {
				figure.Opacity = 0
			}
			w.figures = append(w.figures, figure)
		}
	}
	w.waiting = v.scene.Show(w.figures, allowance)
	player := w.player()
	v.report.Figures, v.report.Player = len(w.figures)-w.waiting, player != nil && v.scene.Shows(player.Model)
}

// arrive ends portal space once the surroundings are in and the player can be
// drawn. It reports whether the fade may lift.
func (v *Viewer) arrive() bool {
	w := &v.world
	switch {
	case !v.link.surroundingsIn():
		return false
	case w.linkDown():
		return true
	case !w.following():
		return !v.Live && !v.Options.Walk
	case !w.snapshot.PortalSpace:
		// Without a landblock to stand in, the player never will be drawn.
		return v.report.Player || w.player() == nil || v.scene.Landblock(w.snapshot.Position.Block()) == nil
	case v.report.Player && !w.answered:
		w.answered = true
		v.send(messages.World, messages.Arrived{Arrival: w.snapshot.Arrival})
	}
	return false
}

// useNearest uses the nearest door, portal or lifestone.
func (v *Viewer) useNearest() {
	s := v.world.snapshot
	var nearest *game.Object
	best := float32(useMetres)
	for i := range s.Objects {
		o := &s.Objects[i]
		distance := o.Current.OriginFrom(s.Position.Block()).Sub(s.Position.Origin).Len()
		if o.Traits&(msg.Door|msg.Portal|msg.Lifestone) != 0 && distance < best {
			nearest, best = o, distance
		}
	}
	if nearest == nil {
		v.hud.notice("There is nothing near enough to use.")
		return
	}
	v.send(messages.World, messages.Use{GUID: nearest.GUID})
}

// swapTravel changes between walking and flying, which a server does not allow.
func (v *Viewer) swapTravel() {
	switch {
	case v.Live:
		v.hud.notice("Flying is only for exploring offline.")
	case v.world.following():
		v.send(messages.World, messages.Fly{})
	default:
		v.send(messages.World, messages.Place{Position: v.camera.Position()})
	}
}
