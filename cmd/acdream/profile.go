package main

import (
	"fmt"
	"os"
	"strings"

	"acdream/cmd/acdream/internal/jsonline"
	"acdream/internal/app/install"
	"acdream/internal/app/textfile"
	"acdream/internal/script/profile"
)

type profileCmd struct {
	File string `arg:"" help:"A VirindiTank route (.nav) or loot profile (.utl)."`
	JSON bool   `help:"Print {kind, entries, unsupported}."`
}

func (c *profileCmd) Run() error {
	const limitMB = 8
	text, err := textfile.Open(install.Path(c.File), limitMB)
	if err != nil {
		return err
	}
	summary, err := profile.Check(text)
	if err != nil {
		return fmt.Errorf("%s: %w", c.File, err)
	}
	if c.JSON {
		return jsonline.Write(os.Stdout, summary)
	}
	what := map[string]string{"nav": "A route. Waypoints", "utl": "A loot profile. Rules"}[summary.Kind]
	lines := append([]string{fmt.Sprintf("%s: %d. Unsupported: %d.", what, summary.Entries, len(summary.Unsupported))}, summary.Unsupported...)
	_, err = fmt.Println(strings.Join(lines, "\n  "))
	return err
}
