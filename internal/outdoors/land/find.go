package land

import (
	"errors"
	"regexp"
)

const (
	inLineNumber = `\d+(?:[.,]\d+)? ?`
	inLineGap    = `[ ,;/]*`
	// The game leaves the letter off zero only.
	inLineNorth = `(?:` + inLineNumber + `[ns]|0\.0\b)`
	inLineEast  = `(?:` + inLineNumber + `[ew]|0\.0\b)`
	// A minus sign is taken in, to be refused. A hyphen after a word is not one.
	inLineMap = `(?:^|[^\w.]|\D\.)(-?` + inLineNorth + inLineGap + `-?` + inLineEast + `|-?` + inLineEast + inLineGap + `-?` + inLineNorth + `)\b`
	inLineLoc = `\b((?:0x)?[0-9a-f]{8} ?\[[^\]]*\](?:,? [-+]?\d+(?:[.,]\d+)?)*)`
)

var (
	coordinatesInLine = regexp.MustCompile(`(?i)` + inLineMap)
	positionInLine    = regexp.MustCompile(inLineLoc + `|` + inLineMap)
)

// FindCoordinates returns where the first map coordinates in a line are, in
// bytes. Parse can read them.
func FindCoordinates(line string) (start, end int, ok bool) {
	for _, m := range coordinatesInLine.FindAllStringSubmatchIndex(line, -1) {
		if _, err := parseTidy(tidy(line[m[2]:m[3]])); err == nil {
			return m[2], m[3], true
		}
	}
	return 0, 0, false
}

// parseLine reads a tidy text that is a position, or has one among other words.
func parseLine(text string) (Place, error) {
	place, err := parseTidy(text)
	if err == nil {
		return place, nil
	}
	for i, m := range positionInLine.FindAllStringSubmatch(text, -1) {
		earlier := place
		place, err = parseTidy(tidy(m[1] + m[2]))
		if err != nil {
			return Place{}, err
		}
		if i > 0 && place != earlier {
			return Place{}, errors.New("there is more than one position in that line")
		}
	}
	return place, err
}
