// Package memnet is a UDP network in memory, with faults to order. Its sockets
// block on channels, so they work in virtual time.
package memnet

import (
	"bytes"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"
)

const (
	// inboxSize is a socket's buffer, in datagrams. Past it they are dropped.
	inboxSize = 2048
	// maxDelay is the longest that a reordered datagram is held up.
	maxDelay = 50 * time.Millisecond
)

// Route decides a datagram's fate: one copy arrives after each delay that it
// returns. Calls are made one at a time.
type Route func(from, to netip.AddrPort, data []byte) []time.Duration

// Lossy drops, duplicates and delays datagrams, each with the given probability.
func Lossy(seed uint64, probability float64) Route {
	random := rand.New(rand.NewPCG(seed, 0))
	happens := func() bool { return random.Float64() < probability }
	return func(_, _ netip.AddrPort, _ []byte) []time.Duration {
		if happens() {
			return nil
		}
		delays := []time.Duration{0}
		if happens() {
			delays = append(delays, 0)
		}
		if happens() {
			delays[0] = 1 + time.Duration(random.Int64N(int64(maxDelay)))
		}
		return delays
	}
}

// Network joins sockets on one host. Its zero value is a perfect network.
type Network struct {
	mu       sync.Mutex
	route    Route
	conns    map[netip.AddrPort]*Conn
	lastPort uint16
}

// SetRoute changes the network's faults. Nil is none.
func (n *Network) SetRoute(route Route) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.route = route
}

// Listen opens a socket on the port after the last one opened.
func (n *Network) Listen() *Conn {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.conns == nil {
		n.conns = map[netip.AddrPort]*Conn{}
	}
	n.lastPort++
	c := &Conn{
		network: n,
		addr:    netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), n.lastPort),
		inbox:   make(chan datagram, inboxSize),
	}
	n.conns[c.addr] = c
	return c
}

// Open counts the sockets that have not been closed.
func (n *Network) Open() int {
	n.mu.Lock()
	defer n.mu.Unlock()
	return len(n.conns)
}

type datagram struct {
	from netip.AddrPort
	data []byte
}

// deliver needs the lock held.
func (n *Network) deliver(to netip.AddrPort, d datagram) {
	if c := n.conns[to]; c != nil {
		select {
		case c.inbox <- d:
		default:
		}
	}
}

// Conn is the in-memory twin of a *net.UDPConn.
type Conn struct {
	network *Network
	addr    netip.AddrPort
	inbox   chan datagram
}

// AddrPort returns the socket's address.
func (c *Conn) AddrPort() netip.AddrPort { return c.addr }

// LocalAddr returns the socket's address as a *net.UDPAddr.
func (c *Conn) LocalAddr() net.Addr { return net.UDPAddrFromAddrPort(c.addr) }

// ReadFromUDPAddrPort blocks until a datagram arrives or the socket is closed.
func (c *Conn) ReadFromUDPAddrPort(b []byte) (int, netip.AddrPort, error) {
	d, open := <-c.inbox
	if !open {
		return 0, netip.AddrPort{}, net.ErrClosed
	}
	return copy(b, d.data), d.from, nil
}

// WriteToUDPAddrPort sends a datagram, and never blocks.
func (c *Conn) WriteToUDPAddrPort(b []byte, to netip.AddrPort) (int, error) {
	n := c.network
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.conns[c.addr] != c {
		return 0, net.ErrClosed
	}
	d := datagram{c.addr, bytes.Clone(b)}
	delays := []time.Duration{0}
	if n.route != nil {
		delays = n.route(d.from, to, d.data)
	}
	for _, delay := range delays {
		if delay == 0 {
			n.deliver(to, d)
			continue
		}
		time.AfterFunc(delay, func() {
			n.mu.Lock()
			defer n.mu.Unlock()
			n.deliver(to, d)
		})
	}
	return len(b), nil
}

// Close ends a blocked read.
func (c *Conn) Close() error {
	n := c.network
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.conns[c.addr] != c {
		return net.ErrClosed
	}
	delete(n.conns, c.addr)
	close(c.inbox)
	return nil
}
