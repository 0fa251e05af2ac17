// Package inventory is the windows of the player's packs and equipment, and of an open chest.
package inventory

import (
	"image"
	"strconv"
	"strings"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/item"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt       = 9*widget.SlotPt + 2*window.PadPt
	leastHeightPt = 440
	mostHeightPt  = 640
	loadPt        = 20
)

var (
	easyLoad  = canvas.Color{96, 140, 72, 255}
	heavyLoad = canvas.Color{176, 64, 48, 255}
)

type inventory struct {
	doll   doll
	packs  packs
	search widget.Field

	// Made when the view or the search changes.
	of            *play.Inventory
	sought        string
	found         []*play.Item
	burden, coins string
	burdenTip     string
}

// Window returns the inventory. It goes over the hotbar, so it is listed after that.
func Window() window.Window {
	w := &inventory{search: widget.Field{Hint: "Search all packs", Limit: 64}}
	return window.Window{
		Name: "inventory", Key: keymap.Inventory, Symbol: canvas.PackSymbol, LeastPt: image.Pt(widthPt, leastHeightPt),
		Title: func(*window.Frame) string { return "Inventory" },
		Place: place, Layout: w.layout, Obey: obey, DropOutside: dropOnWorld,
	}
}

func place(f *window.Frame) (widget.Area, bool) {
	a := f.SafeArea()
	if hotbar := f.Home("hotbar"); hotbar.Dy() > 0 {
		a.Max.Y = hotbar.Min.Y - f.Canvas.Px(widget.GapPt)
	}
	a.Min.X = max(a.Min.X, a.Max.X-f.Canvas.Px(widthPt))
	a.Min.Y = max(a.Min.Y, a.Max.Y-f.Canvas.Px(mostHeightPt))
	a.Max.Y = max(a.Max.Y, a.Min.Y+f.Canvas.Px(leastHeightPt))
	return a, len(f.Views.Inventory.Packs) > 0
}

func obey(f *window.Frame, command keymap.Command) bool {
	if command == keymap.PickUp {
		f.Do(play.PickUp{})
	}
	return command == keymap.PickUp
}

func (w *inventory) layout(f *window.Frame, a widget.Area) {
	v := f.Views.Inventory
	if len(v.Packs) == 0 {
		return
	}
	w.refresh(v)
	w.doll.layout(f, a.Top(dollPt))
	a.Top(widget.GapPt / 2)
	w.layoutLoad(f, a.Top(loadPt))
	a.Top(widget.GapPt / 2)
	w.packs.layoutRow(f, a.Top(widget.SlotPt), v.Packs)
	a.Top(widget.GapPt / 2)
	if f.Field(a.Bottom(widget.RowPt-4), "search", &w.search) == widget.Submitted {
		f.Focus("")
	}
	a.Bottom(widget.GapPt / 2)
	if w.sought == "" {
		w.packs.layoutItems(f, a, v.Packs)
	} else {
		w.packs.layoutFound(f, a, w.found)
	}
}

func (w *inventory) refresh(v *play.Inventory) {
	if v == w.of && w.search.Text() == w.sought {
		return
	}
	w.of = v
	w.sought = w.search.Text()
	w.found = w.found[:0]
	if w.sought != "" {
		words := strings.ToLower(strings.TrimSpace(w.sought))
		for it := range v.Carried() {
			if strings.Contains(strings.ToLower(item.Title(it)), words) {
				w.found = append(w.found, it)
			}
		}
	}
	w.burden = "Burden " + strconv.Itoa(100*v.Burden/max(v.Capacity, 1)) + "%"
	w.burdenTip = "You carry " + names.Number(v.Burden) + ", and slow down above " + names.Number(v.Capacity) + "."
	w.coins = names.Number(v.Coins) + " pyreals"
}

func (w *inventory) layoutLoad(f *window.Frame, a widget.Area) {
	v := f.Views.Inventory
	load := float32(v.Burden) / float32(max(v.Capacity, 1))
	color := easyLoad
	if load > 1 {
		color = heavyLoad
		load /= 3 // at which nothing more can be lifted
	}
	gauge := a.Column(0, 2)
	f.Canvas.Gauge(gauge.Rectangle, min(load, 1), color)
	f.Centered(gauge, canvas.Figure, w.burden)
	f.Tooltip(gauge, w.burdenTip)
	f.Trailing(&a, canvas.Style{Font: canvas.Regular, Color: canvas.Gold}, w.coins)
}

// dropOnWorld gives an item to whoever it is dropped on, puts it in the open chest, or drops it.
func dropOnWorld(f *window.Frame, p widget.Payload) {
	it := f.Views.Inventory.Own(play.GUID(p.ID))
	if it == nil {
		return
	}
	on := f.Views.Objects.Find(f.Pick(f.Pointer()))
	switch {
	case on == nil:
	case on.GUID == f.Views.Objects.Player.GUID:
		return
	case on.GUID == f.Views.Shop.Vendor:
		item.Dropped(f, it, func(amount int) { f.Do(play.AddToSellList{GUID: it.GUID, Amount: amount}) })
		return
	case on.GUID == f.Views.Trade.Partner:
		item.Dropped(f, it, func(amount int) { f.Do(play.AddToTrade{GUID: it.GUID, Amount: amount}) })
		return
	case on.Kind == play.KindPlayer || on.Kind == play.KindNPC || on.Kind == play.KindVendor || on.Kind == play.KindMonster:
		item.Dropped(f, it, func(amount int) { f.Do(play.Give{GUID: it.GUID, To: on.GUID, Amount: amount}) })
		return
	case on.Kind == play.KindChest: // if it is shut, the move is refused
		moveTo(f, it, on.GUID, 0)
		return
	}
	item.Dropped(f, it, func(amount int) { f.Do(play.Drop{GUID: it.GUID, Amount: amount}) })
}
