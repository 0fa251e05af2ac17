// Package scripts is the window that scripts put their lines and buttons in,
// and the key that stops them all.
package scripts

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt   = 240
	linePt    = 19
	titlePt   = 32
	maxHighPt = 360
)

type list struct{ scroll widget.Scroll }

// Window returns the window. Nothing but its owner can take a script's part of it away.
func Window() window.Window {
	l := new(list)
	return window.Window{Name: "scripts", Kind: window.Panel, LeastPt: image.Pt(160, 80), Place: place, Layout: l.layout, Obey: obey}
}

func obey(f *window.Frame, command keymap.Command) bool {
	if command == keymap.StopScripts {
		f.Do(play.StopScripts{})
	}
	return command == keymap.StopScripts
}

func place(f *window.Frame) (widget.Area, bool) {
	highPt := 0
	for i := range f.Views.Scripts.Running {
		if p := &f.Views.Scripts.Running[i]; p.Title != "" {
			highPt += titlePt + len(p.Lines)*linePt + len(p.Buttons)*(widget.RowPt+widget.GapPt)
		}
	}
	room := f.SafeArea()
	room.Min.Y += room.Dy() / 5
	column := room.Left(widthPt)
	return column.Top(min(highPt+2*window.PadPt, maxHighPt)), highPt > 0
}

func (l *list) layout(f *window.Frame, inside widget.Area) {
	f.Canvas.Plate(inside.Rectangle)
	f.Scroll(inside.Pad(window.PadPt), &l.scroll, func(a widget.Area) widget.Area {
		for i := range f.Views.Scripts.Running {
			if p := &f.Views.Scripts.Running[i]; p.Title != "" {
				section(f, &a, p)
			}
		}
		return a
	})
	f.Block(inside)
}

func section(f *window.Frame, a *widget.Area, p *play.Publish) {
	f.Label(a.Top(titlePt), canvas.Heading, p.Title)
	for _, line := range p.Lines {
		f.Label(a.Top(linePt), canvas.Body, line)
	}
	for _, button := range p.Buttons {
		if f.Button(a.Row(), button) {
			f.Do(play.Press{Owner: p.Owner, Button: button})
		}
	}
}
