package actors_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"acdream/actors"
	"acdream/internal/asset/model"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/messages/play"
)

// The panics here are raised inside the game's own code, by data that it does not expect.

// playAmong logs in among three people, and returns what gives the last snapshot.
func (s *stage) playAmong() func() *game.Snapshot {
	s.probes.faulty = true
	start := testworld.Middle(testworld.Home)
	world := s.connect(start, testworld.Home)
	s.open()
	s.arrive(world, start)
	s.until("the people", func() bool { return len(world().Objects) == 4 })
	return world
}

// serverSends passes a message to world as if the server had sent it.
func (s *stage) serverSends(m msg.Message) {
	s.forged++
	s.send(messages.World, messages.ServerMessage{Connection: 1, Serial: math.MaxUint32 + s.forged, Message: m})
}

// chatStillWorks checks that the first connection carries a line there and back.
func (s *stage) chatStillWorks(world func() *game.Snapshot) {
	s.t.Helper()
	s.send(messages.World, messages.Do{Command: play.Say{Text: "still here"}})
	s.until("the echo", func() bool { return said(world(), "still here") })
	expect(s, "connections", world().Link.Connection, 1)
}

func TestAPanicInSteppingOneCreatureCostsThatCreature(t *testing.T) {
	withStage(t, func(s *stage) {
		const cursed msg.GUID = 0x8FFF0001
		// Each step runs into the next of its script's hooks, and each hook is nil.
		standIn(s, messages.RoleStreaming, func(m messages.WantModel) bool {
			if m.Look.ID != gametest.BrokenSetup {
				return true
			}
			spoilt := gametest.Person()
			spoilt.Effects.Default = &model.Script{Hooks: make([]model.Hook, 1000)}
			s.app.Send(messages.World, messages.ModelLoaded{Key: m.Look.Key(), Model: spoilt})
			return false
		})
		world := s.playAmong()
		create := gametest.Creature(cursed, world().Position)
		create.Physics.Setup = gametest.BrokenSetup
		s.serverSends(create)
		s.until("a word about it", func() bool { return said(world(), "Someone is no longer shown") })
		s.frames(300)
		s.chatStillWorks(world)
		expect(s, "panics", s.gauge("actors.restarts"), 3)
		expect(s, "figures", len(world().Objects), 4)
	})
}

func TestAPanicInOneKindOfMessageCostsThoseMessages(t *testing.T) {
	withStage(t, func(s *stage) {
		world := s.playAmong()
		for range 50 {
			s.serverSends((*msg.Emote)(nil))
		}
		s.until("a word about it", func() bool { return said(world(), "Emote messages are ignored") })
		s.chatStillWorks(world)
		expect(s, "panics", s.gauge("actors.restarts"), 3)
	})
}

func TestAPanicAfterAMessagesChangeWasMadeCostsNothingMore(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		b := r.bot("ann")
		keep := b.OnEvent
		b.OnEvent = func(e actors.Event) {
			keep(e)
			if e.Text == "2" && len(b.heard()) == 3 {
				panic("a bug")
			}
		}
		want := b.count(5)
		close(b.input)
		if err := r.start(actors.Config{}, b)(); err != nil || !slices.Equal(b.heard(), want) || !strings.Contains(r.log.String(), "a bug") {
			t.Errorf("heard %v, want %v; %v", b.heard(), want, err)
		}
	})
}

func TestPanicsThatNoPartExplainsCostTheConnectionAndNotTheSession(t *testing.T) {
	withStage(t, func(s *stage) {
		world := s.playAmong()
		s.eachFrame = nil
		for range 12 {
			s.send(messages.World, messages.Surroundings{Landblocks: []*messages.Landblock{nil}})
		}
		s.until("a new connection", func() bool { return world().Link.Connection > 1 && world().Link.Phase == messages.InWorld })
		s.arrive(world, testworld.Middle(testworld.Home))
		s.until("the people", func() bool { return len(world().Objects) == 4 })
	})
}

func TestAPanicInABotsDriverCostsNoOtherBot(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		ann, bob := r.bot("ann"), r.bot("bob")
		bob.Character = "Nobody" // so his login fails, and his driver tells of his lines
		bob.OnEvent = func(e actors.Event) {
			if e.Kind == "undelivered" {
				panic("a bug")
			}
		}
		bob.count(3)
		want := ann.count(5)
		close(ann.input)
		err := r.start(actors.Config{}, ann, bob)()
		if err == nil || !strings.Contains(err.Error(), "stopped it driving bob") || !slices.Equal(ann.heard(), want) {
			t.Errorf("she heard %v, want %v; %v", ann.heard(), want, err)
		}
	})
}
