// Package icons keeps track of which icons are on the GPU's icon sheet, and
// where. It holds no pixels: an icon that is drawn and is not there is asked
// for, and takes the place of the one that has gone undrawn the longest.
package icons

import (
	"container/list"
	"image"
	"slices"

	"acdream/internal/asset/icon"
	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

const (
	columns = canvas.IconSheetPx / icon.PaddedPx
	// Capacity is the most different icons that one frame can show.
	Capacity = columns * columns
	// BatchSize is the most that are asked for at once.
	BatchSize = 64
)

// Atlas belongs to the main thread. The zero value is empty.
type Atlas struct {
	byIcon  map[play.Icon]*list.Element
	recent  list.List // of *cell, the last drawn first
	frame   uint64
	drawn   int         // different cells in this frame
	missing []play.Icon // from this frame
}

type cell struct {
	icon   play.Icon
	area   image.Rectangle // with the icon's border
	broken bool
	frame  uint64 // in which it was last drawn
}

// Begin starts the drawing of a frame.
func (a *Atlas) Begin() {
	a.frame++
	a.drawn = 0
	a.missing = a.missing[:0]
}

// Find returns where an icon is on the sheet, or false if it cannot be drawn yet, or at all.
func (a *Atlas) Find(wanted play.Icon) (image.Rectangle, bool) {
	element := a.byIcon[wanted]
	if element == nil {
		if len(a.missing) < BatchSize && !slices.Contains(a.missing, wanted) {
			a.missing = append(a.missing, wanted)
		}
		return image.Rectangle{}, false
	}
	c := element.Value.(*cell)
	if c.frame != a.frame {
		c.frame = a.frame
		a.drawn++
		a.recent.MoveToFront(element)
	}
	return c.area.Inset(icon.BorderPx), !c.broken
}

// Missing returns a batch of the icons that the last frame lacked, as far as
// there is room for them. It is valid until Begin.
func (a *Atlas) Missing() []play.Icon { return a.missing[:min(len(a.missing), Capacity-a.drawn)] }

// Add returns where to write an icon. One that is broken takes a place too, so
// that it is not asked for in every frame. It is false if the icon is there
// already, or if all that is there is on the screen.
func (a *Atlas) Add(added play.Icon, broken bool) (image.Rectangle, bool) {
	if a.byIcon[added] != nil || a.drawn == Capacity {
		return image.Rectangle{}, false
	}
	element := a.freeCell()
	c := element.Value.(*cell)
	*c = cell{icon: added, area: c.area, broken: broken, frame: a.frame}
	a.drawn++
	a.byIcon[added] = element
	a.recent.MoveToFront(element)
	return c.area, true
}

// Len is the number of icons on the sheet.
func (a *Atlas) Len() int { return len(a.byIcon) }

// freeCell returns a cell that has never been used, or else the stalest.
func (a *Atlas) freeCell() *list.Element {
	if a.byIcon == nil {
		a.byIcon = map[play.Icon]*list.Element{}
	}
	if n := a.recent.Len(); n < Capacity {
		corner := image.Pt(n%columns, n/columns).Mul(icon.PaddedPx)
		return a.recent.PushBack(&cell{area: image.Rect(0, 0, icon.PaddedPx, icon.PaddedPx).Add(corner)})
	}
	stalest := a.recent.Back()
	delete(a.byIcon, stalest.Value.(*cell).icon)
	return stalest
}
