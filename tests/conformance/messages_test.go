package conformance

import (
	"bytes"
	"encoding/hex"
	"errors"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

func decodeMessage(dir string, data []byte) (msg.Message, error) {
	if dir == "c2s" {
		return msg.DecodeClient(data)
	}
	return msg.DecodeServer(data)
}

// checkRewrite encodes a decoded message. The same length shows that decoding
// used the last byte; the bytes themselves may differ in the order of tables.
func checkRewrite(t *testing.T, dir string, m msg.Message, data []byte) []byte {
	t.Helper()
	written, err := msg.Encode(m)
	if err != nil {
		t.Fatal(err)
	}
	if len(written) != len(data) {
		t.Errorf("%s: wrote %d bytes, want %d\n got %x\nwant %x", msg.Name(m), len(written), len(data), written, data)
	}
	again, err := decodeMessage(dir, written)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(m, again, cmpopts.EquateEmpty(), allFields); diff != "" {
		t.Errorf("%s changed on being written and read:\n%s", msg.Name(m), diff)
	}
	return written
}

func TestMessageVectors(t *testing.T) {
	type vector struct {
		Name, Dir, Hex string
		Expect, Own    map[string]any
	}
	for _, file := range []string{"ace-messages", "real-login-messages", "real-session-messages"} {
		t.Run(file, func(t *testing.T) {
			for i, v := range vectorLines[vector](t, "net/"+file+".jsonl") {
				data, err := hex.DecodeString(v.Hex)
				if err != nil {
					t.Fatal(err)
				}
				m, err := decodeMessage(v.Dir, data)
				if errors.Is(err, msg.ErrUnknown) && v.Name == "ActionSetCharacterOptions" {
					continue // the vectors give no layout for it either
				}
				if err != nil {
					t.Errorf("line %d, %s: %v", i+1, v.Name, err)
					continue
				}
				for _, fields := range []map[string]any{v.Expect, v.Own} {
					for _, fault := range messageFaults(m, fields) {
						t.Errorf("line %d, %s: %s", i+1, v.Name, fault)
					}
				}
				checkRewrite(t, v.Dir, m, data)
			}
		})
	}
}

// retailMessages reassembles each direction of the retail client's session.
func retailMessages(t *testing.T) map[string][][]byte {
	streams := map[string]*wire.Stream{}
	whole := map[string][][]byte{}
	for _, line := range vectorLines[struct{ Dir, Data string }](t, "retail/session.jsonl") {
		datagram, err := hex.DecodeString(line.Data)
		if err != nil {
			t.Fatal(err)
		}
		var p wire.Packet
		if err := p.Decode(datagram); err != nil {
			t.Fatal(err)
		}
		if p.Flags.Has(wire.FlagConnectRequest) {
			streams["s2c"] = wire.NewServerStream(p.Connect.ServerSeed)
			streams["c2s"] = wire.NewClientStream(p.Connect.ClientSeed)
		}
		stream := streams[line.Dir]
		if stream == nil || stream.Receive(time.Time{}, &p) != nil {
			continue
		}
		for m, ok := stream.Next(); ok; m, ok = stream.Next() {
			whole[line.Dir] = append(whole[line.Dir], m.Data)
		}
	}
	return whole
}

func TestRetailMessageBodies(t *testing.T) {
	seen := map[string]int{}
	for dir, bodies := range retailMessages(t) {
		for _, data := range bodies {
			m, err := decodeMessage(dir, data)
			if errors.Is(err, msg.ErrUnknown) {
				seen[err.Error()]++
				continue
			}
			if err != nil {
				t.Fatal(err)
			}
			seen[msg.Name(m)]++
			if response, ok := m.(*msg.DDDResponse); ok {
				m = ownDDDResponse(response)
			}
			if written := checkRewrite(t, dir, m, data); dir == "c2s" && !bytes.Equal(written, data) {
				t.Errorf("%s:\n  ours %x\nretail %x", msg.Name(m), written, data)
			}
		}
	}
	t.Log(seen)
	for _, name := range []string{"CreateObject", "DDDResponse", "MoveToState", "AutonomousPosition"} {
		if seen[name] == 0 {
			t.Errorf("the session held no %s", name)
		}
	}
}

// ownDDDResponse builds the response from nothing but the totals of retail's.
func ownDDDResponse(retail *msg.DDDResponse) *msg.DDDResponse {
	ours := &msg.DDDResponse{Language: retail.Language}
	for _, set := range retail.Dats {
		ours.Dats = append(ours.Dats, msg.IterationsUpTo(set.Dat, set.Total))
	}
	return ours
}
