package window

import (
	"image"

	"acdream/internal/app/places"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

const gripPt = 16

// mover moves and resizes windows, and remembers their places.
type mover struct {
	kit    *widget.Kit
	places places.Set
	save   func(name string, p places.Place)

	// What a drag began with.
	pointer image.Point
	from    image.Rectangle
	changed string // the window that it has changed
}

// area returns where a window is, which is always wholly on the screen.
func (m *mover) area(w *entry) image.Rectangle {
	p := m.places[w.Name]
	screen := m.kit.Canvas.Screen().Max
	at, size := w.home.Min.Add(w.shift), w.home.Size()
	if p.Width > 0 && w.resizable() {
		size = m.atLeast(w, image.Pt(m.px(p.Width), m.px(p.Height)))
	}
	if p.Moved {
		at = image.Pt(m.px(p.X), m.px(p.Y))
		if p.Right {
			at.X = screen.X - at.X - size.X
		}
		if p.Bottom {
			at.Y = screen.Y - at.Y - size.Y
		}
	}
	return m.kit.Beside(at, size).Rectangle
}

func (w *entry) resizable() bool { return w.LeastPt != image.Point{} }

func (m *mover) atLeast(w *entry, size image.Point) image.Point {
	c := m.kit.Canvas
	return image.Pt(max(size.X, c.Px(w.LeastPt.X)), max(size.Y, c.Px(w.LeastPt.Y)))
}

func (m *mover) px(pt int16) int {
	if pt <= 0 {
		return 0
	}
	return m.kit.Canvas.Px(int(pt))
}

func (m *mover) pt(px int) int16 { return int16(m.kit.Canvas.Pt(px)) }

// layoutGrips lets the corner resize a window, and what its widgets have left move it.
func (m *mover) layoutGrips(w *entry) {
	if w.resizable() {
		m.layoutCorner(w)
	}
	if by, ok := m.dragged(w, m.kit.Drag(m.kit.Area(w.area), "move the window")); ok {
		m.put(w, m.kit.Beside(m.from.Min.Add(by), m.from.Size()).Rectangle, false)
	}
}

func (m *mover) layoutCorner(w *entry) {
	c := m.kit.Canvas
	corner := image.Rectangle{w.area.Max.Sub(image.Pt(c.Px(gripPt), c.Px(gripPt))), w.area.Max}
	s := m.kit.Drag(m.kit.Area(corner), "resize the window")
	color := canvas.Faded(canvas.Gold, 0.4)
	if s.Hover || s.Held {
		color = canvas.Gold
	}
	x, y := float32(corner.Max.X-c.Px(5)), float32(corner.Max.Y-c.Px(5))
	for _, pt := range [...]int{10, 13} {
		length := float32(c.Px(pt))
		c.Line(x-length, y, x, y-length, float32(c.Px(1)), color)
	}
	if by, ok := m.dragged(w, s); ok {
		size := m.atLeast(w, m.from.Size().Add(by))
		m.put(w, image.Rectangle{m.from.Min, m.from.Min.Add(size)}.Intersect(c.Screen()), true)
	}
}

// dragged returns how far a grip has been dragged. A mere click leaves a window at home.
func (m *mover) dragged(w *entry, grip widget.State) (by image.Point, ok bool) {
	if grip.Presses > 0 {
		m.pointer = m.kit.Pointer()
		m.from = w.area
	}
	by = m.kit.Pointer().Sub(m.pointer)
	return by, grip.Held && (by != image.Point{} || m.changed == w.Name)
}

// put measures a window's place from the corner of the screen that it is nearest.
func (m *mover) put(w *entry, r image.Rectangle, resized bool) {
	p := m.places[w.Name]
	beyond := m.kit.Canvas.Screen().Max.Sub(r.Max)
	p.Moved = true
	p.Right = beyond.X < r.Min.X
	p.Bottom = beyond.Y < r.Min.Y
	p.X = m.pt(min(r.Min.X, beyond.X))
	p.Y = m.pt(min(r.Min.Y, beyond.Y))
	if resized {
		p.Width = m.pt(r.Dx())
		p.Height = m.pt(r.Dy())
	}
	m.places[w.Name] = p
	m.changed = w.Name
}

// finish saves what a drag has changed.
func (m *mover) finish() {
	if name := m.changed; name != "" {
		m.changed = ""
		m.save(name, m.places[name])
	}
}

func (m *mover) hide(w *entry, hidden bool) {
	p := m.places[w.Name]
	p.Hidden = hidden
	m.set(w, p)
}

func (m *mover) set(w *entry, p places.Place) {
	if p != m.places[w.Name] {
		m.places[w.Name] = p
		m.save(w.Name, p)
	}
}
