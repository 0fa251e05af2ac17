package widget

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/messages/play"
)

// Payload is what is dragged.
type Payload struct {
	Kind PayloadKind
	ID   uint32 // an item's GUID, or a spell's or a component's number
	Slot int    // where it came from, if its source needs to know
	Icon play.Icon
}

// PayloadKind says what a Payload is. Kinds can be or-ed into a set.
type PayloadKind uint16

// The kinds.
const (
	ItemPayload PayloadKind = 1 << iota
	SpellPayload
	ShortcutPayload
)

// drag is copied at the press, so nothing that then happens to its source changes it.
type drag struct {
	Payload
	scope  string
	lifted bool // the pointer has moved too far for a click
}

// Draggable lets a control be dragged away as p.
func (k *Kit) Draggable(s State, p Payload) {
	if s.Presses > 0 {
		k.drag = drag{Payload: p, scope: k.scope}
	}
}

// Dragged returns what is being dragged, if anything.
func (k *Kit) Dragged() (Payload, bool) { return k.drag.Payload, k.drag.lifted }

// Drop makes a a place to drop some kinds of payload, and returns one that has
// just been dropped there. Of two places that overlap, the first takes it.
func (k *Kit) Drop(a Area, kinds PayloadKind) (Payload, bool) {
	if !k.drag.lifted || k.drag.Kind&kinds == 0 || k.aimed || !k.over(a) {
		return Payload{}, false
	}
	k.aimed = true
	k.Canvas.Outline(a.Rectangle, canvas.Gold)
	return k.drag.Payload, k.take(k.dropping())
}

// DroppedOutside takes a drop that nothing else has taken, and names the scope that it came from.
func (k *Kit) DroppedOutside() (p Payload, scope string, ok bool) {
	return k.drag.Payload, k.drag.scope, k.take(k.dropping())
}

// LetGo ends whatever the mouse is holding or dragging, to no effect.
func (k *Kit) LetGo() {
	k.held = id{}
	k.drag = drag{}
}

func (k *Kit) dropping() bool { return k.drag.lifted && k.event.Kind == input.Release }

func (k *Kit) followDrag() {
	if k.drag.Kind != 0 && !k.drag.lifted && k.strayed() {
		k.drag.lifted = true
		k.held = id{n: -1} // no control's, so that none is hovered or clicked
	}
}

func (k *Kit) drawDragged() {
	if k.drag.lifted {
		at := image.Rectangle{k.pointer, k.pointer}.Inset(-k.Canvas.Px(IconPt / 2))
		k.Icon(k.Area(at), k.drag.Icon)
	}
}
