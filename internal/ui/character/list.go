package character

import (
	"cmp"
	"fmt"
	"strconv"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

var (
	raisedStyle  = canvas.Style{Font: canvas.Regular, Color: canvas.Color{128, 224, 120, 255}}
	loweredStyle = canvas.Style{Font: canvas.Regular, Color: canvas.Alarm}
)

type kind uint8

const (
	heading kind = iota
	attribute
	vital
	skill
)

// A row is a heading, or something that can be raised.
type row struct {
	kind kind
	play.Stat
	skill *play.Skill
	base  string // shown if it is not what counts
}

func (r *row) key() uint64 { return uint64(r.kind)<<32 | uint64(r.ID) }

func attributeRows(c *play.Character) (rows []row) {
	for _, a := range c.Attributes {
		rows = append(rows, row{kind: attribute, Stat: a})
	}
	for _, v := range c.MaxVitals {
		rows = append(rows, row{kind: vital, Stat: v})
	}
	return rows
}

func skillRows(c *play.Character) (rows []row) {
	headings := map[play.Training]string{play.Specialized: "Specialized", play.Trained: "Trained", play.Untrained: "Untrained"}
	for i := range c.Skills {
		k := &c.Skills[i]
		if i == 0 || k.Training != c.Skills[i-1].Training {
			rows = append(rows, row{Stat: play.Stat{Name: headings[k.Training]}})
		}
		rows = append(rows, row{kind: skill, Stat: k.Stat, skill: k})
	}
	return rows
}

// list is some rows, and what can be done with the chosen one.
type list struct {
	rows   []row
	scroll widget.Scroll
	chosen uint64 // a key
	offer  offer
}

// offer is the words for the chosen row.
type offer struct {
	row             *row
	about, one, ten string
}

func (l *list) fill(rows []row) {
	l.rows = rows
	l.offer = offer{}
	for i := range rows {
		r := &rows[i]
		if r.Base != r.Buffed {
			r.base = "base " + strconv.Itoa(r.Base)
		}
		if r.kind != heading && r.key() == l.chosen {
			l.choose(r)
		}
	}
}

func (l *list) choose(r *row) {
	l.chosen = r.key()
	l.offer = offer{row: r, about: fmt.Sprintf("%s: %d ranks bought", r.Name, r.Ranks)}
	switch {
	case r.skill != nil && r.skill.Trainable:
		l.offer.about = r.Name + " is untrained"
		l.offer.one = "Train for " + strconv.Itoa(r.skill.TrainCost) + " credits"
	case r.RanksLeft > 0:
		l.offer.one = "+1 for " + names.Number(r.CostOfOne)
		l.offer.ten = "+" + strconv.Itoa(min(r.RanksLeft, 10)) + " for " + names.Number(r.CostOfTen)
	}
}

func (l *list) layout(f *window.Frame, a widget.Area) {
	buttons := a.Bottom(buttonPt)
	f.Label(a.Bottom(rowPt), canvas.Caption, cmp.Or(l.offer.about, "Click a row to see what raising it costs."))
	l.layoutButtons(f, buttons)
	f.Rows(a, &l.scroll, len(l.rows), rowPt, func(i int, a widget.Area) { l.layoutRow(f, a, &l.rows[i]) })
}

func (l *list) layoutRow(f *window.Frame, a widget.Area, r *row) {
	const valuePt = 40
	if r.kind == heading {
		f.Label(a, canvas.Heading, r.Name)
		return
	}
	if f.Row(a, r.key(), r.key() == l.chosen).Clicked {
		l.choose(r)
	}
	nameStyle, valueStyle := canvas.Body, canvas.Body
	if r.skill != nil {
		f.Tooltip(a, r.skill.Description)
		f.Icon(a.Left(rowPt).Pad(1), r.skill.Icon)
		if !r.skill.Usable {
			nameStyle = canvas.Aside
			valueStyle = canvas.Aside
		}
	}
	if r.Buffed > r.Base {
		valueStyle = raisedStyle
	} else if r.Buffed < r.Base {
		valueStyle = loweredStyle
	}
	a = a.PadSides(gapPt)
	f.Number(a.Right(valuePt), valueStyle, r.Buffed, "")
	f.Trailing(&a, canvas.Caption, r.base)
	f.Label(a, nameStyle, r.Name)
}

func (l *list) layoutButtons(f *window.Frame, a widget.Area) {
	c, r := f.Views.Character, l.offer.row
	switch {
	case l.offer.one == "":
	case l.offer.ten == "":
		f.Disable(r.skill.TrainCost > c.SkillCredits)
		if f.NamedButton(a, "train", l.offer.one) {
			f.Do(play.TrainSkill{Name: r.Name})
		}
	default:
		f.Disable(r.CostOfOne > c.Unspent)
		if f.NamedButton(a.Column(0, 2), "one", l.offer.one) {
			f.Do(r.raise(1))
		}
		f.Disable(r.CostOfTen > c.Unspent)
		if f.NamedButton(a.Column(1, 2), "ten", l.offer.ten) {
			f.Do(r.raise(10))
		}
	}
	f.Disable(false)
}

func (r *row) raise(ranks int) play.Command {
	switch r.kind {
	case attribute:
		return play.RaiseAttribute{Name: r.Name, Ranks: ranks}
	case vital:
		return play.RaiseVital{Name: r.Name, Ranks: ranks}
	default:
		return play.RaiseSkill{Name: r.Name, Ranks: ranks}
	}
}
