package main

import (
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

	var report struct {
		capture.Summary
		Decoded []capture.Listing `json:"decoded,omitempty"`
	}
	var printErr error
	report.Summary, err = capture.Replay(file, func(d capture.Decoded) {
		switch {
		case c.Messages && c.JSON:
			report.Decoded = append(report.Decoded, d.Listing())
		case c.Messages:
			printErr = cmp.Or(printErr, jsonline.Write(os.Stdout, d.Listing()))
		}
	})
	if err != nil {
		err = fmt.Errorf("%s: %w", file.Name(), err)
	}
	// What came before any damage is still reported.
	switch {
	case report.Datagrams == 0:
	case c.JSON:
		printErr = jsonline.Write(os.Stdout, report)
	default:
		fmt.Println(report.Summary)
	}
	return errors.Join(err, printErr)
}
