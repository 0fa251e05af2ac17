// Package options is the window of the switches that the server keeps with the character.
package options

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const rowPt = 28

type list struct {
	scroll widget.Scroll
	all    bool // those that only the game's own client heeds, too
}

// Window returns the window.
func Window() window.Window {
	l := new(list)
	return window.Window{
		Name: "options", Key: keymap.Options, Symbol: canvas.ScrollSymbol, LeastPt: image.Pt(360, 200), Layout: l.layout,
		Title: func(*window.Frame) string { return "Character options" },
		Place: func(f *window.Frame) (widget.Area, bool) { return f.Screen().Center(440, 420), true },
	}
}

func (l *list) layout(f *window.Frame, a widget.Area) {
	f.Kit.Toggle(a.Bottom(rowPt), "Also those for the game's own client", &l.all)
	f.Canvas.Rule(a.Bottom(widget.GapPt).Rectangle)
	f.Scroll(a, &l.scroll, func(a widget.Area) widget.Area {
		group := ""
		for _, o := range f.Views.Options.All {
			if !o.Heeded && !l.all {
				continue
			}
			if o.Group != group {
				group = o.Group
				f.Label(a.Top(rowPt), canvas.Heading, group)
			}
			row := a.Top(rowPt)
			if !o.Heeded {
				f.Tooltip(row, "acdream keeps this for the game's own client, and does not act on it.")
			}
			if f.Kit.Toggle(row, o.Label, &o.On) {
				f.Do(play.SetOption{Option: o.Name, On: o.On})
			}
		}
		return a
	})
}
