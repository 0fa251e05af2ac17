package wire

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

func samplePackets() []Packet {
	return []Packet{
		{Flags: FlagLoginRequest, Login: LoginRequest{ClientVersion, AuthPassword, 7, "Renée", NewPassword("pä😀ss")}},
		{Flags: FlagConnectRequest, ID: 11, Connect: ConnectRequest{2.8e8, 1 << 60, 3, 4, 5}},
		{Flags: FlagConnectResponse, Cookie: 1 << 60},
		{Sequence: 9, Flags: FlagNAK | FlagReject, NAK: []uint32{3, 4}, Reject: []uint32{5}},
		{
			Sequence: 2, Key: 0xC0FFEE, Time: 3, Iteration: 1,
			Flags: FlagEncrypted | FlagFragments | FlagAck | FlagTimeSync | FlagEchoRequest | FlagEchoResponse | FlagFlow,
			Ack:   6, TimeSync: 1.5, EchoRequest: 2.5, EchoResponse: EchoResponse{1, 2}, Flow: Flow{380, 9},
			Fragments: append(Message{1, 3, []byte("odd")}.Split(), Message{2, 3, []byte("lengths")}.Split()...),
		},
	}
}

func TestPacketsRoundTrip(t *testing.T) {
	var got Packet
	for _, want := range samplePackets() {
		if err := got.Decode(want.Encode()); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.Transformer("reveal", Password.Reveal)); diff != "" {
			t.Error(diff)
		}
	}
}

func TestCutPacketsAreMalformed(t *testing.T) {
	for _, p := range samplePackets() {
		datagram := p.Encode()
		for n := range datagram {
			if err := p.Decode(datagram[:n]); !errors.Is(err, ErrMalformed) {
				t.Fatalf("%d of %d bytes: got %v", n, len(datagram), err)
			}
		}
	}
}

func TestPasswordNeverPrints(t *testing.T) {
	const secret = "hunter2"
	password := NewPassword(secret)
	type nested struct {
		Exported Password
		hidden   Password
	}
	value := nested{password, password}

	var out bytes.Buffer
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%x", "%d"} {
		fmt.Fprintf(&out, strings.Repeat(verb, 4), password, &password, value, &value)
	}
	slog.New(slog.NewTextHandler(&out, nil)).Info("", "password", password, "nested", value)
	slog.New(slog.NewJSONHandler(&out, nil)).Info("", "password", password, "nested", value)
	if err := json.NewEncoder(&out).Encode(value); err != nil {
		t.Fatal(err)
	}
	if text := out.String(); strings.Contains(text, secret) || strings.Contains(text, fmt.Sprintf("%x", secret)) {
		t.Errorf("the password shows in:\n%s", text)
	}
}

func TestCheckCredentials(t *testing.T) {
	for _, c := range []struct{ account, password, want string }{
		{strings.Repeat("é", 50), strings.Repeat("é", 127), ""},
		{"", "p", "name is empty"},
		{"a", "", "password is empty"},
		{"a\xff", "p", "UTF-8"},
		{strings.Repeat("a", 51), "p", "50"},
		{"a", strings.Repeat("p", 128), "127"},
	} {
		err := CheckCredentials(c.account, NewPassword(c.password))
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%q: got %v, want %q", c.account, err, c.want)
		}
	}
}

func TestParseServer(t *testing.T) {
	for server, want := range map[string]string{
		"play.example:9050": "play.example 9050", " 10.0.0.1:9000\r\n": "10.0.0.1 9000", "play.example": "play.example 9000",
		"": "", ":9000": "", "host:": "", "host:0": "", "host:65535": "", "host 9000": "", "[::1]:9000": "", "udp://host:1": "",
	} {
		got := ""
		if host, port, err := ParseServer(server); err == nil {
			got = fmt.Sprint(host, " ", port)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", server, got, want)
		}
	}
}

func FuzzPacket(f *testing.F) {
	for _, p := range samplePackets() {
		f.Add(p.Encode())
	}
	f.Fuzz(func(t *testing.T, datagram []byte) {
		var p Packet
		if p.Decode(datagram) != nil {
			return
		}
		size := HeaderSize
		for _, fragment := range p.Fragments {
			size += fragment.size()
		}
		if size > len(datagram) {
			t.Errorf("%d bytes of fragments from a datagram of %d", size, len(datagram))
		}
	})
}
