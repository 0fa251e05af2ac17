// Package company is the window of the player's ties: a page each for the
// fellowship, the allegiance, friends, squelches, contracts and the house.
package company

import (
	"image"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const name = "company"

// The pages, in order.
const (
	fellowshipTab = iota
	allegianceTab
	friendsTab
	squelchTab
	contractsTab
	houseTab
	noTab = -1
)

var tabs = []string{"Fellows", "Allegiance", "Friends", "Squelch", "Contracts", "House"}

// refreshes are sent as a page is turned to, where a server keeps quiet about changes.
var refreshes = map[int]play.Command{allegianceTab: play.QueryAllegiance{}, houseTab: play.QueryHouse{}}

type page interface {
	layout(f *window.Frame, a widget.Area)
}

type book struct {
	pages      []page
	tab, shown int
}

// Window returns the window.
func Window() window.Window {
	b := &book{shown: noTab, pages: []page{newFellowship(), &allegiance{}, newFriends(), newSquelch(), &contracts{}, newHouse()}}
	return window.Window{
		Name: name, Key: keymap.Company, Symbol: canvas.PeopleSymbol, LeastPt: image.Pt(500, 260), Spares: []string{"chat"},
		Title:  func(*window.Frame) string { return "Company" },
		Place:  func(f *window.Frame) (widget.Area, bool) { return f.Screen().Center(520, 310), true },
		Layout: b.layout, Obey: b.obey,
		Close: func(*window.Frame) {
			b.tab = fellowshipTab
			b.shown = noTab
		},
	}
}

// obey has a page's own key turn to it, and close the window if it is showing.
func (b *book) obey(f *window.Frame, command keymap.Command) bool {
	tab := allegianceTab
	switch command {
	case keymap.Allegiance:
	case keymap.House:
		tab = houseTab
	default:
		return false
	}
	if !f.Showing(name) || b.tab == tab {
		f.Toggle(keymap.Company)
	}
	b.tab = tab
	return true
}

func (b *book) layout(f *window.Frame, a widget.Area) {
	f.Tabs(a.Row(), "pages", &b.tab, tabs)
	if b.shown != b.tab {
		b.shown = b.tab
		if refresh := refreshes[b.tab]; refresh != nil {
			f.Do(refresh)
		}
	}
	b.pages[b.tab].layout(f, a)
}
