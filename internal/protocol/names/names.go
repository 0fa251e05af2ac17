// Package names puts the game's numbers into words. Each function returns nothing
// for a number that it does not know, such as one that a server has made up.
package names

import (
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

var english = message.NewPrinter(language.English)

// Number returns a whole number with commas between its thousands.
func Number[N int | int32 | int64 | uint32](n N) string { return english.Sprint(n) }

// list holds the names of consecutive numbers.
type list struct {
	first uint32
	names []string
}

// from makes a list of names that are parted by commas.
func from(first uint32, names string) list {
	l := list{first: first}
	for name := range strings.SplitSeq(names, ",") {
		l.names = append(l.names, strings.TrimSpace(name))
	}
	return l
}

func (l list) name(n uint32) string {
	if n < l.first || n-l.first >= uint32(len(l.names)) {
		return ""
	}
	return l.names[n-l.first]
}

// bits returns the names of the bits that are set, for a list that begins at bit 0.
func (l list) bits(mask uint32) (names []string) {
	for i, name := range l.names {
		if mask>>i&1 != 0 && name != "" {
			names = append(names, name)
		}
	}
	return names
}
