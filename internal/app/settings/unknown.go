package settings

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// CheckKeys names the keys of a sound file that are no settings. They stay in
// the file, as a newer acdream may know them.
func CheckKeys(file string) error {
	const mostNamed = 5
	text, _, err := load(file)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(new(Settings))
	unknown, ok := errors.AsType[*toml.StrictMissingError](err)
	if !ok {
		return err
	}
	var lines []string
	for _, e := range unknown.Errors[:min(len(unknown.Errors), mostNamed)] {
		line, _ := e.Position()
		lines = append(lines, fmt.Sprintf("line %d: %s", line, explainUnknown(path(e.Key()))))
	}
	if more := len(unknown.Errors) - mostNamed; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return fmt.Errorf("%s has keys that are kept but do nothing:\n%s", file, strings.Join(lines, "\n"))
}

// explainUnknown points a key under the wrong heading to the right one.
func explainUnknown(key path) string {
	name := key[len(key)-1:]
	known := canonical(Default()).entries
	i := slices.IndexFunc(known, func(e entry) bool { return !e.heading && e.key[len(e.table):].is(name) })
	switch {
	case i < 0:
		return key.String() + " is not a setting"
	case len(known[i].table) == 0:
		return name.String() + " belongs above the first [heading]"
	}
	return fmt.Sprintf("%s belongs under [%s]", name, known[i].table)
}
