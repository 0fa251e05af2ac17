package widget

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"acdream/internal/ui/input"
)

const defaultLimit = 1024

// Field is a line of text being edited.
type Field struct {
	// Hint shows while it is empty.
	Hint string
	// Limit is the most characters that it takes; 1,024 if zero.
	Limit int
	// Secret shows dots, and never gives the text to the clipboard.
	Secret bool
	// History holds earlier lines, oldest first, for Up and Down to recall.
	History []string

	text          string
	caret, anchor int    // in bytes; the selection lies between
	refusal       string // why the last edit was not made
	recalled      int    // how far back in History
	draft         string // what was there before that
	scroll        int    // pixels hidden at the left
	edited        time.Time
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.text }

// SetText replaces it, with the caret at the end.
func (f *Field) SetText(text string) {
	f.text = text
	f.caret, f.anchor = len(text), len(text)
	f.refusal = ""
	f.recalled = 0
}

func (f *Field) selection() (from, to int) { return min(f.caret, f.anchor), max(f.caret, f.anchor) }

// replace puts text in place of the selection, or else nothing: a paste that
// was cut short could go unnoticed.
func (f *Field) replace(text string) {
	from, to := f.selection()
	limit := cmp.Or(f.Limit, defaultLimit)
	edited := f.text[:from] + text + f.text[to:]
	if text != "" && utf8.RuneCountInString(edited) > limit {
		f.refusal = fmt.Sprintf("At most %d characters", limit)
		return
	}
	f.text = edited
	f.caret = from + len(text)
	f.anchor = f.caret
}

// oneLine drops the line ends round pasted text, and makes a space of any other
// run of control characters.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), unicode.IsControl), " ")
}

// edit applies a key, and reports whether it is one that a field uses.
func (f *Field) edit(key input.Key, mods input.Mods, clipboard Clipboard) bool {
	ctrl := mods&(input.ModCtrl|input.ModAlt) == input.ModCtrl
	from, to := f.selection()
	switch {
	case key == input.Left, key == input.Right, key == input.Home, key == input.End:
		f.move(key, ctrl, mods&input.ModShift != 0)
	case key == input.Backspace, key == input.Delete:
		if from == to {
			f.caret = f.next(key == input.Delete, ctrl)
		}
		f.replace("")
	case key == input.Up && len(f.History) > 0:
		f.recall(f.recalled + 1)
	case key == input.Down && len(f.History) > 0:
		f.recall(f.recalled - 1)
	case ctrl && key == "A":
		f.anchor, f.caret = 0, len(f.text)
	case ctrl && key == "V":
		if pasted := oneLine(clipboard.Clipboard()); pasted != "" {
			f.replace(pasted)
		}
	case ctrl && (key == "C" || key == "X"):
		if from < to && !f.Secret {
			clipboard.SetClipboard(f.text[from:to])
			if key == "X" {
				f.replace("")
			}
		}
	default:
		return false
	}
	return true
}

func (f *Field) move(key input.Key, byWord, selecting bool) {
	from, to := f.selection()
	collapse := from < to && !selecting
	switch {
	case key == input.Home:
		f.caret = 0
	case key == input.End:
		f.caret = len(f.text)
	case collapse && key == input.Left:
		f.caret = from
	case collapse:
		f.caret = to
	default:
		f.caret = f.next(key == input.Right, byWord)
	}
	if !selecting {
		f.anchor = f.caret
	}
}

// next returns the place one character or one word from the caret. A secret is
// all one word, so that its spaces do not show.
func (f *Field) next(forward, byWord bool) int {
	before, after := f.text[:f.caret], f.text[f.caret:]
	switch {
	case forward && !byWord:
		_, size := utf8.DecodeRuneInString(after)
		return f.caret + size
	case !byWord:
		_, size := utf8.DecodeLastRuneInString(before)
		return f.caret - size
	case forward:
		return len(f.text) - len(strings.TrimLeft(strings.TrimLeftFunc(after, f.inWord), " "))
	}
	return len(strings.TrimRightFunc(strings.TrimRight(before, " "), f.inWord))
}

func (f *Field) inWord(r rune) bool { return f.Secret || r != ' ' }

func (f *Field) selectWord() {
	f.anchor = len(strings.TrimRightFunc(f.text[:f.caret], f.inWord))
	f.caret = len(f.text) - len(strings.TrimLeftFunc(f.text[f.caret:], f.inWord))
}

func (f *Field) recall(back int) {
	if back < 0 || back > len(f.History) {
		return
	}
	if f.recalled == 0 {
		f.draft = f.text
	}
	f.SetText(f.draft)
	if back > 0 {
		f.SetText(f.History[len(f.History)-back])
	}
	f.recalled = back
}
