package widget

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// wholeNumber takes thousands set apart by commas or spaces. "1.000" and "1,5"
// mean different things in different countries.
var wholeNumber = regexp.MustCompile(`^[+-]?(\d+|\d{1,3}([, ]\d{3})+)$`)

// NumberField is a whole number being edited.
type NumberField struct {
	// Value is the last number that was valid. A change to it shows in the field.
	Value int

	field Field
	shown int // the Value that the text was made from, or gave
	begun bool
	valid bool
}

// Valid reports whether what is typed is a number within the limits.
func (n *NumberField) Valid() bool { return n.valid }

// NumberField edits n, from least to most, by typing or with the wheel. Anything
// else that is typed stays there with a reason, and cannot be submitted.
func (k *Kit) NumberField(a Area, name string, n *NumberField, least, most int) Outcome {
	was := n.Value
	if notches := k.Wheel(a); notches > 0 {
		n.Value++
	} else if notches < 0 {
		n.Value--
	}
	n.Value = min(max(n.Value, least), most)
	if !n.begun || n.Value != n.shown {
		n.show()
	}
	outcome := k.Field(a, name, &n.field)
	if outcome != Untouched {
		n.read(least, most)
	}
	switch {
	case outcome == Submitted && n.valid:
		return Submitted
	case n.Value != was:
		return Changed
	}
	return Untouched
}

// show puts Value in the field, selected, so that typing replaces it.
func (n *NumberField) show() {
	n.field.SetText(strconv.Itoa(n.Value))
	n.field.anchor = 0
	n.shown = n.Value
	n.begun = true
	n.valid = true
}

func (n *NumberField) read(least, most int) {
	text := strings.TrimSpace(n.field.text)
	value, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(text))
	n.valid = false
	switch {
	case !wholeNumber.MatchString(text):
		n.field.refusal = "Whole number"
	case err != nil, value < least, value > most:
		n.field.refusal = fmt.Sprintf("%d to %d", least, most)
	default:
		n.Value = value
		n.shown = value
		n.valid = true
	}
}
