package viewer

import (
	"math"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/ui/controls"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/messages"
)

const (
	dragDegrees = 0.2 // for each point that the mouse moves
	// daysPerSecond is how fast the keys turn the clock.
	daysPerSecond = 0.08
)

// hands is the state of the keyboard and the mouse.
type hands struct {
	controls.Keyboard
	mouse controls.Mouse
	// events from next on are still to be handled, so that a panic loses no release.
	events []input.Event
	next   int
	// spoken marks a keystroke that has had its effect, so its character is not text.
	spoken           bool
	grabbed, blurred bool
}

func (v *Viewer) readInput(seconds float32) {
	c, now := &v.controls, time.Now()
	v.prepareHUD(now)
	c.Begin(v.Options.Keys, !v.world.following())
	c.events, c.next = slices.Delete(c.events, 0, c.next), 0
	c.events = v.Window.Poll(c.events)
	for c.next < len(c.events) {
		e := &c.events[c.next]
		c.next++
		if !v.menuTakes(e, now) && !v.hudTakes(e, now) {
			v.react(e, now)
		}
	}
	if grab := c.mouse.Dragging(); grab != c.grabbed {
		c.grabbed = grab
		v.Window.Grab(grab)
	}
	v.drive()
	if !v.Live {
		v.clock.shift += float64(daysPerSecond * seconds * c.Axis(keymap.Earlier, keymap.Later))
	}
}

// hudTakes offers an event to the chat and the panels, and reports whether it was theirs alone.
func (v *Viewer) hudTakes(e *input.Event, now time.Time) bool {
	c, h := &v.controls, &v.hud
	switch {
	case e.Kind == input.Typed && c.spoken:
		return true
	case e.Kind == input.Repeat && c.Down(e.Key): // it runs the player, and must not also type
		c.spoken = true
		return true
	case c.mouse.Down() && (e.Key.Mouse() || e.Kind == input.Move || e.Kind == input.Wheel): // a drag may cross a panel
		return false
	}
	if c.spoken = h.chat.Key(e, now); c.spoken {
		return true
	}
	return h.kit.Offer(*e, now, v.layoutHUD)
}

func (v *Viewer) react(e *input.Event, now time.Time) {
	c := &v.controls
	button, point := e.Key == input.MouseLeft || e.Key == input.MouseRight, mgl32.Vec2{e.X, e.Y}.Mul(1/v.atlas.Scale)
	switch e.Kind {
	case input.Press:
		if c.spoken = true; button {
			c.mouse.Press(e.Key, point)
		} else if e.Key == input.Escape {
			v.escape(e.Mods, now)
		} else {
			v.obey(c.Press(e.Key, e.Mods), now)
		}
	case input.Release:
		c.Release(e.Key)
		if clicks := c.mouse.Release(e.Key, now); clicks > 0 {
			v.click(clicks)
		}
	case input.Move:
		v.drag(c.mouse.Move(point).Mul(dragDegrees))
	case input.Wheel:
		if v.world.following() {
			v.chase.Zoom(float32(math.Pow(0.85, float64(e.Y))))
		} else {
			v.flight.gear = mgl32.Clamp(v.flight.gear+e.Y/2, -4, 4)
		}
	case input.Focus:
		c.blurred = false
	case input.Blur:
		c.blurred = true
		c.ReleaseAll()
		c.mouse.ReleaseAll()
	case input.Close:
		v.send(messages.App, messages.Quit{})
	case input.Repeat, input.Typed:
	}
}

// pointer returns where the mouse is, in pixels.
func (v *Viewer) pointer() mgl32.Vec2 { return v.controls.mouse.At().Mul(v.atlas.Scale) }

func (v *Viewer) click(clicks int) {
	switch h := &v.hud; {
	case h.chart:
		v.clickChart()
	case !v.playing():
	case clicks == 1 || h.panels.Selected == 0:
		h.panels.Pick(&h.frame, v.pointer())
	default:
		v.send(messages.World, messages.Use{GUID: h.panels.Selected})
	}
}

func (v *Viewer) drag(degrees mgl32.Vec2) {
	switch {
	case v.hud.chart:
	case v.steer():
		v.world.heading += degrees[0]
		v.chase.Orbit(0, -degrees[1])
	case v.world.following():
		v.chase.Orbit(degrees[0], -degrees[1])
	default:
		v.camera.Turn(degrees[0], -degrees[1])
	}
}

// steer reports whether the mouse is steering the body, which starts from the
// way that the camera looks.
func (v *Viewer) steer() bool {
	w, m := &v.world, &v.controls.mouse
	on := v.playing() && (m.RightDown() || m.Dragging() && v.chase.FirstPerson)
	if on && !w.steered {
		w.heading, w.toldHeading = v.camera.Heading, float32(math.NaN())
	}
	w.steered = on
	return on
}
