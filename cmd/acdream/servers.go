package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"strings"

	"acdream/cmd/acdream/internal/jsonline"
	"acdream/internal/app/servers"
)

type serversCmd struct {
	From    string `placeholder:"FILE|URL" help:"Read this Servers.xml, or ThwargLauncher's list, in place of the community's."`
	Refresh bool   `help:"Download the list even if it has been before."`
	JSON    bool   `help:"Print [{name, host, port, emulator, supported, type, status}]."`
}

func (c *serversCmd) Run(ctx context.Context, log *slog.Logger) error {
	saved := loadSettings(log)
	source := servers.Source{From: cmp.Or(c.From, saved.ServerList, servers.Community), CacheDir: cacheDir()}
	list, cached := source.Cached()
	if !cached || c.Refresh || c.From != "" {
		var err error
		if list, err = source.Fetch(ctx); err != nil {
			return err
		}
	}
	for _, warning := range list.Warnings {
		log.Warn("server list", "warning", warning)
	}
	if c.JSON {
		return jsonline.Write(os.Stdout, list.Servers)
	}
	// The columns are fixed, so that a long name widens only its own row.
	const row = "%-30s  %-36s  %-14s  %-6s  %s"
	var table strings.Builder
	add := func(name, address, emulator, kind, status string) {
		table.WriteString(strings.TrimSpace(fmt.Sprintf(row, name, address, emulator, kind, status)) + "\n")
	}
	add("NAME", "ADDRESS", "EMULATOR", "TYPE", "STATUS")
	for _, s := range list.Servers {
		if !s.Supported {
			s.Emulator += " (untried)"
		}
		add(s.Name, s.Address(), s.Emulator, s.Type, s.Status)
	}
	_, err := os.Stdout.WriteString(table.String())
	return err
}
