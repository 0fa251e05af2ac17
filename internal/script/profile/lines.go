// Package profile reads VirindiTank's routes (.nav) and loot profiles (.utl).
// What it cannot honour is kept out, and named.
package profile

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"acdream/internal/app/textfile"
)

// lines reads a file of one value to a line. After an error each read gives zero.
type lines struct {
	all  []string
	read int
	err  error
}

func newLines(text []byte) *lines {
	l := &lines{}
	for line := range strings.Lines(string(text)) {
		l.all = append(l.all, strings.TrimRight(line, "\r\n"))
	}
	if line, ok := textfile.CheckUTF8(text); !ok {
		l.err = fmt.Errorf("line %d is not UTF-8 text; save the file as UTF-8", line)
	}
	return l
}

func (l *lines) fail(format string, arguments ...any) {
	if l.err == nil {
		l.err = fmt.Errorf("line %d: %s", l.read, fmt.Sprintf(format, arguments...))
	}
}

// text returns the next line as it is. what names it for an error.
func (l *lines) text(what string) string {
	if l.err == nil && l.read == len(l.all) {
		l.err = fmt.Errorf("the file ends after line %d, where %s should follow", l.read, what)
	}
	if l.err != nil {
		return ""
	}
	l.read++
	return l.all[l.read-1]
}

func (l *lines) word(what string) string { return strings.TrimSpace(l.text(what)) }

// number also takes a decimal comma, as the plug-in writes in some countries.
func (l *lines) number(what string) float64 {
	text := l.word(what)
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || math.IsNaN(x) || math.IsInf(x, 0) {
		l.fail("%s must be a number, not %.40q", what, text)
		return 0
	}
	return x
}

func (l *lines) whole(what string) int64 { return l.parseWhole(what, l.word(what)) }

func (l *lines) parseWhole(what, text string) int64 {
	n, err := strconv.ParseInt(strings.TrimSpace(text), 10, 64)
	if err != nil {
		l.fail("%s must be a whole number, not %.40q", what, text)
		return 0
	}
	return n
}

// count reads how many entries follow.
func (l *lines) count(what string) int {
	n := l.whole(what)
	if n < 0 || n > int64(len(l.all)) {
		l.fail("%s is %d, which the file has no room for", what, n)
		return 0
	}
	return int(n)
}

// rest returns the next line that is not blank, or "".
func (l *lines) rest() string {
	for l.err == nil && l.read < len(l.all) {
		if text := l.word(""); text != "" {
			return text
		}
	}
	return ""
}

// metaHeading is the second line of a .met file.
const metaHeading = "CondAct"

// Summary says what a file holds.
type Summary struct {
	Kind        string   `json:"kind"` // nav or utl
	Entries     int      `json:"entries"`
	Unsupported []string `json:"unsupported"`
}

// Check reads a file of either kind, which its first line tells.
func Check(text []byte) (Summary, error) {
	l := newLines(text)
	if l.err != nil {
		return Summary{}, l.err
	}
	first := l.word("the heading")
	if l.rest() == metaHeading {
		return Summary{}, errors.New("it is a meta, and metas are not read")
	}
	if strings.HasPrefix(first, navFamily) {
		route, err := ReadRoute(text)
		return Summary{"nav", len(route.Waypoints), route.Unsupported}, err
	}
	if _, err := strconv.Atoi(first); err != nil && first != lootHeading {
		return Summary{}, errors.New("it is neither a VirindiTank route (.nav) nor a loot profile (.utl)")
	}
	loot, err := ReadLoot(text)
	return Summary{"utl", loot.Entries, loot.Unsupported}, err
}
