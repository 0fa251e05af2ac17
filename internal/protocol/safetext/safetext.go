// Package safetext makes text from servers and users safe to show: short, and
// with nothing in it that could steer a terminal.
package safetext

import (
	"strings"
	"unicode"
)

// The characters that are kept of a text and of a name.
const (
	MaxText = 4096
	MaxName = 512
)

// Name returns a name that fits on one line.
func Name(name string) string { return Line(name, MaxName) }

// Line returns up to so many characters, on one line.
func Line(text string, length int) string { return strings.ReplaceAll(clean(text, length), "\n", " ") }

// Text returns paragraphs.
func Text(text string) string { return clean(text, MaxText) }

func clean(text string, length int) string {
	kept := strings.Map(func(r rune) rune {
		length--
		switch {
		case length < 0:
			return -1
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text)
	return strings.TrimRight(kept, "\n")
}
