package debug

import (
	"strconv"
	"time"

	"acdream/internal/ui/canvas"
)

// phrase is a line being formatted in the panels' scratch buffer, since fmt
// would allocate in every frame. Only one is in use at a time.
type phrase struct{ c *Panels }

func (c *Panels) phrase() phrase {
	c.text = c.text[:0]
	return phrase{c}
}

func (p phrase) text(s string) phrase {
	p.c.text = append(p.c.text, s...)
	return p
}

func (p phrase) decimal(v float64, places int) phrase {
	p.c.text = strconv.AppendFloat(p.c.text, v, 'f', places, 64)
	return p
}

func (p phrase) milliseconds(d time.Duration, places int) phrase {
	return p.decimal(float64(d)/float64(time.Millisecond), places)
}

// count adds n with its thousands set apart.
func (p phrase) count(n int64) phrase {
	var buf [20]byte
	digits := strconv.AppendInt(buf[:0], n, 10)
	for i, digit := range digits {
		p.c.text = append(p.c.text, digit)
		if left := len(digits) - 1 - i; left > 0 && left%3 == 0 && digit != '-' {
			p.text(",")
		}
	}
	return p
}

func (p phrase) cell(id uint32) phrase {
	p.text("0x")
	for shift := 28; shift >= 0; shift -= 4 {
		p.c.text = append(p.c.text, "0123456789ABCDEF"[id>>shift&0xF])
	}
	return p
}

func (p phrase) width(f canvas.Font) int { return p.c.MeasureBytes(f, p.c.text) }

func (p phrase) draw(x, y int, s canvas.Style) int { return p.c.Bytes(x, y, s, p.c.text) }

// drawRight draws the phrase so that it ends at x, and returns where it starts.
func (p phrase) drawRight(x, y int, s canvas.Style) int {
	x -= p.width(s.Font)
	p.draw(x, y, s)
	return x
}
