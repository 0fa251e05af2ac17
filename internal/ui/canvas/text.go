package canvas

import (
	"image"
	"strings"
	"unicode/utf8"
)

// Style is how a run of text looks.
type Style struct {
	Font  Font
	Color Color
}

// LineHeight is the distance in pixels from one line of f to the next.
func (c *Canvas) LineHeight(f Font) int { return c.atlas.faces[f].height }

// Ascent is the distance in pixels from the top of a line of f to its baseline.
func (c *Canvas) Ascent(f Font) int { return c.atlas.faces[f].ascent }

// Text draws one line of UTF-8 with its top left at x, y, and returns the x at
// which it ends. A control character, or one with no glyph, is drawn as a box.
func (c *Canvas) Text(x, y int, s Style, text string) int { return drawText(c, x, y, s, text) }

// Bytes is Text for text formatted into a buffer.
func (c *Canvas) Bytes(x, y int, s Style, text []byte) int { return drawText(c, x, y, s, text) }

// Measure returns the width in pixels of one line of text.
func (c *Canvas) Measure(f Font, text string) int { return measure(c, f, text) }

// MeasureBytes is Measure for text formatted into a buffer.
func (c *Canvas) MeasureBytes(f Font, text []byte) int { return measure(c, f, text) }

func drawText[T string | []byte](c *Canvas, x, y int, s Style, text T) int {
	f := &c.atlas.faces[s.Font]
	if y >= c.clip.Max.Y+f.height || y+2*f.height <= c.clip.Min.Y || c.clip.Empty() {
		return x + measure(c, s.Font, text)
	}
	for _, r := range string(text) {
		g := f.glyph(r)
		at := g.offset.Add(image.Pt(x, y+f.ascent))
		c.sprite(image.Rectangle{Min: at, Max: at.Add(g.sprite.Size())}, g.sprite, s.Color)
		x += g.advance
	}
	return x
}

func measure[T string | []byte](c *Canvas, f Font, text T) (width int) {
	for _, r := range string(text) {
		width += c.atlas.faces[f].glyph(r).advance
	}
	return width
}

// Wrap appends to dst the first lines of text, at most maxLines, broken to fit
// width: at newlines, between words, and inside a word too long for a line.
// The lines are slices of text.
func (c *Canvas) Wrap(dst []string, f Font, text string, width, maxLines int) []string {
	for ; text != "" && maxLines > 0; maxLines-- {
		var line string
		line, text = c.cutLine(f, text, width)
		dst = append(dst, line)
	}
	return dst
}

func (c *Canvas) cutLine(f Font, text string, width int) (line, rest string) {
	end := c.Fit(f, text, width)
	if end == 0 { // a line takes one character at least, however narrow
		_, end = utf8.DecodeRuneInString(text)
	}
	// A break just past the end still lets the line fit.
	reach := text[:min(end+1, len(text))]
	if strings.HasPrefix(text[len(reach)-1:], "\r\n") {
		reach = text[:len(reach)+1]
	}
	if i := strings.IndexByte(reach, '\n'); i >= 0 {
		return strings.TrimSuffix(text[:i], "\r"), text[i+1:]
	}
	if i := strings.LastIndexByte(reach, ' '); i > 0 && end < len(text) {
		end = i
	}
	return strings.TrimRight(text[:end], " "), strings.TrimLeft(text[end:], " ")
}

// Fit returns the length in bytes of the longest start of text that fits width.
func (c *Canvas) Fit(f Font, text string, width int) int {
	for i, r := range text {
		width -= c.atlas.faces[f].glyph(r).advance
		if width < 0 {
			return i
		}
	}
	return len(text)
}

const ellipsis = "…"

// Elided draws as much of a line as fits width, and an ellipsis for the rest.
func (c *Canvas) Elided(x, y, width int, s Style, text string) {
	if c.Fit(s.Font, text, width) == len(text) {
		c.Text(x, y, s, text)
	} else if room := width - c.Measure(s.Font, ellipsis); room >= 0 {
		c.Text(c.Text(x, y, s, text[:c.Fit(s.Font, text, room)]), y, s, ellipsis)
	}
}
