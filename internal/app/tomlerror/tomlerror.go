// Package tomlerror puts the TOML library's errors into a player's words.
package tomlerror

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// PathAdvice is for a value that a backslash has spoilt.
const PathAdvice = `write a Windows path in double quotes with / for each \, as in "C:/Turbine/Asheron's Call"`

// Explain rewords an error from decoding text, and starts it with its line.
func Explain(err error, text []byte) error {
	if unknown, ok := errors.AsType[*toml.StrictMissingError](err); ok {
		first := unknown.Errors[0]
		line, _ := first.Position()
		return fmt.Errorf("line %d: %s is not known", line, Key(first.Key()))
	}
	bad, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return err
	}
	line, _ := bad.Position()
	return fmt.Errorf("line %d: %s", line, cause(bad, bytes.Split(text, []byte("\n"))[line-1]))
}

func cause(bad *toml.DecodeError, line []byte) string {
	why := strings.TrimPrefix(bad.Error(), "toml: ")
	if found, mistyped := strings.CutPrefix(why, "cannot decode TOML "); mistyped {
		kind, _, _ := strings.Cut(found, " into ")
		return fmt.Sprintf("%s has the wrong kind of value (%s)", Key(bad.Key()), kind)
	}
	why = strings.Trim(strconv.QuoteToGraphic(why), `"`)
	if strings.Contains(why, "U+") { // it names a byte, often a part of a character
		why = `this is not a [heading] or name = value (put text in double quotes, and a note after #)`
	}
	switch {
	case bytes.ContainsRune(bytes.TrimSpace(line), '\r'):
		return "lines end with a carriage return alone: save the file with Windows or Unix line ends"
	case bytes.ContainsAny(line, "\u00A0“”"):
		return why + "; the line has a no-break space or curly quotes, as from a web page: type it afresh"
	case bytes.ContainsRune(line, '\\'):
		return why + "; " + PathAdvice
	}
	return why
}

// Key spells a dotted key as the file would.
func Key(parts []string) string {
	parts = slices.Clone(parts)
	for i, part := range parts {
		if part == "" || strings.Trim(strings.ToLower(part), "abcdefghijklmnopqrstuvwxyz0123456789_-") != "" {
			parts[i] = strconv.Quote(part)
		}
	}
	return strings.Join(parts, ".")
}
