package e2e

import (
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"testing"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
	"acdream/internal/sandbox"
)

// server is a sandbox on loopback, which lets a test see what its players send.
type server struct {
	*sandbox.Server

	mu   sync.Mutex
	seen seen
}

// seen is what the server has heard from its players.
type seen struct {
	position land.Position
	arrivals int // LoginComplete
	stops    int // reports that no key is held
	goodbyes int // Disconnect packets
}

func newServer(t *testing.T) *server {
	t.Helper()
	scene, err := sandbox.Demo(demoDats(t))
	if err != nil {
		t.Fatal(err)
	}
	s := &server{}
	first, second := listenPair(t)
	s.Server = sandbox.New(tap{first, s}, second, scene, slog.New(slog.DiscardHandler))
	var serving sync.WaitGroup
	serving.Go(func() { s.Serve(t.Context()) })
	t.Cleanup(func() {
		serving.Wait()
		if t.Failed() {
			t.Logf("the server last heard %+v, and counted %+v", s.heard(), s.Stats())
		}
	})
	return s
}

func listenPair(t *testing.T) (first, second *net.UDPConn) {
	t.Helper()
	until(t, "two ports in a row are free", func() bool {
		var err error
		if first, err = net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)}); err != nil {
			t.Fatal(err)
		}
		next := *first.LocalAddr().(*net.UDPAddr)
		next.Port++
		if second, err = net.ListenUDP("udp4", &next); err != nil {
			first.Close()
		}
		return err == nil
	})
	return first, second
}

func (s *server) heard() seen {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.seen
}

func (s *server) hear(body msg.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch m := body.(type) {
	case *msg.LoginComplete:
		s.seen.arrivals++
	case *msg.AutonomousPosition:
		s.seen.position = m.Position
	case *msg.MoveToState:
		s.seen.position = m.Position
		if m.Motion.Forward.Command|m.Motion.Turn.Command|m.Motion.Sidestep.Command == 0 {
			s.seen.stops++
		}
	}
}

type tap struct {
	wire.Conn
	server *server
}

func (t tap) ReadFromUDPAddrPort(b []byte) (int, netip.AddrPort, error) {
	n, from, err := t.Conn.ReadFromUDPAddrPort(b)
	var packet wire.Packet
	if err == nil && packet.Decode(b[:n]) == nil {
		if packet.Flags.Has(wire.FlagDisconnect) {
			t.server.mu.Lock()
			t.server.seen.goodbyes++
			t.server.mu.Unlock()
		}
		for _, fragment := range packet.Fragments {
			m, _ := msg.DecodeClient(fragment.Data) // a piece of a long message is of no interest
			if action, ok := m.(*msg.Action); ok {
				t.server.hear(action.Body)
			}
		}
	}
	return n, from, err
}
