package receiver

import (
	"bytes"
	"sync"
	"sync/atomic"

	"acdream/internal/protocol/wire"
	"acdream/telemetry"
)

// backlog is how many datagrams may wait for the actor. More are dropped, as
// the network might have, and the link asks for them again.
const backlog = 1024

// reader is the goroutine that blocks on a socket. It lasts as long as the
// socket does, since only closing that can interrupt it.
type reader struct {
	socket    *wire.Socket
	datagrams chan wire.Datagram
	announced atomic.Bool // a call to announce is yet to be acted on
	running   sync.WaitGroup
}

func startReader(socket *wire.Socket, overflowed *telemetry.Counter, announce func()) *reader {
	r := &reader{socket: socket, datagrams: make(chan wire.Datagram, backlog)}
	r.running.Go(func() {
		buf := make([]byte, wire.MaxDatagram)
		for {
			d, err := socket.Read(buf)
			if err != nil {
				return
			}
			d.Data = bytes.Clone(d.Data)
			select {
			case r.datagrams <- d:
			default:
				overflowed.Add(1)
			}
			if !r.announced.Swap(true) {
				announce()
			}
		}
	})
	return r
}

// waiting yields the datagrams that have arrived. Later ones are announced.
func (r *reader) waiting(yield func(wire.Datagram) bool) {
	r.announced.Store(false)
	for range len(r.datagrams) {
		if !yield(<-r.datagrams) {
			return
		}
	}
}

// stop closes the socket and waits for the goroutine. It is safe on nil.
func (r *reader) stop() {
	if r != nil {
		r.socket.Close()
		r.running.Wait()
	}
}
