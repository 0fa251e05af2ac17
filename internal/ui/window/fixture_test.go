package window_test

import (
	"image"

	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// pack is a window of items, as an inventory has. It keeps what was done to them.
type pack struct {
	name   string
	home   image.Rectangle
	items  []uint32
	closed bool
	kinds  widget.PayloadKind

	area   image.Rectangle // its inside, as last laid out
	scroll widget.Scroll
	cells  int // laid out so far

	clicked, doubled, received, spilled []uint32
}

func newPack(name string, home image.Rectangle, first uint32, n int) *pack {
	p := &pack{name: name, home: home, kinds: widget.ItemPayload}
	for i := range uint32(n) {
		p.items = append(p.items, first+i)
	}
	return p
}

func (p *pack) window() window.Window {
	return window.Window{
		Name: p.name, LeastPt: image.Pt(100, 100), Layout: p.layout,
		Place:       func(f *window.Frame) (widget.Area, bool) { return f.Area(p.home), !p.closed },
		Title:       func(*window.Frame) string { return p.name },
		Close:       func(*window.Frame) { p.closed = true },
		DropOutside: func(_ *window.Frame, dropped widget.Payload) { p.spilled = append(p.spilled, dropped.ID) },
	}
}

func (p *pack) layout(f *window.Frame, inside widget.Area) {
	p.area = inside.Rectangle
	f.Grid(inside, &p.scroll, len(p.items), widget.SlotPt, func(i int, a widget.Area) {
		p.cells++
		p.layoutItem(f, a, p.items[i])
	})
	if dropped, ok := f.Drop(inside, p.kinds); ok {
		p.received = append(p.received, dropped.ID)
	}
}

func (p *pack) layoutItem(f *window.Frame, a widget.Area, item uint32) {
	icon := play.Icon{Style: play.ItemIcon, Image: item}
	s := f.Slot(a, widget.Slot{Key: uint64(item), Icon: icon, Count: 25})
	f.Draggable(s, widget.Payload{Kind: widget.ItemPayload, ID: item, Icon: icon})
	f.Tooltip(a, "A thing of worth")
	if s.Clicked {
		p.clicked = append(p.clicked, item)
	}
	if s.DoubleClicked() {
		p.doubled = append(p.doubled, item)
	}
	if f.RightClicked(a) {
		use := func() { f.Do(play.Use{GUID: play.GUID(item)}) }
		f.Menu(
			window.MenuItem{Label: "Use", Choose: use},
			window.MenuItem{Label: "Split"},
			window.MenuItem{Label: "Drink", Choose: func() { f.Confirm("Sure?", "It is the last.", "Go on", use) }},
		)
	}
}

// slot is the middle of the cell in a column and a row.
func (p *pack) slot(column, row int) image.Point {
	return p.area.Min.Add(image.Pt(column, row).Mul(widget.SlotPt)).Add(image.Pt(widget.SlotPt/2, widget.SlotPt/2))
}

// titleBar is a point on the title bar.
func (p *pack) titleBar() image.Point { return p.area.Min.Add(image.Pt(5, -15)) }

func (p *pack) corner() image.Point { return p.area.Max.Add(image.Pt(window.PadPt-3, window.PadPt-3)) }
