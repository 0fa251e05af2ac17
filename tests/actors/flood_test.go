package actors_test

import (
	"net/netip"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"acdream/internal/demo/cast"
	"acdream/internal/game"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
	"acdream/internal/testworld"
	"acdream/messages"
)

const floodedGUID msg.GUID = 0x50000001

// flooder is a server that lets anyone in, and then talks without listening.
type flooder struct {
	*stage
	client   netip.AddrPort
	sender   *wire.Sender
	messages uint32
	packets  int
}

func withFlooder(t *testing.T, test func(*flooder, func() *game.Snapshot)) {
	t.Helper()
	withStage(t, func(s *stage) {
		s.config.Login, s.options.Radius = &s.bot("ann").Login, 1
		world := s.follow()
		s.eachFrame = nil
		s.open()
		f := &flooder{stage: s, sender: wire.NewSender(11, 0)}
		_, f.client, _ = s.ports[0].ReadFromUDPAddrPort(make([]byte, wire.MaxDatagram))
		f.packet(wire.Packet{Flags: wire.FlagConnectRequest})
		f.say(&msg.CharacterList{Characters: []msg.Character{{GUID: floodedGUID, Name: "Ann"}}})
		f.say(&msg.DDDEnd{})
		f.say(&msg.PlayerCreate{GUID: floodedGUID})
		f.say(person(floodedGUID))
		s.arrive(world, testworld.Middle(testworld.Home))

		before := heapMB()
		test(f, world)
		if grown := heapMB() - before; grown > 100 {
			t.Errorf("the heap grew by %d MB", grown)
		}
		if lines := strings.Count(s.log.String(), "\n"); lines > 100 {
			t.Errorf("%d lines were logged", lines)
		}
	})
}

func heapMB() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc >> 20)
}

func person(guid msg.GUID) *msg.CreateObject {
	return &msg.CreateObject{GUID: guid, Physics: msg.PhysicsDesc{
		Flags: msg.HasPosition | msg.HasSetup, Setup: cast.PersonSetup, Position: testworld.Middle(testworld.Home),
	}}
}

// packet sends in bursts that the client's buffers hold, so that none is lost.
func (f *flooder) packet(p wire.Packet) {
	_, _ = f.ports[1].WriteToUDPAddrPort(f.sender.Seal(time.Now(), p), f.client)
	f.packets++
	if f.packets%512 == 0 {
		synctest.Wait()
	}
}

func (f *flooder) raw(data []byte) {
	for _, fragment := range (wire.Message{Sequence: f.messages, Data: data}).Split() {
		f.packet(wire.Packet{Fragments: []wire.Fragment{fragment}})
	}
	f.messages++
}

func (f *flooder) say(m msg.Message) {
	data, err := msg.Encode(m)
	if err != nil {
		f.t.Fatal(err)
	}
	f.raw(data)
}

// stillListens checks that the flood has cost nothing that comes after it.
func (f *flooder) stillListens(world func() *game.Snapshot) {
	f.say(&msg.SystemText{Text: "the end"})
	f.until("the last line", func() bool { return said(world(), "the end") })
}

func TestAFloodOfObjectsInEveryLookIsBounded(t *testing.T) {
	withFlooder(t, func(f *flooder, world func() *game.Snapshot) {
		const surplus = 1000
		asked := watch[messages.WantModel](f.stage, messages.RoleStreaming)
		slowLoads(f.stage, 10*time.Millisecond)
		for n := range msg.GUID(object.MaxObjects - 1 + surplus) {
			m := person(0x80000000 + n)
			m.ObjDesc.Palette = cast.BasePalette
			m.ObjDesc.Dyes = []msg.Dye{{Palette: cast.Dye(0), Offset: uint8(n % 200), Length: uint8(1 + n/200)}}
			f.say(m)
		}
		f.stillListens(world)
		expect(f.stage, "objects", f.gauge("world.objects"), object.MaxObjects)
		expect(f.stage, "refused", f.gauge("world.refused"), surplus)
		if n := len(asked()); n == 0 || n > 100 {
			t.Errorf("%d models were asked for at once", n)
		}
	})
}

func TestAFloodOfLooksThatCannotBeLoadedIsBounded(t *testing.T) {
	withFlooder(t, func(f *flooder, world func() *game.Snapshot) {
		for n := range uint32(500) {
			m := person(0x80000000)
			m.Physics.Setup, m.Physics.Stamps.Instance = cast.PersonSetup+0x10000+n, msg.Stamp(n)
			f.say(m)
			synctest.Wait()
		}
		f.stillListens(world)
		expect(f.stage, "objects", f.gauge("world.objects"), 2)
	})
}

func TestAFloodOfChatKeepsOnlyTheLatest(t *testing.T) {
	withFlooder(t, func(f *flooder, world func() *game.Snapshot) {
		for n := range 3000 {
			f.say(&msg.SystemText{Text: strconv.Itoa(n)})
			f.say(&msg.Event{Body: &msg.PopUp{Text: "Look!"}})
		}
		f.say(&msg.SystemText{Text: strings.Repeat("long\n", 12_000)})
		f.stillListens(world)
		if chat := world().Chat; len(chat) != 500 || len(chat[498].Text) > 4096 {
			t.Errorf("%d lines are kept, one of %d bytes", len(chat), len(chat[len(chat)-2].Text))
		}
	})
}

func TestMessagesTooLargeOrMalformedAreDropped(t *testing.T) {
	withFlooder(t, func(f *flooder, world func() *game.Snapshot) {
		text, err := msg.Encode(&msg.SystemText{Text: "never"})
		if err != nil {
			t.Fatal(err)
		}
		f.raw(append(text, make([]byte, 1<<20)...))
		for range 2000 {
			f.raw(text[:5])
		}
		f.stillListens(world)
		expect(f.stage, "dropped", f.gauge("link.messages_malformed"), 2001)
		expect(f.stage, "the limit is named", f.logged("past the limit"), 1)
	})
}

func TestAFloodOfFragmentsEndsTheConnectionWithAReason(t *testing.T) {
	withFlooder(t, func(f *flooder, world func() *game.Snapshot) {
		const perPacket = 25
		for n := uint32(0); n < wire.MaxHeldBytes/100; n += perPacket {
			var p wire.Packet
			for i := range uint32(perPacket) {
				p.Fragments = append(p.Fragments, wire.Fragment{Sequence: f.messages + n + i, Count: 0xFFFF, Data: []byte{1}})
			}
			f.packet(p)
		}
		f.until("the link to fail", func() bool { return world().Link.Phase == messages.LinkFailed })
		if reason := world().Link.Reason; !strings.Contains(reason, "unfinished") {
			t.Errorf("the reason is %q", reason)
		}
	})
}
