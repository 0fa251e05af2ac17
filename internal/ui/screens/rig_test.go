package screens

import (
	"bytes"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/zalando/go-keyring"

	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
)

// player sits at the screens, on a computer with no game installed.
type player struct {
	*Menu
	t      testing.TB
	file   string
	canvas canvas.Canvas
	status login.Status
	sent   []Request
	log    bytes.Buffer
	pasted func() string
}

// newPlayer starts at the start screen, with these settings saved.
func newPlayer(t testing.TB, saved func(*settings.Settings)) *player {
	t.Helper()
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("WINEPREFIX", "")
	keyring.MockInit()
	p := &player{t: t, file: filepath.Join(home, "settings.toml")}
	err := settings.Update(p.file, func(s *settings.Settings) {
		s.ServerList = filepath.Join(home, "Servers.xml")
		saved(s)
	})
	if err != nil {
		t.Fatal(err)
	}
	app := state.New(state.Config{Log: slog.New(slog.NewTextHandler(&p.log, nil)), SettingsFile: p.file, CacheDir: home})
	t.Cleanup(app.Close)
	p.begin(app)
	p.until("the search for files ends", func() bool { return app.Files != state.Files{} })
	return p
}

func (p *player) begin(app *state.State) {
	p.status, p.sent = login.Status{}, nil
	p.Menu = New(app, &p.canvas, p)
	p.frame()
}

// nextStage waits for the menu to end its stage, and starts the next.
func (p *player) nextStage() state.Stage {
	p.t.Helper()
	p.until("the stage ends", func() bool { return len(sent[Quit](p)) == 1 })
	if !p.app.Advance() {
		p.t.Fatal("there is no next stage")
	}
	p.begin(p.app)
	return p.app.Stage
}

func (p *player) Clipboard() string { return p.pasted() }
func (*player) SetClipboard(string) {}

func (p *player) frame() {
	p.Update(p.status)
	p.canvas.Reset(canvas.NewAtlas(1), 800, 600)
	p.Draw(time.Now(), 1)
	p.sent = append(p.sent, p.TakeRequests()...)
}

func (p *player) until(what string, done func() bool) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		p.frame()
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain on the %s screen until %s: %s", p.page, what, p.problem)
		}
	}
}

func (p *player) hear(status login.Status) {
	p.status = status
	p.frame()
	p.frame()
}

func (p *player) press(keys ...input.Key) {
	for _, key := range keys {
		p.Offer(input.Event{Kind: input.Press, Key: key}, time.Now())
		p.Offer(input.Event{Kind: input.Release, Key: key}, time.Now())
	}
	p.sent = append(p.sent, p.TakeRequests()...)
}

// tabTo fails the test unless the keyboard can reach a widget.
func (p *player) tabTo(name string) {
	p.t.Helper()
	for range 200 {
		if p.kit.Focused() == name {
			return
		}
		p.press(input.Tab)
	}
	p.t.Fatalf("the %s screen has no %q: %s", p.page, name, p.problem)
}

func (p *player) push(buttons ...string) {
	p.t.Helper()
	for _, name := range buttons {
		p.tabTo(name)
		p.press(input.Enter)
	}
}

// fill pastes text over a field's.
func (p *player) fill(field, text string) {
	p.t.Helper()
	p.tabTo(field)
	p.pasted = func() string { return text }
	for _, key := range []input.Key{"A", input.Backspace, "V"} {
		p.Offer(input.Event{Kind: input.Press, Key: key, Mods: input.ModCtrl}, time.Now())
	}
}

func (p *player) wantPage(want page) {
	p.t.Helper()
	if p.page != want {
		p.t.Fatalf("on the %s screen, want %s", p.page, want)
	}
}

func (p *player) wantWords(got, want string) {
	p.t.Helper()
	if !strings.Contains(got, want) {
		p.t.Errorf("the %s screen says %q, want %q", p.page, got, want)
	}
}

// saves waits until the settings file is as wanted.
func (p *player) saves(what string, wanted func(settings.Settings) bool) {
	p.t.Helper()
	p.until(what+" is saved", func() bool {
		s, err := settings.Load(p.file)
		return err == nil && wanted(s)
	})
}

func sent[M Request](p *player) (found []M) {
	for _, m := range p.sent {
		if m, ok := m.(M); ok {
			found = append(found, m)
		}
	}
	return found
}
