package hud

import (
	"image"
	"time"

	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// hoverEvery is how often the thing under the pointer is looked for.
const hoverEvery = 100 * time.Millisecond

// hover names what the pointer is on.
type hover struct {
	guid     play.GUID
	lookedAt time.Time
}

// draw returns where the name is. The selection has one already.
func (h *hover) draw(f *window.Frame, s *Scene) image.Rectangle {
	switch {
	case f.Blocked() || s.Dragging || !f.Pointer().In(f.Canvas.Screen()):
		h.guid = 0
	case f.Now.Sub(h.lookedAt) >= hoverEvery:
		h.guid = f.Pick(f.Pointer())
		h.lookedAt = f.Now
	}
	o := f.Views.Objects.Find(h.guid)
	if o == nil || o.GUID == f.Views.Target.GUID || o.Name == "" {
		return image.Rectangle{}
	}
	text, box := tagOver(f.Canvas, f.Pointer(), o.Name)
	box = f.Beside(box.Min, box.Size()).Rectangle
	drawTag(f.Canvas, box, widget.BlipColor(o.Blip), text)
	return box
}

// examineClicked examines what the right button is clicked on.
func examineClicked(f *window.Frame, click window.Click) bool {
	if click.Button != input.MouseRight {
		return false
	}
	guid := f.Pick(click.At)
	if guid != 0 {
		f.Do(play.Examine{GUID: guid})
	}
	return guid != 0
}
