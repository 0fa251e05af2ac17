package wire

import (
	"testing"
	"time"

	"acdream/internal/protocol/msg"
)

// BenchmarkInbound is all that the receiver does with a packet: checksum, key,
// order, and decoding the two messages in it, a line of speech and a move.
func BenchmarkInbound(b *testing.B) {
	const packets = 10_000
	now := time.Unix(1e9, 0)
	speech := &msg.Speech{}
	speech.Text, speech.Sender = "Has anyone seen the lifestone?", "Traveller"
	sender := NewSender(11, testSeed)
	datagrams := [][]byte{sender.Seal(now, Packet{Flags: FlagConnectRequest, Connect: ConnectRequest{ServerSeed: testSeed}})}
	for sequence := uint32(0); len(datagrams) < packets; {
		var p Packet
		for _, m := range []msg.Message{speech, &msg.UpdatePosition{}} {
			data, err := msg.Encode(m)
			if err != nil {
				b.Fatal(err)
			}
			p.Fragments = append(p.Fragments, Message{Sequence: sequence, Data: data}.Split()...)
			sequence++
		}
		datagrams = append(datagrams, sender.Seal(now, p))
	}

	var in Inbound
	for i := 0; b.Loop(); i++ {
		if i%packets == 0 {
			in = Inbound{}
		}
		if err := in.Receive(now, SecondPort, datagrams[i%packets]); err != nil {
			b.Fatal(err)
		}
		for m, ok := in.Next(); ok; m, ok = in.Next() {
			if _, err := msg.DecodeServer(m.Data); err != nil {
				b.Fatal(err)
			}
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "packets/s")
}
