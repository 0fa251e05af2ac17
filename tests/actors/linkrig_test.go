package actors_test

import (
	"bytes"
	"context"
	"log/slog"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"acdream/actors"
	"acdream/internal/protocol/wire/memnet"
	"acdream/internal/sandbox"
)

const linkPassword = "hunter2"

// linkRig is a network in memory with a server's two ports on it, in virtual time.
type linkRig struct {
	t       *testing.T
	network memnet.Network
	ports   [2]*memnet.Conn
	log     lockedBuffer
}

type lockedBuffer struct {
	mu  sync.Mutex
	buf bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buf.String()
}

func withLink(t *testing.T, test func(*linkRig)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		r := &linkRig{t: t}
		r.ports = [2]*memnet.Conn{r.network.Listen(), r.network.Listen()}
		t.Cleanup(func() {
			if open := r.network.Open(); open > len(r.ports) {
				t.Errorf("%d sockets are still open", open)
			}
			time.Sleep(time.Minute) // outlasts the actor library's timers
		})
		test(r)
	})
}

// background runs f until the test ends, and returns what waits for its result.
func (r *linkRig) background(f func(context.Context) error) func() error {
	var err error
	done := make(chan struct{})
	go func() {
		defer close(done)
		err = f(r.t.Context())
	}()
	r.t.Cleanup(func() { <-done })
	return func() error {
		r.t.Helper()
		select {
		case <-done:
		case <-time.After(10 * time.Minute):
			r.t.Fatalf("it never ended; log:\n%s", r.log.String())
		}
		return err
	}
}

func (r *linkRig) serve(change ...func(*sandbox.Scene)) {
	scene, err := sandbox.Demo(nil)
	if err != nil {
		r.t.Fatal(err)
	}
	for _, f := range change {
		f(&scene)
	}
	server := sandbox.New(r.ports[0], r.ports[1], scene, slog.New(slog.DiscardHandler))
	r.background(func(ctx context.Context) error {
		server.Serve(ctx)
		return nil
	})
}

// start runs an app, and returns what waits for its end.
func (r *linkRig) start(cfg actors.Config, bots ...*watchedBot) func() error {
	cfg.Log = slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	for _, b := range bots {
		cfg.Bots = append(cfg.Bots, b.Bot)
	}
	return r.background(actors.Start(cfg).Run)
}

// watchedBot is a bot whose events are kept.
type watchedBot struct {
	actors.Bot
	input chan string

	mu     sync.Mutex
	events []actors.Event
}

func (r *linkRig) bot(account string) *watchedBot {
	b := &watchedBot{input: make(chan string, 10_000)}
	b.Input, b.Login = b.input, actors.Login{
		Server: r.ports[0].AddrPort().String(), Account: account, Password: actors.NewPassword(linkPassword),
		Listen: func() (actors.Conn, error) { return r.network.Listen(), nil },
	}
	b.OnEvent = func(e actors.Event) {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.events = append(b.events, e)
	}
	return b
}

// count says the numbers below n, and returns them.
func (b *watchedBot) count(n int) []string {
	lines := make([]string, n)
	for i := range lines {
		lines[i] = strconv.Itoa(i)
		b.input <- lines[i]
	}
	return lines
}

func (b *watchedBot) saw(kind string) []actors.Event {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(b.events), func(e actors.Event) bool { return e.Kind != kind })
}

// heard returns what was said aloud.
func (b *watchedBot) heard() (lines []string) {
	for _, e := range b.saw("chat") {
		if e.Chat == "say" {
			lines = append(lines, e.Text)
		}
	}
	return lines
}
