package viewer

import (
	"math"
	"time"

	"go.opentelemetry.io/otel/trace"

	"acdream/internal/game"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/internal/ui/controls"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/render/internal/scene"
	"acdream/render/internal/store"
)

// world is the viewer's side of the conversation with the world actor.
type world struct {
	config *Config
	peers  *peers

	snapshot *game.Snapshot // nil until the first
	views    play.Views
	cause    trace.SpanContext
	answered bool // this snapshot has had its Arrived

	// told is false after a restart, when world may still hold the keys of before.
	told bool
	keys messages.Keys
	// While the mouse steers, the camera leads the body to a heading.
	steered              bool
	heading, toldHeading float32

	figures []scene.Figure
	waiting int // figures that are not on the GPU yet
}

// following reports whether there is a player for the camera to follow.
func (w *world) following() bool { return w.snapshot != nil && w.snapshot.Position.Cell != 0 }

// inPortalSpace is false once the link is down, as nothing more will arrive.
func (w *world) inPortalSpace() bool {
	return w.config.Live && w.snapshot != nil && w.snapshot.PortalSpace && !w.linkDown()
}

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

func (w *world) linkStatus() login.Status {
	if w.snapshot == nil {
		return login.Status{}
	}
	return w.snapshot.Link
}

// linkDown reports whether the server has been lost or left.
func (w *world) linkDown() bool {
	phase := w.linkStatus().Phase
	return phase == login.Failed || phase == login.LoggedOff
}

// status says why the fade is up, if world knows.
func (w *world) status() string {
	switch s := w.snapshot; {
	case s == nil:
		return ""
	case s.Status == "" && s.PortalSpace && w.config.Live:
		return "In portal space…"
	default:
		return s.Status
	}
}

// take takes a snapshot in, and reports whether the player has arrived somewhere new.
func (w *world) take(m messages.Snapshot, camera land.Position) (arrived bool) {
	arrived = w.snapshot == nil && m.Position.Cell != 0 || w.snapshot != nil && m.Arrival != w.snapshot.Arrival
	if o := &w.config.Options; o.Walk && !w.config.Live && m.Position.Cell == 0 && !m.PortalSpace {
		w.peers.Send(messages.World, messages.Place{Position: camera})
	} else {
		o.Walk = false
	}
	w.snapshot = m.WorldSnapshot
	w.views = viewsOf(m.WorldSnapshot)
	w.cause = m.Cause
	w.answered = false
	w.peers.Send(messages.World, messages.WantSnapshot{})
	return arrived
}

// steer starts or ends steering by mouse, which starts from the way that the camera looks.
func (w *world) steer(on bool, cameraHeading float32) {
	if on && !w.steered {
		w.heading = cameraHeading
		w.toldHeading = float32(math.NaN())
	}
	w.steered = on
}

// drive tells world of any change in what the player's hands ask.
func (w *world) drive(keyboard *controls.Keyboard, bothButtons bool) {
	if w.steered && w.heading != w.toldHeading {
		w.toldHeading = w.heading
		w.peers.Send(messages.World, messages.Face{Heading: w.heading})
	}
	var keys messages.Keys
	if w.following() {
		keys = keyboard.Body(w.steered)
		if bothButtons && w.steered {
			keys.Forward = 1
		}
	}
	if w.snapshot != nil && (keys != w.keys || !w.told) {
		w.keys = keys
		w.told = true
		w.peers.Send(messages.World, messages.Control{Keys: keys})
	}
}

// show gives the scene the snapshot's objects. It returns how many can be drawn,
// and whether the player is among them.
func (w *world) show(to *scene.Scene, blend, bodyOpacity float32, allowance *store.Allowance) (figures int, player bool) {
	clear(w.figures)
	w.figures = w.figures[:0]
	if s := w.snapshot; s != nil {
		for i := range s.Objects {
			o := &s.Objects[i]
			figure := scene.Figure{
				Model: o.Model, Pose: o.Pose, Position: o.Between(blend), Scale: o.Scale, Opacity: 1 - o.Translucency,
				Show: &o.Show, Moment: s.Moment(o, blend, w.config.Options.Still), Player: o.GUID == s.Player,
				Creature: o.Creature, Airborne: o.Airborne,
			}
			figure.HeldByPlayer = o.Holder != 0 && o.Holder == s.Player
			if figure.Player || figure.HeldByPlayer {
				figure.Opacity *= bodyOpacity
			}
			w.figures = append(w.figures, figure)
		}
	}
	w.waiting = to.Show(w.figures, allowance)
	self := w.player()
	return len(w.figures) - w.waiting, self != nil && to.Shows(self.Model)
}

// arrive ends portal space once the player can be drawn, and reports whether the
// fade may lift. It is called only when the surroundings are in.
func (w *world) arrive(s *scene.Scene, playerDrawn bool) bool {
	switch {
	case w.linkDown():
		return true
	case !w.following():
		return !w.config.Live && !w.config.Options.Walk
	case !w.snapshot.PortalSpace:
		// Without a landblock to stand in, the player never will be drawn.
		return playerDrawn || w.player() == nil || s.Landblock(w.snapshot.Position.Block()) == nil
	case playerDrawn && !w.answered:
		w.answered = true
		w.peers.Send(messages.World, messages.Arrived{Arrival: w.snapshot.Arrival})
	}
	return false
}
