// Package capture records a session's datagrams, and decodes recordings: our own
// JSON lines, or a sniffer's pcap or pcapng.
package capture

import (
	"bufio"
	"io"
	"iter"
	"net/netip"
)

// Direction says who sent a datagram.
type Direction string

// The two directions, as the JSON lines spell them.
const (
	FromClient Direction = "c2s"
	FromServer Direction = "s2c"
)

// Record is one datagram of a capture.
type Record struct {
	Seconds   float64 // since the capture began
	Direction Direction
	// Client tells apart the sessions of a sniffer's capture.
	Client netip.AddrPort
	Data   []byte
}

// Read yields a capture's records, in any of the formats. An error is the last
// thing yielded, so all that precedes a damaged part is still had.
func Read(r io.Reader) iter.Seq2[Record, error] {
	buffered := bufio.NewReader(r)
	magic, _ := buffered.Peek(4) // a read error comes up again below
	switch string(magic) {
	case "\xd4\xc3\xb2\xa1", "\xa1\xb2\xc3\xd4", "\x4d\x3c\xb2\xa1", "\xa1\xb2\x3c\x4d":
		return readFrames(buffered, openPcap)
	case "\n\r\r\n":
		return readFrames(buffered, openPcapng)
	}
	return readLines(buffered)
}
