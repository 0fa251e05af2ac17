package wire

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/netip"
	"strconv"
	"strings"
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

// Socket is a client's way to both of one server's ports. One goroutine may
// read while another writes or closes.
type Socket struct {
	conn  Conn
	ports [2]netip.AddrPort
}

// NewSocket takes over conn, to reach the server whose first port is given.
func NewSocket(conn Conn, server netip.AddrPort) *Socket {
	ip, port := server.Addr().Unmap(), server.Port()
	return &Socket{conn, [2]netip.AddrPort{netip.AddrPortFrom(ip, port), netip.AddrPortFrom(ip, port+1)}}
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

// Dial looks a server up and opens a socket to it, on a port of its own.
func Dial(ctx context.Context, server string) (*Socket, error) {
	host, port, err := ParseServer(server)
	if err != nil {
		return nil, err
	}
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip4", host)
	if err != nil {
		return nil, fmt.Errorf("cannot find the server: %w", err)
	}
	var local net.UDPAddr
	if ips[0].IsLoopback() {
		local.IP = net.IPv4(127, 0, 0, 1) // spares the player a firewall prompt
	}
	conn, err := net.ListenUDP("udp4", &local)
	if err != nil {
		return nil, fmt.Errorf("cannot open a socket: %w", err)
	}
	_ = conn.SetReadBuffer(readBufferBytes) // a smaller one only costs resends
	return NewSocket(conn, netip.AddrPortFrom(ips[0], port)), nil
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
		for port, addr := range s.ports {
			if err == nil && from == addr {
				return Datagram{Port(port), buf[:n]}, nil
			}
		}
	}
}

// Write sends a datagram.
func (s *Socket) Write(d Datagram) error {
	_, err := s.conn.WriteToUDPAddrPort(d.Data, s.ports[d.Port])
	return err
}

// Close ends a blocked Read. It may be called again.
func (s *Socket) Close() { _ = s.conn.Close() }
