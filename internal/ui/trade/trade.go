// Package trade is the window of a secure trade.
package trade

import (
	"cmp"
	"image"
	"slices"
	"time"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/item"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// lookTime is how long the partner's offer must have stood before it can be
// accepted, so that a swap cannot be slipped under a click.
const lookTime = 1500 * time.Millisecond

type table struct {
	packs        item.PacksOpener
	shown        *play.Trade
	title        string
	mine, theirs item.List
	changedAt    time.Time
}

// Window returns the window.
func Window() window.Window {
	t := &table{shown: &play.Trade{}}
	return window.Window{
		Name: "trade", LeastPt: image.Pt(340, 240), Place: t.place, Layout: t.layout,
		Title: func(*window.Frame) string { return t.title },
		Close: func(f *window.Frame) { f.Do(play.CloseTrade{}) },
	}
}

func (t *table) place(f *window.Frame) (widget.Area, bool) {
	t.follow(f)
	return item.BesidePacks(f, 400, 340), t.packs.Follow(f, f.Views.Trade.Partner != 0)
}

func (t *table) follow(f *window.Frame) {
	v := f.Views.Trade
	if v == t.shown {
		return
	}
	if !slices.Equal(v.Theirs, t.shown.Theirs) {
		t.changedAt = f.Now
	}
	t.shown = v
	t.title = "Trade with " + v.PartnerName
	t.mine.Lines = linesOf(v.Mine)
	t.theirs.Lines = linesOf(v.Theirs)
}

func linesOf(items []play.Item) (lines []item.Line) {
	for i := range items {
		it := &items[i]
		line := item.Line{GUID: it.GUID, Icon: it.Icon, Name: cmp.Or(it.Name, "…")}
		if it.Stack > 1 { // apart from the name, which may be cut short
			line.Note = names.Number(it.Stack)
		}
		lines = append(lines, line)
	}
	return lines
}

func (t *table) layout(f *window.Frame, inside widget.Area) {
	t.follow(f)
	v := t.shown
	if it := item.DroppedOn(f, inside); it != nil {
		item.Dropped(f, it, func(amount int) { f.Do(play.AddToTrade{GUID: it.GUID, Amount: amount}) })
	}
	buttons := inside.Bottom(widget.RowPt)
	layoutSide(f, inside.Column(0, 2), &t.theirs, "They offer", "Nothing yet.", v.PartnerAccepted)
	layoutSide(f, inside.Column(1, 2), &t.mine, "You offer", "Drag things here from your packs.", v.Accepted)

	empty := len(v.Mine)+len(v.Theirs) == 0
	f.Disable(empty)
	if f.Button(buttons.Column(0, 2), "Clear both") {
		f.Do(play.ResetTrade{})
	}
	if v.Accepted {
		f.Disable(false)
		if f.Button(buttons.Column(1, 2), "Take back") {
			f.Do(play.DeclineTrade{})
		}
		return
	}
	f.Disable(empty || f.Now.Sub(t.changedAt) < lookTime)
	if f.Primary(buttons.Column(1, 2), "Accept") {
		f.Do(play.AcceptTrade{Revision: v.Revision})
	}
}

func layoutSide(f *window.Frame, a widget.Area, list *item.List, heading, hint string, accepted bool) {
	f.Label(a.Top(widget.LinePt+4), canvas.Aside, heading)
	status := a.Bottom(widget.RowPt)
	list.Layout(f, a, hint)
	if accepted {
		f.Canvas.Outline(a.Rectangle, canvas.Gain)
		f.Centered(status, canvas.Style{Font: canvas.Bold, Color: canvas.Gain}, "Accepted")
	} else {
		f.Centered(status, canvas.Aside, "Not accepted")
	}
}
