package live

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"time"

	"acdream/actors"
)

// poorLink is a socket that delays and loses datagrams, both ways.
type poorLink struct {
	actors.Conn
	delay  time.Duration
	loss   float64
	inbox  chan arrival
	closed chan struct{}

	mu     sync.Mutex
	random *rand.Rand
}

type arrival struct {
	from netip.AddrPort
	data []byte
}

func newPoorLink(conn actors.Conn, roundTrip time.Duration, loss float64) actors.Conn {
	if roundTrip == 0 && loss == 0 {
		return conn
	}
	l := &poorLink{
		Conn: conn, delay: roundTrip / 2, loss: loss,
		inbox: make(chan arrival), closed: make(chan struct{}), random: rand.New(rand.NewPCG(1, 0)),
	}
	go l.receive()
	return l
}

// pass runs deliver after the delay, unless its datagram is lost.
func (l *poorLink) pass(deliver func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.random.Float64() >= l.loss {
		time.AfterFunc(l.delay, deliver)
	}
}

func (l *poorLink) receive() {
	defer close(l.closed)
	buf := make([]byte, 2048)
	for {
		n, from, err := l.Conn.ReadFromUDPAddrPort(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			continue
		}
		a := arrival{from, bytes.Clone(buf[:n])}
		l.pass(func() {
			select {
			case l.inbox <- a:
			case <-l.closed:
			}
		})
	}
}

func (l *poorLink) ReadFromUDPAddrPort(b []byte) (int, netip.AddrPort, error) {
	select {
	case a := <-l.inbox:
		return copy(b, a.data), a.from, nil
	case <-l.closed:
		return 0, netip.AddrPort{}, net.ErrClosed
	}
}

func (l *poorLink) WriteToUDPAddrPort(b []byte, to netip.AddrPort) (int, error) {
	data := bytes.Clone(b)
	l.pass(func() { _, _ = l.Conn.WriteToUDPAddrPort(data, to) }) // one that cannot leave is lost
	return len(b), nil
}

// Close lets what is on its way leave first, as a Disconnect would have.
func (l *poorLink) Close() error {
	time.Sleep(l.delay + time.Millisecond)
	return l.Conn.Close()
}
