package ui

import (
	"cmp"
	"image"
	"slices"
)

const (
	chatWidthPt = 440
	maxChatRows = 14
)

// Chat is the panel in the bottom left corner.
type Chat struct {
	Lines  []ChatLine // oldest first; the newest that fit are shown
	Typing bool       // shows the input line
	Input  string
}

// ChatLine is one message.
type ChatLine struct {
	Text string
	// Color is the text's, or the usual colour if zero. A lower alpha fades
	// the line and its backing.
	Color Color
}

// Chat draws the recent messages, and under them what is being typed.
func (c *Canvas) Chat(chat Chat) {
	area, rowHeight := c.SafeArea(), c.LineHeight(Regular)+c.Px(2)
	width := min(c.Px(chatWidthPt), area.Dx())
	// The input line keeps its place while hidden, so the messages never jump.
	inputHeight := rowHeight + c.Px(gapPt)
	input := rect(area.Min.X, area.Max.Y-inputHeight, width, inputHeight)
	if chat.Typing {
		c.chatInput(input, chat.Input)
	}

	pad, bottom := c.Px(gapPt), input.Min.Y-c.Px(4)
	rows := min(maxChatRows, area.Dy()/2/rowHeight)
	for _, line := range slices.Backward(chat.Lines) {
		if rows <= 0 {
			break
		}
		color := cmp.Or(line.Color, Ink)
		c.lines = c.Wrap(c.lines[:0], Regular, line.Text, width-2*pad, maxChatRows)
		for _, row := range slices.Backward(c.lines[max(0, len(c.lines)-rows):]) {
			bottom -= rowHeight
			// Backing only as wide as the text keeps the filled area small.
			c.Rect(rect(area.Min.X, bottom, c.Measure(Regular, row)+2*pad, rowHeight), Faded(Glass, float32(color[3])/255))
			c.Text(area.Min.X+pad, bottom+c.Px(1), Style{Regular, color}, row)
			rows--
		}
	}
}

// chatInput shows the end of the text, where the caret is.
func (c *Canvas) chatInput(panel image.Rectangle, text string) {
	pad, height := c.Px(gapPt), c.LineHeight(Regular)
	y := panel.Min.Y + (panel.Dy()-height)/2
	c.Panel(panel, Glass)
	x := c.Text(panel.Min.X+pad, y, Heading, "› ")
	x = c.Text(x, y, Body, c.tail(Regular, text, panel.Max.X-pad-x))
	c.Rect(rect(x+c.Px(1), y+c.Px(1), c.Px(1), height-c.Px(1)), Gold)
}
