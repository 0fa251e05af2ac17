package viewer

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/ui/controls"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
)

// hands reads the keyboard and the mouse, and offers each event to the screens,
// then to the windows, and then to the game.
type hands struct {
	config   *Config
	surface  *surface
	menus    *menus
	windows  *windows
	commands *commands

	controls.Keyboard
	mouse controls.Mouse
	// events from next on are still to be handled, so that a panic loses no release.
	events []input.Event
	next   int
	// spoken marks a keystroke that has had its effect, so its character is not text.
	spoken           bool
	grabbed, blurred bool
}

func (h *hands) read(now time.Time, flying bool) {
	h.Begin(h.config.Options.Keys, flying)
	h.events = slices.Delete(h.events, 0, h.next)
	h.next = 0
	h.events = h.config.Window.Poll(h.events)
	for h.next < len(h.events) {
		e := &h.events[h.next]
		h.next++
		if !h.menus.offer(e, now) && !h.windowsTake(e, now) {
			h.react(e, now)
		}
		h.windows.pass()
		if key := h.windows.desk.TakeKey(); key != keymap.None {
			h.commands.obey(key, now)
		}
	}
	if grab := h.mouse.Dragging(); grab != h.grabbed {
		h.grabbed = grab
		h.config.Window.Grab(grab)
	}
	h.commands.drive(&h.Keyboard, &h.mouse)
}

// windowsTake offers an event to the windows, and reports whether it was theirs alone.
func (h *hands) windowsTake(e *input.Event, now time.Time) bool {
	switch {
	case e.Kind == input.Typed && h.spoken:
		return true
	case e.Kind == input.Repeat && h.Down(e.Key): // it runs the player, and must not also type
		h.spoken = true
		return true
	case h.mouse.Down() && (e.Key.Mouse() || e.Kind == input.Move || e.Kind == input.Wheel): // a drag may cross a window
		return false
	case e.Kind == input.Move && h.next < len(h.events) && h.events[h.next].Kind == input.Move:
		return true // each costs a layout, and a mouse may send a thousand a second
	}
	h.spoken = false
	return h.windows.offer(e, now)
}

func (h *hands) react(e *input.Event, now time.Time) {
	point := mgl32.Vec2{e.X, e.Y}.Mul(1 / h.surface.scale())
	switch e.Kind {
	case input.Press:
		h.spoken = true
		h.press(e, point, now)
	case input.Release:
		h.Release(e.Key)
		if clicks := h.mouse.Release(e.Key, now); clicks > 0 {
			h.commands.click(e.Key, clicks, h.pointer(), now)
		}
	case input.Move:
		h.commands.drag(h.mouse.Move(point), &h.mouse)
	case input.Wheel:
		h.commands.wheel(e.Y)
	case input.Focus:
		h.blurred = false
	case input.Blur:
		h.blurred = true
		h.ReleaseAll()
		h.mouse.ReleaseAll()
	case input.Close:
		h.commands.quit()
	case input.Repeat, input.Typed:
	}
}

func (h *hands) press(e *input.Event, point mgl32.Vec2, now time.Time) {
	switch e.Key {
	case input.MouseLeft, input.MouseRight:
		h.mouse.Press(e.Key, point)
	case input.Escape:
		h.commands.escape(e.Mods, now)
	default:
		h.commands.obey(h.Press(e.Key, e.Mods), now)
	}
}

// pointer returns where the mouse is, in pixels.
func (h *hands) pointer() mgl32.Vec2 { return h.mouse.At().Mul(h.surface.scale()) }
