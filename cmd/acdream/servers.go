package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"os"
	"text/tabwriter"

	"acdream/cmd/acdream/internal/jsonline"
	"acdream/internal/app/servers"
)

type serversCmd struct {
	From    string `placeholder:"FILE|URL" help:"Read this Servers.xml in place of the community's."`
	Refresh bool   `help:"Download the list even if it has been before."`
	JSON    bool   `help:"Print [{name, host, port, emulator, supported}]."`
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
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "NAME\tADDRESS\tEMULATOR")
	for _, s := range list.Servers {
		if !s.Supported {
			s.Emulator += " (not supported yet)"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", s.Name, s.Address(), s.Emulator)
	}
	return table.Flush()
}
