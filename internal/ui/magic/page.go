package magic

import (
	"fmt"
	"math"
	"strings"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/times"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const pagePt = 3*linePt + rowPt + controlPt + 5*gapPt

// page tells of the spell that is chosen in the book.
type page struct {
	spell *play.Spell
	facts string
	tip   string
}

func (p *page) show(s *play.Spell) {
	*p = page{spell: s}
	if s != nil {
		p.facts = facts(s)
		p.tip = describe(s)
	}
}

// facts returns a spell's figures in one line.
func facts(s *play.Spell) string {
	if s.School == "" {
		return ""
	}
	targets := map[play.SpellTarget]string{play.OnSelf: "on yourself", play.OnOther: "on a target", play.OnItem: "on an item", play.OnNothing: "no target"}
	line := fmt.Sprintf("Level %d %s, %d mana, %s", s.Level, s.School, s.Mana, targets[s.Target])
	if s.Target == play.OnOther {
		line += fmt.Sprintf(" within %.0f\u00a0m", s.Range)
	}
	if s.Seconds > 0 {
		line += ", lasts " + string(times.AppendBrief(nil, s.Seconds))
	}
	return line
}

// describe returns a spell's tooltip.
func describe(s *play.Spell) string {
	text := strings.TrimSpace(s.Name + "\n" + facts(s) + "\n" + s.Description)
	if !s.Ready {
		text += "\nYou lack its components."
	}
	return text
}

func (p *page) layout(f *window.Frame, a widget.Area) {
	s := p.spell
	f.Canvas.Rule(a.Top(2 * gapPt).Rectangle)
	if s == nil {
		f.Centered(a, canvas.Aside, "Click a spell to read of it, and twice to cast it.")
		return
	}
	words := a.Top(3 * linePt)
	f.Tooltip(words, p.tip)
	f.Label(words.Top(linePt), canvas.Heading, s.Name)
	f.Label(words.Top(linePt), canvas.Caption, p.facts)
	f.Label(words, canvas.Figure, s.Description)
	a.Top(gapPt)
	layoutFormula(f, a.Top(rowPt), s)

	buttons := a.Bottom(controlPt)
	if f.Button(buttons.Column(0, 3), "Cast") {
		f.Do(play.Cast{Spell: s.ID})
	}
	if f.Button(buttons.Column(1, 3), "Add to bar") {
		f.Do(play.AddToSpellBar{Spell: s.ID, Bar: f.Views.Magic.Bar, Slot: math.MaxInt32})
	}
	if f.Button(buttons.Column(2, 3), "Forget") {
		f.Do(play.ForgetSpell{Spell: s.ID})
	}
}

// layoutFormula marks each component that there is none left for.
func layoutFormula(f *window.Frame, a widget.Area, s *play.Spell) {
	for i, id := range s.Formula {
		c := f.Views.Magic.Component(id)
		if c == nil {
			continue
		}
		cell := a.Left(rowPt)
		a.Min.X -= f.Canvas.Px(gapPt)
		f.Canvas.Socket(cell.Rectangle, canvas.DimInk)
		f.Icon(cell.Pad(1), c.Icon)
		f.Tooltip(cell, c.Name)
		left := c.Count
		for _, earlier := range s.Formula[:i] {
			if earlier == id {
				left--
			}
		}
		if left <= 0 && !s.Ready {
			f.Canvas.Outline(cell.Rectangle, canvas.Alarm)
		}
	}
	f.Trailing(&a, canvas.Caption, s.Words)
}
