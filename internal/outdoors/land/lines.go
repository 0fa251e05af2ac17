package land

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ParseLines yields the position on each line of r that is not blank. A bad
// line yields an error with its number, and the rest follow. The text is UTF-8,
// or UTF-16 with a byte order mark, as PowerShell writes it.
func ParseLines(r io.Reader) iter.Seq2[Place, error] {
	return func(yield func(Place, error) bool) {
		lines := bufio.NewReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())))
		for number := 1; ; number++ {
			line, err := readLine(lines)
			if err != nil {
				if !errors.Is(err, io.EOF) {
					yield(Place{}, fmt.Errorf("reading line %d: %w", number, err))
				}
				return
			}
			if len(line) <= maxPositionBytes && tidy(line) == "" {
				continue
			}
			place, err := Parse(line)
			if err != nil {
				err = fmt.Errorf("line %d: %w", number, err)
			}
			if !yield(place, err) {
				return
			}
		}
	}
}

// readLine returns a line, or of one that is far too long only its start.
func readLine(r *bufio.Reader) (string, error) {
	start, more, err := r.ReadLine()
	line := string(start)
	for more {
		_, more, _ = r.ReadLine() // an error comes again with the next line
	}
	return line, err
}
