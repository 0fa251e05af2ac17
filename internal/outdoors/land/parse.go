package land

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// maxPositionBytes is the longest text that Parse reads.
	maxPositionBytes = 512
	// maxMetres bounds each coordinate of a typed point: twice the map's width.
	maxMetres = 100_000
)

const positionForms = `give a town ("Holtburg"), map coordinates ("42.1N, 33.6E") or /loc text ("0xA9B40019 [84 7.1 94]")`

// Place is a position that someone has named.
type Place struct {
	Position
	HasHeight bool // false for map coordinates, whose z is 0
}

const mapAxisPattern = `([-+]?(?:\d+(?:[.,]\d*)?|\.\d+))`

// These match text that tidy has put in lower case, with single spaces.
var (
	prefixPattern = regexp.MustCompile(`^(?:.* )?(?:your location is ?:?|[@/]tele(?:loc|poi)?\b) ?`)
	locPattern    = regexp.MustCompile(`^(?:0x([0-9a-f]+)|([0-9a-f]{7,8}))(?:[ ,;:\[(](.*))?$`)
	mapPattern    = regexp.MustCompile(`^` + mapAxisPattern + `(?: ?([nsew])[ ,;/]*|[ ,;/]+)` + mapAxisPattern + ` ?([nsew])?$`)
)

// Parse reads /loc text, map coordinates or a town's name, in any letter case
// and with the spacing and punctuation that typing and pasting leave, alone or
// in the line of chat that it was copied in. An outdoor position comes back
// normalized. Errors quote the text, so are safe to print.
func Parse(text string) (Place, error) {
	if len(text) > maxPositionBytes {
		return Place{}, fmt.Errorf("a position is at most %d bytes long", maxPositionBytes)
	}
	place, err := parseLine(tidy(text))
	if err != nil {
		return Place{}, fmt.Errorf("position %q: %w", strings.TrimSpace(text), err)
	}
	return place, nil
}

func parseTidy(text string) (Place, error) {
	if m := locPattern.FindStringSubmatch(text); m != nil {
		p, err := parseLoc(m[1]+m[2], m[3])
		return Place{p, true}, err
	}
	if m := mapPattern.FindStringSubmatch(text); m != nil {
		p, err := parseMap(mapAxis{m[1], m[2]}, mapAxis{m[3], m[4]})
		return Place{p, false}, err
	}
	if text == "" || strings.ContainsAny(text, "0123456789") {
		return Place{}, errors.New(positionForms)
	}
	town, err := findTown(text)
	return Place{town.Position, true}, err
}

// tidy removes what does not change a position's meaning.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r): // byte order marks and zero-width spaces
			return -1
		case r == '−': // the typeset minus of web pages
			return '-'
		case strings.ContainsRune(`"“”`+"`", r):
			return ' '
		}
		return unicode.ToLower(r)
	}, text)
	text = strings.Join(strings.Fields(text), " ")
	text = prefixPattern.ReplaceAllString(strings.TrimLeft(text, " ,;'(["), "")
	return strings.TrimRight(text, " .,;')]")
}

func parseLoc(cellHex, rest string) (Position, error) {
	cell, err := parseCell(cellHex)
	if err != nil {
		return Position{}, err
	}
	n, err := parseLocNumbers(rest)
	if err != nil {
		return Position{}, err
	}
	p := Position{cell, mgl32.Vec3{n[0], n[1], n[2]}, mgl32.QuatIdent()}
	if len(n) > 3 {
		p.Rotation = mgl32.Quat{W: n[3], V: mgl32.Vec3{n[4], n[5], n[6]}}
	}
	switch length := p.Rotation.Len(); {
	case length < epsilon:
		return Position{}, errors.New("the rotation is all zeros: leave it out, or give 1 0 0 0 to face north")
	case mgl32.Abs(length-1) > epsilon:
		p.Rotation = p.Rotation.Scale(1 / length)
	}
	p, ok := p.Normalize()
	if !ok {
		return Position{}, errors.New("the point is off the map")
	}
	return p, nil
}

func parseCell(hex string) (uint32, error) {
	id, err := strconv.ParseUint(hex, 16, 32)
	if err != nil {
		return 0, errors.New("a cell id has 8 hex digits")
	}
	block, low := Block(id>>16), uint16(id)
	if _, ok := BlockAt(block.X(), block.Y()); !ok {
		return 0, fmt.Errorf("landblock %v is off the map, which ends at FEFE", block)
	}
	if low == 0 || low > lastOutdoorCell && low < firstRoom || low > lastRoom {
		return 0, fmt.Errorf("0x%08X is not a cell: its last four digits must be 0001 to 0040 outdoors, or 0100 to FFFD indoors", id)
	}
	return uint32(id), nil
}

// parseLocNumbers reads x y z and, if it is there, a rotation.
func parseLocNumbers(text string) ([]float32, error) {
	split := func(text, separators string) ([]string, bool) {
		fields := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(separators, r) })
		return fields, len(fields) == 3 || len(fields) == 7
	}
	// Where spaces alone give the right count, a comma between digits is a decimal comma.
	fields, ok := split(strings.ReplaceAll(text, ", ", " "), " ;[]()")
	if !ok || strings.Contains(text, ".") {
		fields, ok = split(text, " ,;[]()")
	}
	if !ok {
		return nil, fmt.Errorf("after the cell come 3 numbers (x y z) or 7 (with a rotation), not %d", len(fields))
	}
	numbers := make([]float32, len(fields))
	for i, field := range fields {
		n, err := parseDecimal(strings.Trim(field, ","))
		if err != nil || !(math.Abs(n) <= maxMetres) {
			return nil, fmt.Errorf("%q is not a number from -%d to %[2]d", field, maxMetres)
		}
		numbers[i] = float32(n)
	}
	return numbers, nil
}

func parseDecimal(text string) (float64, error) {
	return strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
}

// mapAxis is one half of typed map coordinates.
type mapAxis struct{ number, letter string }

func (a mapAxis) northSouth() bool { return a.letter == "n" || a.letter == "s" }
func (a mapAxis) eastWest() bool   { return a.letter == "e" || a.letter == "w" }

// units returns the coordinate, negative for south and west.
func (a mapAxis) units() (float64, error) {
	n, err := parseDecimal(a.number)
	switch {
	case err != nil:
		return 0, fmt.Errorf("%q is not a map coordinate", a.number)
	case a.letter == "" && n != 0: // the game leaves the letter off zero only
		return 0, fmt.Errorf("%s needs one of N, S, E or W after it", a.number)
	case n < 0:
		return 0, fmt.Errorf("%s has both a minus sign and a direction: use S or W for negative coordinates", a.number)
	case a.letter == "s" || a.letter == "w":
		return -n, nil
	}
	return n, nil
}

func parseMap(ns, ew mapAxis) (Position, error) {
	if ns.eastWest() || ew.northSouth() {
		ns, ew = ew, ns
	}
	if ns.eastWest() || ew.northSouth() {
		return Position{}, errors.New("one coordinate must be N or S, and the other E or W")
	}
	north, err := ns.units()
	if err != nil {
		return Position{}, err
	}
	east, err := ew.units()
	if err != nil {
		return Position{}, err
	}
	p, ok := FromMap(north, east)
	if !ok {
		return Position{}, errors.New("off the map, which runs from 101.9S to 102.0N and from 101.9W to 102.0E")
	}
	return p, nil
}
