package main

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"os"

	"acdream/cmd/acdream/internal/jsonline"
	"acdream/internal/app/install"
	"acdream/internal/protocol/capture"
)

type replayCmd struct {
	File     string `arg:"" help:"A capture: JSON lines from --capture, a pcap or a pcapng."`
	JSON     bool   `help:"Print the counts as JSON."`
	Messages bool   `help:"Print each decoded message too, as a line of JSON; with --json, under \"decoded\"."`
}

func (c *replayCmd) Run() error {
	file, err := os.Open(install.Path(c.File))
	if err != nil {
		return err
	}
	defer file.Close()

	out := bufio.NewWriter(os.Stdout) // keeps its first error for Flush
	report := jsonReport{out: out}
	var printErr error
	summary, err := capture.Replay(file, func(d capture.Decoded) {
		switch {
		case printErr != nil, !c.Messages:
		case c.JSON:
			printErr = report.add(d.Listing())
		default:
			printErr = jsonline.Write(out, d.Listing())
		}
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", file.Name(), err)
	}
	// What came before any damage is still reported.
	switch {
	case summary.Datagrams == 0:
	case c.JSON:
		printErr = cmp.Or(printErr, report.finish(summary))
	default:
		fmt.Fprintln(out, summary)
	}
	return errors.Join(err, cmp.Or(out.Flush(), printErr))
}

// jsonReport writes one object as it goes: the messages first, and then the counts.
type jsonReport struct {
	out     *bufio.Writer
	listing bool // the list of messages is open
	scratch bytes.Buffer
}

func (r *jsonReport) add(l capture.Listing) error {
	r.scratch.Reset()
	if r.listing {
		r.scratch.WriteString(",")
	} else {
		r.scratch.WriteString(`{"decoded":[`)
	}
	r.listing = true
	if err := jsonline.Write(&r.scratch, l); err != nil {
		return err
	}
	_, err := r.out.Write(bytes.TrimSuffix(r.scratch.Bytes(), []byte("\n")))
	return err
}

func (r *jsonReport) finish(s capture.Summary) error {
	r.scratch.Reset()
	if err := jsonline.Write(&r.scratch, s); err != nil {
		return err
	}
	counts := r.scratch.String()
	if r.listing {
		counts = "]," + counts[len("{"):]
	}
	_, err := r.out.WriteString(counts)
	return err
}
