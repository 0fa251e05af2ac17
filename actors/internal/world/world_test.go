package world_test

import (
	"log/slog"
	"reflect"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	"acdream/actors/internal/supervise"
	"acdream/actors/internal/world"
	"acdream/internal/demo/places"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages"
	"acdream/telemetry"
)

const me, other msg.GUID = 0x50000001, 0x80000001

// stage runs a world among stand-ins for its peers, which keep what it sends them.
type stage struct {
	t      *testing.T
	tree   *supervise.Tree
	spans  *tracetest.InMemoryExporter
	serial uint64

	mu     sync.Mutex
	mail   []messages.Message
	ticks  int
	poison reflect.Type // the next message of this type makes the world panic
}

type handler func(*supervise.Context, messages.Message)

func (r handler) Receive(ctx *supervise.Context, m messages.Message) { r(ctx, m) }

func spec(address messages.Address, r handler) supervise.Spec {
	return supervise.Spec{Address: address, New: func() supervise.Actor { return r }}
}

func parent(children ...supervise.Spec) supervise.Spec {
	return spec(messages.App, func(ctx *supervise.Context, m messages.Message) {
		if _, ok := m.(messages.Started); ok {
			for _, child := range children {
				ctx.Spawn(child)
			}
		}
	})
}

// run runs a test in virtual time, with a world whose player has just been created.
func run(t *testing.T, config world.Config, test func(*stage)) {
	synctest.Test(t, func(t *testing.T) {
		s := &stage{t: t, spans: tracetest.NewInMemoryExporter()}
		tel, err := telemetry.Start(telemetry.Config{Exporter: s.spans})
		if err != nil {
			t.Fatal(err)
		}
		config.Live, config.Telemetry = true, tel
		peer := func(role messages.Role) supervise.Spec { return spec(messages.Address{Role: role}, s.keep) }
		s.tree = supervise.Start(parent(
			peer(messages.RoleRender), peer(messages.RoleStreaming), peer(messages.RoleSession), peer(messages.RoleReceiver),
			world.NewState(config).Spec(),
		), supervise.Options{Log: slog.New(slog.DiscardHandler), Intercept: s.intercept})
		defer func() {
			s.tree.Stop()
			<-s.tree.Done()
			tel.Shutdown()
			time.Sleep(time.Minute)
		}()
		synctest.Wait()
		s.tell(messages.LinkState{LinkStatus: messages.LinkStatus{Phase: messages.InWorld, Connection: 1}})
		s.serve(&msg.PlayerCreate{GUID: me}, person(me))
		test(s)
	})
}

func person(guid msg.GUID) *msg.CreateObject {
	return &msg.CreateObject{GUID: guid, Physics: msg.PhysicsDesc{Flags: msg.HasPosition, Setup: 0x02000001, Position: places.Holtburg()}}
}

func (s *stage) keep(_ *supervise.Context, m messages.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mail = append(s.mail, m)
}

func (s *stage) intercept(to messages.Address, m messages.Message) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, ok := m.(messages.Tick); ok {
		s.ticks++
	}
	if to == messages.World && reflect.TypeOf(m) == s.poison {
		s.poison = nil
		panic("injected")
	}
	return true
}

func (s *stage) panicOn(m messages.Message) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.poison = reflect.TypeOf(m)
}

// ticksIn lets time pass, and counts how often the world woke in it.
func (s *stage) ticksIn(d time.Duration) int {
	count := func() int {
		synctest.Wait()
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.ticks
	}
	before := count()
	time.Sleep(d)
	return count() - before
}

func (s *stage) tell(m messages.Message) {
	s.tree.Send(messages.World, m)
	synctest.Wait()
}

func (s *stage) serve(all ...msg.Message) {
	for _, m := range all {
		s.serial++
		s.tell(messages.ServerMessage{Connection: 1, Serial: s.serial, Message: m})
	}
}

// load answers what the world has asked of streaming.
func (s *stage) load() {
	for _, m := range take[messages.WantModel](s) {
		s.tell(messages.ModelLoaded{Key: m.Look.Key(), Model: gametest.Person()})
	}
	for _, m := range take[messages.Follow](s) {
		around := messages.Surroundings{Centre: m.Position.Block(), Complete: true}
		for block, set := range gametest.Plain(around.Centre, places.HoltburgGroundM) {
			around.Landblocks = append(around.Landblocks, &messages.Landblock{Block: block, Solid: set})
		}
		s.tell(around)
	}
}

func (s *stage) snapshot() messages.Snapshot {
	take[messages.Snapshot](s)
	s.tell(messages.WantSnapshot{Now: true})
	return one[messages.Snapshot](s)
}

// take removes and returns the messages of one type that the world has sent.
func take[M messages.Message](s *stage) (found []M) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var rest []messages.Message
	for _, m := range s.mail {
		if wanted, ok := m.(M); ok {
			found = append(found, wanted)
		} else {
			rest = append(rest, m)
		}
	}
	s.mail = rest
	return found
}

func one[M messages.Message](s *stage) M {
	s.t.Helper()
	found := take[M](s)
	if len(found) != 1 {
		s.t.Fatalf("the world sent %d of %T, want 1", len(found), *new(M))
	}
	return found[0]
}

var viewed = world.Config{Viewer: true, Streaming: true}

func TestLoginCompleteFollowsArrived(t *testing.T) {
	run(t, viewed, func(s *stage) {
		s.load()
		view := s.snapshot()
		if sent := take[messages.SendMessage](s); len(sent) != 0 || !view.PortalSpace || view.Find(me) == nil {
			t.Fatalf("sent %v while showing %+v", sent, view.WorldSnapshot)
		}
		s.tell(messages.Arrived{Arrival: view.Arrival})
		if m := take[messages.SendMessage](s)[0]; msg.Name(m.Message) != "LoginComplete" || m.Connection != 1 || s.snapshot().PortalSpace {
			t.Errorf("sent %+v", m)
		}
	})
}

func TestAStalledViewerGetsOneSnapshotAndHoldsNothingUp(t *testing.T) {
	run(t, viewed, func(s *stage) {
		s.load()
		s.snapshot()
		s.tell(messages.WantSnapshot{})
		s.tell(messages.WantSnapshot{})
		take[messages.Consumed](s)
		for range 70 {
			s.serve(&msg.SystemText{Text: "tick"})
			if ticks := s.ticksIn(time.Second); ticks != 30 {
				t.Fatalf("%d steps in a second", ticks)
			}
			one[messages.Consumed](s)
		}
		one[messages.Snapshot](s)
		if lines := s.snapshot().Chat; len(lines) != 70 {
			t.Errorf("%d lines of chat", len(lines))
		}
	})
}

func TestAnIdleBotNeverWakes(t *testing.T) {
	run(t, world.Config{}, func(s *stage) {
		if m := one[messages.SendMessage](s); msg.Name(m.Message) != "LoginComplete" {
			t.Errorf("sent %+v", m)
		}
		s.serve(person(other))
		if ticks := s.ticksIn(time.Hour); ticks != 0 || len(take[messages.WantModel](s))+len(take[messages.Snapshot](s)) != 0 {
			t.Errorf("it woke %d times, or spoke to peers that it lacks", ticks)
		}
	})
}

func TestAPanicCostsOneMessage(t *testing.T) {
	for _, lost := range []messages.Message{messages.ModelLoaded{}, messages.Surroundings{}, messages.Tick{}, messages.ServerMessage{}} {
		run(t, viewed, func(s *stage) {
			s.panicOn(lost)
			s.load()
			s.serve(&msg.SystemText{Text: "perhaps lost"}, person(other))
			s.ticksIn(5 * time.Second)
			one[messages.WantLinkState](s)
			s.load()
			if view := s.snapshot(); view.Find(me) == nil || view.Find(other) == nil || s.ticksIn(time.Second) != 30 {
				t.Errorf("after a panic on %T it shows %+v, or has stopped stepping", lost, view.Objects)
			}
		})
	}
}

func TestStreamingsRestartIsAskedAgain(t *testing.T) {
	run(t, viewed, func(s *stage) {
		asked := one[messages.WantModel](s)
		take[messages.Follow](s)
		s.tell(messages.Resync{})
		if one[messages.WantModel](s).Look.Key() != asked.Look.Key() || one[messages.Follow](s).Position.Cell != places.Holtburg().Cell {
			t.Error("it asked for something else")
		}
	})
}

func TestMessagesOfAnEndedConnectionAreConsumedUnread(t *testing.T) {
	run(t, viewed, func(s *stage) {
		take[messages.Consumed](s)
		s.tell(messages.ServerMessage{Connection: 0, Serial: 9, Message: &msg.SystemText{Text: "stale"}})
		if one[messages.Consumed](s).Serial != 9 || len(s.snapshot().Chat) != 0 {
			t.Error("it was read, or its credit was kept")
		}
	})
}

func TestATeleportIsOneTrace(t *testing.T) {
	run(t, viewed, func(s *stage) {
		s.load()
		s.tell(messages.Arrived{Arrival: s.snapshot().Arrival})
		local := person(other)
		local.Physics.Position = places.FortFacingTown()
		s.serve(&msg.PlayerTeleport{Teleport: 1}, &msg.UpdatePosition{GUID: me, Teleport: 1, Position: places.FortFacingTown()}, local)
		follow, want := one[messages.Follow](s), one[messages.WantModel](s)
		s.tell(messages.Arrived{Arrival: s.snapshot().Arrival})

		spans := s.spans.GetSpans()
		if len(spans) != 3 || spans[2].Name != "teleport" || !follow.Cause.Equal(spans[2].SpanContext) || !want.Cause.Equal(follow.Cause) {
			t.Fatalf("spans %+v, with causes %v and %v", spans, follow.Cause, want.Cause)
		}
		for i, name := range []string{"wait for the server", "load the destination"} {
			if spans[i].Name != name || !spans[i].Parent.Equal(follow.Cause) {
				t.Errorf("step %d is %q, under %v", i, spans[i].Name, spans[i].Parent)
			}
		}
	})
}
