package screens

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

const (
	gdleNotice = "A GDLE server. acdream’s login for those has never been tried on a real one."
	// descriptionLines is far more than any listed server takes.
	descriptionLines = 200
)

// serverDetail shows all that a list says of one server.
type serverDetail struct {
	address string // of the server that it was last laid out for
	scroll  widget.Scroll
	lines   []string
}

func (m *Menu) layoutServerDetail(a widget.Area) {
	k := m.kit
	d := &m.servers.detail
	row := m.servers.selected()
	if row.address == "" {
		return
	}
	if d.address != row.address {
		d.address = row.address
		d.scroll = widget.Scroll{}
	}
	k.Scroll(a, &d.scroll, func(a widget.Area) widget.Area {
		k.Paragraph(&a, canvas.Heading, row.name)
		k.Paragraph(&a, canvas.Aside, row.facts)
		if row.gdle {
			k.Paragraph(&a, warning, gdleNotice)
		}
		// A Paragraph would stop after a dozen lines.
		d.lines = k.Canvas.Wrap(d.lines[:0], canvas.Regular, row.description, a.Dx(), descriptionLines)
		for _, line := range d.lines {
			k.Label(a.Top(20), canvas.Body, line)
		}
		return a
	})
}
