// Package widget is an immediate-mode toolkit over a canvas.Canvas.
//
// A layout is a function that calls the widgets, top to bottom, and acts on
// what they return. Offer runs it once for each event, drawing nothing, and
// Draw once for the frame. So events keep their order however many come in one
// frame, and a layout must do nothing on its own account but call widgets.
//
// A widget is known by its scope, its name or label, its key if it has one, and
// how many that are alike in those came before it. Sizes are in points. A steady frame allocates nothing.
package widget

import (
	"image"
	"slices"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/icons"
	"acdream/internal/ui/input"
)

const doubleClickTime = 400 * time.Millisecond

// Clipboard is the system's. An input.Window is one.
type Clipboard interface {
	Clipboard() string
	SetClipboard(text string)
}

// Kit holds what lasts from frame to frame: the pointer, the focus and a drag.
type Kit struct {
	// Canvas is what the widgets draw on. Its owner resets it before Offer and Draw.
	Canvas *canvas.Canvas
	// Icons may be nil, and then no icon ever loads.
	Icons *icons.Atlas

	clipboard Clipboard
	now       time.Time
	pointer   image.Point
	click     click
	chord     bool // the last key was a shortcut, so its character is not text

	focus, held id
	beneath     id   // gets the focus back when a dialog closes
	keyboard    bool // the focus was last moved by key, so it shows and scrolls into view
	topLayer    int  // of the last pass
	drag        drag
	rest        rest
	blocked     bool // the last frame had something under the pointer that Blocks

	pass
	order []id // the top layer's widgets, for Tab
	seen  []id // its controls so far, with no n
	lines []string
	text  []byte
}

// pass is one run of a layout.
type pass struct {
	event    input.Event
	pending  bool // nothing has taken the event
	scope    string
	covered  bool // the pointer is over something in front of the scope
	blocking bool // the pointer is over something that Blocks
	aimed    bool // something has offered to take what is dragged
	tip      tip
	layer    int
	disabled bool
	visible  image.Rectangle
	focused  image.Rectangle // where the focus was met
}

type id struct {
	scope, name string
	key         uint64
	n           int
}

type click struct {
	at    image.Point
	when  time.Time
	count int
	on    id
}

// New returns a kit that draws on canvas.
func New(on *canvas.Canvas, clipboard Clipboard) *Kit {
	return &Kit{Canvas: on, clipboard: clipboard, pointer: image.Pt(-1, -1)}
}

// Offer gives one event to a layout, and reports whether it was for the widgets
// alone. Releases, Focus, Blur and Close never are, so no key is left held.
func (k *Kit) Offer(e input.Event, now time.Time, layout func()) (taken bool) {
	k.now = now
	if e.Kind == input.Press && e.Key.Mouse() && e.Key != input.MouseLeft && k.held != (id{}) {
		return true // or the game would take the mouse, and with it the release
	}
	if !k.note(e) {
		return false
	}
	defer k.Canvas.Unclip(k.Canvas.Clip(image.Rectangle{}))
	k.run(e, true, layout)
	if e.Kind == input.Release {
		k.LetGo()
	}
	if modal := k.topLayer > 0; (modal || k.focus != id{}) && k.key(input.Tab) || modal && (k.key(input.Down) || k.key(input.Up)) {
		k.cycle(e.Key == input.Up || e.Mods&input.ModShift != 0)
	}
	taken = !k.pending || k.topLayer > 0
	if taken {
		// The event may have changed what there is, which the next must find. A
		// new dialog comes alive one pass after it is first seen.
		k.run(input.Event{}, false, layout)
		if k.focus == (id{}) {
			k.run(input.Event{}, false, layout)
		}
	}
	return taken && e.Kind != input.Release
}

// Draw runs a layout to draw it.
func (k *Kit) Draw(now time.Time, layout func()) {
	k.now = now
	k.run(input.Event{}, false, layout)
	k.blocked = k.blocking || k.layer > 0
	k.drawTooltip()
	k.drawDragged()
}

// note follows the pointer and the keyboard, and reports whether a widget could want e.
func (k *Kit) note(e input.Event) bool {
	at := image.Pt(int(e.X), int(e.Y))
	switch {
	case e.Kind == input.Move:
		k.pointer = at
		k.followDrag()
		return k.held != id{} && !k.drag.lifted
	case e.Kind == input.Blur:
		k.LetGo()
		k.chord = false
	case e.Kind == input.Typed:
		return !k.chord
	case e.Key.Mouse() && e.Kind == input.Press:
		k.pointer = at
		k.keyboard = false
		if e.Key == input.MouseLeft {
			k.countClick()
		}
		return true
	case e.Kind == input.Release:
		k.chord = false
		return e.Key == input.MouseLeft && k.held != id{}
	case e.Kind == input.Press, e.Kind == input.Repeat:
		k.chord = e.Mods&(input.ModCtrl|input.ModAlt) == input.ModCtrl // AltGr is both
		return true
	}
	return e.Kind == input.Wheel
}

func (k *Kit) countClick() {
	if k.now.Sub(k.click.when) > doubleClickTime || k.strayed() {
		k.click.count = 0
	}
	k.click.at = k.pointer
	k.click.when = k.now
	k.click.count++
}

// strayed reports whether the pointer is further from the last press than a hand slips.
func (k *Kit) strayed() bool {
	moved := k.pointer.Sub(k.click.at)
	return max(moved.X, -moved.X, moved.Y, -moved.Y) > k.Canvas.Px(4)
}

func (k *Kit) run(e input.Event, pending bool, layout func()) {
	k.pass = pass{event: e, pending: pending, visible: k.Canvas.Screen()}
	k.order = k.order[:0]
	k.seen = k.seen[:0]
	layout()
	switch {
	case k.layer > k.topLayer:
		k.focus, k.beneath = id{}, k.focus
	case k.layer < k.topLayer:
		k.focus = k.beneath
		k.beneath = id{}
	case !pending && !slices.Contains(k.order, k.focus):
		k.focus = id{}
	}
	k.topLayer = k.layer
}

func (k *Kit) cycle(back bool) {
	n, i := len(k.order), slices.Index(k.order, k.focus)
	switch {
	case n == 0:
		return
	case back:
		i = max(i, 0) + n - 1
	default:
		i++
	}
	k.focus = k.order[i%n]
	k.keyboard = true
}

// Modal makes all that came before it inert, and gives what follows every event
// and the Tab order. Without it, only a text field ever takes the keyboard.
func (k *Kit) Modal() { k.layer++ }

// Disable greys the widgets that follow and makes them inert, or ends that.
func (k *Kit) Disable(on bool) { k.disabled = on }

// Focus gives the keyboard to the first widget of a name, or to none if it is empty.
func (k *Kit) Focus(name string) {
	k.focus = id{}
	if name != "" {
		k.focus = id{scope: k.scope, name: name}
	}
}

// Prefer is Focus if no widget has the keyboard.
func (k *Kit) Prefer(name string) {
	if k.live() && k.focus == (id{}) {
		k.Focus(name)
	}
}

// Focused is the name of the widget with the keyboard, if it is in this scope.
func (k *Kit) Focused() string {
	if k.focus.scope != k.scope {
		return ""
	}
	return k.focus.name
}

// FocusedArea is where the last pass found the widget with the keyboard, in pixels.
func (k *Kit) FocusedArea() image.Rectangle { return k.focused }

// Pointer is where the mouse is, in pixels.
func (k *Kit) Pointer() image.Point { return k.pointer }

// Pressed takes a press of key that no earlier widget has taken.
func (k *Kit) Pressed(key input.Key) bool { return k.event.Kind == input.Press && k.key(key) }

// Repeated is Pressed, for the repeats of a held key too.
func (k *Kit) Repeated(key input.Key) bool { return k.key(key) }

// Shortcut is Pressed, with Ctrl held, for the letter that the layout has there.
func (k *Kit) Shortcut(key input.Key) bool {
	return k.event.Mods&input.ModCtrl != 0 && k.event.Shortcut() == key && k.Pressed(k.event.Key)
}

// Mods is the modifier keys that were held for the event of this pass.
func (k *Kit) Mods() input.Mods { return k.event.Mods }

// RightClicked takes a press of the right button over a.
func (k *Kit) RightClicked(a Area) bool { return k.over(a) && k.Pressed(input.MouseRight) }

// Copy puts text on the clipboard.
func (k *Kit) Copy(text string) { k.clipboard.SetClipboard(text) }

// AnyKey takes a press of any key of the keyboard, and returns it or "".
func (k *Kit) AnyKey() input.Key {
	if key := k.event.Key; !key.Mouse() && k.Pressed(key) {
		return key
	}
	return ""
}

// Block keeps clicks, drops and the wheel in a from whatever lies behind. It goes
// after the widgets in a.
func (k *Kit) Block(a Area) {
	k.blocking = k.blocking || k.over(a)
	if e := k.event; k.over(a) && (e.Kind == input.Wheel || e.Kind == input.Press && e.Key.Mouse() || k.dropping()) {
		k.pending = false
	}
}

// Blocked reports whether, in the last frame, a widget lay between the pointer and the world.
func (k *Kit) Blocked() bool { return k.blocked }

// Wheel takes a turn of the wheel over a, in notches away from the player.
func (k *Kit) Wheel(a Area) float32 {
	if k.over(a) && k.take(k.event.Kind == input.Wheel) {
		return k.event.Y
	}
	return 0
}

func (k *Kit) live() bool { return k.layer == k.topLayer && !k.disabled }

func (k *Kit) over(a Area) bool {
	return k.live() && !k.covered && k.pointer.In(a.Intersect(k.visible))
}

// take consumes the event, if it is wanted and still there.
func (k *Kit) take(wanted bool) bool {
	if !wanted || !k.pending || !k.live() {
		return false
	}
	k.pending = false
	return true
}

// key takes a press or a repeat.
func (k *Kit) key(key input.Key) bool {
	return k.take(k.event.Key == key && (k.event.Kind == input.Press || k.event.Kind == input.Repeat))
}
