package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"acdream/internal/app/settings"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream"
)

// word is a flag's value as people type it: in any case, and maybe with spaces round it.
func word(text []byte) string { return strings.ToLower(strings.TrimSpace(string(text))) }

// number reads a value from least to most. also names whatever else the flag takes.
func number(text string, least, most float64, also string) (float64, error) {
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || !(n >= least && n <= most) {
		return 0, fmt.Errorf("%q is not a number from %g to %g%s", text, least, most, also)
	}
	return n, nil
}

// optional is a number that a flag may have set.
type optional struct {
	value float64
	set   bool
}

func (o *optional) read(text string, least, most float64, also string) (err error) {
	o.value, err = number(text, least, most, also)
	o.set = err == nil
	return err
}

func (o optional) or(otherwise float64) float64 {
	if o.set {
		return o.value
	}
	return otherwise
}

type (
	radiusFlag          struct{ optional }
	timeFlag            struct{ optional }
	viewDistanceFlag    struct{ optional }
	terrainErrorFlag    struct{ optional }
	degradeDistanceFlag struct{ optional }
	biasFlag            struct{ optional }
)

func (f *radiusFlag) UnmarshalText(text []byte) error {
	if word(text) == "" { // a variable that is set to nothing is not set
		return nil
	}
	n, err := strconv.Atoi(word(text))
	if err != nil || n < 0 || n > stream.MaxRadius {
		return fmt.Errorf("%q is not a whole number from 0 to %d", text, stream.MaxRadius)
	}
	f.optional = optional{float64(n), true}
	return nil
}

func (f *timeFlag) UnmarshalText(text []byte) error { return f.read(word(text), 0, 1, "") }

func (f *viewDistanceFlag) UnmarshalText(text []byte) error {
	if word(text) == "world" {
		f.optional = optional{set: true}
		return nil
	}
	return f.read(strings.TrimSpace(strings.TrimSuffix(word(text), "m")), 100, 70_000, ` metres, or "world"`)
}

func (f *terrainErrorFlag) UnmarshalText(text []byte) error { return f.read(word(text), 0.5, 32, "") }

func (f *degradeDistanceFlag) UnmarshalText(text []byte) error { return f.read(word(text), 0, 100, "") }

// Decode takes the value itself, because kong would take "-1" for a flag.
func (f *biasFlag) Decode(ctx *kong.DecodeContext) error {
	text := word([]byte(ctx.Scan.Pop().String()))
	if text == "auto" {
		return nil
	}
	return f.read(text, -1, 1, `, or "auto"`)
}

type lookFlag string

func (f *lookFlag) UnmarshalText(text []byte) error {
	if !slices.Contains(settings.Looks(), word(text)) {
		return fmt.Errorf("there is no look %q; the looks are %s", text, strings.Join(settings.Looks(), ", "))
	}
	*f = lookFlag(word(text))
	return nil
}

type windowSize struct{ width, height int }

func (s *windowSize) UnmarshalText(text []byte) error {
	const largest = 16384
	w, h, _ := strings.Cut(strings.ReplaceAll(word(text), "×", "x"), "x")
	s.width, _ = strconv.Atoi(strings.TrimSpace(w))
	s.height, _ = strconv.Atoi(strings.TrimSpace(h))
	if min(s.width, s.height) < 1 || max(s.width, s.height) > largest {
		return fmt.Errorf("%q is not WIDTHxHEIGHT, each from 1 to %d", text, largest)
	}
	return nil
}

type placeFlag struct{ land.Place }

func (f *placeFlag) UnmarshalText(text []byte) (err error) {
	f.Place, err = land.Parse(string(text))
	return err
}
