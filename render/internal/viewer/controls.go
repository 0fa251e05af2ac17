package viewer

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/stream"
	"acdream/messages"
	"acdream/render/internal/input"
)

const (
	dragDegrees = 0.2 // for each point that the mouse moves
	// daysPerSecond is how fast the keys turn the clock.
	daysPerSecond = 0.08
)

// controls is the state of the keyboard and the mouse.
type controls struct {
	events []input.Event
	set    *keySet
	down   []input.Key
	// tapped holds this frame's presses, so that one shorter than a frame still counts.
	tapped   []input.Key
	running  bool // autorun
	dragging bool
	pointer  mgl32.Vec2
	blurred  bool
}

func (c *controls) held(a action) bool {
	does := func(k input.Key) bool { return c.set.actions[k] == a }
	return slices.ContainsFunc(c.down, does) || slices.ContainsFunc(c.tapped, does)
}

func (c *controls) axis(less, more action) (sum float32) {
	if c.held(less) {
		sum--
	}
	if c.held(more) {
		sum++
	}
	return sum
}

func (c *controls) bodyKeys() messages.Keys {
	keys := messages.Keys{
		Forward: int8(c.axis(back, forward)), Sidestep: int8(c.axis(stepLeft, stepRight)), Turn: int8(c.axis(turnLeft, turnRight)),
		Walk: c.held(otherPace), Jump: c.held(rise),
	}
	if c.running {
		keys.Forward = 1
	}
	return keys
}

func (v *Viewer) readInput(seconds float32) {
	c, set := &v.controls, flyingKeys
	if v.world.following() {
		if set = retailKeys; v.Options.WASD {
			set = wasdKeys
		}
	}
	if set != c.set {
		c.set, c.down, c.running = set, c.down[:0], false
	}
	c.tapped, c.events = c.tapped[:0], v.Window.Poll(c.events[:0])
	for i := range c.events {
		if e := &c.events[i]; !v.hud.chat.takes(v, e) {
			v.react(e)
		}
	}
	if !v.Live {
		v.clock.shift += float64(daysPerSecond * seconds * c.axis(earlier, later))
	}
}

func (v *Viewer) react(e *input.Event) {
	c := &v.controls
	mouse := e.Key == input.MouseLeft || e.Key == input.MouseRight
	switch e.Kind {
	case input.Press:
		if mouse {
			v.click(e)
		} else {
			v.press(e.Key)
		}
	case input.Release:
		c.down = slices.DeleteFunc(c.down, func(k input.Key) bool { return k == e.Key })
		if mouse {
			v.drag(false)
		}
	case input.Move:
		v.movePointer(mgl32.Vec2{e.X, e.Y})
	case input.Wheel:
		if v.world.following() {
			v.chase.Zoom(float32(math.Pow(0.85, float64(e.Y))))
		} else {
			v.flight.gear = mgl32.Clamp(v.flight.gear+e.Y/2, -4, 4)
		}
	case input.Focus:
		c.blurred = false
	case input.Blur: // its releases will go to another window
		c.blurred, c.down = true, c.down[:0]
		v.drag(false)
	case input.Close:
		v.send(messages.App, messages.Quit{})
	}
}

func (v *Viewer) click(e *input.Event) {
	v.controls.pointer = mgl32.Vec2{e.X, e.Y}
	if v.hud.chart {
		v.clickChart(v.controls.pointer)
	} else {
		v.drag(true)
	}
}

func (v *Viewer) drag(on bool) {
	if v.controls.dragging != on {
		v.controls.dragging = on
		v.Window.Grab(on)
	}
}

func (v *Viewer) movePointer(to mgl32.Vec2) {
	by := to.Sub(v.controls.pointer).Mul(dragDegrees / v.Window.Scale())
	v.controls.pointer = to
	switch {
	case !v.controls.dragging:
	case v.world.following():
		v.chase.Orbit(by[0], -by[1])
	default:
		v.camera.Turn(by[0], -by[1])
	}
}

func (v *Viewer) press(key input.Key) {
	c := &v.controls
	if key == input.Escape {
		v.hud.chart, v.hud.help = false, false
	}
	a, bound := c.set.actions[key]
	if !bound {
		return
	}
	c.down, c.tapped = append(c.down, key), append(c.tapped, key)
	switch a {
	case forward, back, stop:
		c.running = false
	case autorun:
		c.running = !c.running
	case use:
		v.useNearest()
	case resetCamera:
		v.chase.Reset()
	case firstPerson:
		v.chase.FirstPerson = !v.chase.FirstPerson
	case talk:
		v.hud.chat.typing = true
	case swapTravel:
		v.swapTravel()
	case showChart:
		v.toggleChart()
	case narrower:
		v.setRadius(v.Options.Radius - 1)
	case wider:
		v.setRadius(v.Options.Radius + 1)
	case screenshot:
		v.shoot = true
	case showHelp:
		v.hud.help = !v.hud.help
	case showGraph:
		v.hud.graph = !v.hud.graph
	case showBorders:
		v.hud.borders = !v.hud.borders
	}
}

func (v *Viewer) setRadius(radius int) {
	if radius < 0 || radius > stream.MaxRadius {
		v.hud.notice(fmt.Sprintf("The radius goes from 0 to %d.", stream.MaxRadius))
		return
	}
	v.Options.Radius = radius
}
