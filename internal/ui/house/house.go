// Package house is the window that a house's covenant crystal opens.
package house

import (
	"fmt"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

type offer struct {
	of     *play.House
	title  string
	lines  []line
	scroll widget.Scroll
}

type line struct {
	text, amount string
	style        canvas.Style
}

// Window returns the window, which shows while there is an offer.
func Window() window.Window {
	o := new(offer)
	return window.Window{
		Name: "house", Place: o.place, Layout: o.layout,
		Title: func(*window.Frame) string { return o.title },
		Close: func(f *window.Frame) { f.Do(play.CloseHouseOffer{}) },
	}
}

func (o *offer) place(f *window.Frame) (widget.Area, bool) {
	v := f.Views.House
	if v != o.of {
		o.of = v
		o.describe(&v.Offer)
	}
	return f.Screen().Center(340, 320), v.Offer.GUID != 0
}

func (o *offer) describe(v *play.HouseOffer) {
	o.lines = o.lines[:0]
	o.title = v.OwnerName + "'s " + string(v.Kind)
	if v.Owner == 0 {
		o.title = "For sale: " + string(v.Kind)
		o.list("Price", v.Price)
		o.require(v.MinLevel > 0, fmt.Sprintf("For level %d or more", v.MinLevel))
		o.require(v.MinRank > 0, fmt.Sprintf("For allegiance rank %d or more", v.MinRank))
		o.require(v.MonarchsOnly, "For monarchs only")
	}
	o.list("Rent", v.Rent)
}

func (o *offer) require(needed bool, text string) {
	if needed {
		o.lines = append(o.lines, line{text: text, style: canvas.Aside})
	}
}

func (o *offer) list(heading string, payments []play.Payment) {
	o.lines = append(o.lines, line{text: heading, style: canvas.Heading})
	o.require(len(payments) == 0, "None")
	for _, p := range payments {
		amount := names.Number(p.Needed)
		if p.Paid > 0 {
			amount = names.Number(p.Paid) + " of " + amount + " paid"
		}
		o.lines = append(o.lines, line{p.Name, amount, canvas.Body})
	}
}

func (o *offer) layout(f *window.Frame, a widget.Area) {
	const rowPt = 22
	switch v, button := &f.Views.House.Offer, a.Footer(); {
	case v.Owner == 0 && f.Primary(button, "Buy"):
		f.Do(play.BuyHouse{})
	case v.Owner != 0 && len(v.Rent) > 0 && f.Primary(button, "Pay rent"):
		f.Do(play.PayRent{})
	}
	f.Rows(a, &o.scroll, len(o.lines), rowPt, func(i int, a widget.Area) {
		f.Trailing(&a, canvas.Body, o.lines[i].amount)
		f.Label(a, o.lines[i].style, o.lines[i].text)
	})
}
