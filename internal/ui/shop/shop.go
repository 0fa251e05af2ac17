// Package shop is the window of a vendor's shop.
package shop

import (
	"image"
	"slices"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/item"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// The tabs.
const (
	waresTab = iota
	buyingTab
	sellingTab
)

const (
	everything = "Everything"
	// mostAtOnce bounds the amount that can be typed.
	mostAtOnce = 99999
)

type counter struct {
	packs      item.PacksOpener
	shown      *play.Shop
	tab        int
	tabs       [3]string
	category   int
	categories []string

	wares, buying, selling     item.List
	funds, buyTotal, sellTotal string

	amount widget.NumberField
	quoted order
	quote  string
	cost   int
}

// An order is an amount of a ware.
type order struct {
	ware   play.GUID
	amount int
}

// Window returns the window.
func Window() window.Window {
	c := &counter{shown: &play.Shop{}}
	return window.Window{
		Name: "shop", LeastPt: image.Pt(330, 300), Place: c.place, Layout: c.layout,
		Title: func(f *window.Frame) string { return f.Views.Shop.Name },
		Close: func(f *window.Frame) { f.Do(play.CloseShop{}) },
	}
}

func (c *counter) place(f *window.Frame) (widget.Area, bool) {
	c.follow(f.Views.Shop)
	return item.BesidePacks(f, 390, 430), c.packs.Follow(f, f.Views.Shop.Vendor != 0)
}

// follow makes the texts when the view changes.
func (c *counter) follow(v *play.Shop) {
	was := c.shown
	if v == was {
		return
	}
	switch {
	case v.Vendor != was.Vendor:
		*c = counter{categories: []string{everything}}
	case len(v.SellList) > len(was.SellList):
		c.tab = sellingTab
	case len(v.BuyList) > len(was.BuyList)+1: // by /fillcomps
		c.tab = buyingTab
	}
	c.shown = v
	if v.Vendor == 0 {
		return
	}
	chosen := c.categories[c.category]
	c.categories = append([]string{everything}, v.Categories...)
	c.category = max(slices.Index(c.categories, chosen), 0)
	c.listWares()
	c.buying.Lines = linesOf(v.BuyList)
	c.selling.Lines = linesOf(v.SellList)
	c.tabs = [...]string{"Wares", counted("Buying", v.BuyList), counted("Selling", v.SellList)}
	c.funds = "You have " + names.Number(v.Funds) + " " + v.Currency
	c.buyTotal = "Total " + names.Number(v.BuyTotal)
	c.sellTotal = "You get " + names.Number(v.SellTotal) + " pyreals"
	c.quoted.amount = 0 // prices may have changed
}

func (c *counter) listWares() {
	c.wares.Lines = nil
	for _, category := range c.shown.Categories {
		for i := range c.shown.Stock {
			if w := &c.shown.Stock[i]; w.Category == category && (c.category == 0 || category == c.categories[c.category]) {
				c.wares.Lines = append(c.wares.Lines, lineOf(w))
			}
		}
	}
}

func lineOf(w *play.Ware) item.Line {
	line := item.Line{GUID: w.GUID, Icon: w.Icon, Name: item.Name(&w.Item), Note: names.Number(w.Price)}
	if !w.Unlimited && w.Stack == 1 {
		line.Name += " (" + names.Number(w.Left) + " left)"
	}
	return line
}

func linesOf(lots []play.Lot) (lines []item.Line) {
	for _, lot := range lots {
		lot.Stack = lot.Amount
		lines = append(lines, item.Line{GUID: lot.GUID, Icon: lot.Icon, Name: item.Name(&lot.Item), Note: names.Number(lot.Price)})
	}
	return lines
}

func counted(label string, lots []play.Lot) string {
	if len(lots) == 0 {
		return label
	}
	return label + " (" + names.Number(len(lots)) + ")"
}

func (c *counter) layout(f *window.Frame, inside widget.Area) {
	c.follow(f.Views.Shop)
	if it := item.DroppedOn(f, inside); it != nil {
		item.Dropped(f, it, func(amount int) { f.Do(play.AddToSellList{GUID: it.GUID, Amount: amount}) })
	}
	f.Tabs(inside.Row(), "tabs", &c.tab, c.tabs[:])
	buttons := inside.Bottom(widget.RowPt)
	status := inside.Bottom(widget.RowPt)
	switch c.tab {
	case waresTab:
		c.layoutWares(f, inside, status, buttons)
	case buyingTab:
		c.layoutCost(f, status, c.buyTotal, c.shown.BuyTotal)
		c.layoutList(f, inside, buttons, &c.buying, "Double-click wares to list them here.", "Buy all", play.BuyAll{}, play.ClearBuyList{})
	case sellingTab:
		f.Trailing(&status, canvas.Body, c.sellTotal)
		c.layoutList(f, inside, buttons, &c.selling, "Drag things here from your packs. Hold Shift for part of a stack.", "Sell all", sellAll, play.ClearSellList{})
	}
}

// sellAll is made once, as a frame must not allocate.
var sellAll play.Command = play.SellAll{}

func (c *counter) layoutCost(f *window.Frame, a widget.Area, text string, cost int) {
	style := canvas.Body
	if cost > c.shown.Funds {
		style.Color = canvas.Alarm
	}
	f.Trailing(&a, style, text)
	f.Label(a, canvas.Aside, c.funds)
}

func (c *counter) layoutWares(f *window.Frame, a, status, buttons widget.Area) {
	if f.Choice(a.Row(), "category", &c.category, c.categories) {
		c.wares = item.List{}
		c.listWares()
	}
	chosen := c.wares.Layout(f, a, "There is nothing for sale.")
	w := c.shown.Ware(c.wares.Selected)
	c.price(w)
	c.layoutCost(f, status, c.quote, c.cost)

	most := mostAtOnce
	if w != nil && !w.Unlimited {
		most = w.Left
	}
	f.Disable(w == nil || w.Stack > 1)
	submitted := f.NumberField(buttons.Column(0, 3), "amount", &c.amount, 1, most) == widget.Submitted
	f.Disable(w == nil || !c.amount.Valid())
	if f.Button(buttons.Column(1, 3), "Add to list") || submitted || chosen != 0 {
		f.Do(play.AddToBuyList{GUID: c.wares.Selected, Amount: c.amount.Value})
	}
	f.Disable(w == nil || !c.amount.Valid() || c.shown.Dealing)
	if f.Primary(buttons.Column(2, 3), "Buy") {
		f.Do(play.Buy{GUID: c.wares.Selected, Amount: c.amount.Value})
	}
}

// price quotes the typed amount of the selected ware, which may be nil.
func (c *counter) price(w *play.Ware) {
	if w == nil {
		c.amount.Value = 1
		c.quote = ""
		c.cost = 0
		return
	}
	if c.quoted.ware != w.GUID && c.quoted.ware != 0 || w.Stack > 1 {
		c.amount.Value = w.Stack
	}
	if now := (order{w.GUID, c.amount.Value}); now != c.quoted {
		c.quoted = now
		c.cost = w.Cost(now.amount)
		c.quote = "Cost " + names.Number(c.cost)
	}
}

func (c *counter) layoutList(f *window.Frame, a, buttons widget.Area, list *item.List, hint, label string, deal, empty play.Command) {
	chosen := list.Layout(f, a, hint)
	f.Disable(!list.HasSelection())
	if f.Button(buttons.Column(0, 3), "Remove") || chosen != 0 {
		f.Do(play.RemoveFromShopList{GUID: list.Selected})
	}
	f.Disable(len(list.Lines) == 0 || c.shown.Dealing)
	if f.Button(buttons.Column(1, 3), "Clear") {
		f.Do(empty)
	}
	if f.Primary(buttons.Column(2, 3), label) {
		f.Do(deal)
	}
}
