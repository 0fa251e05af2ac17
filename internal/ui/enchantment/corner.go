package enchantment

import (
	"cmp"
	"image"
	"math"
	"slices"
	"strconv"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/times"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	columns, rows = 5, 2
	// endingSeconds is when a spell's time begins to catch the eye.
	endingSeconds = 60

	cellWidthPt, cellHeightPt = 30, 42
	cornerIconPt              = 24
	marginPt                  = 3
)

var endingStyle = canvas.Style{Font: canvas.Small, Color: canvas.Alarm}

// corner has a cell for vitae, each cooldown and each spell that counts, as far as there is room.
type corner struct {
	from   *play.Enchantments
	spells []*play.Enchantment // the harmful first, then those that end soonest
	cells  int                 // that there would be with room for all
	words  words
	text   []byte
}

// Corner returns the enchantments' part of the HUD. It goes beside the radar, so it is listed after that.
func Corner() window.Window {
	c := new(corner)
	return window.Window{Name: "active spells", Kind: window.Panel, Place: c.place, Layout: c.layout}
}

func (c *corner) refresh(v *play.Enchantments) {
	c.from = v
	c.spells = c.spells[:0]
	for i := range v.Active {
		if v.Active[i].OutrankedBy == "" {
			c.spells = append(c.spells, &v.Active[i])
		}
	}
	slices.SortStableFunc(c.spells, func(a, b *play.Enchantment) int { return cmp.Compare(urgency(a), urgency(b)) })
	c.cells = min(v.Vitae, 1) + len(v.Cooldowns) + len(c.spells)
}

func urgency(e *play.Enchantment) float64 {
	switch {
	case !e.Beneficial:
		return 0
	case e.Endless:
		return math.Inf(1)
	}
	return e.Ends
}

func (c *corner) place(f *window.Frame) (widget.Area, bool) {
	if c.from != f.Views.Enchantments {
		c.refresh(f.Views.Enchantments)
	}
	px := f.Canvas.Px
	a := f.SafeArea()
	if radar := f.Home("radar"); !radar.Empty() {
		a.Max.X = radar.Min.X - px(widget.GapPt)
	}
	cells := min(max(c.cells, 1), columns*rows)
	a.Min.X = a.Max.X - min(cells, columns)*px(cellWidthPt) - 2*px(marginPt)
	a.Max.Y = a.Min.Y + (cells+columns-1)/columns*px(cellHeightPt) + 2*px(marginPt)
	return a, c.cells > 0
}

func (c *corner) layout(f *window.Frame, whole widget.Area) {
	f.Canvas.Plate(whole.Rectangle)
	size := image.Pt(f.Canvas.Px(cellWidthPt), f.Canvas.Px(cellHeightPt))
	for i := range min(c.cells, columns*rows) {
		at := whole.Pad(marginPt).Min.Add(image.Pt(i%columns*size.X, i/columns*size.Y))
		a := f.Area(image.Rectangle{Min: at, Max: at.Add(size)})
		if more := c.cells - i; i == columns*rows-1 && more > 1 {
			c.text = strconv.AppendInt(append(c.text[:0], '+'), int64(more), 10)
			c.drawText(f, a.Center(cellWidthPt, linePt), canvas.Figure)
		} else {
			c.layoutCell(f, a, i)
		}
	}
	if f.Control(whole, "all").Clicked {
		f.Toggle(keymap.Enchantments)
	}
}

func (c *corner) layoutCell(f *window.Frame, a widget.Area, i int) {
	v := c.from
	caption := a
	picture := caption.Top(cornerIconPt+2).Center(cornerIconPt, cornerIconPt)
	style := canvas.Figure
	c.text = c.text[:0]
	switch i -= min(v.Vitae, 1); {
	case i < 0:
		f.Tooltip(a, c.words.vitae(v))
		f.Canvas.Symbol(picture.Rectangle, canvas.PersonSymbol, canvas.Alarm)
		c.text = append(strconv.AppendInt(c.text, int64(-v.Vitae), 10), '%')
		style = endingStyle
	case i < len(v.Cooldowns):
		f.Tooltip(a, v.Cooldowns[i].Name)
		f.Icon(picture, v.Cooldowns[i].Icon)
		c.text = times.AppendBrief(c.text, v.Cooldowns[i].SecondsLeft)
	default:
		e := c.spells[i-len(v.Cooldowns)]
		c.words.tooltip(f, a, e)
		f.Icon(picture, e.Icon)
		if !e.Beneficial {
			f.Canvas.Outline(picture.Rectangle, canvas.Alarm)
		}
		if !e.Endless {
			c.text = times.AppendBrief(c.text, e.SecondsLeft)
		}
		if e.SecondsLeft < endingSeconds {
			style = endingStyle
		}
	}
	c.drawText(f, caption, style)
}

func (c *corner) drawText(f *window.Frame, a widget.Area, s canvas.Style) {
	f.Canvas.Bytes(a.Min.X+(a.Dx()-f.Canvas.MeasureBytes(s.Font, c.text))/2, a.Min.Y, s, c.text)
}
