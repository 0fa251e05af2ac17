// Package chat is the chat in the bottom left corner. At rest it shows only
// the recent lines, each on a strip of its own. It opens into a panel while it
// is typed in, scrolled or selected from.
package chat

import (
	"image"
	"slices"
	"strings"
	"time"

	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

const (
	fieldName  = "chat"
	maxHistory = 100
	// lingerTime keeps the panel open after it has been scrolled or clicked.
	lingerTime = 5 * time.Second
)

// box is the chat's state. It takes the keyboard only when asked to, so nothing
// that the mouse does in it can stop a run.
type box struct {
	field      widget.Field
	channel    string // that plain text goes to; with none it is said aloud
	completion completion
	tabs       tabs

	scrollback
	anchor, caret mark // the selection lies between
	page          int  // rows in the open panel
	wholeLine     bool // a double click made the selection
	touched       time.Time
}

// Window returns the chat. It stays through portal space, so that a line can be finished.
func Window() window.Window {
	b := &box{field: widget.Field{Limit: play.MaxLine}, tabs: newTabs()}
	return window.Window{
		Name: "chat", Kind: window.Panel, Always: true, LeastPt: image.Pt(240, 104),
		Place: place, Layout: b.layout, Obey: b.obey, Escape: b.rest,
	}
}

func typing(f *window.Frame) bool { return f.Focused() == fieldName }

func (b *box) obey(f *window.Frame, command keymap.Command) bool {
	switch command {
	case keymap.Chat:
		b.start(f, "")
	case keymap.ChatCommand:
		b.start(f, "/")
	case keymap.Reply:
		b.reply(f)
	case keymap.ChatOlder:
		b.scroll(1, f.Now)
	case keymap.ChatNewer:
		b.scroll(-1, f.Now)
	default:
		return false
	}
	return true
}

// start takes the keyboard. A line that was left unfinished comes back, and
// otherwise it begins with prefix.
func (b *box) start(f *window.Frame, prefix string) {
	f.Focus(fieldName)
	if b.field.Text() == "" {
		b.field.SetText(prefix)
	}
}

func (b *box) reply(f *window.Frame) {
	if name := f.Views.Chat.ReplyTo; name != "" {
		b.start(f, "/tell "+name+", ")
	} else {
		f.Tell("Nobody has sent you a tell.")
	}
}

// scroll moves by pages, back if that is positive.
func (b *box) scroll(pages int, now time.Time) {
	b.hidden = max(0, b.hidden+pages*max(1, b.page-1))
	b.touched = now
}

// rest puts the box at rest, and reports whether it was open.
func (b *box) rest(f *window.Frame) bool {
	was := b.open(f)
	if typing(f) {
		f.Focus("")
	}
	b.hidden = 0
	b.anchor = b.caret
	b.touched = time.Time{}
	return was
}

func (b *box) open(f *window.Frame) bool {
	return typing(f) || len(b.lines) > 0 && (b.hidden > 0 || b.anchor != b.caret || f.Now.Sub(b.touched) < lingerTime)
}

// takeKeys takes those for the scrollback. It goes before the field, which takes every key.
func (b *box) takeKeys(f *window.Frame) {
	switch {
	case b.anchor != b.caret && f.Shortcut("C"):
		f.Copy(b.text(b.selection()))
		b.anchor = b.caret
		b.touched = f.Now
	case typing(f) && f.Repeated(input.PageUp):
		b.scroll(1, f.Now)
	case typing(f) && f.Repeated(input.PageDown):
		b.scroll(-1, f.Now)
	case typing(f) && f.Pressed(input.Tab):
		b.field.SetText(b.completion.complete(b.field.Text(), &f.Views))
	}
}

// followLink sets the arrow, or begins a tell. A line that was left unfinished goes into the history.
func (b *box) followLink(f *window.Frame, l *link) {
	if !l.isName {
		f.Do(play.SetWaypoint{Place: l.text})
		return
	}
	b.remember(strings.TrimSpace(b.field.Text()))
	b.field.SetText("")
	b.start(f, "/tell "+l.text+", ")
}

func (b *box) selection() (from, to mark) {
	if b.anchor.compare(b.caret) > 0 {
		return b.caret, b.anchor
	}
	return b.anchor, b.caret
}

// submit sends what the field holds, and moves it into the history.
func (b *box) submit(f *window.Frame) {
	line := strings.TrimSpace(b.field.Text())
	if line != "" {
		b.send(f, line)
	}
	b.remember(line)
	b.field.SetText("")
	if line == "" || !f.Views.Options.On(play.OptionStayInChat) {
		b.rest(f)
	}
}

func (b *box) remember(line string) {
	if line != "" {
		earlier := slices.DeleteFunc(b.field.History, func(other string) bool { return other == line })
		earlier = append(earlier, line)
		b.field.History = earlier[max(0, len(earlier)-maxHistory):]
	}
}
