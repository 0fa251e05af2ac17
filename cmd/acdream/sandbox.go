package main

import (
	"fmt"
	"log/slog"

	"acdream/dat"
	"acdream/internal/sandbox"
)

type sandboxCmd struct {
	Listen        string `default:"127.0.0.1:9000" placeholder:"HOST:PORT" help:"Where to listen, and on the port after it too. Port 0 picks a free pair."`
	EmptyAccounts bool   `help:"Give a new account no character, as a real server does."`
}

func (c *sandboxCmd) Run(log *slog.Logger) error {
	dats, err := openDemo()
	if err != nil {
		return err
	}
	defer dats.Close()
	server, err := c.listen(dats, log)
	if err != nil {
		return err
	}
	ctx := catchSignals() // not sooner: making the demo world cannot be cut short
	fmt.Printf("Listening on %s\nJoin with: acdream --demo --server %[1]s --account NAME\n", server.Addr())
	server.Serve(ctx)
	return nil
}

// listen returns a server of the demo world, whose files may be nil.
func (c *sandboxCmd) listen(demoDats *dat.Set, log *slog.Logger) (*sandbox.Server, error) {
	scene, err := sandbox.Demo(demoDats)
	if err != nil {
		return nil, err
	}
	scene.EmptyAccounts = c.EmptyAccounts
	return sandbox.Listen(c.Listen, scene, log)
}
