package sandbox

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

func TestHandshake(t *testing.T) {
	b := newBench(t)
	c := b.dial("Ann", "secret")
	c.respond(1)
	b.now = b.now.Add(passwordCheck)
	c.respond(0)
	if c.accepted {
		t.Fatal("a response too early, or on the first port, was accepted")
	}
	c.respond(1)
	if list := last[*msg.CharacterList](c); list.Account != "ann" || len(list.Characters) != 1 || list.Characters[0].Name != "Ann" {
		t.Errorf("a new account got %+v", list)
	}
	if p := c.packets[1]; p.Sequence != wire.FirstSequence || !p.Flags.Has(wire.FlagTimeSync) {
		t.Errorf("the second port began with %+v", p)
	}
}

func TestRefusals(t *testing.T) {
	b := newBench(t)
	old := b.play("ann")
	if boot := last[*msg.AccountBoot](b.dial("ann", "wrong")); !strings.Contains(boot.Reason, "password") {
		t.Errorf("a wrong password got %q", boot.Reason)
	}
	twice := b.dial("bob", "secret")
	twice.request("bob", "secret")
	for i, c := range []struct {
		client *client
		code   uint32
	}{
		{b.dial("ANN", "secret"), errorAccountInUse}, {old, errorAccountInUse}, {twice, errorHandshake},
		{b.dial("cat", ""), errorNoAccount}, {b.dial(strings.Repeat("x", 51), "secret"), errorBadAccount},
	} {
		if got := last[*msg.CharacterError](c.client).Code; got != c.code {
			t.Errorf("case %d: error %#x, want %#x", i, got, c.code)
		}
	}
	b.wait(linger + logOutMotion)
	b.play("ann")
	if b.Stats().Players != 1 {
		t.Errorf("after trying again: %+v", b.Stats())
	}
}

func TestDatCheck(t *testing.T) {
	for total, want := range map[int32]string{4: "AccountBoot", 5: "DDDEnd", 6: "AccountBoot"} {
		c := newBench(t).lobby("ann")
		c.send(&msg.DDDResponse{Dats: []msg.Iterations{msg.IterationsUpTo(msg.PortalDat(), total), msg.IterationsUpTo(msg.CellDat(), 0)}})
		if got := msg.Name(c.heard[len(c.heard)-1]); got != want {
			t.Errorf("iteration %d got %s, want %s", total, got, want)
		}
	}
}

func TestCharacterSelection(t *testing.T) {
	c := newBench(t).lobby("ann")
	create := func(name string, skills int) {
		c.send(&msg.CreateCharacter{Account: "ann", Name: name, Skills: make([]uint32, skills)})
	}
	create("ANN", msg.SkillCount)
	create("x1", msg.SkillCount)
	create("Old Tom", msg.SkillCount)
	var codes []uint32
	for _, m := range all[*msg.CreateResponse](c) {
		codes = append(codes, m.Code)
	}
	if want := []uint32{msg.CreateNameInUse, msg.CreateNameInUse, msg.CreateInvalid, msg.CreateOK}; !slices.Equal(codes, want) {
		t.Fatalf("creating got %v, want %v", codes, want)
	}

	tom := last[*msg.CreateResponse](c).GUID
	c.send(&msg.DeleteCharacter{Account: "ann", Index: 1})
	c.send(&msg.EnterWorld{GUID: tom, Account: "ann"})
	c.send(&msg.RestoreCharacter{GUID: tom})
	c.send(&msg.EnterWorld{GUID: tom, Account: "Ann"})
	if refusals := all[*msg.CharacterError](c); len(refusals) != 2 || c.Stats().Players != 0 {
		t.Errorf("a deleted character and a misspelt account got %v", refusals)
	}
	create("Cat", msg.SkillCount-1)
	last[*msg.AccountBoot](c)
}

func TestMessagesOutOfTurnAreDropped(t *testing.T) {
	b := newBench(t)
	b.lobby("ann").say("too early")
	b.play("bob").send(&msg.EnterRequest{})
	if got := b.Stats().Dropped; got != 2 {
		t.Errorf("dropped %d, want 2", got)
	}
}

func TestOnlyTheFirstPortAndTheRightIDAreHeard(t *testing.T) {
	c := newBench(t).lobby("ann")
	c.deliver(1, c.seal(&msg.EnterRequest{}))
	c.out, c.sequence = wire.NewSender(uint16(c.offer.ClientID+1), c.offer.ClientSeed), 0
	c.send(&msg.EnterRequest{})
	if len(all[*msg.EnterReady](c)) != 0 {
		t.Fatal("it was answered")
	}
	c.out, c.sequence = wire.NewSender(uint16(c.offer.ClientID), c.offer.ClientSeed), 0
	c.send(&msg.EnterRequest{})
	last[*msg.EnterReady](c)
}

func TestNAKs(t *testing.T) {
	c := newBench(t).lobby("ann")
	lastPacket := func() wire.Packet { return c.packets[len(c.packets)-1] }
	c.seal(&msg.EnterRequest{}) // lost
	c.send(&msg.EnterRequest{})
	if lastPacket().Flags.Has(wire.FlagNAK) {
		t.Error("a gap of one was asked for")
	}
	c.send(&msg.EnterRequest{})
	if !slices.Equal(lastPacket().NAK, []uint32{2}) {
		t.Errorf("a wider gap got %+v", lastPacket())
	}
	c.write(0, wire.Packet{Flags: wire.FlagNAK, NAK: []uint32{2}})
	if !lastPacket().Flags.Has(wire.FlagRetransmission) {
		t.Errorf("a NAK got %+v", lastPacket())
	}
	c.wait(beat)
	c.write(0, wire.Packet{Flags: wire.FlagNAK, NAK: []uint32{2}})
	if !slices.Equal(lastPacket().Reject, []uint32{2}) {
		t.Errorf("a NAK of what was acknowledged got %+v", lastPacket())
	}
}

func TestWhatEndsAStay(t *testing.T) {
	for name, c := range map[string]struct {
		do    func(*client)
		after time.Duration
	}{
		"silence":          {func(c *client) { c.silent = true }, sessionTimeout + linger + logOutMotion},
		"logging off":      {func(c *client) { c.send(&msg.LogOff{}) }, logOffDelay},
		"no LoginComplete": {func(c *client) { c.say("@tele dungeon") }, maxPortalSpace + logOffDelay},
		"a clock that runs": {func(c *client) {
			for n := range maxFastEchoes + 1 {
				c.write(0, wire.Packet{Flags: wire.FlagEchoRequest, EchoRequest: 3 * float32(n)})
			}
		}, logOffDelay},
	} {
		b := newBench(t)
		c.do(b.play("ann"))
		b.wait(c.after - beat)
		before := b.Stats().Players
		b.wait(beat)
		if before != 1 || b.Stats().Players != 0 {
			t.Errorf("%s: %d players just before %v, and %d at it", name, before, c.after, b.Stats().Players)
		}
	}
}

func TestServingOnAFreePairLeaksNothing(t *testing.T) {
	defer goleak.VerifyNone(t)
	log := slog.New(slog.DiscardHandler)
	s, err := Listen("127.0.0.1:0", Scene{}, log)
	if err != nil {
		t.Fatal(err)
	}
	if got := addressOf(s.ports[1]).Port(); got != s.Addr().Port()+1 {
		t.Errorf("ports %d and %d", s.Addr().Port(), got)
	}
	if _, err := Listen(s.Addr().String(), Scene{}, log); err == nil || !strings.Contains(err.Error(), s.Addr().String()) {
		t.Errorf("listening twice: %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
	defer cancel()
	s.Serve(ctx)
}
