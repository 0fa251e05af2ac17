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
	lines   []heardLine
	entries []entry // those that the filter passes
	rows    []row
	hidden  int // rows below the view

	format format // that the rows were made for
	pieces []string
}

type heardLine struct {
	play.Line
	at time.Time
}

// A format is all that decides the rows, but for the lines themselves.
type format struct {
	width, lineHeight int
	filter            filter
	timestamps        bool
}

type entry struct {
	number uint64
	text   string
	color  canvas.Color
	heard  time.Time
	links  []link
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
	if len(s.lines) == 0 {
		return 0
	}
	return s.lines[len(s.lines)-1].Number
}

// follow takes in what is new of the game's lines, and drops what it has dropped.
func (s *scrollback) follow(c *canvas.Canvas, lines []play.Line, as format, now time.Time) {
	if len(lines) == 0 || lines[len(lines)-1].Number < s.latest() { // cleared, or another character's chat
		s.lines = s.lines[:0]
		s.rebuild(c)
	}
	if as != s.format {
		if as.filter != s.format.filter {
			s.hidden = 0
		}
		s.format = as
		s.rebuild(c)
	}
	if len(lines) == 0 || lines[len(lines)-1].Number == s.latest() {
		return
	}
	rows := len(s.rows)
	for i := range lines {
		if lines[i].Number > s.latest() {
			s.lines = append(s.lines, heardLine{lines[i], now})
			s.add(c, &s.lines[len(s.lines)-1])
		}
	}
	if s.hidden > 0 { // what is being read stays still
		s.hidden += len(s.rows) - rows
	}
	first := lines[0].Number
	s.lines = slices.DeleteFunc(s.lines, func(l heardLine) bool { return l.Number < first })
	s.entries = slices.DeleteFunc(s.entries, func(e entry) bool { return e.number < first })
	s.rows = slices.DeleteFunc(s.rows, func(r row) bool { return r.number < first })
}

func (s *scrollback) rebuild(c *canvas.Canvas) {
	s.entries = s.entries[:0]
	s.rows = s.rows[:0]
	for i := range s.lines {
		s.add(c, &s.lines[i])
	}
}

// add breaks a line into rows, if the filter passes it.
func (s *scrollback) add(c *canvas.Canvas, l *heardLine) {
	if !s.format.filter.passes(&l.Line) {
		return
	}
	text := l.String()
	if s.format.timestamps {
		text = time.Unix(l.Unix, 0).Format(time.TimeOnly) + " " + text
	}
	e := entry{l.Number, text, colorOf(&l.Line), l.at, linksIn(&l.Line, text)}
	s.entries = append(s.entries, e)
	s.pieces = c.Wrap(s.pieces[:0], canvas.Regular, text, s.format.width, math.MaxInt)
	offset := 0
	for _, piece := range s.pieces {
		offset += strings.Index(text[offset:], piece)
		e.text = piece
		s.rows = append(s.rows, row{e, offset, c.Measure(canvas.Regular, piece)})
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
