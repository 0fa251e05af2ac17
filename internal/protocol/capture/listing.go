package capture

import (
	"encoding/hex"
	"encoding/json"
	"fmt"

	"acdream/internal/protocol/msg"
)

// Listing is a message as `replay --messages` shows it: with its fields, or
// else with its bytes and the reason.
type Listing struct {
	Seconds   float64         `json:"t"`
	Direction Direction       `json:"dir"`
	Sequence  uint32          `json:"sequence"`
	Name      string          `json:"name,omitempty"`
	Fields    json.RawMessage `json:"fields,omitempty"`
	Error     string          `json:"error,omitempty"`
	Hex       string          `json:"data,omitempty"`
}

// Listing returns the message for showing.
func (d Decoded) Listing() Listing {
	l := Listing{Seconds: d.Seconds, Direction: d.Direction, Sequence: d.Sequence}
	err := d.Err
	if err == nil {
		l.Name = msg.Name(d.Body)
		l.Fields, err = json.Marshal(msg.Body(d.Body)) // fails on a NaN
	}
	if err != nil {
		l.Error = err.Error()
		l.Hex = hex.EncodeToString(d.Data)
	}
	return l
}

// String is the summary in words.
func (s Summary) String() string {
	return fmt.Sprintf("%d datagrams: %d with a bad checksum, %d unverified\n%d messages: %d unknown, %d malformed\n%d objects",
		s.Datagrams, s.BadChecksums, s.Unverified, s.Messages, s.Unknown, s.Malformed, s.Objects)
}
