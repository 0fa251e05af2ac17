package wire

import (
	"bytes"
	"testing"
	"time"
)

// FuzzInbound seals whatever decodes with a true checksum, which a fuzzer would
// never find, so that the link behind it is reached.
func FuzzInbound(f *testing.F) {
	between := []byte("\xAC\xDC")
	var seed [][]byte
	for _, p := range []Packet{
		{Flags: FlagFragments, Sequence: 3, Fragments: Message{Sequence: 1, Data: []byte("late")}.Split()},
		{Flags: FlagAck | FlagNAK, Sequence: 3, Ack: 2, NAK: []uint32{2, 9}},
		{Flags: FlagReject, Sequence: 3, Reject: []uint32{2}},
		{Flags: FlagTimeSync | FlagEchoResponse, Sequence: 4, TimeSync: 1e8},
	} {
		seed = append(seed, p.Encode())
	}
	f.Add(bytes.Join(seed, between))
	f.Fuzz(func(t *testing.T, script []byte) {
		now := time.Unix(1e9, 0)
		var in Inbound
		out, keys := NewOutbound(now, "ann", NewPassword("secret")), NewKeyStream(0)
		if err := in.Receive(now, FirstPort, (&Packet{Flags: FlagConnectRequest}).Encode()); err != nil {
			t.Fatal(err)
		}
		last := int64(-1)
		for data := range bytes.SplitSeq(script, between) {
			var p Packet
			if p.Decode(data) != nil {
				continue
			}
			p.Key = 0
			if p.Flags.Has(FlagEncrypted) {
				p.Key = keys.Next()
			}
			now = now.Add(2 * time.Second)
			_ = in.Receive(now, SecondPort, p.Encode()) // a refusal is as good an outcome
			for m, ok := in.Next(); ok; m, ok = in.Next() {
				if int64(m.Sequence) <= last {
					t.Fatalf("message %d after %d", m.Sequence, last)
				}
				last = int64(m.Sequence)
			}
			out.Hear(in.Report())
			if sent, err := out.Flush(now); err != nil {
				return
			} else if len(sent) > 2*MaxNAK {
				t.Fatalf("%+v was answered with %d datagrams", p, len(sent))
			}
		}
	})
}

// FuzzParseServer only parses, so no name is looked up.
func FuzzParseServer(f *testing.F) {
	f.Add(" 127.0.0.1:9000")
	f.Fuzz(func(t *testing.T, text string) {
		// The server also takes the port after its own.
		if host, port, err := ParseServer(text); err == nil && (host == "" || port == 0 || port+1 == 0) {
			t.Errorf("%q gave %q and %d", text, host, port)
		}
	})
}
