package chat

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

// scrollback is the chat's lines, broken into rows once and not in every frame.
type scrollback struct {
	entries []entry
	rows    []row
	hidden  int // rows below the view

	width, lineHeight int // that the rows were broken for
	pieces            []string
}

type entry struct {
	number uint64
	text   string
	color  canvas.Color
	heard  time.Time
}

// A mark is a place between two characters of the scrollback.
type mark struct {
	line   uint64
	offset int // in bytes
}

func (m mark) compare(o mark) int {
	return cmp.Or(cmp.Compare(m.line, o.line), cmp.Compare(m.offset, o.offset))
}

type row struct {
	entry       // with only this row's text
	offset  int // of that, in the line
	widthPx int
}

// within returns how many of the row's bytes lie before a mark.
func (r *row) within(m mark) int { return r.entry.within(m, r.offset) }

func (e *entry) within(m mark, start int) int {
	switch {
	case m.line < e.number:
		return 0
	case m.line > e.number:
		return len(e.text)
	}
	return min(max(m.offset-start, 0), len(e.text))
}

func (s *scrollback) latest() uint64 {
	if len(s.entries) == 0 {
		return 0
	}
	return s.entries[len(s.entries)-1].number
}

// follow takes in what is new of the game's lines, and drops what it has dropped.
func (s *scrollback) follow(c *canvas.Canvas, lines []play.Line, width int, now time.Time) {
	if len(lines) == 0 || lines[len(lines)-1].Number < s.latest() { // another character's chat
		s.entries = s.entries[:0]
		s.rows = s.rows[:0]
		s.hidden = 0
	}
	if height := c.LineHeight(canvas.Regular); width != s.width || height != s.lineHeight {
		s.width, s.lineHeight = width, height
		s.rows = s.rows[:0]
		for _, e := range s.entries {
			s.wrap(c, e)
		}
	}
	if len(lines) == 0 || lines[len(lines)-1].Number == s.latest() {
		return
	}
	rows := len(s.rows)
	for i := range lines {
		if l := &lines[i]; l.Number > s.latest() {
			e := entry{l.Number, l.String(), colorOf(l), now}
			s.entries = append(s.entries, e)
			s.wrap(c, e)
		}
	}
	if s.hidden > 0 { // what is being read stays still
		s.hidden += len(s.rows) - rows
	}
	s.entries = slices.DeleteFunc(s.entries, func(e entry) bool { return e.number < lines[0].Number })
	s.rows = slices.DeleteFunc(s.rows, func(r row) bool { return r.number < lines[0].Number })
}

func (s *scrollback) wrap(c *canvas.Canvas, e entry) {
	s.pieces = c.Wrap(s.pieces[:0], canvas.Regular, e.text, s.width, math.MaxInt)
	offset := 0
	for _, piece := range s.pieces {
		offset += strings.Index(e.text[offset:], piece)
		s.rows = append(s.rows, row{entry{e.number, piece, e.color, e.heard}, offset, c.Measure(canvas.Regular, piece)})
		offset += len(piece)
	}
}

// view returns the rows in a window of n.
func (s *scrollback) view(n int) []row {
	s.hidden = max(0, min(s.hidden, len(s.rows)-n))
	end := len(s.rows) - s.hidden
	return s.rows[max(0, end-n):end]
}

// text returns what lies between two marks, as it was before it was broken into rows.
func (s *scrollback) text(from, to mark) string {
	var lines []string
	for _, e := range s.entries {
		if e.number >= from.line && e.number <= to.line {
			lines = append(lines, e.text[e.within(from, 0):e.within(to, 0)])
		}
	}
	return strings.Join(lines, "\n")
}
