// Command acdream is a client for Asheron's Call, and the tools that go with it.
package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"slices"

	"github.com/alecthomas/kong"

	"acdream/internal/app/version"
)

const (
	exitFailed = 1
	exitUsage  = 2
)

// cli is the whole command line. A command's Run method may ask for a
// context.Context, which ends on Ctrl-C, and for the *slog.Logger.
type cli struct {
	Verbose bool             `help:"Log debugging detail to stderr."`
	Version kong.VersionFlag `help:"Print the version."`

	Play    playCmd    `cmd:"" default:"withargs" help:"Play, or explore offline: the default. \"acdream play --help\" lists its flags."`
	Bench   benchCmd   `cmd:"" help:"Measure a scripted scenario."`
	Demo    demoCmd    `cmd:"" help:"Write the demo world's data files."`
	Dat     datCmd     `cmd:"" help:"Verify, list, show and export the records of data files."`
	Bot     botCmd     `cmd:"" help:"Play with no window: events out as JSON lines, chat and commands in."`
	Sandbox sandboxCmd `cmd:"" help:"Run a small game server on the demo world."`
	Replay  replayCmd  `cmd:"" help:"Decode a capture of a session."`
	Where   whereCmd   `cmd:"" help:"Convert positions between /loc text, map coordinates and town names."`
	Profile profileCmd `cmd:"" help:"Check a VirindiTank route or loot profile."`
	Servers serversCmd `cmd:"" help:"Print the community's list of servers."`
}

// usageError is a fault in the command line that parsing alone cannot find.
type usageError struct{ error }

func main() {
	os.Exit(launch(os.Args[1:]))
}

// run returns the exit status.
func run(args []string) int {
	err := execute(args)
	if err == nil {
		return 0
	}
	fmt.Fprintln(os.Stderr, "acdream:", printable(err.Error()))
	if errors.As(err, new(usageError)) {
		fmt.Fprintln(os.Stderr, `Run "acdream --help" for usage.`)
		return exitUsage
	}
	return exitFailed
}

func execute(args []string, options ...kong.Option) error {
	var flags cli
	parser := kong.Must(&flags, append(options,
		kong.Name("acdream"),
		kong.Description("A client for Asheron's Call."),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Vars{"version": version.String()},
	)...)
	ours, err := fromLauncher(args)
	if err != nil {
		return usageError{err}
	}
	command, err := parser.Parse(ours)
	if err != nil && !slices.Equal(ours, args) {
		err = withoutStrays(err)
	}
	if err != nil {
		return usageError{err}
	}

	level := slog.LevelInfo
	if flags.Verbose {
		level = slog.LevelDebug
	}
	log := slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))

	// Only a command that asks for the context has to heed it.
	if err := command.BindSingletonProvider(catchSignals); err != nil {
		return err
	}
	return command.Run(log)
}
