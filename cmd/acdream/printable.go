package main

import (
	"strconv"
	"strings"
	"unicode"
)

// printable spells out whatever in text could steer a terminal.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		} else {
			out.WriteRune(r) // a byte that is not UTF-8 has become U+FFFD
		}
	}
	return out.String()
}
