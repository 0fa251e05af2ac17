// Package examine is the window that shows what examining something found.
package examine

import (
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt = 300
	// belowRadarPt clears the radar and its caption, and aboveButtonsPt the buttons and the hotbar.
	belowRadarPt, aboveButtonsPt = 160, 90
)

type report struct {
	// closed hides it at once, without waiting for the world's next views.
	closed *play.Examination
	about  play.GUID
	page   page
	scroll widget.Scroll
}

// Window returns the window.
func Window() window.Window {
	r := new(report)
	return window.Window{Name: "examine", Place: r.place, Title: title, Layout: r.layout, Close: r.close, Obey: obey}
}

func (r *report) place(f *window.Frame) (widget.Area, bool) {
	c, found := f.Canvas, f.Views.Examine
	if found.GUID == 0 || found == r.closed {
		return widget.Area{}, false
	}
	room := f.SafeArea()
	if room.Dy() > c.Px(3*belowRadarPt) {
		room.Top(belowRadarPt)
		room.Bottom(aboveButtonsPt)
	}
	room = room.Right(widthPt)
	r.page.set(c, found, room.Dx()-c.Px(2*window.PadPt))
	heightPt := 2*window.PadPt + window.TitlePt + r.page.heightPt()
	if found.CanInscribe {
		heightPt += widget.RowPt + widget.GapPt
	}
	room.Max.Y = min(room.Max.Y, room.Min.Y+c.Px(heightPt))
	return room, true
}

func title(f *window.Frame) string { return f.Views.Examine.Name }

func (r *report) layout(f *window.Frame, inside widget.Area) {
	found := f.Views.Examine
	if found.GUID != r.about {
		r.about = found.GUID
		r.scroll = widget.Scroll{}
	}
	if found.CanInscribe {
		if f.Button(inside.Bottom(widget.RowPt), "Inscribe…") {
			askInscription(f, found)
		}
		inside.Bottom(widget.GapPt)
	}
	f.Scroll(inside, &r.scroll, func(a widget.Area) widget.Area { return r.page.layout(f.Kit, a) })
}

func askInscription(f *window.Frame, found *play.Examination) {
	const name, heightPt = "inscription", 110
	text := &widget.TextArea{Field: widget.Field{Limit: play.MaxInscription}}
	text.SetText(found.Inscription)
	f.Popup(func() bool {
		body, buttons := f.Dialog(found.Name, "Only you will be able to change what you write.", heightPt+widget.GapPt)
		f.Prefer(name)
		f.TextArea(body.Top(heightPt), name, text)
		cancelled := f.Button(buttons.Column(0, 2), "Cancel")
		written := f.Primary(buttons.Column(1, 2), "Write")
		if written {
			f.Do(play.Inscribe{GUID: found.GUID, Text: text.Text()})
		}
		return !written && !cancelled && f.Views.Examine.GUID == found.GUID
	})
}

func (r *report) close(f *window.Frame) {
	r.closed = f.Views.Examine
	f.Do(play.StopExamining{})
}

func obey(f *window.Frame, command keymap.Command) bool {
	if command != keymap.Examine {
		return false
	}
	f.Do(play.Examine{})
	return true
}
