package screens

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"acdream/dat"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/testworld/dattest"
	"acdream/internal/ui/input"
)

// address is never connected to: the screens only say where to go.
const address = "127.0.0.1:9"

func installed(t testing.TB) func(*settings.Settings) {
	dir := dattest.Dir(t, nil, nil)
	return func(s *settings.Settings) { s.DatDir = dir }
}

func (p *player) logIn(password string, keep bool) state.Stage {
	p.t.Helper()
	p.push("Play online")
	p.fill("Address", address)
	p.push("Next")
	p.fill("Account", " Ann ")
	p.fill("Password", password)
	if p.login.keep != keep {
		p.push("Keep it in the system’s keyring")
	}
	p.push("Log in")
	return p.nextStage()
}

func TestTheFolderIsAskedForOnceAndWhatIsMissingIsNamed(t *testing.T) {
	p := newPlayer(t, func(*settings.Settings) {})
	whole, part := dattest.Dir(t, nil, nil), t.TempDir()
	dattest.Write(t, part, dat.Portal, nil)
	p.push("Play online")
	p.fill("Folder", part)
	p.press(input.Enter)
	p.until("the folder is refused", func() bool { return p.folder.fault != "" })
	p.wantWords(p.folder.fault, dat.Cell.FileName())

	p.fill("Folder", `"`+filepath.Join(whole, dat.Portal.FileName())+"\"\r\n")
	p.press(input.Enter)
	p.saves("the folder", func(s settings.Settings) bool { return s.DatDir == whole })
	p.wantPage(serversPage)
	p.push("Back", "Explore offline")
	if stage := p.nextStage(); stage.Dats == nil || stage.Demo || stage.Login != nil || p.Showing() {
		t.Errorf("exploring %+v", stage)
	}
}

func TestTheTripToOrbitIsOfferedIfThereIsAPlanet(t *testing.T) {
	dir := dattest.Dir(t, nil, nil)
	p := newPlayer(t, func(s *settings.Settings) { s.DatDir = dir })
	p.OfferOrbit(true)
	p.push("Fly to orbit")
	if stage := p.nextStage(); stage.Dats == nil || !stage.Orbit || stage.Login != nil {
		t.Errorf("the stage is %+v", stage)
	}
}

func TestTheListIsDownloadedOnlyWhenAskedAndGDLEIsMarked(t *testing.T) {
	var requests atomic.Int32
	web := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		_, _ = io.WriteString(w, `<ArrayOfServerItem>
<ServerItem><name>Old</name><emu>GDLE</emu><server_host>old.example</server_host></ServerItem>
<ServerItem><name>New</name><emu>ACE</emu><server_host>New.example</server_host></ServerItem></ArrayOfServerItem>`)
	}))
	defer web.Close()
	install := installed(t)
	p := newPlayer(t, func(s *settings.Settings) { install(s); s.ServerList = web.URL })
	p.push("Play online", "Next")
	p.wantWords(p.servers.fault, "Pick a server")
	p.fill("Address", "http://play.example")
	p.push("Next")
	if p.wantWords(p.servers.fault, "HOST:PORT"); requests.Load() != 0 {
		t.Error("the list was downloaded unasked")
	}
	p.push("Download")
	p.until("the list shows", func() bool { return len(p.servers.rows) == 2 })
	p.tabTo("Servers")
	p.press(input.Home, input.Enter)
	if p.wantPage(loginPage); !p.login.gdle {
		t.Error("a GDLE server gets ACE's login")
	}
	p.push("Back")
	p.tabTo("Servers")
	p.press(input.Down, input.Enter)
	if p.wantPage(loginPage); p.login.gdle || p.login.name != "New" || p.login.address != "new.example:9000" {
		t.Errorf("logging in to %s at %s", p.login.name, p.login.address)
	}
}

func TestAPasswordIsKeptOnlyOnRequestAndOnceAccepted(t *testing.T) {
	p := newPlayer(t, installed(t))
	inKeyring := func() bool {
		_, err := state.KeptPassword(address, "ann")
		return err == nil
	}
	accept := func() {
		p.hear(login.Status{Phase: login.Choosing, Lobby: &login.Lobby{}})
		p.wantPage(charactersPage)
	}
	leave := func() {
		p.push("Disconnect")
		p.nextStage()
		p.push("Back", "Back")
	}
	p.logIn("s3cret", false)
	accept()
	leave()
	p.logIn("wrong", true)
	p.hear(login.Status{Phase: login.Failed, Reason: "the password is wrong"})
	p.wantWords(p.link.text, "The password is wrong.")
	p.push("Back")
	p.nextStage()
	if p.wantPage(loginPage); inKeyring() || p.login.account.Text() != "Ann" || !p.login.keep {
		t.Fatalf("after a refusal: in the keyring %v, account %q", inKeyring(), p.login.account.Text())
	}

	p.push("Back", "Back")
	p.logIn("s3cret", true)
	accept()
	p.saves("that it is kept", func(s settings.Settings) bool { return s.Servers[address].KeepPassword })
	leave()
	if got := p.logIn("", true).Login.Password.Reveal(); got != "s3cret" {
		t.Errorf("the keyring gave %q", got)
	}
	if text, err := os.ReadFile(p.file); err != nil || strings.Contains(string(text)+p.log.String(), "s3cret") {
		t.Errorf("the password is in the settings or the log: %v", err)
	}
}

func TestWithNoKeyringThePlayerIsTold(t *testing.T) {
	p := newPlayer(t, installed(t))
	keyring.MockInitWithError(errors.New("no such service"))
	p.logIn("s3cret", true)
	p.hear(login.Status{Phase: login.Choosing, Lobby: &login.Lobby{}})
	p.until("a problem shows", func() bool { return p.problem != "" })
	p.wantWords(p.problem, "The password was not kept")
}

func TestAServerMayHaveItsOwnFiles(t *testing.T) {
	own := dattest.Dir(t, nil, nil)
	p := newPlayer(t, func(s *settings.Settings) { s.Servers[address] = settings.Server{DatDir: own} })
	if stage := p.logIn("s3cret", false); stage.Dir != own || stage.Dats == nil {
		t.Errorf("playing with %+v", stage)
	}
}

func TestForgettingAServerNeedsConfirming(t *testing.T) {
	install := installed(t)
	p := newPlayer(t, func(s *settings.Settings) { install(s); s.Servers[address] = settings.Server{Account: "ann"} })
	p.push("Play online", "Forget")
	if p.press(input.Enter); len(p.app.Settings.Servers) != 1 {
		t.Error("a stray Enter forgot the server")
	}
	p.push("Forget", "Forget")
	p.saves("the forgetting", func(s settings.Settings) bool { return len(s.Servers) == 0 })
}

func TestAPanicInAScreenClosesItWithAWord(t *testing.T) {
	p := newPlayer(t, installed(t))
	p.push("Game files…")
	p.pasted = func() string { panic("a fault") }
	func() {
		defer func() { _ = recover() }() // as the render actor's supervisor does
		p.Offer(input.Event{Kind: input.Press, Key: "V", Mods: input.ModCtrl}, time.Now())
	}()
	p.frame()
	p.frame()
	p.wantPage(startPage)
	p.wantWords(p.problem, "closed the folder screen")
	p.push("OK", "Settings")
	p.wantPage(settingsPage)
}
