package inventory

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/item"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// packs is a row of packs, and a grid of the items in the one that is open.
type packs struct {
	cells  item.Cells
	open   play.GUID
	scroll widget.Scroll
}

// shown returns the open pack. If that has gone, it is the first.
func (p *packs) shown(all []play.Pack) *play.Pack {
	for i := range all {
		if all[i].GUID == p.open {
			return &all[i]
		}
	}
	return &all[0]
}

func (p *packs) show(guid play.GUID) {
	if guid != p.open {
		p.open = guid
		p.scroll = widget.Scroll{}
	}
}

func (p *packs) layoutRow(f *window.Frame, a widget.Area, all []play.Pack) {
	n := max(len(all), all[0].PackCapacity+1)
	side := min(a.Dy(), a.Dx()/n)
	a.Max.X = a.Min.X + side
	for i := range n {
		switch {
		case i == 0:
			p.layoutFirst(f, a, &all[0])
		case i < len(all):
			p.layoutPack(f, a, &all[i])
		default:
			f.Slot(a, widget.Slot{})
			f.Tooltip(a, "Room for a pack")
		}
		if i < len(all) && &all[i] == p.shown(all) {
			f.Canvas.Rect(image.Rect(a.Min.X, a.Max.Y, a.Max.X, a.Max.Y+f.Canvas.Px(2)), canvas.Gold)
		}
		switch it := droppedItem(f, a); {
		case it == nil:
		case it.TakesPackSlot:
			f.Do(play.MoveItem{GUID: it.GUID, Container: all[0].GUID, Slot: max(i-1, 0)})
		case i < len(all):
			moveTo(f, it, all[i].GUID, 0)
		}
		a.Rectangle = a.Add(image.Pt(side, 0))
	}
}

// layoutFirst shows the main pack or the chest, which cannot be moved.
func (p *packs) layoutFirst(f *window.Frame, a widget.Area, pack *play.Pack) {
	if f.Slot(a, widget.Slot{Key: uint64(pack.GUID)}).Presses > 0 {
		p.show(pack.GUID)
	}
	f.Canvas.Symbol(a.Pad(6).Rectangle, canvas.PackSymbol, canvas.Gold)
	f.Tooltip(a, pack.Name)
	showFullness(f, a, pack)
}

func (p *packs) layoutPack(f *window.Frame, a widget.Area, pack *play.Pack) {
	s := p.cells.Cell(f, a, &pack.Item)
	showFullness(f, a, pack)
	if s.Clicked && pack.ItemCapacity > 0 {
		p.show(pack.GUID)
	}
	if s.DoubleClicked() && f.Views.Inventory.Own(pack.GUID) == nil {
		f.Do(play.PickUp{GUID: pack.GUID})
	}
	offerMenu(f, a, &pack.Item)
}

func showFullness(f *window.Frame, a widget.Area, pack *play.Pack) {
	if pack.ItemCapacity > 0 {
		item.Meter(f, a, len(pack.Items), pack.ItemCapacity)
	}
}

func (p *packs) layoutItems(f *window.Frame, a widget.Area, all []play.Pack) {
	pack := p.shown(all)
	f.Grid(a, &p.scroll, max(len(pack.Items), pack.ItemCapacity), widget.SlotPt, func(i int, a widget.Area) {
		var there *play.Item
		if i < len(pack.Items) {
			there = &pack.Items[i]
			layoutItem(f, &p.cells, a, there)
		} else {
			f.Slot(a, widget.Slot{})
		}
		switch it := droppedItem(f, a); {
		case it == nil || it == there:
		case it.TakesPackSlot:
			f.Do(play.MoveItem{GUID: it.GUID, Container: all[0].GUID, Slot: len(all)})
		case !merge(f, it, there):
			moveTo(f, it, pack.GUID, i)
		}
	})
}

// layoutFound shows the items that a search has found, which are in no order to change.
func (p *packs) layoutFound(f *window.Frame, a widget.Area, found []*play.Item) {
	if len(found) == 0 {
		f.Centered(a, canvas.Aside, "You have nothing of that name.")
		return
	}
	f.Grid(a, &p.scroll, len(found), widget.SlotPt, func(i int, a widget.Area) {
		layoutItem(f, &p.cells, a, found[i])
		if it := droppedItem(f, a); it != nil {
			merge(f, it, found[i])
		}
	})
}

func layoutItem(f *window.Frame, cells *item.Cells, a widget.Area, it *play.Item) {
	if cells.Cell(f, a, it).DoubleClicked() {
		f.Do(play.Use{GUID: it.GUID})
	}
	offerMenu(f, a, it)
}

// droppedItem returns an item that has just been dropped in an area, or nil.
func droppedItem(f *window.Frame, a widget.Area) *play.Item {
	p, ok := f.Drop(a, widget.ItemPayload)
	if !ok {
		return nil
	}
	return f.Views.Inventory.Find(play.GUID(p.ID))
}

// merge reports whether an item stacks with the one that it was dropped on, which may be nil.
func merge(f *window.Frame, it, onto *play.Item) bool {
	if onto == nil || onto.GUID == it.GUID || onto.Class != it.Class || onto.Stack >= onto.MaxStack {
		return false
	}
	item.Dropped(f, it, func(amount int) { f.Do(play.Merge{GUID: it.GUID, Onto: onto.GUID, Amount: amount}) })
	return true
}

func moveTo(f *window.Frame, it *play.Item, container play.GUID, slot int) {
	item.Dropped(f, it, func(amount int) {
		if amount == 0 {
			f.Do(play.MoveItem{GUID: it.GUID, Container: container, Slot: slot})
		} else {
			f.Do(play.Split{GUID: it.GUID, Amount: amount, Container: container, Slot: slot})
		}
	})
}
