package window

import (
	"slices"

	"acdream/internal/ui/keymap"
)

// Typing reports whether a window has the keyboard.
func (d *Desk) Typing() bool { return d.frame.FocusedScope() != "" }

// StopTyping gives the keyboard back to the game.
func (d *Desk) StopTyping() {
	if w := d.find(d.frame.FocusedScope()); w != nil && w.Escape != nil && d.enter(w, false) {
		w.Escape(&d.frame)
		d.leave()
	}
	d.frame.Focus("")
}

// Escape ends one thing, and reports whether there was any: a drag, else typing,
// else arranging, else the frame in front, else what a panel has open. A popup
// has taken the key before it comes to this.
func (d *Desk) Escape() bool {
	d.place()
	_, dragging := d.frame.Dragged()
	switch {
	case dragging:
		d.frame.LetGo()
	case d.Typing():
		d.StopTyping()
	case d.arranging:
		d.arranging = false
	default:
		return d.closeFront() || d.offerEach(func(w *entry) bool { return w.Escape != nil && w.Escape(&d.frame) })
	}
	return true
}

func (d *Desk) closeFront() bool {
	for _, w := range slices.Backward(d.stack) {
		if w.shown && d.enter(w, false) {
			w.close(&d.frame)
			d.leave()
			return true
		}
	}
	return false
}

// Obey gives the windows a key's command, and reports whether it was for one of them.
func (d *Desk) Obey(command keymap.Command) bool {
	switch command {
	case keymap.None:
		return false
	case keymap.ArrangePanels:
		d.arranging = !d.arranging && d.frame.Playing
		return d.frame.Playing
	}
	return d.toggle(command) || d.offerEach(func(w *entry) bool { return w.Obey != nil && w.Obey(&d.frame, command) })
}

func (d *Desk) toggle(key keymap.Command) bool {
	for _, w := range d.windows {
		if w.Key != key || !d.enter(w, false) {
			continue
		}
		if w.open {
			w.close(&d.frame)
		} else {
			w.open = true
			d.mover.hide(w, false)
		}
		d.leave()
		return true
	}
	return false
}

// ClickWorld gives the windows a click that was on none of them.
func (d *Desk) ClickWorld(click Click) {
	d.offerEach(func(w *entry) bool { return w.ClickWorld != nil && w.ClickWorld(&d.frame, click) })
}

// offerEach runs take for each window until one takes what is offered. The last
// listed goes first, so that a feature can come before the selection.
func (d *Desk) offerEach(take func(w *entry) bool) bool {
	for _, w := range slices.Backward(d.windows) {
		if !d.enter(w, false) {
			continue
		}
		taken := take(w)
		d.leave()
		if taken {
			return true
		}
	}
	return false
}

func (w *entry) close(f *Frame) {
	w.open = w.Key == keymap.None
	if w.Close != nil {
		w.Close(f)
	}
}
