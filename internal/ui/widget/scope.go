package widget

import "image"

// Enter begins a scope, such as a window, whose widgets are told from those of
// the same name elsewhere. If covered, the pointer is over something in front.
func (k *Kit) Enter(scope string, covered bool) {
	k.scope = scope
	k.covered = covered
	k.disabled = false
}

// FocusedScope is the scope that has the keyboard, if any.
func (k *Kit) FocusedScope() string { return k.focus.scope }

// Bounds is what Confine has replaced.
type Bounds struct{ visible, clip image.Rectangle }

// Confine keeps drawing and the mouse within a, until Release.
func (k *Kit) Confine(a Area) Bounds { return k.confine(a.Rectangle, a.Rectangle) }

func (k *Kit) confine(mouse, drawing image.Rectangle) Bounds {
	outer := Bounds{k.visible, k.Canvas.Clip(drawing)}
	k.visible = k.visible.Intersect(mouse)
	return outer
}

// Release undoes Confine.
func (k *Kit) Release(outer Bounds) {
	k.visible = outer.visible
	k.Canvas.Unclip(outer.clip)
}
