package viewer

import (
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"go.opentelemetry.io/otel/trace"

	"acdream/internal/game"
	"acdream/internal/protocol/login"
	"acdream/internal/ui/keymap"
	"acdream/messages"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

// world is the viewer's side of the conversation with the world actor.
type world struct {
	snapshot *game.Snapshot // nil until the first
	cause    trace.SpanContext
	answered bool // this snapshot has had its Arrived

	// told is false after a restart, when world may still hold the keys of before.
	told bool
	keys messages.Keys
	// While the mouse steers, the camera leads the body to a heading.
	steered              bool
	heading, toldHeading float32

	blend       float32
	velocity    mgl32.Vec3
	bodyOpacity float32
	figures     []scene.Figure
	waiting     int // figures that are not on the GPU yet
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

// follow puts the camera behind the player.
func (v *Viewer) follow(now time.Time, seconds float32) {
	w, c := &v.world, &v.controls
	w.blend, w.velocity = w.snapshot.Blend(now), mgl32.Vec3{}
	feet, scale := w.snapshot.Position, float32(1)
	if player := w.player(); player != nil {
		feet, scale = player.Between(w.blend), player.Scale
		w.velocity = player.Current.Origin.Sub(player.Previous.OriginFrom(feet.Block())).Mul(float32(1 / w.snapshot.Step.Seconds()))
	}
	if v.steer() {
		v.chase.Lead(w.heading)
	}
	v.chase.Orbit(turnDegrees*seconds*c.Axis(keymap.OrbitRight, keymap.OrbitLeft), turnDegrees*seconds*c.Axis(keymap.LookDown, keymap.LookUp))
	v.chase.Zoom(float32(math.Exp2(float64(2 * seconds * c.Axis(keymap.ZoomIn, keymap.ZoomOut)))))
	v.camera, w.bodyOpacity = v.chase.Follow(w.snapshot.Ground, feet, scale, seconds)
}

// drive tells world of any change in what the player's hands ask.
func (v *Viewer) drive() {
	w := &v.world
	if v.steer() && w.heading != w.toldHeading {
		w.toldHeading = w.heading
		v.send(messages.World, messages.Face{Heading: w.heading})
	}
	var keys messages.Keys
	if w.following() {
		keys = v.controls.Body(w.steered)
	}
	if w.snapshot != nil && (keys != w.keys || !w.told) {
		w.keys, w.told = keys, true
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
			figure := scene.Figure{Model: o.Model, Pose: o.Pose, Position: o.Between(w.blend), Scale: o.Scale, Opacity: 1 - o.Translucency}
			figure.Show, figure.Moment = &o.Show, s.Moment(o, w.blend, v.Options.Still)
			figure.Player = o.GUID == s.Player
			if figure.Player || o.Holder != 0 && o.Holder == s.Player {
				figure.Opacity *= w.bodyOpacity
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
