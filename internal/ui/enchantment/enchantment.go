// Package enchantment shows the spells at work on the player, cooldowns and
// vitae: all of them in a window, and those that matter most in a corner.
package enchantment

import (
	"cmp"
	"fmt"
	"image"
	"strings"

	"acdream/internal/protocol/names"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/times"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	widthPt, heightPt = 320, 340
	rowPt             = 38
	linePt            = 19
)

var harmfulStyle = canvas.Style{Font: canvas.Regular, Color: canvas.Alarm}

type list struct {
	scroll widget.Scroll
	words  words
	clock  []byte
}

// Window returns the list of enchantments.
func Window() window.Window {
	l := new(list)
	return window.Window{
		Name: "enchantments", Key: keymap.Enchantments, Symbol: canvas.StarSymbol, LeastPt: image.Pt(240, 140), Layout: l.layout,
		Title: func(*window.Frame) string { return "Enchantments" },
		Place: func(f *window.Frame) (widget.Area, bool) { return f.Screen().Center(widthPt, heightPt), true },
	}
}

func (l *list) layout(f *window.Frame, a widget.Area) {
	v := f.Views.Enchantments
	if v.Vitae > 0 {
		f.Paragraph(&a, harmfulStyle, l.words.vitae(v))
	} else if len(v.Active)+len(v.Cooldowns) == 0 {
		f.Label(a.Top(linePt), canvas.Aside, "No spell is at work on you.")
	}
	f.Rows(a, &l.scroll, len(v.Cooldowns)+len(v.Active), rowPt, func(i int, row widget.Area) {
		if i < len(v.Cooldowns) {
			l.layoutCooldown(f, row, &v.Cooldowns[i])
		} else {
			l.layoutSpell(f, row, &v.Active[i-len(v.Cooldowns)])
		}
	})
}

func (l *list) layoutCooldown(f *window.Frame, a widget.Area, c *play.Cooldown) {
	f.Icon(a.Left(widget.IconPt).Center(widget.IconPt, widget.IconPt), c.Icon)
	line := a.Top(linePt)
	l.drawTime(f, &line, c.SecondsLeft)
	f.Label(line, canvas.Body, cmp.Or(c.Name, "An item"))
	f.Label(a, canvas.Caption, "cannot be used yet")
}

func (l *list) layoutSpell(f *window.Frame, a widget.Area, e *play.Enchantment) {
	l.words.tooltip(f, a, e)
	f.Icon(a.Left(widget.IconPt).Center(widget.IconPt, widget.IconPt), e.Icon)
	line := a.Top(linePt)
	if e.Endless {
		f.Trailing(&line, canvas.Caption, "worn")
	} else {
		l.drawTime(f, &line, e.SecondsLeft)
	}
	switch {
	case e.OutrankedBy != "":
		f.Label(line, canvas.Aside, e.Name)
		drawPair(f, a, "outranked by ", e.OutrankedBy)
		return
	case e.Beneficial:
		f.Label(line, canvas.Body, e.Name)
	default:
		f.Label(line, harmfulStyle, e.Name)
	}
	if len(e.Outranks) == 0 {
		f.Label(a, canvas.Caption, cmp.Or(e.Effect, e.Description))
		return
	}
	f.Trailing(&a, canvas.Caption, e.Effect)
	drawPair(f, a, "outranks ", e.Outranks[0])
}

// drawPair draws two texts as one line, without making a string of them.
func drawPair(f *window.Frame, a widget.Area, first, second string) {
	f.Label(a, canvas.Caption, first)
	a.Min.X = min(a.Min.X+f.Canvas.Measure(canvas.Small, first), a.Max.X)
	f.Label(a, canvas.Caption, second)
}

func (l *list) drawTime(f *window.Frame, line *widget.Area, seconds int) {
	c := f.Canvas
	l.clock = times.AppendClock(l.clock[:0], seconds)
	line.Max.X -= c.MeasureBytes(canvas.Regular, l.clock)
	c.Bytes(line.Max.X, line.Min.Y, canvas.Aside, l.clock)
	line.Max.X -= c.Px(widget.GapPt)
}

// words keeps the longer texts, each made only when it would differ.
type words struct {
	tipOf *play.Enchantment
	tip   string

	vitaeOf   [2]int64
	vitaeText string
}

func (w *words) vitae(v *play.Enchantments) string {
	if of := [2]int64{int64(v.Vitae), v.VitaeTotal}; of != w.vitaeOf {
		w.vitaeOf = of
		w.vitaeText = fmt.Sprintf("Vitae has your vitals and skills %d%% down. Earn %s experience to lose 1%%, or %s to lose it all.",
			v.Vitae, names.Number(v.VitaeExperience), names.Number(v.VitaeTotal))
	}
	return w.vitaeText
}

func (w *words) tooltip(f *window.Frame, a widget.Area, e *play.Enchantment) {
	if !f.Pointer().In(a.Rectangle) {
		return
	}
	if w.tipOf != e {
		w.tipOf = e
		w.tip = describe(e)
	}
	f.Tooltip(a, w.tip)
}

func describe(e *play.Enchantment) string {
	lines := []string{e.Name}
	for _, line := range [...]string{e.Effect, e.Description} {
		if line != "" {
			lines = append(lines, line)
		}
	}
	if !e.Endless {
		lines = append(lines, string(times.AppendClock(nil, e.SecondsLeft))+" left")
	}
	if e.OutrankedBy != "" {
		lines = append(lines, "Outranked by "+e.OutrankedBy)
	}
	if len(e.Outranks) > 0 {
		lines = append(lines, "Outranks "+strings.Join(e.Outranks, ", "))
	}
	return strings.Join(lines, "\n")
}
