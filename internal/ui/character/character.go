// Package character is the window of the player's own figures, in which experience is spent.
package character

import (
	"image"
	"strconv"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const name = "character"

// In points.
const (
	widthPt, heightPt = 360, 440
	rowPt             = 22
	gaugePt           = 18
	tabsPt            = 26
	buttonPt          = 26
	gapPt             = 4
)

const (
	attributesTab = iota
	skillsTab
	titlesTab
)

var (
	tabs          = []string{"Attributes", "Skills", "Titles"}
	progressColor = canvas.Color{150, 110, 40, 255}
)

type sheet struct {
	tab     int
	lists   [titlesTab]list
	titles  widget.Scroll
	from    *play.Character // that the texts were made from
	level   string
	total   string
	next    string
	unspent string
	credits string
}

// Window returns the character's window.
func Window() window.Window {
	s := new(sheet)
	return window.Window{
		Name: name, Key: keymap.Character, Symbol: canvas.PersonSymbol, LeastPt: image.Pt(320, 320),
		Layout: s.layout, Obey: s.obey,
		Title: func(f *window.Frame) string { return f.Views.Objects.Player.Name },
		Place: func(f *window.Frame) (widget.Area, bool) {
			a := f.SafeArea()
			a = a.Left(widthPt)
			return a.Top(heightPt), f.Views.Character.Attributes != nil
		},
	}
}

// obey has the skills' key turn to them, and close the window if they are showing.
func (s *sheet) obey(f *window.Frame, command keymap.Command) bool {
	if command != keymap.Skills {
		return false
	}
	if !f.Showing(name) || s.tab == skillsTab {
		f.Toggle(keymap.Character)
	}
	s.tab = skillsTab
	return true
}

func (s *sheet) refresh(c *play.Character) {
	s.from = c
	s.level = "Level " + strconv.Itoa(c.Level)
	s.total = names.Number(c.Experience) + " experience"
	s.next = ""
	if c.ToNextLevel > 0 {
		s.next = names.Number(c.ToNextLevel) + " to level " + strconv.Itoa(c.Level+1)
	}
	s.unspent = names.Number(c.Unspent) + " to spend"
	s.credits = "Skill credits: " + strconv.Itoa(c.SkillCredits)
	s.lists[attributesTab].fill(attributeRows(c))
	s.lists[skillsTab].fill(skillRows(c))
}

func (s *sheet) layout(f *window.Frame, a widget.Area) {
	if s.from != f.Views.Character {
		s.refresh(f.Views.Character)
	}
	line := a.Top(rowPt)
	f.Trailing(&line, canvas.Aside, s.total)
	f.Label(line, canvas.Heading, s.level)
	if s.next != "" {
		gauge := a.Top(gaugePt)
		f.Canvas.Gauge(gauge.Rectangle, s.from.LevelProgress, progressColor)
		f.Centered(gauge, canvas.Figure, s.next)
	}
	line = a.Top(rowPt)
	f.Trailing(&line, canvas.Body, s.credits)
	f.Label(line, canvas.Body, s.unspent)
	f.Tabs(a.Top(tabsPt), "page", &s.tab, tabs)
	a.Top(gapPt)
	if s.tab == titlesTab {
		s.layoutTitles(f, a)
	} else {
		s.lists[s.tab].layout(f, a)
	}
}

func (s *sheet) layoutTitles(f *window.Frame, a widget.Area) {
	c := s.from
	f.Label(a.Bottom(rowPt), canvas.Caption, "Click the title that others are to see.")
	f.Rows(a, &s.titles, len(c.Titles), rowPt, func(i int, row widget.Area) {
		title := &c.Titles[i]
		if f.Row(row, uint64(title.ID), title.ID == c.Title).Clicked {
			f.Do(play.SetTitle{Title: title.ID})
		}
		f.Label(row.PadSides(gapPt), canvas.Body, title.Name)
	})
}
