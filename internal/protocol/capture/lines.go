package capture

import (
	"bufio"
	"bytes"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"acdream/internal/protocol/wire"
)

// line is a datagram in the JSON-lines format.
type line struct {
	Seconds   float64   `json:"t"`
	Direction Direction `json:"dir"`
	Port      wire.Port `json:"pair"`
	Length    int       `json:"len"`
	Hex       string    `json:"data"`
}

func readLines(r io.Reader) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		lines := bufio.NewScanner(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
		number := 1
		for ; lines.Scan(); number++ {
			if len(bytes.TrimSpace(lines.Bytes())) == 0 {
				continue
			}
			record, err := parseLine(lines.Bytes())
			if err != nil {
				err = fmt.Errorf("line %d: %w", number, err)
			}
			if !yield(record, err) || err != nil {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield(Record{}, fmt.Errorf("line %d is too long to hold a datagram; this may not be a capture", number))
		} else if err != nil {
			yield(Record{}, fmt.Errorf("line %d: %w", number, err))
		}
	}
}

func parseLine(text []byte) (Record, error) {
	var l line
	if json.Unmarshal(text, &l) != nil {
		return Record{}, errors.New(`not a pcap, a pcapng or one JSON object a line, as in {"t": 0.5, "dir": "s2c", "data": "HEX"}`)
	}
	data, err := hex.DecodeString(l.Hex)
	switch {
	case l.Direction != FromClient && l.Direction != FromServer:
		return Record{}, fmt.Errorf(`"dir" is %q, not %q or %q`, l.Direction, FromClient, FromServer)
	case err != nil:
		return Record{}, errors.New(`"data" is not hex, with two digits for each byte`)
	case len(data) == 0:
		return Record{}, errors.New(`"data" is missing`)
	case l.Length != 0 && l.Length != len(data):
		return Record{}, fmt.Errorf(`"len" is %d, but "data" holds %d bytes`, l.Length, len(data))
	}
	return Record{Seconds: l.Seconds, Direction: l.Direction, Data: data}, nil
}
