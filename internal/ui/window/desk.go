package window

import (
	"image"
	"slices"
	"time"

	"acdream/internal/app/places"
	"acdream/internal/fault"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

// Desk holds the windows. It outlives the render actor's restarts, and so knows
// which window a panic came from.
type Desk struct {
	frame   Frame
	windows []*entry // as listed
	stack   []*entry // the framed ones, back to front
	mover   mover
	popup   popup
	faults  fault.Ledger[string]

	screen    image.Rectangle // when windows were last found room
	running   *entry
	offering  bool // the next pass has an event
	arranging bool
	toggled   keymap.Command
	unclaimed keymap.Command
	commands  []play.Command
}

// entry is a window, and how it stands.
type entry struct {
	Window
	open       bool // by its key
	shown      bool
	opening    bool // it is yet to be found room
	home, area image.Rectangle
	shift      image.Point // from home, to be clear of what was there when it opened
}

// NewDesk returns a desk whose windows are where saved says. It keeps that set up
// to date, and calls save when the player has finished changing a place.
func NewDesk(kit *widget.Kit, windows []Window, saved places.Set, save func(name string, p places.Place)) *Desk {
	d := &Desk{mover: mover{kit: kit, places: saved, save: save}}
	d.frame = Frame{Kit: kit, desk: d}
	for _, w := range windows {
		e := &entry{Window: w, open: w.Key == keymap.None}
		d.windows = append(d.windows, e)
		if w.Kind == Framed {
			d.stack = append(d.stack, e)
		}
	}
	return d
}

// Show gives the windows what they are to show from now on.
func (d *Desk) Show(g Game) { d.frame.Game = g }

// TakeCommand returns the oldest command that the windows have given, or nil.
func (d *Desk) TakeCommand() play.Command {
	if len(d.commands) == 0 {
		return nil
	}
	oldest := d.commands[0]
	d.commands = slices.Delete(d.commands, 0, 1)
	return oldest
}

// TakeKey returns a key's command that a window has given and none has taken, or None.
func (d *Desk) TakeKey() keymap.Command {
	key := d.unclaimed
	d.unclaimed = keymap.None
	return key
}

// Restarted is called after a panic. If that was one too many for a window, the
// window is given up, and its name returned.
func (d *Desk) Restarted(now time.Time) (name string, lost bool) {
	d.frame.LetGo()
	d.popup = popup{}
	return d.faults.Restarted(now)
}

// DrawBackdrops draws what belongs to the world more than to the screen.
func (d *Desk) DrawBackdrops() {
	d.place()
	d.layoutKind(Backdrop, false)
}

// Draw draws all the other windows.
func (d *Desk) Draw() {
	d.offering = false
	d.frame.Draw(d.frame.Now, d.pass)
}

// Offer gives the windows an event, and reports whether it was for them alone.
func (d *Desk) Offer(e input.Event) bool {
	if e.Kind == input.Press && e.Key.Mouse() && d.popup.owner == nil {
		d.pressAt(image.Pt(int(e.X), int(e.Y)))
	}
	d.offering = true
	taken := d.frame.Offer(e, d.frame.Now, d.pass)
	if e.Kind == input.Release && e.Key == input.MouseLeft || e.Kind == input.Blur {
		d.mover.finish()
	}
	return taken
}

// pressAt raises the window at a point. Any other frame gives up the keyboard.
func (d *Desk) pressAt(p image.Point) {
	hit := d.frontAt(p)
	if hit != nil {
		d.raise(hit)
	}
	if typing := d.find(d.frame.FocusedScope()); typing != nil && typing != hit && typing.Kind == Framed {
		d.frame.Focus("")
	}
}

// pass lays out every window: from the back to draw them, and from the front for
// an event, so that the first to want it is the one that is seen.
func (d *Desk) pass() {
	offering := d.offering
	d.offering = false
	d.place()
	front := d.frontAt(d.frame.Pointer())
	switch {
	case d.arranging:
		d.layoutKind(Panel, true)
		d.arrange()
	case offering:
		for _, w := range slices.Backward(d.stack) {
			d.layout(w, w != front)
		}
		for _, w := range slices.Backward(d.windows) {
			if w.Kind == Panel {
				d.layout(w, front != nil)
			}
		}
		d.dropOutside()
	default:
		d.layoutKind(Panel, front != nil)
		for _, w := range d.stack {
			d.layout(w, w != front)
		}
		d.layoutKind(Banner, true)
	}
	d.layoutPopup()
	if key := d.toggled; key != keymap.None {
		d.toggled = keymap.None
		if !d.Obey(key) {
			d.unclaimed = key
		}
	}
}

// place finds out which windows show, and where. One that has just appeared
// comes to the front, and one that is hidden shows while it is typed in.
func (d *Desk) place() {
	d.arranging = d.arranging && d.frame.Playing
	screen := d.frame.Canvas.Screen()
	for _, w := range d.windows {
		was := w.shown
		w.shown = false
		if !w.open || !d.enter(w, true) {
			continue
		}
		home, shown := w.Place(&d.frame)
		d.leave()
		w.home = home.Rectangle
		w.area = d.mover.area(w)
		w.shown = shown && (!d.mover.places[w.Name].Hidden || d.frame.FocusedScope() == w.Name)
		if w.shown && !was && w.Kind == Framed {
			d.raise(w)
			w.opening = true
		}
		w.opening = w.opening || w.shown && w.Kind == Framed && screen != d.screen
	}
	d.screen = screen
	for _, w := range d.stack {
		if w.opening {
			d.findRoom(w)
			w.area = d.mover.area(w)
			w.opening = false
		}
	}
}

func (d *Desk) layoutKind(kind Kind, covered bool) {
	for _, w := range d.windows {
		if w.Kind == kind {
			d.layout(w, covered)
		}
	}
}

func (d *Desk) layout(w *entry, covered bool) {
	if !w.shown || !d.enter(w, covered) {
		return
	}
	if w.Kind == Framed {
		layoutFramed(&d.frame, w, &d.mover)
	} else {
		w.Layout(&d.frame, d.frame.Area(w.area))
	}
	d.leave()
}

func (d *Desk) dropOutside() {
	payload, source, ok := d.frame.DroppedOutside()
	if !ok {
		return
	}
	if w := d.find(source); w.DropOutside != nil && d.enter(w, false) {
		w.DropOutside(&d.frame, payload)
		d.leave()
	}
}

// enter comes before any call into a window, and is false if that may not run.
// Leave comes after, and is never deferred: a panic must leave the mark.
func (d *Desk) enter(w *entry, covered bool) bool {
	if !d.frame.Playing && !w.Always || !d.faults.Enter(w.Name) {
		return false
	}
	d.running = w
	d.frame.Enter(w.Name, covered)
	return true
}

func (d *Desk) leave() {
	d.faults.Leave()
	d.frame.Enter("", false)
}

func (d *Desk) find(name string) *entry {
	for _, w := range d.windows {
		if w.Name == name {
			return w
		}
	}
	return nil
}

// frontAt returns the frontmost frame at a point, or nil.
func (d *Desk) frontAt(p image.Point) *entry {
	for _, w := range slices.Backward(d.stack) {
		if w.shown && !d.arranging && p.In(w.area) {
			return w
		}
	}
	return nil
}

func (d *Desk) raise(w *entry) {
	i := slices.Index(d.stack, w)
	d.stack = append(slices.Delete(d.stack, i, i+1), w)
}
