// Package sandbox is a small game server that speaks the real protocol, for
// trying live play and for tests. It is as strict with a client as ACE is, and
// has ACE's quirks: a second port, a message's last fragment first, events that
// overtake objects, and no word of the objects that a player leaves behind. It
// stores nothing. Each part of the game is a [feature].
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"acdream/internal/protocol/wire"
)

const (
	// beat is how often the world moves. Most of what a client hears
	// unasked comes in one burst, which keeps idle clients cheap.
	beat = time.Second
	// inboxDatagrams may wait for the server's goroutine; more wait in the sockets.
	inboxDatagrams = 256
	// pairTries bounds the search for two free ports in a row.
	pairTries = 32
)

// Server serves one [Scene] on two ports.
type Server struct {
	ports [2]wire.Conn
	scene Scene
	log   *slog.Logger
	tally tally
	// queries are run on the goroutine of Serve.
	queries chan func(*realm)
}

// Stats counts what a server has seen.
type Stats struct {
	Players     int // in the world now
	Moves       int // position reports accepted
	Corrections int // position reports ignored or undone by the movement checks
	Dropped     int // messages that were unknown, malformed or out of turn
}

type tally struct{ players, moves, corrections, dropped atomic.Int64 }

// New returns a server that takes over two sockets, the second on the port
// after the first's.
func New(first, second wire.Conn, scene Scene, log *slog.Logger) *Server {
	return &Server{ports: [2]wire.Conn{first, second}, scene: scene, log: log, queries: make(chan func(*realm))}
}

// Listen returns a server on HOST:PORT and the port after it. Port 0 picks a
// free pair.
func Listen(address string, scene Scene, log *slog.Logger) (*Server, error) {
	want, err := net.ResolveUDPAddr("udp4", address)
	if err != nil {
		return nil, fmt.Errorf("cannot listen on %q: %w", address, err)
	}
	for try := 1; ; try++ {
		first, second, err := listenPair(want)
		if err == nil {
			return New(first, second, scene, log), nil
		}
		if want.Port != 0 || try == pairTries {
			return nil, fmt.Errorf("cannot listen on %q and the port after it: %w", address, err)
		}
	}
}

func listenPair(address *net.UDPAddr) (first, second *net.UDPConn, err error) {
	if first, err = net.ListenUDP("udp4", address); err != nil {
		return nil, nil, err
	}
	port := int(addressOf(first).Port())
	if port == math.MaxUint16 {
		return nil, nil, errors.Join(errors.New("there is no such port"), first.Close())
	}
	if second, err = net.ListenUDP("udp4", &net.UDPAddr{IP: address.IP, Port: port + 1}); err != nil {
		return nil, nil, errors.Join(err, first.Close())
	}
	return first, second, nil
}

func addressOf(conn wire.Conn) netip.AddrPort {
	a := conn.LocalAddr().(*net.UDPAddr).AddrPort()
	return netip.AddrPortFrom(a.Addr().Unmap(), a.Port())
}

// Addr returns the address that clients log in to.
func (s *Server) Addr() netip.AddrPort { return addressOf(s.ports[0]) }

// Stats may be called from any goroutine.
func (s *Server) Stats() Stats {
	t := &s.tally
	return Stats{int(t.players.Load()), int(t.moves.Load()), int(t.corrections.Load()), int(t.dropped.Load())}
}

// A datagram is what arrived on one of the two ports.
type datagram struct {
	port int
	from netip.AddrPort
	data []byte
}

// Serve runs the server until ctx ends, and then closes its sockets.
func (s *Server) Serve(ctx context.Context) {
	inbox := make(chan datagram, inboxDatagrams)
	var readers sync.WaitGroup
	defer readers.Wait()
	for port, conn := range s.ports {
		defer conn.Close()
		readers.Go(func() { s.read(ctx, port, inbox) })
	}
	ticker := time.NewTicker(beat)
	defer ticker.Stop()
	timer := time.NewTimer(beat)
	defer timer.Stop()

	g := newGate(s, time.Now())
	for {
		select {
		case <-ctx.Done():
			return
		case d := <-inbox:
			g.receive(time.Now(), d)
		case query := <-s.queries:
			query(g.realm)
		case now := <-ticker.C:
			g.beat(now)
		case <-timer.C:
			g.runTimers(time.Now())
		}
		g.flush()
		timer.Reset(g.untilTimer(time.Now()))
	}
}

func (s *Server) read(ctx context.Context, port int, inbox chan<- datagram) {
	buf := make([]byte, wire.MaxDatagram+1)
	for ctx.Err() == nil {
		n, from, err := s.ports[port].ReadFromUDPAddrPort(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// Windows reports a client that has gone as a failed read.
		if err != nil || n > wire.MaxDatagram {
			continue
		}
		select {
		case inbox <- datagram{port, from, append([]byte(nil), buf[:n]...)}:
		case <-ctx.Done():
		}
	}
}
