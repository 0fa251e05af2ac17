package capture

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"sync"
	"time"

	"acdream/internal/protocol/wire"
)

// Recorder writes datagrams as JSON lines, each at once so that a crash loses
// none. It is safe for concurrent use.
type Recorder struct {
	mu      sync.Mutex
	out     *json.Encoder
	started time.Time
	err     error
}

// NewRecorder returns a Recorder that writes to w.
func NewRecorder(w io.Writer) *Recorder { return &Recorder{out: json.NewEncoder(w)} }

// Record writes a datagram, less any password. After a failure it does nothing,
// and only that first call returns the error.
func (r *Recorder) Record(now time.Time, direction Direction, d wire.Datagram) error {
	data := d.Data
	if direction == FromClient {
		data = blankPassword(data)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.err != nil || len(data) == 0 {
		return nil
	}
	if r.started.IsZero() {
		r.started = now
	}
	seconds := now.Sub(r.started).Round(time.Microsecond).Seconds()
	if err := r.out.Encode(line{seconds, direction, d.Port, len(data), hex.EncodeToString(data)}); err != nil {
		r.err = fmt.Errorf("the capture is cut short: %w", err)
	}
	return r.err
}

// blankPassword encodes a LoginRequest anew, so that its checksum holds and not
// even the password's length is kept.
func blankPassword(datagram []byte) []byte {
	var p wire.Packet
	if err := p.Decode(datagram); err != nil {
		return nil
	}
	if !p.Flags.Has(wire.FlagLoginRequest) {
		return datagram
	}
	p.Login.Password = wire.Password{}
	return p.Encode()
}
