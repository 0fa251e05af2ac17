package wire

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
)

const (
	defaultPort = 9000
	// readBufferBytes holds a login burst that arrives while we are not reading.
	readBufferBytes = 2 << 20
)

// Conn is an unconnected UDP socket. *net.UDPConn is one.
type Conn interface {
	ReadFromUDPAddrPort(b []byte) (int, netip.AddrPort, error)
	WriteToUDPAddrPort(b []byte, to netip.AddrPort) (int, error)
	LocalAddr() net.Addr
	Close() error
}

// ParseServer reads HOST or HOST:PORT.
func ParseServer(server string) (host string, port uint16, err error) {
	host, portText, hasPort := strings.Cut(strings.TrimSpace(server), ":")
	if host == "" || strings.ContainsAny(host+portText, ":/ ") {
		return "", 0, fmt.Errorf("server %q is not HOST or HOST:PORT, with a name or IPv4 address for the host", server)
	}
	if !hasPort {
		return host, defaultPort, nil
	}
	// The server also uses the next port up.
	n, err := strconv.ParseUint(portText, 10, 16)
	if err != nil || n == 0 || n == math.MaxUint16 {
		return "", 0, fmt.Errorf("server %q: the port must be a number from 1 to %d", server, math.MaxUint16-1)
	}
	return host, uint16(n), nil
}

// Dialer opens sockets to one server.
type Dialer struct {
	// Server is HOST or HOST:PORT.
	Server string
	// Listen, if set, takes the place of the system's UDP sockets.
	Listen func() (Conn, error)
	// Tap, if set, sees each datagram, on the goroutine that reads or writes it.
	Tap func(d Datagram, sent bool)
	// Resolver, if set, takes the place of the system's.
	Resolver Resolver
}

// Resolver looks names up. *net.Resolver is one.
type Resolver interface {
	LookupNetIP(ctx context.Context, network, host string) ([]netip.Addr, error)
}

// Dial looks the server up and opens a socket to it, on a port of its own.
func (d Dialer) Dial(ctx context.Context) (*Socket, error) {
	host, port, err := ParseServer(d.Server)
	if err != nil {
		return nil, err
	}
	ips, err := cmp.Or[Resolver](d.Resolver, net.DefaultResolver).LookupNetIP(ctx, "ip4", host)
	if err != nil {
		return nil, fmt.Errorf("cannot find the server: %w", err)
	}
	for i := range ips {
		ips[i] = ips[i].Unmap()
	}
	conn, err := d.listen(ips)
	if err != nil {
		return nil, fmt.Errorf("cannot open a socket: %w", err)
	}
	return &Socket{conn: conn, port: port, tap: d.Tap, addresses: ips}, nil
}

func (d Dialer) listen(server []netip.Addr) (Conn, error) {
	if d.Listen != nil {
		return d.Listen()
	}
	var local net.UDPAddr
	if !slices.ContainsFunc(server, func(ip netip.Addr) bool { return !ip.IsLoopback() }) {
		local.IP = net.IPv4(127, 0, 0, 1) // spares the player a firewall prompt
	}
	conn, err := net.ListenUDP("udp4", &local)
	if err != nil {
		return nil, err
	}
	_ = conn.SetReadBuffer(readBufferBytes) // a smaller one only costs resends
	return conn, nil
}

// Socket is a client's way to both of one server's ports. One goroutine may
// read while another writes or closes.
//
// A name may have several addresses. Each datagram goes to the next of them,
// until one answers and so becomes the only one.
type Socket struct {
	conn Conn
	port uint16 // the first
	tap  func(d Datagram, sent bool)

	mu        sync.Mutex
	addresses []netip.Addr
	written   int
}

// Read blocks until the server sends a datagram, or the socket is closed. The
// datagram's data is the start of buf.
func (s *Socket) Read(buf []byte) (Datagram, error) {
	for {
		n, from, err := s.conn.ReadFromUDPAddrPort(buf)
		if errors.Is(err, net.ErrClosed) {
			return Datagram{}, err
		}
		// Other errors concern one datagram: Windows reports an oversized one so.
		if port := from.Port() - s.port; err == nil && port <= uint16(SecondPort) && s.settleOn(from.Addr()) {
			d := Datagram{Port(port), buf[:n]}
			s.show(d, false)
			return d, nil
		}
	}
}

// settleOn reports whether an address is the server's, and then forgets the others.
func (s *Socket) settleOn(address netip.Addr) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.Index(s.addresses, address)
	if i >= 0 {
		s.addresses = s.addresses[i : i+1]
	}
	return i >= 0
}

func (s *Socket) nextAddress() netip.Addr {
	s.mu.Lock()
	defer s.mu.Unlock()
	address := s.addresses[s.written%len(s.addresses)]
	s.written++
	return address
}

// Write sends a datagram.
func (s *Socket) Write(d Datagram) error {
	s.show(d, true)
	_, err := s.conn.WriteToUDPAddrPort(d.Data, netip.AddrPortFrom(s.nextAddress(), s.port+uint16(d.Port)))
	return err
}

// Close ends a blocked Read. It may be called again.
func (s *Socket) Close() { _ = s.conn.Close() }

func (s *Socket) show(d Datagram, sent bool) {
	if s.tap != nil {
		s.tap(d, sent)
	}
}
