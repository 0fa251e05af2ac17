package item

import (
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// A Line is an item as a [List] shows it.
type Line struct {
	GUID play.GUID
	Icon play.Icon
	Name string
	Note string // at the right, such as a price
}

// List shows items by name, as wares and offers must be. A right click examines one.
type List struct {
	Lines    []Line
	Selected play.GUID
	scroll   widget.Scroll
}

// Layout shows the lines, or else a hint, and returns the one that has just been
// double-clicked, or 0.
func (l *List) Layout(f *window.Frame, a widget.Area, hint string) (chosen play.GUID) {
	f.Well(a)
	if len(l.Lines) == 0 {
		inside := a.Pad(widget.GapPt)
		f.Paragraph(&inside, canvas.Aside, hint)
	}
	f.Rows(a.Pad(2), &l.scroll, len(l.Lines), widget.SlotPt, func(i int, row widget.Area) {
		line := &l.Lines[i]
		s := f.Row(row, uint64(line.GUID), line.GUID == l.Selected)
		if s.Presses > 0 {
			l.Selected = line.GUID
		}
		if s.DoubleClicked() {
			chosen = line.GUID
		}
		if f.RightClicked(row) {
			l.Selected = line.GUID
			f.Do(play.Examine{GUID: line.GUID})
		}
		f.Icon(row.Left(widget.SlotPt).Pad(2), line.Icon)
		row.Max.X -= f.Canvas.Px(4)
		if line.Note != "" {
			f.Trailing(&row, canvas.Style{Font: canvas.Regular, Color: canvas.Gold}, line.Note)
		}
		f.Label(row, canvas.Body, line.Name)
		if s.Hover && f.Canvas.Measure(canvas.Regular, line.Name) > row.Dx() {
			f.Tooltip(row, line.Name)
		}
	})
	return chosen
}

// HasSelection reports whether the selected item is among the lines.
func (l *List) HasSelection() bool {
	for i := range l.Lines {
		if l.Lines[i].GUID == l.Selected {
			return true
		}
	}
	return false
}

// DroppedOn returns the item of the player's that has just been dropped on an area, or nil.
func DroppedOn(f *window.Frame, a widget.Area) *play.Item {
	if p, ok := f.Drop(a, widget.ItemPayload); ok {
		return f.Views.Inventory.Own(play.GUID(p.ID))
	}
	return nil
}

// PacksOpener opens the inventory along with a window that items are dragged to.
type PacksOpener struct{ open bool }

// Follow is told in each frame whether that window is open, and passes it on.
func (o *PacksOpener) Follow(f *window.Frame, open bool) bool {
	if open && !o.open && !f.Showing("inventory") {
		f.Toggle(keymap.Inventory)
	}
	o.open = open
	return open
}

// BesidePacks is the usual place of a window that items are dragged to. It is
// left of the middle, which leaves the right for the packs.
func BesidePacks(f *window.Frame, widthPt, heightPt int) widget.Area {
	const rightPt, topPt = 380, 90
	room := f.SafeArea()
	room.Max.X = min(room.Max.X, max(room.Max.X-f.Canvas.Px(rightPt), room.Min.X+f.Canvas.Px(widthPt)))
	room.Min.Y += max(0, min(f.Canvas.Px(topPt), (room.Dy()-f.Canvas.Px(heightPt))/3))
	room.Max.Y = min(room.Max.Y, room.Min.Y+f.Canvas.Px(heightPt))
	room.Max.X = min(room.Max.X, room.Min.X+f.Canvas.Px(2*widthPt))
	return room.Center(widthPt, heightPt)
}
