// Package magic is the spellbook with its components, and the spell bar.
package magic

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const bookName = "spellbook"

// In points.
const (
	bookWidthPt, bookHeightPt = 360, 480
	controlPt                 = 24
	rowPt                     = 26
	linePt                    = 17
	gapPt                     = 4
)

var (
	tabs    = []string{"Spells", "Components"}
	schools = [...]struct {
		label  string
		school play.School
	}{{"Creature", play.CreatureMagic}, {"Item", play.ItemMagic}, {"Life", play.LifeMagic}, {"War", play.WarMagic}, {"Void", play.VoidMagic}}
	numerals = [play.SpellLevels]string{"I", "II", "III", "IV", "V", "VI", "VII", "VIII"}

	lackingStyle = canvas.Style{Font: canvas.Small, Color: canvas.Alarm}
)

type book struct {
	tab        int
	search     widget.Field
	scroll     widget.Scroll
	chosen     uint32
	page       page
	components components

	from   *play.Spellbook // that listed was made from
	stale  bool            // the search has changed since
	listed []*play.Spell
	count  string
}

// Book returns the spellbook's window.
func Book() window.Window {
	b := &book{search: widget.Field{Hint: "Search", Limit: 60}}
	return window.Window{
		Name: bookName, Key: keymap.Spellbook, Symbol: canvas.BookSymbol, LeastPt: image.Pt(bookWidthPt, 380), Layout: b.layout,
		Title: func(*window.Frame) string { return "Spellbook" },
		Place: func(f *window.Frame) (widget.Area, bool) {
			a := f.SafeArea()
			a = a.Left(bookWidthPt)
			return a.Top(bookHeightPt), true
		},
	}
}

func (b *book) layout(f *window.Frame, a widget.Area) {
	f.Tabs(a.Top(controlPt), "page", &b.tab, tabs)
	a.Top(gapPt)
	if b.tab > 0 {
		b.components.layout(f, a)
		return
	}
	if b.stale || b.from != f.Views.Spellbook {
		b.refresh(f.Views.Spellbook)
	}
	line := a.Top(rowPt)
	f.Label(line.Right(80), canvas.Caption, b.count)
	b.stale = f.Field(line, "search", &b.search) == widget.Changed
	a.Top(gapPt)
	layoutFilter(f, &a)
	b.page.layout(f, a.Bottom(pagePt)) // even when blank, or it would open under a double click
	f.Rows(a, &b.scroll, len(b.listed), rowPt, func(i int, row widget.Area) { b.layoutRow(f, row, b.listed[i]) })
}

// refresh lists the spells that pass the filter and have every word of the search
// in their name or description.
func (b *book) refresh(v *play.Spellbook) {
	if b.stale {
		b.scroll = widget.Scroll{}
	}
	b.from = v
	b.stale = false
	b.listed = b.listed[:0]
	words := strings.Fields(strings.ToLower(b.search.Text()))
	for i := range v.Spells {
		s := &v.Spells[i]
		if !slices.Contains(v.Filter.HiddenSchools, s.School) && !slices.Contains(v.Filter.HiddenLevels, s.Level) && mentions(s, words) {
			b.listed = append(b.listed, s)
		}
	}
	b.count = strconv.Itoa(len(b.listed)) + " of " + strconv.Itoa(len(v.Spells))
	b.page.show(v.Find(b.chosen))
}

func mentions(s *play.Spell, words []string) bool {
	if len(words) == 0 {
		return true
	}
	text := strings.ToLower(s.Name + " " + s.Description)
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}

func layoutFilter(f *window.Frame, a *widget.Area) {
	filter := &f.Views.Spellbook.Filter
	line := a.Top(controlPt - gapPt)
	for i, s := range schools {
		if chip(f, share(line, i, len(schools)), s.label, !slices.Contains(filter.HiddenSchools, s.school)) {
			f.Do(play.FilterSpellbook{Filter: play.SpellFilter{HiddenSchools: flip(filter.HiddenSchools, s.school), HiddenLevels: filter.HiddenLevels}})
		}
	}
	line = a.Top(controlPt - gapPt)
	for i, numeral := range numerals {
		if chip(f, share(line, i, len(numerals)), numeral, !slices.Contains(filter.HiddenLevels, i+1)) {
			f.Do(play.FilterSpellbook{Filter: play.SpellFilter{HiddenSchools: filter.HiddenSchools, HiddenLevels: flip(filter.HiddenLevels, i+1)}})
		}
	}
	a.Top(gapPt)
}

// flip returns a copy of a set with a value added or taken out.
func flip[T comparable](set []T, value T) []T {
	if i := slices.Index(set, value); i >= 0 {
		return slices.Delete(slices.Clone(set), i, i+1)
	}
	return append(slices.Clone(set), value)
}

// share is the i-th of n columns with no gaps between.
func share(a widget.Area, i, n int) widget.Area {
	width := a.Dx()
	a.Max.X = a.Min.X + (i+1)*width/n
	a.Min.X += i * width / n
	return a
}

// chip is a small switch that is lit while it is on. It reports a click.
func chip(f *window.Frame, a widget.Area, label string, on bool) bool {
	s := f.Control(a, label)
	style := canvas.Caption
	if on {
		style = canvas.Style{Font: canvas.Small, Color: canvas.Gold}
		f.Canvas.Panel(a.Pad(1).Rectangle, canvas.Etching)
	}
	if s.Hover {
		f.Canvas.Outline(a.Pad(1).Rectangle, canvas.DimInk)
	}
	f.Centered(a, style, label)
	return s.Clicked
}

func (b *book) layoutRow(f *window.Frame, a widget.Area, spell *play.Spell) {
	s := f.Row(a, uint64(spell.ID), spell.ID == b.chosen)
	f.Draggable(s, widget.Payload{Kind: widget.SpellPayload, ID: spell.ID, Icon: spell.Icon})
	if s.Clicked {
		b.chosen = spell.ID
		b.page.show(spell)
	}
	if s.DoubleClicked() {
		f.Do(play.Cast{Spell: spell.ID})
	}
	f.Icon(a.Left(rowPt).Pad(1), spell.Icon)
	if spell.Ready {
		f.Number(a.Right(56).PadSides(gapPt), canvas.Caption, spell.Mana, " mana")
	} else {
		f.Trailing(&a, lackingStyle, "lacks components")
	}
	f.Label(a, canvas.Body, spell.Name)
}
