package world_test

import (
	"context"
	"log/slog"
	"math"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"acdream/actors/internal/receiver"
	"acdream/actors/internal/session"
	"acdream/actors/internal/streaming"
	"acdream/actors/internal/supervise"
	"acdream/actors/internal/world"
	"acdream/dat"
	"acdream/internal/demo/demotest"
	"acdream/internal/demo/places"
	"acdream/internal/game"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
	"acdream/internal/protocol/wire/memnet"
	"acdream/internal/sandbox"
	"acdream/internal/stream/budget"
	"acdream/messages"
)

// tourist is a whole client but for render, whose place it takes, playing on a
// sandbox over a network that loses, repeats and reorders a tenth of everything.
type tourist struct {
	t      *testing.T
	tree   *supervise.Tree
	server *sandbox.Server
	latest atomic.Pointer[messages.WorldSnapshot]
}

func newTourist(t *testing.T, dats *dat.Set) *tourist {
	t.Helper()
	scene, err := sandbox.Demo(dats)
	if err != nil {
		t.Fatal(err)
	}
	log, network := slog.New(slog.DiscardHandler), new(memnet.Network)
	network.SetRoute(memnet.Lossy(1, 0.1))
	p := &tourist{t: t, server: sandbox.New(network.Listen(), network.Listen(), scene, log)}
	ctx, stop := context.WithCancel(context.Background())
	go p.server.Serve(ctx)

	inbound := receiver.NewState(0, nil)
	outbound := session.NewState(session.Config{
		Dialer: wire.Dialer{Server: p.server.Addr().String(), Listen: func() (wire.Conn, error) { return network.Listen(), nil }},
		Login:  login.Config{Account: "tourist", Password: wire.NewPassword("secret"), Dats: scene.Dats},
	})
	p.tree = supervise.Start(parent(
		spec(messages.Render, p.watch), streaming.Spec(streaming.Files{Dats: dats}, budget.Default(), nil, 1),
		world.NewState(world.Config{Live: true, Viewer: true, Streaming: true}).Spec(), inbound.Spec(), outbound.Spec(),
	), supervise.Options{Log: log, Panicked: func(who messages.Address) { t.Errorf("%v panicked", who) }})
	t.Cleanup(func() {
		p.tree.Stop()
		<-p.tree.Done()
		outbound.Close()
		inbound.Close()
		stop()
		time.Sleep(time.Minute)
	})
	return p
}

func (p *tourist) watch(ctx *supervise.Context, m messages.Message) {
	if s, ok := m.(messages.Snapshot); ok {
		p.latest.Store(s.WorldSnapshot)
		if s.Find(s.Player) != nil {
			ctx.Send(messages.World, messages.Arrived{Arrival: s.Arrival})
		} else if s.Player != 0 && !s.PortalSpace {
			p.t.Errorf("out of portal space with no player: %v", s.Chat)
		}
		ctx.Send(messages.World, messages.WantSnapshot{})
	}
}

// until lets steps pass until done is true of the world.
func (p *tourist) until(what string, done func(*messages.WorldSnapshot) bool) {
	p.t.Helper()
	for range time.Minute / physics.Tick {
		time.Sleep(physics.Tick)
		synctest.Wait()
		if done(p.latest.Load()) {
			return
		}
	}
	s := p.latest.Load()
	p.t.Fatalf("never got to %s: at %v, %s %v", what, s.Position, s.Status, s.Chat)
}

func (p *tourist) arrive(block land.Block) {
	p.t.Helper()
	p.until(block.String(), func(s *messages.WorldSnapshot) bool { return !s.PortalSpace && s.Position.Block() == block })
}

// runTo steers by the keys alone, until the player is at a point or in a portal.
func (p *tourist) runTo(to land.Position) {
	p.t.Helper()
	p.until(to.String(), func(s *messages.WorldSnapshot) bool {
		way := to.OriginFrom(s.Position.Block()).Sub(s.Position.Origin)
		off := math.Remainder(float64(land.HeadingOf(way)-s.Position.Heading()), 360)
		there := way.Len() < 0.3 || s.Position.Block() != to.Block()
		var keys messages.Keys
		if !there && math.Abs(off) > 4 {
			keys.Turn = int8(math.Copysign(1, off))
		} else if !there {
			keys.Forward, keys.Walk = 1, way.Len() < 2
		}
		p.tree.Send(messages.World, messages.Control{Keys: keys})
		return there
	})
}

// openDoor opens the first house's door, once that has swung shut.
func (p *tourist) openDoor() {
	p.t.Helper()
	shut := func(s *messages.WorldSnapshot) bool {
		door := s.Objects[slices.IndexFunc(s.Objects, func(o game.Object) bool { return o.Traits&msg.Door != 0 })]
		return door.Pose[0].Rotation.ApproxEqual(door.Model.Rest[0].Rotation)
	}
	p.until("a shut door", shut)
	p.say("/use door")
	p.until("an open door", func(s *messages.WorldSnapshot) bool { return !shut(s) })
}

func (p *tourist) say(line string) { p.tree.Send(messages.World, messages.Typed{Line: line}) }

func TestATourOfTheDemoWorldNeedsNoCorrection(t *testing.T) {
	dats := demotest.Open(t)
	synctest.Test(t, func(t *testing.T) {
		p := newTourist(t, dats)
		p.arrive(places.HoltburgBlock)
		for _, w := range places.Tour() {
			if w.Name == "hall" || w.Name == "outside" {
				p.openDoor()
			}
			p.runTo(w.Position)
			if at := p.latest.Load().Position; w.Indoors() && at.Cell != w.Cell {
				t.Errorf("%q is in cell %X, but the player is at %v", w.Name, w.Cell, at)
			}
		}
		p.arrive(places.DungeonBlock)
		time.Sleep(4 * time.Second)   // portals rest after a trip
		p.say("/use Holtburg Portal") // out of reach, so the server orders a walk
		p.arrive(places.HoltburgBlock)
		p.say("@tele Fort Tethana")
		p.arrive(places.FortFacingTown().Block())

		held := 0
		for _, o := range p.latest.Load().Objects {
			if o.Holder != 0 {
				held++
			}
		}
		if stats := p.server.Stats(); stats.Corrections != 0 || stats.Dropped != 0 || stats.Moves < 50 || held != 2 {
			t.Errorf("the server counted %+v, and the player holds %d things", stats, held)
		}
	})
}
