package msg

import (
	"bytes"
	"errors"
	"reflect"
	"strings"
	"testing"

	"acdream/dat"
	"acdream/internal/protocol/prop"
)

func encode(tb testing.TB, m Message) []byte {
	tb.Helper()
	data, err := Encode(m)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// blank returns a zero message of a kind, in its envelope, and who sends it.
func blank(k kind) (Message, space) {
	m := k.make()
	if room, ok := m.(*RoomMessage); ok {
		room.Kind = RoomLine
	}
	switch k.space {
	case inEvent:
		return &Event{Body: m}, fromServer
	case inAction:
		return &Action{Body: m}, fromClient
	}
	return m, k.space
}

func blanks() map[Message]space {
	all := map[Message]space{}
	for _, k := range kindByTag {
		if k.name != "Event" && k.name != "Action" {
			m, from := blank(k)
			all[m] = from
		}
	}
	return all
}

func TestEveryKindIsReadAsWritten(t *testing.T) {
	for m, from := range blanks() {
		data := encode(t, m)
		got, err := decode(data, from)
		if err != nil || Name(got) != Name(m) || !bytes.Equal(encode(t, got), data) {
			t.Errorf("%s came back as %+v, %v", Name(m), got, err)
		}
	}
}

func TestNoTwoKindsShareANumberOrAType(t *testing.T) {
	if len(kindByTag) != len(allKinds) || len(kindByType) != len(allKinds) {
		t.Errorf("%d kinds have %d numbers and %d types", len(allKinds), len(kindByTag), len(kindByType))
	}
}

func TestIterationsKeepTheirGaps(t *testing.T) {
	held := &dat.Iteration{Total: 6, Runs: []dat.IterationRun{{Run: -5, First: 1}, {Run: 9}}}
	if got, want := iterationsOf(CellDat(), held), (Iterations{CellDat(), 6, []int32{-5, 1, 9}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOptionsAreFoundInEitherWord(t *testing.T) {
	options := Options{Options1: 0x3}
	options.Set(prop.OptionAutoRepeat, false)
	options.Set(prop.OptionCraftChance, true)
	options.Set(prop.OptionHearGeneral, true)
	if options.Options1 != 0x80000001 || options.Options2 != 0x100 {
		t.Errorf("got %#x and %#x", options.Options1, options.Options2)
	}
	if options.On(prop.OptionAutoRepeat) || !options.On(prop.OptionCraftChance) || !options.On(prop.OptionHearGeneral) {
		t.Errorf("%+v does not read as it was set", options)
	}
}

func TestTextIsAsymmetric(t *testing.T) {
	fromACE := encode(t, &SystemText{Text: "café €☃"})
	if want := "\x07\x00caf\xe9 \x80?\x00\x00\x00"; string(fromACE[4:16]) != want {
		t.Errorf("the server wrote %q, want %q", fromACE[4:16], want)
	}
	if m, _ := DecodeServer(fromACE); m.(*SystemText).Text != "café €?" {
		t.Errorf("read %+v", m)
	}

	// Five characters in six bytes: the padding goes by the characters.
	tell := &Action{Body: &TellName{Text: "café😀", Name: "Bo"}}
	toACE := encode(t, tell)
	if want := "\x05\x00caf\xc3\xa9?\x00\x02\x00Bo"; string(toACE[12:]) != want {
		t.Errorf("the client wrote %q, want %q", toACE[12:], want)
	}
	if m, _ := DecodeClient(toACE); *Body(m).(*TellName) != (TellName{"café?", "Bo"}) {
		t.Errorf("read %+v", Body(m))
	}
}

func TestLongRoomTextSurvivesALostHighByte(t *testing.T) {
	text := strings.Repeat("é", 300)
	data := encode(t, &RoomMessage{Kind: RoomLine, Said: Said{Text: text, SenderGUID: 7}})
	data[len(data)-roomTailBytes-2*300-2] = 0x80
	m, err := DecodeServer(data)
	if err != nil || m.(*RoomMessage).Said != (Said{Text: text, SenderGUID: 7}) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestWindowSettingsOfAnotherClientAreSkipped(t *testing.T) {
	want := &PlayerDescription{
		Options:   Options{Flags: HasWindows, Windows: []byte("not in retail's form")},
		Inventory: []Carried{{GUID: 0x80000001}},
		Equipped:  []Worn{{Equipment{0x80000002, 4}, 0}},
	}
	m, err := DecodeServer(encode(t, &Event{Body: want}))
	if err != nil || !reflect.DeepEqual(Body(m), want) {
		t.Errorf("got %+v, %v", m, err)
	}
}

func TestUnknownIsToldFromMalformed(t *testing.T) {
	for _, c := range []struct {
		data string
		want error
		says string
	}{
		{"\x34\x12\x00\x00", ErrUnknown, "server opcode 0x1234"},
		{"\xb0\xf7\x00\x00AAAABBBB\xff\x0f\x00\x00", ErrUnknown, "game event 0x0FFF"},
		{"\x45\xf7", ErrMalformed, "4 bytes wanted, 2 left"},
		{"\x45\xf7\x00\x00AAAA", ErrMalformed, "CreateObject"},
		{"\x58\xf6\x00\x00AAAA\xff\xff\xff\x7f", ErrMalformed, "a count of 2147483647"},
	} {
		_, err := DecodeServer([]byte(c.data))
		if !errors.Is(err, c.want) || !strings.Contains(err.Error(), c.says) {
			t.Errorf("%q: got %v, want %v naming %q", c.data, err, c.want, c.says)
		}
	}
}

func TestEncodeRefusesWhatCannotBeSent(t *testing.T) {
	for _, m := range []Message{
		&Talk{Text: "not in an Action"},
		&Action{},
		&SystemText{Text: strings.Repeat("x", 1<<16)},
		&ObjDescEvent{ObjDesc: ObjDesc{Parts: make([]PartSwap, 256)}},
	} {
		if _, err := Encode(m); err == nil {
			t.Errorf("%s was encoded", Name(m))
		}
	}
}

func TestStampsWrap(t *testing.T) {
	for _, c := range []struct {
		b, a  Stamp
		newer bool
	}{{1, 0, true}, {0, 1, false}, {5, 5, false}, {0, 0xFFFF, true}, {0x7FFF, 0, true}, {0x8000, 0, false}, {0, 0x8000, true}} {
		if c.b.NewerThan(c.a) != c.newer {
			t.Errorf("%d newer than %d: want %v", c.b, c.a, c.newer)
		}
	}
}

// withOnes replaces a message's body with words of 1, which fill its lists and
// optional parts.
func withOnes(data []byte, m Message) []byte {
	head := 4
	switch m.(type) {
	case *Event:
		head = 16
	case *Action:
		head = 12
	}
	return append(data[:head], bytes.Repeat([]byte{1, 0, 0, 0}, 128)...)
}

func FuzzDecode(f *testing.F) {
	for m, from := range blanks() {
		f.Add(encode(f, m), from == fromClient)
		f.Add(withOnes(encode(f, m), m), from == fromClient)
	}
	f.Fuzz(func(t *testing.T, data []byte, client bool) {
		from := fromServer
		if client {
			from = fromClient
		}
		m, err := decode(data, from)
		if err != nil {
			if errors.Is(err, ErrUnknown) == errors.Is(err, ErrMalformed) {
				t.Fatalf("neither unknown nor malformed: %v", err)
			}
			return
		}
		if written, err := Encode(m); err == nil {
			if _, err := decode(written, from); err != nil {
				t.Fatalf("cannot read our own %s: %v", Name(m), err)
			}
		}
	})
}
