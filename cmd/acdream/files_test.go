package main

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"acdream/actors"
	"acdream/internal/app/settings"
	"acdream/internal/testworld/dattest"
	"acdream/render"

	"github.com/alecthomas/kong"
)

// atHome gives the test a user of its own, with these settings saved.
func atHome(t *testing.T, saved string) {
	t.Helper()
	home := t.TempDir()
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "AppData", "LocalAppData"} {
		t.Setenv(name, home)
	}
	for _, name := range []string{"WINEPREFIX", "ACDREAM_DAT_DIR", "ACDREAM_LIVE"} {
		t.Setenv(name, "")
	}
	file, err := settings.Path()
	if err == nil {
		err = os.MkdirAll(filepath.Dir(file), 0o700)
	}
	if err == nil {
		err = os.WriteFile(file, []byte(saved), 0o600)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func parse(t *testing.T, args ...string) *cli {
	t.Helper()
	var flags cli
	args, err := fromLauncher(args)
	if err == nil {
		_, err = kong.Must(&flags, kong.Vars{"version": ""}).Parse(args)
	}
	if err != nil {
		t.Fatal(err)
	}
	return &flags
}

// windowLogin returns the login and the folder of a window's first stage. It opens no socket.
func windowLogin(t *testing.T, args ...string) (*actors.Login, string) {
	t.Helper()
	log, flags := slog.New(slog.DiscardHandler), parse(t, args...).Play
	tasks := startTasks(log)
	defer tasks.stop()
	app := flags.newState(log, render.Options{}, tasks)
	defer app.Close()
	if err := flags.firstStage(t.Context(), app, render.Options{}); err != nil {
		t.Fatal(err)
	}
	if app.Stage.Dats == nil {
		return nil, ""
	}
	login, err := new(live).connect(log, app.Stage.Login, "")
	if err != nil {
		t.Fatal(err)
	}
	return login, filepath.Dir(app.Stage.Dats.Portal.Name())
}

// botLogin is windowLogin for a bot.
func botLogin(t *testing.T, args ...string) (*actors.Login, string) {
	t.Helper()
	var shared live
	defer shared.close()
	flags, log := parse(t, append([]string{"bot"}, args...)...).Bot, slog.New(slog.DiscardHandler)
	login, err := flags.login(t.Context(), log, &shared, flags.liveFlags, loadSettings(log))
	if err != nil {
		t.Fatal(err)
	}
	if login.Dats == nil {
		return login, ""
	}
	return login, filepath.Dir(login.Dats.Portal.Name())
}

func TestWhichFolderALoginPlaysWith(t *testing.T) {
	flag, own, general, working := dattest.Dir(t, nil, nil), dattest.Dir(t, nil, nil), dattest.Dir(t, nil, nil), dattest.Dir(t, nil, nil)
	t.Chdir(working)
	both := fmt.Sprintf("dat_dir = '%s'\n[servers.\"Home.example\"]\ndat_dir = '%s'\n", general, own)
	for _, c := range []struct {
		name, saved string
		args        []string
		want        string
	}{
		{"the flag", both, []string{"-h", "home.example:9000", "--dat-dir", flag}, flag},
		{"the server's, from a launcher", both, []string{"-h", "home.example:9000"}, own},
		{"the server's, by flag", both, []string{"--server", "HOME.example"}, own},
		{"the general setting", both, []string{"-h", "home.example:9010"}, general},
		{"the working folder", "", []string{"-h", "home.example:9000"}, working},
	} {
		atHome(t, c.saved)
		args := append([]string{"-a", "ann", "-v", "s3cret"}, c.args...)
		if _, got := windowLogin(t, args...); got != c.want {
			t.Errorf("%s: the window took %q, want %q", c.name, got, c.want)
		}
		if _, got := botLogin(t, args...); got != c.want {
			t.Errorf("%s: the bot took %q, want %q", c.name, got, c.want)
		}
	}
}

func TestABotNeedsNoFiles(t *testing.T) {
	for _, saved := range []string{"", "dat_dir = '/no/such/folder'"} {
		atHome(t, saved)
		if _, got := botLogin(t, "-a", "ann", "-v", "s3cret", "-h", "home.example:1"); got != "" {
			t.Errorf("with %q it took %q", saved, got)
		}
	}
}

func TestALoginSpeaksAsItsServerWants(t *testing.T) {
	t.Chdir(dattest.Dir(t, nil, nil))
	atHome(t, "[servers.\"own.example:1\"]\nlogin_version = 'c118'\n[servers.\"old.example:1\"]\ngdle = true\n")
	for commandLine, want := range map[string]string{
		"-a ann -v s3cret -h new.example:1":                      "ann s3cret  false",
		"-a ann -v s3cret -h own.example:1":                      "ann s3cret c118 false",
		"-a ann -v s3cret -h own.example:1 --login-version 1802": "ann s3cret 1802 false",
		"-a ann -v s3cret -h old.example:1":                      "ann s3cret  true",
		"-h new.example -p 1 -a ann:s3:cret -rodat off":          "ann s3:cret  true",
	} {
		for _, logIn := range []func(*testing.T, ...string) (*actors.Login, string){windowLogin, botLogin} {
			as, _ := logIn(t, strings.Fields(commandLine)...)
			if got := fmt.Sprint(as.Account, " ", as.Password.Reveal(), " ", as.Version, " ", as.GDLE); got != want {
				t.Errorf("%q: got %q, want %q", commandLine, got, want)
			}
		}
	}
}

func TestACaptureMayBeginAtTheStartScreen(t *testing.T) {
	atHome(t, "")
	if login, _ := windowLogin(t, "--capture", "first.jsonl"); login != nil {
		t.Errorf("logged in as %+v", login)
	}
	files := captures{first: filepath.Join("some.where", "first.jsonl")}
	for _, want := range []string{"first.jsonl", "first-2.jsonl", "first-3.jsonl"} {
		if got := files.next(); got != filepath.Join("some.where", want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
