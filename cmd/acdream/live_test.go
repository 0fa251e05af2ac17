package main

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/zalando/go-keyring"

	"acdream/internal/app/settings"
)

// loginFor returns "server account password" for a command line and variables.
// It opens no socket.
func loginFor(t *testing.T, commandLine string, env map[string]string) (string, error) {
	t.Helper()
	for _, name := range []string{"PASSWORD", "LIVE", "TEST_HOST", "TEST_PORT", "TEST_USER", "TEST_PASS"} {
		t.Setenv("ACDREAM_"+name, env[name])
	}
	args, err := fromLauncher(strings.Fields(commandLine))
	if err != nil {
		return "", err
	}
	var flags liveFlags
	if _, err := kong.Must(&flags).Parse(args); err != nil {
		return "", err
	}
	login, err := new(live).login(t.Context(), slog.Default(), flags.withEnvironment(), settings.Default())
	if err != nil {
		return "", err
	}
	if printed := fmt.Sprintf("%v %#v %+v", flags, flags, login); strings.Contains(printed, login.Password.Reveal()) {
		t.Errorf("the password shows in %s", printed)
	}
	return login.Server + " " + login.Account + " " + login.Password.Reveal(), nil
}

func TestWhereALoginComesFrom(t *testing.T) {
	keyring.MockInit()
	if err := keyring.Set("acdream", "ann@host:1", "s3kept"); err != nil {
		t.Fatal(err)
	}
	earlier := map[string]string{"LIVE": "1", "TEST_HOST": "old", "TEST_PORT": "2", "TEST_USER": "bob", "TEST_PASS": "s3old"}
	for _, c := range []struct {
		commandLine string
		env         map[string]string
		want        string
	}{
		{"-a ann -v -s3cret -h host:1 -rodat on", map[string]string{"PASSWORD": "other"}, "host:1 ann -s3cret"},
		{"-h host -p 1 -a ann -v s3:cret", nil, "host:1 ann s3:cret"},
		{"--server host:1 --account ann", map[string]string{"PASSWORD": "s3env\r"}, "host:1 ann s3env"},
		{"--server HOST:1 --account Ann", nil, "HOST:1 Ann s3kept"},
		{"", earlier, "old:2 bob s3old"},
		{"--server host:1 --account ann", earlier, "host:1 ann s3kept"},
	} {
		if got, err := loginFor(t, c.commandLine, c.env); err != nil || got != c.want {
			t.Errorf("%q: got %q, %v; want %q", c.commandLine, got, err, c.want)
		}
	}
}

func TestBadLoginsNameTheCauseAndNotThePassword(t *testing.T) {
	keyring.MockInitWithError(errors.New("no keyring"))
	stdin := os.Stdin
	defer func() { os.Stdin = stdin }()
	os.Stdin = nil // no terminal to ask on
	for commandLine, want := range map[string]string{
		"-h host -p 1 -a :s3cret":              "no account",
		"-h host:1 -a ann -v":                  "-v needs a value",
		"-a ann -v s3cret":                     "no server",
		"-h host:1 -v s3cret":                  "no account",
		"-h host:1 -p 2 -a ann -v s3cret":      "not HOST or HOST:PORT",
		"--server host:1 --account ann":        "set ACDREAM_PASSWORD",
		"-h host:1 -a ann -v s3cret --no-such": "unknown flag",
	} {
		_, err := loginFor(t, commandLine, nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "s3cret") {
			t.Errorf("%q: got %v, want %q", commandLine, err, want)
		}
	}
}

func TestBareHIsStillHelp(t *testing.T) {
	for commandLine, want := range map[string]string{"-h": "-h", "-h bot": "-h bot", "bot -h": "bot -h", "-a ann -h": "--help"} {
		if got, err := fromLauncher(strings.Fields(commandLine)); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q: got %q, %v", commandLine, got, err)
		}
	}
}

func TestArgumentsRunTogetherAreRefusedUnquoted(t *testing.T) {
	// What Windows makes of: --dat-dir "C:\AC\" -a ann -v s3cret
	if _, err := fromLauncher([]string{"--dat-dir", `C:\AC" -a ann -v s3cret`}); err == nil || strings.Contains(err.Error(), "s3cret") {
		t.Errorf("got %v", err)
	}
	if _, err := fromLauncher([]string{"-a", "ann", "-v", `s3" -x`, "-h", "host:1"}); err != nil {
		t.Errorf("a password with a quote: %v", err)
	}
}
