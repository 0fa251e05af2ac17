// Package chat is the chat in the bottom left corner. At rest it shows only
// the recent lines, each on a strip of its own. It opens into a panel while it
// is typed in, scrolled or selected from.
package chat

import (
	"slices"
	"strings"
	"time"

	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
	"acdream/messages/play"
)

const (
	fieldName  = "chat"
	maxHistory = 100
	// lingerTime keeps the panel open after it has been scrolled or clicked.
	lingerTime = 5 * time.Second
)

// Box is the chat's state. It takes the keyboard only when asked to, so nothing
// that the mouse does in it can stop a run.
type Box struct {
	kit       *widget.Kit
	clipboard widget.Clipboard
	field     widget.Field

	scrollback
	anchor, caret mark // the selection lies between
	page          int  // rows in the open panel
	wholeLine     bool // a double click made the selection
	touched       time.Time
}

// New returns an empty box.
func New(kit *widget.Kit, clipboard widget.Clipboard) *Box {
	return &Box{kit: kit, clipboard: clipboard, field: widget.Field{Hint: "Say something, or type /help", Limit: play.MaxLine}}
}

// Typing reports whether the box has the keyboard.
func (b *Box) Typing() bool { return b.kit.Focused() == fieldName }

// Start takes the keyboard. A line that was left unfinished comes back, and
// otherwise it begins with prefix.
func (b *Box) Start(prefix string) {
	if b.kit.Focus(fieldName); b.field.Text() == "" {
		b.field.SetText(prefix)
	}
}

// Scroll moves by pages, back if that is positive.
func (b *Box) Scroll(pages int, now time.Time) {
	b.hidden, b.touched = max(0, b.hidden+pages*max(1, b.page-1)), now
}

// Close puts the box at rest, and reports whether it was open.
func (b *Box) Close(now time.Time) bool {
	was := b.open(now)
	b.kit.Focus("")
	b.hidden, b.anchor, b.touched = 0, b.caret, time.Time{}
	return was
}

func (b *Box) open(now time.Time) bool {
	return b.Typing() || len(b.rows) > 0 && (b.hidden > 0 || b.anchor != b.caret || now.Sub(b.touched) < lingerTime)
}

// Key takes a key that is for the scrollback. It must be asked before the kit,
// whose field takes every key.
func (b *Box) Key(e *input.Event, now time.Time) bool {
	switch {
	case e.Kind != input.Press && e.Kind != input.Repeat:
		return false
	case e.Shortcut() == "C" && e.Mods&input.ModCtrl != 0 && b.anchor != b.caret:
		b.clipboard.SetClipboard(b.text(b.selection()))
		b.anchor, b.touched = b.caret, now
	case e.Key == input.PageUp && b.Typing():
		b.Scroll(1, now)
	case e.Key == input.PageDown && b.Typing():
		b.Scroll(-1, now)
	default:
		return false
	}
	return true
}

func (b *Box) selection() (from, to mark) {
	if b.anchor.compare(b.caret) > 0 {
		return b.caret, b.anchor
	}
	return b.anchor, b.caret
}

// submit empties the field into the history, and returns what it held.
func (b *Box) submit(now time.Time) string {
	line := strings.TrimSpace(b.field.Text())
	if line != "" {
		earlier := slices.DeleteFunc(b.field.History, func(other string) bool { return other == line })
		earlier = append(earlier, line)
		b.field.History = earlier[max(0, len(earlier)-maxHistory):]
	}
	b.field.SetText("")
	b.Close(now)
	return line
}
