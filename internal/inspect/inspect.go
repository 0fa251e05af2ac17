// Package inspect is the work behind "acdream dat": verifying, listing, showing and exporting records.
package inspect

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"acdream/dat"
)

// An ID is a record's id as people write it: in hex, with or without 0x.
type ID uint32

func (id ID) String() string { return fmt.Sprintf("%08X", uint32(id)) }

// MarshalText gives eight hex digits.
func (id ID) MarshalText() ([]byte, error) { return []byte(id.String()), nil }

// UnmarshalText parses up to eight hex digits, in either case.
func (id *ID) UnmarshalText(text []byte) error {
	digits := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(string(text))), "0x")
	n, err := strconv.ParseUint(digits, 16, 32)
	if err != nil {
		return fmt.Errorf("%q is not a record id: write up to 8 hex digits, as in 0x06001234 or A9B4FFFF", text)
	}
	*id = ID(n)
	return nil
}

type listedEntry struct {
	ID         ID     `json:"id"`
	Type       string `json:"type"`
	Size       uint32 `json:"size"`
	Compressed bool   `json:"compressed"`
	Date       uint32 `json:"date"`
	Iteration  uint32 `json:"iteration"`
}

// List prints a line for each entry of f, or with asJSON one array. It prints all that it can
// reach of a damaged directory, and then returns the first error.
func List(w io.Writer, f *dat.File, asJSON bool) error {
	var damage error
	entries := []listedEntry{}
	for e, err := range f.Entries(0, math.MaxUint32) {
		if err != nil {
			damage = cmp.Or(damage, err)
			continue
		}
		entries = append(entries, listedEntry{ID(e.ID), f.Kind().TypeName(e.ID), e.Size, e.Compressed(), e.Date, e.Iteration})
	}
	if asJSON {
		return errors.Join(json.NewEncoder(w).Encode(entries), damage)
	}
	out := bufio.NewWriter(w)
	for _, e := range entries {
		note := ""
		if e.Compressed {
			note = " compressed"
		}
		fmt.Fprintf(out, "%s %-18s %8d%s\n", e.ID, cmp.Or(e.Type, "-"), e.Size, note)
	}
	return errors.Join(out.Flush(), damage)
}

// Show prints a record's fields as JSON, indented unless oneLine is set.
func Show(w io.Writer, f *dat.File, id ID, oneLine bool) error {
	record, err := f.Record(uint32(id))
	if errors.Is(err, dat.ErrNoLayout) {
		return fmt.Errorf("%w; export --raw saves its bytes", err)
	} else if err != nil {
		return err
	}
	fields, err := dat.JSON(record)
	if err != nil {
		return err
	}
	if !oneLine {
		var indented bytes.Buffer
		if err := json.Indent(&indented, fields, "", "  "); err != nil {
			return err
		}
		fields = indented.Bytes()
	}
	_, err = w.Write(append(fields, '\n'))
	return err
}
