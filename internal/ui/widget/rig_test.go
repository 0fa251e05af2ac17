package widget

import (
	"image"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

// rig drives a layout in a window of 400×300.
type rig struct {
	*Kit
	canvas    canvas.Canvas
	layout    func()
	clock     time.Time
	clipboard string
}

func newRig(layout func(k *Kit, room *Area)) *rig {
	r := &rig{clock: time.Unix(1000, 0)}
	r.Kit = New(&r.canvas, r)
	var room Area
	r.layout = func() {
		room = r.Screen()
		layout(r.Kit, &room)
	}
	r.frame()
	r.frame()
	return r
}

func (r *rig) Clipboard() string        { return r.clipboard }
func (r *rig) SetClipboard(text string) { r.clipboard = text }

func (r *rig) frame() {
	r.canvas.Reset(canvas.NewAtlas(1), 400, 300)
	r.Draw(r.clock, r.layout)
}

func (r *rig) offer(e input.Event) bool { return r.Offer(e, r.clock, r.layout) }

// press reports whether the last key was taken.
func (r *rig) press(mods input.Mods, keys ...input.Key) (taken bool) {
	for _, key := range keys {
		taken = r.offer(input.Event{Kind: input.Press, Key: key, Mods: mods})
		r.offer(input.Event{Kind: input.Release, Key: key, Mods: mods})
	}
	return taken
}

func (r *rig) write(text string) {
	for _, char := range text {
		r.offer(input.Event{Kind: input.Typed, Rune: char})
	}
}

func (r *rig) mouse(kind input.Kind, at image.Point) bool {
	e := input.Event{Kind: kind, Key: input.MouseLeft, X: float32(at.X), Y: float32(at.Y)}
	if kind == input.Move {
		e.Key = ""
	}
	return r.offer(e)
}

// drag reports whether the press was taken.
func (r *rig) drag(from, to image.Point) bool {
	taken := r.mouse(input.Press, from)
	r.mouse(input.Move, to)
	r.mouse(input.Release, to)
	return taken
}

// click comes too long after the last to make a double click.
func (r *rig) click(at image.Point) bool {
	r.clock = r.clock.Add(time.Second)
	return r.drag(at, at)
}

// inRow is a point in the middle of the n-th Row.
func inRow(x, n int) image.Point { return image.Pt(x, n*(RowPt+GapPt)+RowPt/2) }
