package login

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"strings"
	"testing"
	"time"

	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/wire"
)

func openIn(dialect wire.Dialect) (*Session, wire.Datagram) {
	now := time.Unix(0x01020304, 0)
	s := New(now, Config{Account: "ann", Password: wire.NewPassword("s3:cret"), Dialect: dialect})
	s.Opened(now, nil)
	return s, s.Flush(now)[0]
}

func TestTheLoginOfEachDialect(t *testing.T) {
	const stamp = "\x00\x00\x00\x00" + "\x04\x03\x02\x01"
	for dialect, want := range map[wire.Dialect]string{
		{Version: "c118"}: "\x04\x00c118\x00\x00" + "\x24\x00\x00\x00" + "\x02\x00\x00\x00" + stamp +
			"\x03\x00ann\x00\x00\x00" + "\x00\x00\x00\x00" + "\x08\x00\x00\x00\x07s3:cret",
		{GDLE: true}: "\x04\x001802\x00\x00" + "\x24\x00\x00\x00" + "\x01\x00\x00\x00" + stamp +
			"\x0b\x00ann:s3:cret\x00\x00\x00" + "\x00\x00\x00\x00" + "\x00\x00\x00\x00",
	} {
		_, request := openIn(dialect)
		if got := string(request.Data[wire.HeaderSize:]); got != want {
			t.Errorf("%+v: sent %q, want %q", dialect, got, want)
		}
		var file bytes.Buffer
		if err := capture.NewRecorder(&file).Record(time.Now(), capture.FromClient, request); err != nil {
			t.Fatal(err)
		}
		holds := func(text string) bool { return strings.Contains(file.String(), hex.EncodeToString([]byte(text))) }
		if !holds("ann") || holds("s3") || holds("cret") {
			t.Errorf("%+v: the capture is %s", dialect, &file)
		}
	}
}

// gdleDenial lays out a clear packet with one word.
func gdleDenial(code uint32) []byte {
	var packet []byte
	for _, word := range []uint32{0, 0x800000, 0xBADD70DD, 0, 4, code} {
		packet = binary.LittleEndian.AppendUint32(packet, word)
	}
	sum := wire.Hash32(packet[:wire.HeaderSize]) + wire.Hash32(packet[wire.HeaderSize:])
	binary.LittleEndian.PutUint32(packet[8:], sum)
	return packet
}

func TestGDLEsDenialsAreToldAndOnlyAFullServerIsTriedAgain(t *testing.T) {
	for code, want := range map[uint32]string{0: "password", 5: "full", 9: "refused"} {
		s, _ := openIn(wire.Dialect{GDLE: true})
		var in wire.Inbound
		if err := in.Receive(time.Now(), wire.FirstPort, gdleDenial(code)); err != nil {
			t.Fatal(err)
		}
		s.Hear(time.Now(), in.Report())
		if got := s.Status(); got.Phase != Failed || !strings.Contains(got.Reason, want) || got.Over() == (code == 5) {
			t.Errorf("code %d: %+v", code, got)
		}
	}
}
