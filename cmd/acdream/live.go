package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/app/install"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/wire"
)

// liveFlags say where and as whom to play. A command embeds them.
type liveFlags struct {
	Server    string `placeholder:"HOST:PORT|sandbox" help:"The ACE server to play on, or sandbox to start a small one."`
	Account   string `placeholder:"NAME" help:"The account. Its password comes from ACDREAM_PASSWORD, the keyring or a prompt."`
	Character string `placeholder:"NAME" help:"The character to play; by default, the last played."`
	Capture   string `placeholder:"FILE" help:"Record the session for replay, with the password blanked."`

	LoginVersion string `placeholder:"VERSION" help:"The client version to claim, for a server that wants its own; by default the saved server's, or 1802."`
	GDLE         bool   `help:"Log in as a GDLE server wants. This has never been tried on a real one."`

	Password passwordFlag `name:"launcher-password" hidden:""`
}

type passwordFlag struct{ wire.Password }

func (p *passwordFlag) UnmarshalText(text []byte) error { //nolint:unparam // kong wants a TextUnmarshaler
	p.Password = wire.NewPassword(string(text))
	return nil
}

// withEnvironment fills in what no flag gave from the earlier acdream's variables.
func (f liveFlags) withEnvironment() liveFlags {
	env := func(name string) string { return strings.TrimSpace(os.Getenv(name)) }
	f.Server = strings.TrimSpace(f.Server)
	f.Account = strings.TrimSpace(f.Account)
	if env("ACDREAM_LIVE") != "1" {
		return f
	}
	server, account := env("ACDREAM_TEST_HOST"), env("ACDREAM_TEST_USER")
	if port := env("ACDREAM_TEST_PORT"); server != "" && port != "" {
		server += ":" + port
	}
	f.Server = cmp.Or(f.Server, server)
	f.Account = cmp.Or(f.Account, account)
	// That password is not for another account, nor for another server's eyes.
	if f.Password.Reveal() == "" && f.Account == account && (f.Server == server || server == "") {
		f.Password.Password = wire.NewPassword(passwordFromEnv("ACDREAM_TEST_PASS"))
	}
	return f
}

// online reports whether any flag or variable asks for a server. A capture
// alone is of whichever the player goes on to pick.
func (f liveFlags) online() bool {
	f.Capture = ""
	return f != liveFlags{} || strings.TrimSpace(os.Getenv("ACDREAM_LIVE")) == "1"
}

// sandboxed reports whether the server is one in this process.
func (f liveFlags) sandboxed() bool {
	return strings.EqualFold(strings.TrimSpace(f.Server), state.Sandbox)
}

// live holds what logins need while they last: a sandbox, a capture file and data files.
// Its zero value is ready; close it once the actors have stopped.
type live struct {
	demoDats *dat.Set // for the sandbox to stand things on; may be nil

	sandbox     string // its address, once started
	stopSandbox func()
	capture     *os.File
	dats        map[string]*dat.Set // that bots have opened, by the folder as named
}

// login turns flags into a login, asking for the password if need be.
func (l *live) login(ctx context.Context, log *slog.Logger, f liveFlags, saved settings.Settings) (*actors.Login, error) {
	as, err := f.credentials(ctx, saved)
	if err != nil {
		return nil, err
	}
	return l.connect(log, as, f.Capture)
}

// credentials checks the flags, and asks for the password if need be.
func (f liveFlags) credentials(ctx context.Context, saved settings.Settings) (*state.Login, error) {
	if f.sandboxed() {
		usual := state.SandboxLogin()
		f.Server = usual.Server
		f.Account = cmp.Or(f.Account, usual.Account)
		f.Password.Password = wire.NewPassword(cmp.Or(f.Password.Reveal(), usual.Password.Reveal()))
	}
	if err := f.checkAddress(); err != nil {
		return nil, usageError{err}
	}
	as := &state.Login{Server: f.Server, Account: f.Account, Password: f.Password.Password, Character: f.Character, Direct: true}
	server := state.Saved(saved, f.Server)
	as.Version = cmp.Or(strings.TrimSpace(f.LoginVersion), server.LoginVersion)
	as.GDLE = f.GDLE || server.GDLE
	if err := wire.CheckVersion(as.Version); err != nil {
		return nil, usageError{err}
	}
	if as.Password.Reveal() == "" {
		password, err := findPassword(ctx, f.Server, f.Account)
		if err != nil {
			return nil, err
		}
		as.Password = wire.NewPassword(password)
	}
	if err := wire.CheckCredentials(as.Account, as.Password); err != nil {
		return nil, usageError{err}
	}
	return as, nil
}

// connect starts the sandbox and opens the capture file, if they are asked for.
func (l *live) connect(log *slog.Logger, as *state.Login, capture string) (*actors.Login, error) {
	login := &actors.Login{Server: as.Server, Account: as.Account, Password: as.Password, Character: as.Character, Version: as.Version, GDLE: as.GDLE}
	var err error
	if as.Server == state.Sandbox {
		login.Server, err = l.serveSandbox(log, !as.Direct)
	} else if cache := cacheDir(); cache != "" {
		login.PatchDir = filepath.Join(cache, "patches")
	}
	if path, err := settings.Path(); err == nil {
		login.ChatLogDir = filepath.Join(filepath.Dir(path), "logs")
	}
	if err == nil && capture != "" {
		// Private, as it holds the account's name and its tells.
		l.capture, err = os.OpenFile(install.Path(capture), os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
		login.Capture = l.capture
	}
	return login, err
}

// open opens a folder's files once, however many sessions name it. Only the
// first of them is told that there are none.
func (l *live) open(log *slog.Logger, folder string) (dats *dat.Set, err error) {
	dats, tried := l.dats[folder]
	if tried {
		return dats, nil
	}
	if l.dats == nil {
		l.dats = map[string]*dat.Set{}
	}
	l.dats[folder], err = install.Open(folder)
	if err == nil {
		if notice := install.Mixed(l.dats[folder]); notice != "" {
			log.Warn(notice)
		}
	}
	return l.dats[folder], err
}

func (f liveFlags) checkAddress() error {
	switch {
	case f.Server == "":
		return errors.New("no server is named: give --server HOST:PORT or --server sandbox")
	case f.Account == "":
		return errors.New("no account is named: give --account NAME")
	}
	_, _, err := wire.ParseServer(f.Server)
	return err
}

// serveSandbox starts the sandbox if need be, and returns its address.
func (l *live) serveSandbox(log *slog.Logger, emptyAccounts bool) (string, error) {
	if l.sandbox != "" {
		return l.sandbox, nil
	}
	server, err := (&sandboxCmd{Listen: "127.0.0.1:0", EmptyAccounts: emptyAccounts}).listen(l.demoDats, log)
	if err != nil {
		return "", fmt.Errorf("cannot start the sandbox: %w", err)
	}
	l.sandbox = server.Addr().String()
	l.stopSandbox = serve(log, "running the sandbox", server.Serve)
	return l.sandbox, nil
}

func (l *live) close() {
	if l.stopSandbox != nil {
		l.stopSandbox()
	}
	for _, dats := range l.dats {
		if dats != nil {
			_ = dats.Close() // they were only read
		}
	}
	if l.capture != nil {
		_ = l.capture.Close() // it is unbuffered, and a failed write has been logged
	}
}
