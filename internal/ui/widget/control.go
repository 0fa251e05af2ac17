package widget

import "acdream/internal/ui/input"

// State is how a control stands in this pass.
type State struct {
	Hover, Focused bool
	// Held lasts from a press on the control until the release, wherever that is.
	Held bool
	// Presses is 1 as the button goes down, 2 if that is a double click, and so on.
	Presses int
	// Clicked is a release over the control after a press on it.
	Clicked bool
}

// DoubleClicked reports the second press of a double click.
func (s State) DoubleClicked() bool { return s.Presses == 2 }

// Control makes an area answer to the mouse and, after Modal, take its turn at
// the keyboard. It draws nothing: the other widgets are built on it.
func (k *Kit) Control(a Area, name string) State { return k.control(a, name, k.layer > 0) }

// Keyed is a Control in a list that may change. It is known by its key, such as
// an item's GUID, wherever in the list that moves.
func (k *Kit) Keyed(a Area, name string, key uint64) State {
	return k.track(a, id{scope: k.scope, name: name, key: key}, false)
}

func (k *Kit) control(a Area, name string, focusable bool) State {
	return k.track(a, id{scope: k.scope, name: name}, focusable)
}

func (k *Kit) track(a Area, self id, focusable bool) State {
	if !k.live() {
		return State{}
	}
	k.seen = append(k.seen, self)
	over := k.over(a)
	if !over && !focusable && !self.alike(&k.held) && !self.alike(&k.focus) {
		return State{} // as nearly all are, and they need not be counted
	}
	for i := range len(k.seen) - 1 {
		if self.alike(&k.seen[i]) {
			self.n++
		}
	}

	s := State{Hover: over && (k.held == id{} || k.held == self)}
	k.blocking = k.blocking || s.Hover
	left := k.event.Key == input.MouseLeft
	if k.take(s.Hover && left && k.event.Kind == input.Press) {
		s.Presses = k.press(self)
		if focusable {
			k.focus = self
		}
	}
	s.Held = k.held == self
	s.Focused = k.focus == self
	s.Clicked = k.take(s.Held && left && k.event.Kind == input.Release) && s.Hover
	k.take(s.Held && k.event.Kind == input.Move)
	if focusable {
		k.order = append(k.order, self)
	}
	if s.Focused {
		k.focused = a.Rectangle
	}
	return s
}

func (i *id) alike(other *id) bool {
	return i.key == other.key && i.name == other.name && i.scope == other.scope
}

// press holds a control, and counts the presses on it. What has slid under the
// pointer since the last press is not double-clicked.
func (k *Kit) press(self id) int {
	if k.click.on != self {
		k.click.on = self
		k.click.count = 1
	}
	k.held = self
	return k.click.count
}

// activated reports a click, or Enter or Space on the focus.
func (k *Kit) activated(s State) bool {
	return s.Clicked || s.Focused && (k.Pressed(input.Enter) || k.Pressed(input.Space))
}

// nudge takes Left or Right on the focus, as -1 or 1.
func (k *Kit) nudge(s State) int {
	switch {
	case s.Focused && k.key(input.Left):
		return -1
	case s.Focused && k.key(input.Right):
		return 1
	}
	return 0
}

// Drag is a Control for the mouse alone.
func (k *Kit) Drag(a Area, name string) State { return k.control(a, name, false) }
