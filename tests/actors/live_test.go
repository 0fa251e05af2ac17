package actors_test

import (
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"go.opentelemetry.io/otel/sdk/trace/tracetest"

	"acdream/internal/game"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/sandbox"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/messages/play"
)

// connect has the app log in to a sandbox when it opens. There are three people
// in the middle of each landblock named.
func (s *stage) connect(start land.Position, peopled ...land.Block) func() *game.Snapshot {
	s.serve(func(scene *sandbox.Scene) {
		*scene = sandbox.Scene{Start: start}
		for _, b := range peopled {
			scene.Lairs = append(scene.Lairs, sandbox.Lair{Class: sandbox.ClassWalker, Count: 3, Centre: testworld.Middle(b), RadiusM: 20})
		}
	})
	s.config.Login = &s.bot("player").Login
	return s.follow()
}

// confirmations counts the LoginCompletes that world has sent.
func (s *stage) confirmations() *atomic.Int64 {
	count := new(atomic.Int64)
	standIn(s, messages.RoleSession, func(m messages.SendMessage) bool {
		if action, ok := m.Message.(*msg.Action); ok {
			if _, ok := action.Body.(*msg.LoginComplete); ok {
				count.Add(1)
			}
		}
		return true
	})
	return count
}

func (s *stage) teleport(to land.Position) {
	s.send(messages.World, messages.Typed{Line: "@teleloc " + to.String()})
}

// arrive waits until the player is seen at a place.
func (s *stage) arrive(world func() *game.Snapshot, at land.Position) {
	s.t.Helper()
	s.until("an arrival at "+at.String(), func() bool {
		return world().Position.Block() == at.Block() && !world().PortalSpace && s.report.Settled && !s.report.Fade
	})
}

func said(world *game.Snapshot, text string) bool {
	return world.Views.Chat != nil && slices.ContainsFunc(world.Views.Chat.Lines, func(l play.Line) bool { return strings.Contains(l.Text, text) })
}

func TestLoginCompleteWaitsUntilThePlayerIsDrawn(t *testing.T) {
	for name, start := range map[string]land.Position{
		"outdoors":     testworld.Middle(testworld.Home),
		"in a house":   testworld.InHouse(testworld.Home, testworld.Back),
		"in a dungeon": testworld.InDungeon(testworld.Back),
	} {
		t.Run(name, func(t *testing.T) {
			withStage(t, func(s *stage) {
				world, confirmed, dressed := s.connect(start), s.confirmations(), watch[messages.ModelLoaded](s, messages.RoleWorld)
				var late atomic.Bool
				standIn(s, messages.RoleWorld, func(messages.ModelLoaded) bool { return late.Load() })
				s.open()
				s.until("the surroundings", func() bool { return world().Position.Cell == start.Cell && s.report.Landblocks > 0 })
				s.frames(60)
				expect(s, "confirmations with no model for the player", confirmed.Load(), 0)

				late.Store(true)
				for _, m := range dressed() {
					s.send(messages.World, m)
				}
				s.until("LoginComplete", func() bool { return confirmed.Load() > 0 })
				expect(s, "the player is drawn", s.report.Player, true)
				s.arrive(world, start)
				expect(s, "confirmations", confirmed.Load(), 1)
				expect(s, "the player's cell", world().Position.Cell, start.Cell)
			})
		})
	}
}

func TestATeleportReloadsNothingInRangeAndIsLinkedToItsLoads(t *testing.T) {
	withStage(t, func(s *stage) {
		spans, start, next := s.trace(), testworld.Middle(testworld.Home), testworld.Middle(near(testworld.Home, 1, 0))
		s.config.Budgets.CacheBytes, s.options.Still = 0, true
		world := s.connect(start)
		s.open()
		s.arrive(world, start)
		loads := watchLoads(s)
		s.teleport(next)
		s.arrive(world, next)
		got := loads()
		if len(got) != 5 || slices.ContainsFunc(got, func(b land.Block) bool { return b.Ring(testworld.Home) != 3 }) {
			s.t.Fatalf("loaded %v, want only the new row", got)
		}
		linked := false
		for _, span := range spans.GetSpans() {
			linked = linked || span.Name == "teleport" && spans.linked("landblock", span)
		}
		expect(s, "its loads link to the teleport", linked, true)
		expect(s, "they are among its children", slices.ContainsFunc(spans.GetSpans(), func(span tracetest.SpanStub) bool {
			return span.Name == "load landblock" && span.Parent.IsValid()
		}), true)
	})
}

func TestAnObjectThatComesBeforeItsLandblockIsDrawnWithIt(t *testing.T) {
	withStage(t, func(s *stage) {
		start, next := testworld.Middle(testworld.Home), near(testworld.Home, 0, 1)
		s.world.Fell()
		s.options.DegradeDistance = 100
		world := s.connect(start, next)
		held := make(chan messages.Loaded, 1)
		standIn(s, messages.RoleStreaming, func(m messages.Loaded) bool {
			if b, ok := m.Bundle.(*messages.Landblock); ok && b.Block == next && held != nil {
				held <- m
				return false
			}
			return true
		})
		s.open()
		s.until("the objects", func() bool { return s.gauge("world.objects") >= 4 && len(held) > 0 })
		s.frames(60)
		late := <-held
		held = nil
		s.send(messages.Streaming, late)
		s.arrive(world, start)
		expect(s, "figures", s.report.Figures, 4)
		expect(s, "the house, the player and three people", s.screen.shown.instances >= 5, true)
	})
}

func TestASessionOutlivesSeventySecondsWithNoFrame(t *testing.T) {
	withStage(t, func(s *stage) {
		start := testworld.Middle(testworld.Home)
		world := s.connect(start, testworld.Home)
		s.open()
		s.arrive(world, start)
		queued := watch[messages.Message](s, messages.RoleRender)
		for second := range 70 {
			s.send(messages.World, messages.Typed{Line: "line " + strconv.Itoa(second) + "."})
			time.Sleep(time.Second)
		}
		s.frames(1)
		if all := queued(); len(all) > 5 {
			s.t.Errorf("%d messages were waiting for render", len(all))
		}
		s.frames(2)
		expect(s, "the link", world().Link.Phase, login.InWorld)
		for second := range 70 {
			expect(s, "heard line "+strconv.Itoa(second), said(world(), "line "+strconv.Itoa(second)+"."), true)
		}
	})
}

func TestEveryTeleportEndsInAnArrivalOrAMessage(t *testing.T) {
	t.Parallel()
	withStage(t, func(s *stage) {
		start := testworld.Middle(testworld.Home)
		places := []land.Position{
			start, testworld.InHouse(testworld.Home, testworld.Front), testworld.InDungeon(testworld.Front),
			testworld.Middle(near(testworld.Home, 9, 0)), testworld.Middle(near(testworld.Absent, 1, 0)),
		}
		s.screen.swapTime = time.Second / 20
		s.options.Radius = 1
		s.options.Still = true
		s.config.Budgets.CacheBytes = 0
		slowLoads(s, 20*time.Millisecond)
		world, confirmed, random := s.connect(start), s.confirmations(), rand.New(rand.NewPCG(1, 2))
		s.open()
		s.arrive(world, start)
		for i := range 100 {
			if i%4 == 3 { // interrupted
				s.teleport(places[random.IntN(len(places))])
				s.frames(random.IntN(4))
			}
			to, before := places[random.IntN(len(places))], world().Arrival
			if i == 50 {
				to = testworld.Middle(testworld.Corrupt)
			}
			s.teleport(to)
			confirmedBefore := confirmed.Load()
			s.until("the departure", func() bool { return world().Arrival > before })
			s.arrive(world, to)
			if i != 50 && (!s.report.Player || confirmed.Load() == confirmedBefore) {
				s.t.Fatalf("teleport %d to %v: player drawn %v, LoginCompletes %d", i, to, s.report.Player, confirmed.Load()-confirmedBefore)
			}
			expect(s, "told that an arrival failed", said(world(), "cannot be shown"), i >= 50)
		}
	})
}

func TestTwoHundredTeleportsLeaveNothingBehind(t *testing.T) {
	withStage(t, func(s *stage) {
		var stops []land.Block
		for i := range 5 {
			stops = append(stops, near(testworld.Home, 5*i-10, -3))
		}
		start := testworld.Middle(testworld.Home)
		s.screen.swapTime = time.Second / 10
		s.options.Radius = 1
		s.options.Still = true
		s.config.Budgets.CacheBytes = 0
		world := s.connect(start, stops...)
		s.open()
		s.arrive(world, start)
		type levels struct{ objects, gpuBytes, heapBytes int64 }
		tour := func(teleports int) levels {
			for i := range teleports {
				to := testworld.Middle(stops[i%len(stops)])
				s.teleport(to)
				s.arrive(world, to)
			}
			s.teleport(start)
			s.arrive(world, start)
			time.Sleep(time.Minute) // long enough to forget those left behind
			s.frames(3)
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			return levels{s.gauge("world.objects"), s.report.GPUBytes, int64(stats.HeapAlloc)}
		}
		baseline, after := tour(10), tour(200)
		// The heap is the whole test's, most of it constant, so its slack is in bytes.
		const heapSlack = 256 << 10
		if after.objects != baseline.objects || after.gpuBytes != baseline.gpuBytes || after.heapBytes > baseline.heapBytes+heapSlack {
			s.t.Errorf("from %+v to %+v", baseline, after)
		}
	})
}
