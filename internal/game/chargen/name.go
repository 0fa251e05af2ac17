package chargen

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// MaxNameLength is the most letters and signs that a name may have.
const MaxNameLength = 32

// tidy undoes what keyboards and pasting do to a name, and gives it a capital.
func tidy(name string) string {
	name = strings.ReplaceAll(strings.Join(strings.Fields(norm.NFC.String(name)), " "), "’", "'")
	if first, size := utf8.DecodeRuneInString(name); unicode.IsLower(first) {
		return string(unicode.ToUpper(first)) + name[size:]
	}
	return name
}

// CheckName says what is wrong with a name as it was typed, if anything.
func CheckName(name string) error {
	name = tidy(name)
	if name == "" {
		return errors.New("the character needs a name")
	}
	if n := utf8.RuneCountInString(name); n > MaxNameLength {
		return fmt.Errorf("a name has at most %d characters, and this has %d", MaxNameLength, n)
	}
	for i, r := range name {
		switch _, known := charmap.Windows1252.EncodeRune(r); {
		case !unicode.IsLetter(r) && !strings.ContainsRune(" '-", r):
			return fmt.Errorf("a name has only letters, spaces, hyphens and apostrophes, not %q", r)
		case !known:
			return fmt.Errorf("the game's alphabet has no %q", r)
		case i == 0 && !unicode.IsLetter(r):
			return errors.New("a name starts with a letter")
		}
	}
	return nil
}
