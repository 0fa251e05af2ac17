package inspect

import (
	"bufio"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"
)

// A Report is the outcome of Verify.
type Report struct {
	Records  int       `json:"records"` // directory entries, those failed and skipped included
	Failed   int       `json:"failed"`
	Skipped  int       `json:"skipped"` // empty entries, and types with no known layout
	Failures []Failure `json:"failures"`
	Compared int       `json:"compared"` // figures checked against the end-of-retail files'
	Warnings []Warning `json:"warnings"`
	Notices  []string  `json:"notices,omitempty"` // of files that are sound, but do not belong together
}

// A Failure is a record that does not decode or, with no ID, a fault of a file or its directory.
type Failure struct {
	File  string `json:"file"`
	ID    string `json:"id"`
	Error string `json:"error"`
}

// A Warning is a count or sum that differs from the end-of-retail file's.
type Warning struct {
	File   string `json:"file"`
	Figure string `json:"figure"`
	Got    uint64 `json:"got"`
	Retail uint64 `json:"retail"`
}

func (r *Report) fail(path, id string, err error) {
	// The file and the id have fields of their own.
	cause := strings.TrimPrefix(strings.TrimPrefix(err.Error(), path+": "), "record "+id+": ")
	r.Failed++
	r.Failures = append(r.Failures, Failure{File: filepath.Base(path), ID: id, Error: cause})
}

func (r *Report) compare(file string, got, retail figures) {
	r.Compared += len(retail)
	for _, name := range slices.Sorted(maps.Keys(retail)) {
		if got[name] != retail[name] {
			r.Warnings = append(r.Warnings, Warning{file, name, got[name], retail[name]})
		}
	}
}

// Print writes the report for a person to read.
func (r *Report) Print(w io.Writer) error {
	const maxFailures = 50
	out := bufio.NewWriter(w)
	for _, f := range r.Failures[:min(len(r.Failures), maxFailures)] {
		if f.ID == "" {
			fmt.Fprintf(out, "failed: %s: %s\n", f.File, f.Error)
		} else {
			fmt.Fprintf(out, "failed: %s: record %s: %s\n", f.File, f.ID, f.Error)
		}
	}
	if more := len(r.Failures) - maxFailures; more > 0 {
		fmt.Fprintf(out, "failed: %d more, which --json lists\n", more)
	}
	for _, d := range r.Warnings {
		fmt.Fprintf(out, "warning: %s: %s is %d, and %d at the end of retail\n", d.File, d.Figure, d.Got, d.Retail)
	}
	for _, notice := range r.Notices {
		fmt.Fprintf(out, "warning: %s\n", notice)
	}
	fmt.Fprintf(out, "%d records: %d failed, %d skipped (empty, or of a type with no known layout)\n", r.Records, r.Failed, r.Skipped)
	if r.Compared > 0 {
		fmt.Fprintf(out, "%d of %d figures match the end-of-retail files\n", r.Compared-len(r.Warnings), r.Compared)
	}
	return out.Flush()
}
