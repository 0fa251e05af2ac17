package live

import (
	"context"
	"crypto/rand"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"acdream/actors"
	"acdream/internal/game/chargen"
	"acdream/messages"
)

// newcomer describes a player to make.
type newcomer struct {
	name     string        // gets some letters added, so that it is new on any server
	template string        // Wanderer, Guard, Hunter or Scholar; by default the creation screen's
	latency  time.Duration // added to each round trip
	script   string        // the path of one to run
	loss     float64       // the share of datagrams lost each way
}

// player is a whole client with no window, and its character.
type player struct {
	t       *testing.T
	server  *server
	name    string
	login   actors.Login
	scripts []string
	app     *actors.App
	stop    func()
	record  *record
	used    map[uint64]bool // the chat lines that hears has returned

	mu   sync.Mutex
	link messages.LinkStatus
}

// join makes an account and a character, and returns once it stands in the world.
func (s *server) join(name string) *player {
	s.t.Helper()
	return s.joinAs(newcomer{name: name})
}

func (s *server) joinAs(n newcomer) *player {
	s.t.Helper()
	name := n.name + someLetters()
	p := &player{t: s.t, server: s, name: name, login: actors.Login{
		Server: s.address, Account: strings.ToLower(name), Password: actors.NewPassword(rand.Text()), Pick: true,
		Listen: func() (actors.Conn, error) {
			conn, err := s.listen()
			if err != nil {
				return nil, err
			}
			return newPoorLink(conn, n.latency, n.loss), nil
		},
	}}
	if n.script != "" {
		p.scripts = []string{n.script}
	}
	p.start()
	p.awaitLink("the character list", func(l messages.LinkStatus) bool { return l.Lobby != nil })
	p.app.Send(messages.Session, messages.CreateCharacter{Request: s.design(name, n.template)})
	list := p.awaitLink("the new character", func(l messages.LinkStatus) bool { return l.Lobby != nil && l.Lobby.Answer.Serial > 0 }).Lobby
	if list.Answer.Refusal != "" {
		s.t.Fatalf("%s was not made: %s", name, list.Answer.Refusal)
	}
	p.app.Send(messages.Session, messages.EnterCharacter{GUID: list.Answer.GUID})
	p.awaitEntry()
	return p
}

// someLetters returns only consonants, which spell no word that a server bans.
func someLetters() string {
	const consonants = "bcdfghjklmnpqrstvwxz"
	letters := []byte(rand.Text()[:6])
	for i, b := range letters {
		letters[i] = consonants[int(b)%len(consonants)]
	}
	return string(letters)
}

func (s *server) design(name, template string) messages.NewCharacter {
	s.t.Helper()
	tables := s.scene.CharGen
	choice := tables.Default()
	if template != "" {
		templates := tables.Options(choice, chargen.Template)
		i := slices.Index(templates, template)
		if i < 0 {
			s.t.Fatalf("%q is none of the templates %q", template, templates)
		}
		choice = tables.With(choice, chargen.Template, i)
	}
	choice.Name = name
	return tables.Message(choice)
}

// start runs the client until stop is called or the test ends.
func (p *player) start() {
	record := &record{}
	p.record = record
	p.used = map[uint64]bool{}
	login := p.login
	login.Capture = &record.capture
	app := actors.Start(actors.Config{
		Log:  slog.New(slog.NewTextHandler(&record.log, &slog.HandlerOptions{Level: slog.LevelWarn})),
		Dats: p.server.dats, Login: &login, Scripts: p.scripts,
		Intercept: func(to messages.Address, m messages.Message) bool {
			record.note(to, m)
			if state, ok := m.(messages.LinkState); ok {
				p.mu.Lock()
				defer p.mu.Unlock()
				p.link = state.LinkStatus
			}
			return true
		},
	})
	p.app = app
	record.follow(app.Player(0).Events())
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan error, 1)
	go func() { ended <- app.Run(ctx) }()
	p.stop = sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			p.t.Errorf("%s: %v", p.name, err)
		}
		record.check(p.t, p.name)
	})
	p.t.Cleanup(p.stop)
}

func (p *player) awaitLink(what string, passes func(messages.LinkStatus) bool) (link messages.LinkStatus) {
	p.t.Helper()
	passed := poll(func() bool {
		p.mu.Lock()
		defer p.mu.Unlock()
		link = p.link
		return passes(link) || link.Over()
	})
	if !passed || !passes(link) {
		p.t.Fatalf("%s waited in vain for %s: %+v", p.name, what, link)
	}
	return link
}

func (p *player) awaitEntry() {
	p.t.Helper()
	p.awaitLink("the world", func(l messages.LinkStatus) bool { return l.Phase == messages.InWorld })
	p.view()
}

// logOff goes back to the character list, which takes a server six seconds.
func (p *player) logOff() {
	p.t.Helper()
	p.app.Send(messages.World, messages.LogOff{ToList: true})
	p.awaitLink("the character list", func(l messages.LinkStatus) bool { return l.Lobby != nil })
}

// logIn plays the character again, after logOff.
func (p *player) logIn() {
	p.t.Helper()
	list := p.awaitLink("the character list", func(l messages.LinkStatus) bool { return l.Lobby != nil }).Lobby
	p.app.Send(messages.Session, messages.EnterCharacter{GUID: list.Characters[0].GUID})
	p.awaitEntry()
}

// restart closes the client without logging off, and at once plays again in a new one.
func (p *player) restart() {
	p.t.Helper()
	p.stop()
	p.link = messages.LinkStatus{}
	p.login.Character = p.name
	p.start()
	p.awaitEntry()
}
