package capture

import (
	"errors"
	"io"
	"net/netip"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

// keyLookahead is how many packets in a row a sniffer may have missed.
const keyLookahead = 4096

// ErrEmpty is for a capture with nothing of the game's in it.
var ErrEmpty = errors.New("it holds no datagram of Asheron's Call")

// Summary counts what a capture holds, in both directions.
type Summary struct {
	Datagrams int `json:"datagrams"`
	// BadChecksums includes datagrams that do not parse. All are left out below.
	BadChecksums int `json:"bad_checksums"`
	// Unverified datagrams are encrypted, with no handshake before them.
	Unverified int `json:"unverified"`
	// Messages counts each whole message once, unknown and malformed ones too.
	Messages  int `json:"messages"`
	Unknown   int `json:"unknown"`
	Malformed int `json:"malformed"`
	// Objects counts the different objects that the server created.
	Objects int `json:"objects"`
}

// Decoded is a message of a capture.
type Decoded struct {
	Seconds   float64
	Direction Direction
	wire.Message
	Body msg.Message // nil with an Err
	Err  error
}

// Replay decodes a capture, calling visit with each message as it becomes
// whole. With an error, the summary covers all before the damage.
func Replay(r io.Reader, visit func(Decoded)) (Summary, error) {
	p := player{visit: visit, flows: map[flowKey]*flow{}, objects: map[msg.GUID]bool{}}
	for record, err := range Read(r) {
		if err != nil {
			return p.Summary, err
		}
		p.play(record)
	}
	if p.Datagrams == 0 {
		return p.Summary, ErrEmpty
	}
	return p.Summary, nil
}

type player struct {
	Summary
	visit   func(Decoded)
	flows   map[flowKey]*flow
	objects map[msg.GUID]bool
}

type flowKey struct {
	client    netip.AddrPort
	direction Direction
}

func (p *player) play(r Record) {
	p.Datagrams++
	var packet wire.Packet
	if err := packet.Decode(r.Data); err != nil {
		p.BadChecksums++
		return
	}
	f := p.flow(flowKey{r.Client, r.Direction})
	switch encrypted := packet.Flags.Has(wire.FlagEncrypted); {
	case encrypted && f.stream == nil:
		p.Unverified++
	case encrypted && !f.hasKey(packet.Key), !encrypted && packet.Key != 0:
		p.BadChecksums++
		return
	}
	if packet.Flags.Has(wire.FlagConnectRequest) && packet.Connect != f.handshake {
		p.flows[flowKey{r.Client, FromServer}] = newFlow(packet.Connect, packet.Connect.ServerSeed)
		p.flows[flowKey{r.Client, FromClient}] = newFlow(packet.Connect, packet.Connect.ClientSeed)
	}
	for _, fragment := range packet.Fragments {
		if m, whole := f.add(fragment); whole {
			p.decode(Decoded{Seconds: r.Seconds, Direction: r.Direction, Message: m})
		}
	}
}

func (p *player) flow(key flowKey) *flow {
	if p.flows[key] == nil {
		p.flows[key] = &flow{seen: map[uint32]bool{}}
	}
	return p.flows[key]
}

func (p *player) decode(d Decoded) {
	decode := msg.DecodeServer
	if d.Direction == FromClient {
		decode = msg.DecodeClient
	}
	d.Body, d.Err = decode(d.Data)
	p.Messages++
	switch {
	case errors.Is(d.Err, msg.ErrUnknown):
		p.Unknown++
	case d.Err != nil:
		p.Malformed++
	}
	if created, ok := d.Body.(*msg.CreateObject); ok {
		p.objects[created.GUID] = true
		p.Objects = len(p.objects)
	}
	p.visit(d)
}

// flow is one direction of one connection. Unlike a live link it may start in
// the middle and have holes, so it waits for nothing and lets keys repeat.
type flow struct {
	handshake wire.ConnectRequest
	stream    *wire.KeyStream // nil without a handshake
	keys      map[uint32]int  // each drawn key's place in the stream
	drawn     int
	furthest  int

	fragments wire.Reassembler
	seen      map[uint32]bool // whole messages, by number
}

func newFlow(handshake wire.ConnectRequest, seed uint32) *flow {
	return &flow{handshake: handshake, stream: wire.NewKeyStream(seed), keys: map[uint32]int{}, seen: map[uint32]bool{}}
}

func (f *flow) hasKey(key uint32) bool {
	for {
		if place, ok := f.keys[key]; ok {
			f.furthest = max(f.furthest, place)
			return true
		}
		if f.drawn > f.furthest+keyLookahead {
			return false
		}
		f.keys[f.stream.Next()] = f.drawn
		f.drawn++
	}
}

func (f *flow) add(fragment wire.Fragment) (wire.Message, bool) {
	if f.seen[fragment.Sequence] {
		return wire.Message{}, false
	}
	m, whole := f.fragments.Add(fragment)
	f.seen[fragment.Sequence] = whole
	return m, whole
}
