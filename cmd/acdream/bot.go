package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"runtime/debug"
	"slices"

	"acdream/actors"
	"acdream/cmd/acdream/internal/botfile"
	"acdream/internal/app/install"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
)

const manySessions = 100

type botCmd struct {
	liveFlags
	traceFlags
	scriptFlags
	Input    string `enum:"text,json" default:"text" help:"What a line of input is: text, as typed in the chat, or json, a request that gets a result."`
	Sessions string `placeholder:"FILE" help:"Run a session for each line of JSON: {account, password, character, server}. A line of input then begins with an account or *, and a colon."`
	DatDir   string `placeholder:"DIR" env:"ACDREAM_DAT_DIR" help:"Data files to walk with, and whose versions to report to the server; by default those that the window would use, if any."`
	JSON     bool   `hidden:""` // events are always JSON
}

func (c *botCmd) Run(ctx context.Context, log *slog.Logger) error {
	entries, err := c.entries()
	if err != nil {
		return err
	}
	if len(entries) > manySessions {
		debug.SetGCPercent(40) // they hold much and change little, so this saves memory cheaply
	}
	hub, err := c.startTelemetry(log, false)
	if err != nil {
		return err
	}
	defer hub.Shutdown()
	cfg := actors.Config{Log: log, Telemetry: hub}
	flags := c.withEnvironment()
	saved := loadSettings(log)
	if cfg.Scripts, err = c.scripts(saved.ScriptDir); err != nil {
		return err
	}
	var shared live
	signalled := ctx
	if c.walksInSandbox(flags, entries, cfg.Scripts) {
		if shared.demoDats, err = openDemo(); err != nil {
			return err
		}
		defer func() { _ = shared.demoDats.Close() }() // it was only read
	}
	defer shared.close()
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	out := newBotOutput(signalled, cancel)
	tasks := startTasks(log)
	defer tasks.stop()
	input := &botInput{entries: entries, named: c.Sessions != "", json: c.Input == "json", out: out, tasks: tasks}
	for _, entry := range entries {
		login, err := c.login(ctx, log, &shared, flags.with(entry), saved)
		if err != nil {
			return c.locate(entry, err)
		}
		cfg.Dats = cmp.Or(cfg.Dats, login.Dats)
		cfg.Bots = append(cfg.Bots, actors.Bot{Login: *login, Input: input.add(login.Account), OnEvent: out.event})
	}
	app := actors.Start(cfg)
	input.serve(ctx, app, len(c.Script) > 0)
	inputErr := make(chan error, 1)
	go func() { // it may outlive Run: nothing can cancel a read of stdin
		inputErr <- input.read(os.Stdin)
		input.end()
	}()
	err = app.Run(ctx)
	cancel(nil)
	input.end()
	err = errors.Join(err, input.wait())
	if cause := context.Cause(ctx); !errors.Is(cause, context.Canceled) {
		err = errors.Join(err, cause)
	}
	if len(inputErr) > 0 {
		err = errors.Join(err, <-inputErr)
	}
	return err
}

// login makes a session's, with the files that the window would take for its
// server. A bot can do without any, so only the flag's must open.
func (c *botCmd) login(ctx context.Context, log *slog.Logger, shared *live, f liveFlags, saved settings.Settings) (*actors.Login, error) {
	login, err := shared.login(ctx, log, f, saved)
	if err != nil {
		return nil, err
	}
	if f.sandboxed() {
		login.Dats = shared.demoDats
		return login, nil
	}
	login.Dats, err = shared.open(log, state.FolderFor(c.DatDir, saved, f.Server))
	if err != nil && c.DatDir != "" {
		return nil, err
	}
	if err != nil && !errors.Is(err, install.ErrNotInstalled) {
		log.Warn("playing without data files", "error", err)
	}
	return login, nil
}

// walksInSandbox reports whether to open the demo world. Making it takes seconds, which a bot that only chats is spared.
func (c *botCmd) walksInSandbox(flags liveFlags, entries []botfile.Entry, scripts []string) bool {
	sandboxed := slices.ContainsFunc(entries, func(e botfile.Entry) bool { return flags.with(e).sandboxed() })
	return sandboxed && (len(scripts) > 0 || c.Input == "json" || c.DatDir != "")
}

// entries lists the sessions. With no file there is one, all given by flags.
func (c *botCmd) entries() ([]botfile.Entry, error) {
	if c.Sessions == "" {
		return make([]botfile.Entry, 1), nil
	}
	if c.Account != "" || c.Character != "" || c.Capture != "" {
		return nil, usageError{errors.New("--account, --character and --capture are for one session, and cannot go with --sessions")}
	}
	file, err := os.Open(install.Path(c.Sessions))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	entries, err := botfile.Read(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.Sessions, err)
	}
	return entries, nil
}

func (c *botCmd) locate(entry botfile.Entry, err error) error {
	if c.Sessions == "" {
		return err
	}
	return fmt.Errorf("%s: line %d: %w", c.Sessions, entry.Line, err)
}

// with returns the flags for one session of a file.
func (f liveFlags) with(e botfile.Entry) liveFlags {
	if e.Account != "" {
		f = liveFlags{Server: cmp.Or(e.Server, f.Server), Account: e.Account, Character: e.Character, Password: passwordFlag{e.Password}, LoginVersion: f.LoginVersion, GDLE: f.GDLE}
	}
	return f
}
