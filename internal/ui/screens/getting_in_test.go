package screens

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/testworld/dattest"
	"acdream/internal/ui/input"
)

// playAndLeave enters the world as Mira, and goes back to the start.
func (p *player) playAndLeave(keep bool) {
	p.t.Helper()
	p.logIn("s3cret", keep)
	p.hear(login.Status{Phase: login.InWorld, Character: "Mira"})
	p.saves("the character", func(s settings.Settings) bool {
		return s.Servers[address].LastCharacter == "Mira" && s.Servers[address].KeepPassword == keep
	})
	p.app.ToStart(false)
	p.nextStage()
	p.frame()
}

func TestOnePressContinuesAsTheLastCharacter(t *testing.T) {
	p := newPlayer(t, installed(t))
	p.playAndLeave(true)
	p.wantWords(p.kit.Focused(), "Continue as Mira")
	p.press(input.Enter)
	if as := p.nextStage().Login; as.Server != address || as.Account != "Ann" || as.Character != "Mira" || as.Password.Reveal() != "s3cret" {
		t.Errorf("continued as %+v", as)
	}
}

func TestContinuingAsksOnlyForAPasswordThatIsNotKept(t *testing.T) {
	for account, want := range map[string]string{"ann": "Mira", "bob": ""} {
		p := newPlayer(t, installed(t))
		p.playAndLeave(false)
		p.push("Continue as Mira")
		p.wantWords(p.kit.Focused(), "Password")
		p.fill("Password", "s3cret")
		p.fill("Account", account)
		p.push("Log in")
		if as := p.nextStage().Login; as.Character != want || p.app.Settings.Servers[address].LastCharacter != want {
			t.Errorf("%s continued as %+v", account, as)
		}
	}
}

func TestBrowsingToTheGame(t *testing.T) {
	p := newPlayer(t, func(*settings.Settings) {})
	games := filepath.Join(filepath.Dir(p.file), "games")
	game := filepath.Join(games, "Zed's AC")
	for _, dir := range []string{game, filepath.Join(games, "Another"), filepath.Join(filepath.Dir(p.file), ".hidden")} {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			t.Fatal(err)
		}
	}
	dattest.Write(t, game, dat.Portal, nil)
	dattest.Write(t, game, dat.Cell, nil)
	wantRows := func(want string) {
		t.Helper()
		p.frame()
		var got []string
		for _, row := range p.folder.rows {
			got = append(got, fmt.Sprint(row.Name, " ", row.HasGame))
		}
		if strings.Join(got, ", ") != want {
			t.Fatalf("the rows are %q, want %q", got, want)
		}
	}
	p.push("Play online")
	wantRows("‹ Up false, games false, .hidden false")
	p.tabTo("Folders")
	p.press(input.Down, input.Down, input.Enter)
	wantRows("‹ Up false, Zed's AC true, Another false")
	p.press(input.End, input.Enter)
	wantRows("‹ Up false")
	p.press(input.Down, input.Enter)
	wantRows("‹ Up false, Zed's AC true, Another false")
	p.press(input.Down, input.Down, input.Enter)
	p.saves("the folder", func(s settings.Settings) bool { return s.DatDir == game })
	p.wantPage(serversPage)
}

func TestAListedServerShowsAllThatIsSaidOfItAndGetsItsVersion(t *testing.T) {
	description := strings.Repeat("Words and more words. ", 100) + "The end."
	install := installed(t)
	p := newPlayer(t, func(s *settings.Settings) {
		install(s)
		list := "<ArrayOfServerItem><ServerItem><name>Dekarutide</name><emu>ACE</emu><type>PvP</type><status>Stable</status>" +
			"<connect_string>" + address + "</connect_string><description>" + description + "</description></ServerItem></ArrayOfServerItem>"
		if err := os.WriteFile(s.ServerList, []byte(list), 0o600); err != nil {
			t.Fatal(err)
		}
	})
	if got := p.logIn("s3cret", false).Login; got.Version != "c118" || got.GDLE {
		t.Errorf("logged in with %+v", got)
	}
	p.saves("the version", func(s settings.Settings) bool { return s.Servers[address].LoginVersion == "c118" })

	p.app.ToStart(false)
	p.nextStage()
	p.push("Play online")
	p.frame()
	p.wantWords(p.servers.selected().facts, "PvP · Stable · ACE")
	if got := strings.Join(p.servers.detail.lines, " "); got != description || len(p.servers.rows) != 1 {
		t.Errorf("%d rows, and the description is %q", len(p.servers.rows), got)
	}
}

func TestTheFlagsFolderBeatsAServersOwn(t *testing.T) {
	flag, own := dattest.Dir(t, nil, nil), dattest.Dir(t, nil, nil)
	p := newPlayer(t, func(s *settings.Settings) { s.Servers[address] = settings.Server{DatDir: own} })
	app := state.New(state.Config{Log: p.app.Log, SettingsFile: p.file, DatDir: flag})
	t.Cleanup(app.Close)
	p.begin(app)
	if stage := p.logIn("s3cret", false); stage.Dir != flag {
		t.Errorf("playing with %+v", stage)
	}
}

func TestALostLinkShowsItsReasonUntilThereIsAnother(t *testing.T) {
	const reason = "The server has gone silent."
	p := atTheList(t)
	p.hear(login.Status{Phase: login.InWorld, Character: "Mira"})
	p.hear(login.Status{Phase: login.Failed, Reason: "the server has gone silent", RetryIn: 3 * time.Second})
	p.wantWords(p.link.title, "Connection lost")
	for _, status := range []login.Status{
		{Phase: login.Connecting}, {Phase: login.Failed, Reason: "the account is already in use", RetryIn: time.Minute}, {Phase: login.Entering},
	} {
		p.wantPage(linkPage)
		p.wantWords(p.link.text, reason)
		p.hear(status)
	}
	p.hear(login.Status{Phase: login.InWorld, Character: "Mira"})
	p.hear(login.Status{Phase: login.LoggingOff})
	if strings.Contains(p.link.text, reason) {
		t.Errorf("back in, it still says %q", p.link.text)
	}
}
