package sandbox

import (
	"log/slog"
	"net/netip"
	"testing"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

// bench drives a server's gate with no sockets or goroutines, on a clock of its own.
type bench struct {
	*gate
	t        *testing.T
	clients  map[netip.AddrPort]*client
	unbeaten time.Duration // since the last beat
}

// A port hands what the server writes straight to the client.
type port struct {
	wire.Conn
	bench *bench
	n     int
}

func (p port) WriteToUDPAddrPort(b []byte, to netip.AddrPort) (int, error) {
	p.bench.clients[to].receive(p.n, b)
	return len(b), nil
}

func newBench(t *testing.T) *bench {
	t.Helper()
	scene, err := Demo(nil)
	if err != nil {
		t.Fatal(err)
	}
	scene.Dats = []msg.Iterations{msg.IterationsUpTo(msg.PortalDat(), 5), msg.IterationsUpTo(msg.CellDat(), 6)}
	b := &bench{t: t, clients: map[netip.AddrPort]*client{}}
	b.gate = newGate(New(port{bench: b}, port{bench: b, n: 1}, scene, slog.New(slog.DiscardHandler)), time.Unix(1e9, 0))
	return b
}

// wait lets time pass, in which each client that is not silent keeps its link alive.
func (b *bench) wait(d time.Duration) {
	for range d / reachCheck {
		b.runTimers(b.now.Add(reachCheck))
		b.unbeaten += reachCheck
		if b.unbeaten < beat {
			continue
		}
		b.unbeaten = 0
		b.beat(b.now)
		b.flush()
		for _, c := range b.clients {
			if c.accepted && !c.silent {
				c.write(0, wire.Packet{Flags: wire.FlagAck, Ack: c.in.Received()})
			}
		}
	}
}

// client is as bare as a client can be, so that it can break any rule.
type client struct {
	*bench
	address          netip.AddrPort
	offer            wire.ConnectRequest
	in               *wire.Stream
	out              *wire.Sender
	accepted, silent bool
	sequence         uint32
	packets          []wire.Packet
	heard            []msg.Message
	guid             msg.GUID
}

func (b *bench) dial(account, password string) *client {
	c := &client{bench: b, address: netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), uint16(1000+len(b.clients)))}
	b.clients[c.address] = c
	c.request(account, password)
	return c
}

func (c *client) request(account, password string) {
	login := wire.LoginRequest{Version: wire.ClientVersion, AuthType: wire.AuthPassword, Account: account, Password: wire.NewPassword(password)}
	c.deliver(0, (&wire.Packet{Flags: wire.FlagLoginRequest, Login: login}).Encode())
}

func (c *client) respond(port int) {
	c.write(port, wire.Packet{Flags: wire.FlagConnectResponse, Cookie: c.offer.Cookie})
}

// lobby returns a client at character selection.
func (b *bench) lobby(account string) *client {
	c := b.dial(account, "secret")
	b.now = b.now.Add(passwordCheck)
	c.respond(1)
	return c
}

// play returns a client that has entered the world and left portal space.
func (b *bench) play(account string) *client {
	c := b.lobby(account)
	list := last[*msg.CharacterList](c)
	c.guid = list.Characters[0].GUID
	c.send(&msg.EnterWorld{GUID: c.guid, Account: list.Account})
	c.act(&msg.LoginComplete{})
	return c
}

func (c *client) deliver(port int, data []byte) {
	c.gate.receive(c.now, datagram{port, c.address, data})
	c.flush()
}

func (c *client) write(port int, p wire.Packet) { c.deliver(port, c.out.Seal(c.now, p)) }

func (c *client) seal(m msg.Message) []byte {
	data, err := msg.Encode(m)
	if err != nil {
		c.t.Fatal(err)
	}
	c.sequence++
	return c.out.Seal(c.now, wire.Packet{Fragments: wire.Message{Sequence: c.sequence, Data: data}.Split()})
}

func (c *client) send(m msg.Message)   { c.deliver(0, c.seal(m)) }
func (c *client) act(body msg.Message) { c.send(&msg.Action{Body: body}) }
func (c *client) say(text string)      { c.act(&msg.Talk{Text: text}) }

func (c *client) stepTo(p land.Position) { c.act(&msg.AutonomousPosition{Position: p, OnGround: true}) }

// position is where the server last said that the player is.
func (c *client) position() (at land.Position) {
	for _, m := range all[*msg.UpdatePosition](c) {
		if m.GUID == c.guid {
			at = m.Position
		}
	}
	return at
}

func (c *client) find(name string) *msg.CreateObject {
	for _, m := range all[*msg.CreateObject](c) {
		if m.Weenie.Name == name {
			return m
		}
	}
	return nil
}

func (c *client) receive(port int, data []byte) {
	var p wire.Packet
	if err := p.Decode(data); err != nil {
		c.t.Fatal(err)
	}
	c.packets, c.accepted = append(c.packets, p), c.accepted || port == 1
	if p.Flags.Has(wire.FlagConnectRequest) {
		c.offer = p.Connect
		c.in, c.out = wire.NewServerStream(c.offer.ServerSeed), wire.NewSender(uint16(c.offer.ClientID), c.offer.ClientSeed)
	}
	if c.in.Receive(c.now, &p) != nil {
		return
	}
	for whole, ok := c.in.Next(); ok; whole, ok = c.in.Next() {
		m, err := msg.DecodeServer(whole.Data)
		if err != nil {
			c.t.Fatal(err)
		}
		c.heard = append(c.heard, msg.Body(m))
	}
}

// all returns the messages of one type that a client has heard.
func all[M msg.Message](c *client) (found []M) {
	for _, m := range c.heard {
		if m, ok := m.(M); ok {
			found = append(found, m)
		}
	}
	return found
}

func last[M msg.Message](c *client) M {
	c.t.Helper()
	found := all[M](c)
	if len(found) == 0 {
		c.t.Fatalf("no %T has come", *new(M))
	}
	return found[len(found)-1]
}
