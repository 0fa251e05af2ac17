package live

import (
	"context"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/demo"
	"acdream/internal/protocol/wire/memnet"
	"acdream/internal/sandbox"
)

// server is where a scenario is played.
type server struct {
	t       *testing.T
	scene   sandbox.Scene
	dats    *dat.Set
	address string
	listen  func() (actors.Conn, error)
	isACE   bool // and so is shared with other scenarios
}

// demoWorld is opened once, and stays open until the tests end.
var demoWorld = sync.OnceValues(func() (server, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return server{}, err
	}
	dir, err := demo.Ensure(filepath.Join(cache, "acdream"), nil)
	if err != nil {
		return server{}, err
	}
	dats, err := dat.OpenDir(dir)
	if err != nil {
		return server{}, err
	}
	scene, err := sandbox.Demo(dats)
	scene.EmptyAccounts = true
	return server{dats: dats, scene: scene}, err
})

// scenario plays on the server that ACDREAM_TEST_SERVER names, in real time, or
// else on a sandbox of its own, in virtual time.
func scenario(t *testing.T, play func(*server)) {
	t.Helper()
	s, err := demoWorld()
	if err != nil {
		t.Fatal(err)
	}
	s.address = os.Getenv("ACDREAM_TEST_SERVER")
	if s.address != "" {
		s.t = t
		s.isACE = true
		s.listen = func() (actors.Conn, error) { return net.ListenUDP("udp4", nil) }
		play(&s)
		return
	}
	synctest.Test(t, func(t *testing.T) {
		s.t = t
		s.startSandbox()
		play(&s)
	})
}

func (s *server) startSandbox() {
	network := new(memnet.Network)
	box := sandbox.New(network.Listen(), network.Listen(), s.scene, slog.New(slog.NewTextHandler(s.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})))
	s.address = box.Addr().String()
	s.listen = func() (actors.Conn, error) { return network.Listen(), nil }
	ctx, stop := context.WithCancel(context.Background())
	go box.Serve(ctx)
	s.t.Cleanup(func() {
		stop()
		time.Sleep(time.Minute) // outlasts the actor library's timers
		if stats := box.Stats(); stats.Dropped > 0 || stats.Corrections > 0 {
			s.t.Errorf("the sandbox dropped %d messages, and corrected %d positions", stats.Dropped, stats.Corrections)
		}
	})
}
