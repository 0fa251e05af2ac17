package conformance

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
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

// decodeHex returns the message of a line of the vectors, or nil if the line has no bytes.
func decodeHex(t *testing.T, dir, text string) msg.Message {
	t.Helper()
	data, err := hex.DecodeString(text)
	if err != nil {
		t.Fatal(err)
	}
	if len(data) == 0 {
		return nil
	}
	m, err := decodeMessage(dir, data)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// checkRewrite encodes a decoded message. The same length shows that decoding
// used the last byte; the bytes themselves may differ in the order of tables.
func checkRewrite(t *testing.T, dir string, m msg.Message, data []byte) {
	t.Helper()
	written, err := msg.Encode(m)
	if err != nil {
		t.Fatal(err)
	}
	data = withTail(m, data, len(written))
	if len(written) != len(data) || dir == "c2s" && !hasTables(m) && !bytes.Equal(written, data) {
		t.Errorf("%s was written otherwise:\n got %x\nwant %x", msg.Name(m), written, data)
	}
	again, err := decodeMessage(dir, written)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(m, again, cmpopts.EquateEmpty(), allFields); diff != "" {
		t.Errorf("%s changed on being written and read:\n%s", msg.Name(m), diff)
	}
}

// withTail adds, as zeros, the last fields that a client may leave out. We send
// them always, as retail does.
func withTail(m msg.Message, data []byte, length int) []byte {
	switch msg.Body(m).(type) {
	case *msg.Buy, *msg.AcceptTrade, *msg.LogOff, *msg.DDDResponse, *msg.CreateCharacter:
		return slices.Concat(data, make([]byte, max(0, length-len(data))))
	}
	return data
}

// hasTables reports whether a client's message holds a table, whose order is the sender's choice.
func hasTables(m msg.Message) bool {
	options, ok := msg.Body(m).(*msg.SaveOptions)
	return ok && options.Flags&msg.HasComponents != 0
}

// A messageVector is bytes that our encoder did not write, and what they say.
type messageVector struct {
	Name, Dir, Hex string
	Queue          uint16
	Expect, Own    map[string]any
}

// check returns the decoded message, or nil.
func (v messageVector) check(t *testing.T, where string, fields fieldCheck) msg.Message {
	t.Helper()
	if v.Dir == "" && strings.HasPrefix(v.Name, "Action") {
		v.Dir = "c2s"
	}
	data, err := hex.DecodeString(strings.Join(strings.Fields(v.Hex), ""))
	if err != nil {
		t.Fatalf("%s: %v", where, err)
	}
	m, err := decodeMessage(v.Dir, data)
	if err != nil {
		t.Errorf("%s, %s: %v", where, v.Name, err)
		return nil
	}
	if msg.Name(m) != ourName(v.Name) {
		t.Errorf("%s: %s was read as %s, want %s", where, v.Name, msg.Name(m), ourName(v.Name))
		return nil
	}
	if v.Queue != 0 && v.Queue != msg.Queue(m) {
		t.Errorf("%s, %s: queue %d, want %d", where, v.Name, msg.Queue(m), v.Queue)
	}
	for _, fault := range slices.Concat(fields.faults(m, v.Expect), fields.faults(m, v.Own)) {
		t.Errorf("%s, %s: %s", where, v.Name, fault)
	}
	checkRewrite(t, v.Dir, m, data)
	return m
}

// knownKinds finds the name of every kind of message by offering each type number.
func knownKinds() map[string]bool {
	names := map[string]bool{}
	for _, space := range []struct{ dir, envelope string }{
		{"s2c", ""}, {"c2s", ""}, {"s2c", "\xb0\xf7\x00\x00AAAABBBB"}, {"c2s", "\xb1\xf7\x00\x00AAAA"},
	} {
		for number := range uint32(1 << 16) {
			m, err := decodeMessage(space.dir, binary.LittleEndian.AppendUint32([]byte(space.envelope), number))
			if err == nil {
				names[msg.Name(m)] = true
			} else if errors.Is(err, msg.ErrMalformed) {
				name, _, _ := strings.Cut(err.Error(), ":")
				names[name] = true
			}
		}
	}
	delete(names, "Event")
	delete(names, "Action")
	return names
}

func TestEveryFieldOfEveryMessageAgreesWithOthersBytes(t *testing.T) {
	fields := fieldCheck{checked: map[string]bool{}}
	types := map[string]reflect.Type{}
	sources := map[string][]messageVector{"laid out from the spec": laidOutMessages(t)}
	for _, file := range []string{
		"net/ace-messages", "net/real-login-messages", "net/real-session-messages",
		"play/ace-messages", "play/ace-actions", "play/real-messages",
	} {
		sources[file] = vectorLines[messageVector](t, file+".jsonl")
	}
	for source, vectors := range sources {
		for i, v := range vectors {
			if m := v.check(t, fmt.Sprintf("%s, line %d", source, i+1), fields); m != nil {
				types[msg.Name(m)] = reflect.TypeOf(msg.Body(m))
			}
		}
	}

	unchecked := map[string]bool{}
	for _, kind := range slices.Sorted(maps.Keys(knownKinds())) {
		if types[kind] == nil {
			t.Errorf("no bytes check %s: lay it out in laidout_test.go", kind)
			continue
		}
		for _, name := range leafFields(types[kind], kind) {
			if !fields.checked[name] {
				unchecked[name] = true
			}
		}
	}
	if len(unchecked) > 0 {
		t.Errorf("no bytes check these fields: %v", slices.Sorted(maps.Keys(unchecked)))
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
			if err != nil {
				t.Fatal(err)
			}
			seen[msg.Name(m)]++
			if response, ok := m.(*msg.DDDResponse); ok {
				m = ownDDDResponse(response)
			}
			checkRewrite(t, dir, m, data)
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
