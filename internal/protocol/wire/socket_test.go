package wire

import (
	"context"
	"net/netip"
	"testing"

	"acdream/internal/protocol/wire/memnet"
)

type addresses []netip.Addr

func (a addresses) LookupNetIP(context.Context, string, string) ([]netip.Addr, error) { return a, nil }

func TestEachAddressOfANameIsTriedUntilOneAnswers(t *testing.T) {
	var network memnet.Network
	server, second, stranger := network.Listen(), network.Listen(), network.Listen()
	client := network.Listen()
	dead := netip.MustParseAddr("127.0.0.2")
	socket, err := Dialer{
		Server:   "example.test:1",
		Resolver: addresses{dead, server.AddrPort().Addr(), dead.Next()},
		Listen:   func() (Conn, error) { return client, nil },
	}.Dial(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	write := func(texts ...string) {
		for _, text := range texts {
			if err := socket.Write(Datagram{FirstPort, []byte(text)}); err != nil {
				t.Fatal(err)
			}
		}
	}
	buf := make([]byte, MaxDatagram)
	write("a", "b", "c")
	for _, from := range []*memnet.Conn{stranger, second} {
		if _, err := from.WriteToUDPAddrPort([]byte("answer"), client.AddrPort()); err != nil {
			t.Fatal(err)
		}
	}
	if d, err := socket.Read(buf); err != nil || d.Port != SecondPort {
		t.Fatalf("read %+v, %v", d, err)
	}
	write("d", "e", "f")

	if err := server.Close(); err != nil {
		t.Fatal(err)
	}
	got := ""
	for {
		n, _, err := server.ReadFromUDPAddrPort(buf)
		if err != nil {
			break
		}
		got += string(buf[:n])
	}
	if got != "bdef" {
		t.Errorf("the server got %q", got)
	}
}
