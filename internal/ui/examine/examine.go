// Package examine is the window that shows what examining something found.
package examine

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt = 270
	gapPt   = 6
	// belowRadarPt clears the radar and its caption.
	belowRadarPt = 160
)

type report struct {
	// closed hides it at once, without waiting for the world's next views.
	shown, closed *play.Examination
	text          widget.Text
	scroll        widget.Scroll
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
	if room.Dy() > c.Px(2*belowRadarPt) {
		room.Top(belowRadarPt)
	}
	room = room.Right(widthPt)
	textPt := r.text.Fit(c, found.Text, room.Dx()-c.Px(2*window.PadPt))
	heightPt := 2*window.PadPt + window.TitlePt + 2*gapPt + len(found.Facts)*widget.LinePt + textPt
	room.Max.Y = min(room.Max.Y, room.Min.Y+c.Px(heightPt))
	return room, true
}

func title(f *window.Frame) string { return f.Views.Examine.Name }

func (r *report) layout(f *window.Frame, inside widget.Area) {
	found := f.Views.Examine
	if found != r.shown {
		r.shown = found
		r.scroll = widget.Scroll{}
	}
	f.Scroll(inside, &r.scroll, func(a widget.Area) widget.Area {
		for _, fact := range found.Facts {
			layoutFact(f.Kit, a.Top(widget.LinePt), fact)
		}
		if len(found.Facts) > 0 {
			a.Top(gapPt)
		}
		f.Text(&a, &r.text)
		return a
	})
}

func layoutFact(k *widget.Kit, row widget.Area, fact play.Fact) {
	k.Label(row, canvas.Aside, fact.Label)
	row.Min.X += k.Canvas.Measure(canvas.Regular, fact.Label) + k.Canvas.Px(gapPt)
	k.Trailing(&row, canvas.Body, fact.Value)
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
