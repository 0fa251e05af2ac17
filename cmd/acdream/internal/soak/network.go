package soak

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/protocol/wire/memnet"
	"acdream/internal/sandbox"
)

// faultRate is the share of datagrams, each way, that are dropped, and as many are delayed.
const faultRate = 0.03

// server is a sandbox on loopback that can come back on the same ports.
type server struct {
	dats    *dat.Set
	address string
	sandbox *sandbox.Server
	stop    func()
}

func startServer(dats *dat.Set) (*server, error) {
	s := &server{dats: dats, address: "127.0.0.1:0", stop: func() {}}
	return s, s.restart()
}

func (s *server) restart() error {
	s.stop()
	scene, err := sandbox.Demo(s.dats)
	if err != nil {
		return err
	}
	listening, err := sandbox.Listen(s.address, scene, slog.New(slog.DiscardHandler))
	if err != nil {
		return fmt.Errorf("cannot start the sandbox: %w", err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	var serving sync.WaitGroup
	serving.Go(func() { listening.Serve(ctx) })
	s.sandbox = listening
	s.address = listening.Addr().String()
	s.stop = func() {
		cancel()
		serving.Wait()
	}
	return nil
}

// network opens loopback sockets that lose, repeat and delay datagrams.
type network struct {
	faulty atomic.Bool

	mu               sync.Mutex
	route            memnet.Route
	dropped, delayed int
}

func newNetwork(seed uint64) *network { return &network{route: memnet.Lossy(seed, faultRate)} }

func (n *network) listen() (actors.Conn, error) {
	conn, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		return nil, err
	}
	return faultyConn{conn, n}, nil
}

// fate returns the delay of each copy of a datagram.
func (n *network) fate() []time.Duration {
	if !n.faulty.Load() {
		return []time.Duration{0}
	}
	n.mu.Lock()
	defer n.mu.Unlock()
	delays := n.route(netip.AddrPort{}, netip.AddrPort{}, nil)
	if len(delays) == 0 {
		n.dropped++
	} else if delays[0] > 0 {
		n.delayed++
	}
	return delays
}

func (n *network) tally() (dropped, delayed int) {
	n.mu.Lock()
	defer n.mu.Unlock()
	return n.dropped, n.delayed
}

type faultyConn struct {
	*net.UDPConn
	network *network
}

func (c faultyConn) ReadFromUDPAddrPort(b []byte) (int, netip.AddrPort, error) {
	for {
		n, from, err := c.UDPConn.ReadFromUDPAddrPort(b)
		if err != nil {
			return n, from, err
		}
		if delays := c.network.fate(); len(delays) > 0 {
			time.Sleep(delays[0])
			return n, from, nil
		}
	}
}

func (c faultyConn) WriteToUDPAddrPort(b []byte, to netip.AddrPort) (int, error) {
	for _, delay := range c.network.fate() {
		data := bytes.Clone(b)
		send := func() { _, _ = c.UDPConn.WriteToUDPAddrPort(data, to) } // a failure is one more loss
		if delay == 0 {
			send()
		} else {
			time.AfterFunc(delay, send)
		}
	}
	return len(b), nil
}
