package capture

import (
	"bytes"
	"encoding/hex"
	"errors"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/gopacket/gopacket"
	"github.com/gopacket/gopacket/layers"
	"github.com/gopacket/gopacket/pcapgo"
	"golang.org/x/text/encoding/unicode"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

const password = "hunter2"

// conversationOf is a login and three messages: sound, unknown and cut short.
// The last comes twice, and then once more with a flipped bit.
func conversationOf(tb testing.TB, seed uint32) []Record {
	tb.Helper()
	var now time.Time
	login := wire.Packet{Flags: wire.FlagLoginRequest, Login: wire.LoginRequest{
		AuthType: wire.AuthPassword, Account: "tester", Password: wire.NewPassword(password),
	}}
	records := []Record{{Direction: FromClient, Data: login.Encode()}}
	add := func(data []byte) { records = append(records, Record{Direction: FromServer, Data: data}) }
	server := wire.NewSender(11, seed)
	add(server.Seal(now, wire.Packet{Flags: wire.FlagConnectRequest, Connect: wire.ConnectRequest{ServerSeed: seed}}))
	create, err := msg.Encode(&msg.CreateObject{GUID: 7})
	if err != nil {
		tb.Fatal(err)
	}
	for i, data := range [][]byte{create, []byte("????"), create[:6]} {
		add(server.Seal(now, wire.Packet{Fragments: wire.Message{Sequence: uint32(i), Data: data}.Split()}))
	}
	last := records[len(records)-1].Data
	add(last)
	flipped := bytes.Clone(last)
	flipped[len(flipped)-1] ^= 1
	add(flipped)
	return records
}

func oneConversation() Summary {
	return Summary{Datagrams: 7, BadChecksums: 1, Messages: 3, Unknown: 1, Malformed: 1, Objects: 1}
}

func asLines(tb testing.TB, records []Record) string {
	tb.Helper()
	var out strings.Builder
	recorder := NewRecorder(&out)
	for _, r := range records {
		if err := recorder.Record(time.Unix(1e9, 0), r.Direction, wire.Datagram{Data: r.Data}); err != nil {
			tb.Fatal(err)
		}
	}
	return out.String()
}

// asFrames writes a sniffer's file, with a datagram of another program's first.
// The client's port is the lower, so only content tells the two ends apart.
func asFrames(tb testing.TB, records []Record, ng bool) string {
	tb.Helper()
	var out strings.Builder
	must := func(err error) {
		if err != nil {
			tb.Fatal(err)
		}
	}
	plain := pcapgo.NewWriter(&out)
	write := plain.WritePacket
	if ng {
		w, err := pcapgo.NewNgWriter(&out, layers.LinkTypeRaw)
		must(err)
		write = func(info gopacket.CaptureInfo, data []byte) error {
			return errors.Join(w.WritePacket(info, data), w.Flush())
		}
	} else {
		must(plain.WriteFileHeader(maxFrameBytes, layers.LinkTypeRaw))
	}
	add := func(from, to layers.UDPPort, data []byte) {
		buf, host := gopacket.NewSerializeBuffer(), net.IPv4(127, 0, 0, 1)
		must(gopacket.SerializeLayers(buf, gopacket.SerializeOptions{FixLengths: true},
			&layers.IPv4{Version: 4, Protocol: layers.IPProtocolUDP, SrcIP: host, DstIP: host},
			&layers.UDP{SrcPort: from, DstPort: to}, gopacket.Payload(data)))
		n := len(buf.Bytes())
		must(write(gopacket.CaptureInfo{Timestamp: time.Unix(1e9, 0), CaptureLength: n, Length: n}, buf.Bytes()))
	}
	add(50000, 123, make([]byte, 48))
	for _, r := range records {
		if r.Direction == FromClient {
			add(2000, 9000, r.Data)
		} else {
			add(9001, 2000, r.Data)
		}
	}
	return out.String()
}

func replay(file string) (Summary, error) { return Replay(strings.NewReader(file), func(Decoded) {}) }

func TestEveryFormatReplaysAlike(t *testing.T) {
	records := conversationOf(t, 1)
	lines := asLines(t, records)
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(lines)
	if err != nil {
		t.Fatal(err)
	}
	for name, file := range map[string]string{
		"lines":      lines,
		"Notepad":    "\uFEFF" + strings.ReplaceAll(lines, "\n", "\r\n\r\n"),
		"PowerShell": wide,
		"pcap":       asFrames(t, records, false),
		"pcapng":     asFrames(t, records, true),
	} {
		if got, err := replay(file); err != nil || got != oneConversation() {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
		if got, err := replay(file[:len(file)-10]); err == nil || got.Messages != 3 {
			t.Errorf("%s, cut short: %+v, %v", name, got, err)
		}
	}
}

func TestReconnectionStartsAfresh(t *testing.T) {
	got, err := replay(asLines(t, append(conversationOf(t, 1), conversationOf(t, 2)...)))
	if err != nil || got.Messages != 6 || got.BadChecksums != 2 {
		t.Errorf("%+v, %v", got, err)
	}
}

func TestRecorderBlanksThePassword(t *testing.T) {
	lines := asLines(t, conversationOf(t, 1))
	if strings.Contains(lines, hex.EncodeToString([]byte(password))) || !strings.Contains(lines, hex.EncodeToString([]byte("tester"))) {
		t.Errorf("recorded:\n%s", lines)
	}
}

func TestRecorderTellsOfAFailureOnce(t *testing.T) {
	r, w := io.Pipe()
	_ = r.Close()
	recorder := NewRecorder(w)
	record := func() error { return recorder.Record(time.Now(), FromServer, wire.Datagram{Data: []byte{1}}) }
	if first, second := record(), record(); first == nil || second != nil {
		t.Errorf("got %v, then %v", first, second)
	}
}

func TestBadFilesNameTheCause(t *testing.T) {
	for file, want := range map[string]string{
		"":                                    "no datagram",
		"\nhello":                             "line 2: not a pcap",
		`{"dir":"up","data":"00"}`:            `"dir" is "up"`,
		`{"dir":"c2s","data":"0g"}`:           "not hex",
		`{"dir":"c2s"}`:                       "missing",
		`{"dir":"c2s","len":2,"data":"00"}`:   `"len" is 2`,
		"\xd4\xc3\xb2\xa1":                    "header",
		strings.Repeat("x", maxFrameBytes+10): "line 1 is too long",
	} {
		if _, err := replay(file); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", file, err, want)
		}
	}
}

func FuzzReplay(f *testing.F) {
	records := conversationOf(f, 1)
	f.Add(asLines(f, records))
	f.Add(asFrames(f, records, false))
	f.Add(asFrames(f, records, true))
	f.Fuzz(func(t *testing.T, file string) {
		if s, _ := replay(file); s.BadChecksums+s.Unverified > s.Datagrams || s.Unknown+s.Malformed > s.Messages {
			t.Errorf("%+v", s)
		}
	})
}
