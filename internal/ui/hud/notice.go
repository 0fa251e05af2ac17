package hud

import (
	"slices"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
)

const (
	noticeTime     = 4 * time.Second
	noticeFadeTime = 500 * time.Millisecond
	// noticeTopPt clears the vitals and the selection.
	noticeTopPt = 126
	bannerPt    = 28
)

type notice struct {
	heard uint64 // the last line of chat that has been looked at
}

// Notice shows for a moment what a window has told the player, or an urgent line of chat.
func Notice() window.Window {
	n := new(notice)
	return window.Window{Name: "notice", Kind: window.Banner, Place: n.place, Layout: layoutNotice}
}

func (n *notice) place(f *window.Frame) (widget.Area, bool) {
	n.listen(f)
	return bannerAt(f, noticeTopPt), f.Now.Sub(f.Notice.At) < noticeTime
}

// listen tells the latest urgent line of those that are new.
func (n *notice) listen(f *window.Frame) {
	var latest uint64
	for _, line := range slices.Backward(f.Views.Chat.Lines) {
		latest = max(latest, line.Number)
		if line.Number <= n.heard {
			break
		}
		if line.Urgent {
			f.Tell(line.Text)
			break
		}
	}
	n.heard = latest
}

func layoutNotice(f *window.Frame, a widget.Area) {
	left := noticeTime - f.Now.Sub(f.Notice.At)
	drawBanner(f.Kit, a, f.Notice.Text, canvas.Gold, float32(left)/float32(noticeFadeTime))
}

// LinkWarning says that the server has gone silent, for as long as it has.
func LinkWarning(scene *Scene) window.Window {
	return window.Window{
		Name: "link warning", Kind: window.Banner, Always: true,
		Place: func(f *window.Frame) (widget.Area, bool) {
			return bannerAt(f, noticeTopPt+bannerPt+gapPt), scene.Link.Warning != ""
		},
		Layout: func(f *window.Frame, a widget.Area) { drawBanner(f.Kit, a, scene.Link.Warning, canvas.Alarm, 1) },
	}
}

func bannerAt(f *window.Frame, topPt int) widget.Area {
	a := f.SafeArea()
	a.Top(topPt)
	return a.Top(bannerPt)
}

// drawBanner draws a line in the middle of a, on a panel that just fits it.
func drawBanner(k *widget.Kit, a widget.Area, text string, color canvas.Color, opacity float32) {
	c := k.Canvas
	spare := max(0, a.Dx()-c.Measure(canvas.Bold, text)-2*c.Px(window.PadPt)) / 2
	a.Min.X += spare
	a.Max.X -= spare
	c.Panel(a.Rectangle, canvas.Faded(canvas.Glass, opacity))
	c.Outline(a.Pad(1).Rectangle, canvas.Faded(canvas.Bronze, opacity))
	k.Label(a.PadSides(window.PadPt), canvas.Style{Font: canvas.Bold, Color: canvas.Faded(color, opacity)}, text)
}
