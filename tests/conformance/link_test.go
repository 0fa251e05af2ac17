package conformance

import (
	"bytes"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/wire"
)

// datagramHex is bytes that a vector spells in hex.
type datagramHex []byte

func (h *datagramHex) UnmarshalText(text []byte) (err error) {
	*h, err = hex.AppendDecode(nil, text)
	return err
}

func TestKeyStreamsAndHashes(t *testing.T) {
	v := vectorJSON[struct {
		Isaac []struct {
			Seed uint32
			Keys []uint32
		}
		Hash32 []struct {
			Hex  datagramHex
			Hash uint32
		}
	}](t, "net/primitives.json")
	if len(v.Isaac) == 0 || len(v.Hash32) == 0 {
		t.Fatal("no cases")
	}
	for _, c := range v.Isaac {
		stream := wire.NewKeyStream(c.Seed)
		for i, want := range c.Keys {
			if got := stream.Next(); got != want {
				t.Fatalf("seed %d, key %d: got %#x, want %#x", c.Seed, i, got, want)
			}
		}
	}
	for _, c := range v.Hash32 {
		if got := wire.Hash32(c.Hex); got != c.Hash {
			t.Errorf("Hash32(%x) = %#x, want %#x", c.Hex, got, c.Hash)
		}
	}
}

// packetFields are a header and its optional headers, as the vectors name them.
type packetFields struct {
	Sequence            uint32
	Flags               wire.Flags
	ID, Time, Iteration uint16
	Ack                 uint32
	NAK, Reject         []uint32
	Cookie              string
	TimeSync            float64
	EchoRequest         float32
	Flow                [2]uint32
}

func (want packetFields) check(t *testing.T, p *wire.Packet) {
	t.Helper()
	got := packetFields{
		p.Sequence, p.Flags, p.ID, p.Time, p.Iteration, p.Ack, p.NAK, p.Reject, "", p.TimeSync, p.EchoRequest,
		[2]uint32{p.Flow.Bytes, uint32(p.Flow.Interval)},
	}
	if p.Flags.Has(wire.FlagConnectResponse) {
		got.Cookie = fmt.Sprintf("%016x", p.Cookie)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

// checkEncoding asks for the very bytes back. A login has fields that we do not keep.
func checkEncoding(t *testing.T, p *wire.Packet, want []byte) {
	t.Helper()
	if got := p.Encode(); !bytes.Equal(got, want) && !p.Flags.Has(wire.FlagLoginRequest) {
		t.Errorf("encoded as %x, want %x", got, want)
	}
}

type clientDatagram struct {
	Name       string
	ClientSeed uint32
	Hex        datagramHex
	ACE        struct {
		packetFields
		ChecksumOK bool
		Login      struct{ Version, Account, Password string }
		Fragments  []struct {
			Sequence, ID        uint32
			Index, Count, Queue uint16
			Hex                 datagramHex
		}
	}
}

func TestClientDatagramsAreJudgedAsACEDoes(t *testing.T) {
	for _, c := range vectorLines[clientDatagram](t, "net/client-datagrams.jsonl") {
		t.Run(c.Name, func(t *testing.T) {
			var p wire.Packet
			sound := p.Decode(c.Hex) == nil && !p.Flags.Has(wire.ServerOnly) &&
				wire.NewClientStream(c.ClientSeed).Receive(linkEpoch(), &p) == nil
			if sound != c.ACE.ChecksumOK || sound == strings.HasPrefix(c.Name, "BAD") {
				t.Fatalf("accepted: %v", sound)
			}
			if !sound {
				return
			}
			c.ACE.check(t, &p)
			checkEncoding(t, &p, c.Hex)
			if got, want := p.Login, c.ACE.Login; got.Version != want.Version || got.Account != want.Account || got.Password.Reveal() != want.Password {
				t.Errorf("login %+v, want %+v", got, want)
			}
			var want []wire.Fragment
			for _, f := range c.ACE.Fragments {
				want = append(want, wire.Fragment{Sequence: f.Sequence, ID: f.ID, Index: f.Index, Count: f.Count, Queue: f.Queue, Data: f.Hex})
			}
			if diff := cmp.Diff(want, p.Fragments); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestSniffedCapture(t *testing.T) {
	type sniffed struct {
		Dir           capture.Direction
		Sequence, Key uint32
		Flags         wire.Flags
		Fragments     [][5]int
	}
	want := vectorLines[sniffed](t, "net/real-session-packets.jsonl")
	pcap := vectorBytes(t, "net/real-session.pcap")
	var got []sniffed
	for record, err := range capture.Read(bytes.NewReader(pcap)) {
		var p wire.Packet
		if err != nil || p.Decode(record.Data) != nil {
			t.Fatalf("datagram %d: %v", len(got)+1, err)
		}
		s := sniffed{Dir: record.Direction, Sequence: p.Sequence, Key: p.Key, Flags: p.Flags}
		for _, f := range p.Fragments {
			s.Fragments = append(s.Fragments, [5]int{int(f.Sequence), int(f.Index), int(f.Count), int(f.Queue), len(f.Data)})
		}
		got = append(got, s)
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}

	replayed := map[string]bool{}
	summary, err := capture.Replay(bytes.NewReader(pcap), func(d capture.Decoded) { replayed[string(d.Data)] = true })
	encrypted := slices.DeleteFunc(got, func(s sniffed) bool { return !s.Flags.Has(wire.FlagEncrypted) })
	if err != nil || summary.BadChecksums+summary.Malformed > 0 || summary.Unverified != len(encrypted) {
		t.Errorf("%+v, %v", summary, err)
	}
	for _, m := range vectorLines[struct{ Hex datagramHex }](t, "net/real-session-messages.jsonl") {
		if !replayed[string(m.Hex)] {
			t.Errorf("replay missed %.32x", m.Hex)
		}
	}
}
