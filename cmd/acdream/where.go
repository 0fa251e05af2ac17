package main

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"unicode"

	"github.com/alecthomas/kong"

	"acdream/internal/outdoors/land"
)

type whereCmd struct {
	Position positionWords `arg:"" optional:"" help:"A town, map coordinates or /loc text. If absent, one is read from each line of stdin."`
	JSON     bool          `help:"Print a line of JSON for each: {cell, x, y, z, map} or {error}."`
}

// positionWords is a position that may have been pasted without quotes.
type positionWords []string

var _ kong.MapperValue = (*positionWords)(nil)

// Decode takes negative numbers too, which kong would read as flags.
func (w *positionWords) Decode(ctx *kong.DecodeContext) error {
	for {
		token := ctx.Scan.Peek()
		word := token.String()
		negative := len(word) > 1 && word[0] == '-' && unicode.IsDigit(rune(word[1]))
		if !token.IsValue() && !negative {
			return nil
		}
		*w = append(*w, ctx.Scan.Pop().String())
	}
}

type whereAnswer struct {
	Cell string  `json:"cell"`
	X    float32 `json:"x"`
	Y    float32 `json:"y"`
	Z    float32 `json:"z"`
	Map  string  `json:"map"` // empty indoors
}

type whereFailure struct {
	Error string `json:"error"`
}

func (c *whereCmd) Run() error {
	if len(c.Position) > 0 {
		place, failure := land.Parse(strings.Join(c.Position, " "))
		if err := c.print(place, failure); err != nil {
			return err
		}
		return failure
	}
	total, failed := 0, 0
	for place, failure := range land.ParseLines(os.Stdin) {
		total++
		if failure != nil {
			failed++
			if !c.JSON {
				fmt.Fprintln(os.Stderr, "acdream:", failure)
			}
		}
		if err := c.print(place, failure); err != nil {
			return err
		}
	}
	if failed > 0 {
		return fmt.Errorf("%d of %d positions could not be read", failed, total)
	}
	return nil
}

// print writes what belongs on stdout for one position.
func (c *whereCmd) print(p land.Place, failure error) (err error) {
	switch {
	case c.JSON && failure != nil:
		err = json.NewEncoder(os.Stdout).Encode(whereFailure{failure.Error()})
	case c.JSON:
		err = json.NewEncoder(os.Stdout).Encode(whereAnswer{fmt.Sprintf("0x%08X", p.Cell), p.Origin[0], p.Origin[1], p.Origin[2], p.Map()})
	case failure == nil && p.Indoors():
		_, err = fmt.Printf("%v\tindoors\n", p.Position)
	case failure == nil:
		_, err = fmt.Printf("%v\t%s\n", p.Position, p.Map())
	}
	return err
}
