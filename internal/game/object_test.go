package game

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"acdream/internal/asset/anim"
	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
)

// life returns a description and updates for one instance, with stamps from first on.
func life(instance, first msg.Stamp, y float32) []msg.Message {
	create := pillar(other, at(home, 10, y))
	create.Physics.Stamps = msg.Stamps{Instance: instance, Position: first, State: first, Appearance: first}
	all := []msg.Message{create, create}
	for n := msg.Stamp(1); n <= 3; n++ {
		all = append(all,
			&msg.UpdatePosition{GUID: other, Instance: instance, Stamp: first + n, Position: at(home, 10+float32(n), y)},
			&msg.SetState{GUID: other, Instance: instance, Stamp: first + n, State: msg.State(n)},
			&msg.ObjDescEvent{GUID: other, Instance: instance, Stamp: first + n, ObjDesc: msg.ObjDesc{Palette: uint32(n)}})
	}
	return all
}

// The one order that matters is that of the last instance's delete and create:
// ACE creates the same instance again to bring it back.
func TestAnyOrderOfMessagesEndsAlike(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		nearWrap := rapid.SampledFrom([]msg.Stamp{0, 0x7FFE, 0xFFFD, 0xFFFE, 0xFFFF})
		first, stamps := nearWrap.Draw(t, "instance"), nearWrap.Draw(t, "stamps")
		var all []msg.Message
		for n := range msg.Stamp(3) {
			all = append(all, life(first+n, stamps, 10+float32(n))...)
		}
		all = append(all, &msg.DeleteObject{GUID: other, Instance: first}, &msg.DeleteObject{GUID: other, Instance: first + 1})
		all = rapid.Permutation(all).Draw(t, "order")
		dies := rapid.Bool().Draw(t, "dies")
		if dies {
			lastCreate := 0
			for i, m := range all {
				if c, ok := m.(*msg.CreateObject); ok && c.Physics.Stamps.Instance == first+2 {
					lastCreate = i
				}
			}
			i := rapid.IntRange(lastCreate+1, len(all)).Draw(t, "when")
			all = slices.Insert(all, i, msg.Message(&msg.DeleteObject{GUID: other, Instance: first + 2}))
		}

		r := playing()
		r.hear(all...)
		r.wait(2 * time.Second)
		drawn, o := r.drawn(other), r.objects[other]
		switch {
		case dies != (drawn == nil):
			t.Fatalf("deleted: %v, but drawn as %+v", dies, drawn)
		case !dies && (!near(drawn.Current, at(home, 13, 12), 0.01) || o.state != 3 || o.look.Appearance.Palette != 3):
			t.Fatalf("ended at %v in state %d with palette %d", drawn.Current, o.state, o.look.Appearance.Palette)
		}
	})
}

func TestTheSameInstanceComesBackAfterItsDelete(t *testing.T) {
	r, create := playing(), pillar(other, at(home, 10, 10))
	r.hear(create, &msg.DeleteObject{GUID: other}, create)
	if r.drawn(other) == nil {
		t.Error("it is not drawn")
	}
}

func TestStaleTeleportAndControlStampsAreDropped(t *testing.T) {
	r, create := playing(), creature(other, at(home, 10, 10))
	create.Physics.Stamps = msg.Stamps{Teleport: 5, ServerControl: 5}
	r.hear(create,
		&msg.UpdatePosition{GUID: other, Stamp: 1, Teleport: 4, Position: at(home, 50, 50)},
		&msg.Movement{GUID: other, Stamp: 1, ServerControl: 4, Data: running(1)})
	r.wait(time.Second)
	if got := r.drawn(other).Current; !near(got, at(home, 10, 10), 0.01) {
		t.Errorf("it moved to %v", got)
	}
}

func TestWhatIsLeftBehindIsUndressedThenForgotten(t *testing.T) {
	r := playing()
	carried := &msg.CreateObject{GUID: third, Weenie: msg.WeenieDesc{Container: me}}
	r.hear(creature(other, at(home, 10, 10)), carried)

	r.teleportTo(at(farAway, 10, 10))
	r.wait(24 * time.Second)
	if o := r.objects[other]; o == nil || o.figure != nil {
		t.Fatalf("after 24 s away it is %+v, want kept with no model", o)
	}
	r.teleportTo(at(home, 20, 20))
	if r.drawn(other) == nil {
		t.Fatal("it was not rebuilt from its description")
	}

	r.teleportTo(at(farAway, 10, 10))
	r.wait(29 * time.Second)
	if r.objects[other] != nil || r.objects[third] == nil {
		t.Errorf("kept %v, want only the player and what it carries", r.objects)
	}
}

func TestObjectsReturnToTheBaselineAfterManyTeleports(t *testing.T) {
	r := entering(Config{Live: true})
	for n := range 200 {
		block, _ := land.BlockAt(10+n%20*3, 10+n/20*3)
		r.teleportTo(at(block, 10, 10))
		for i := range 20 {
			r.hear(creature(other+msg.GUID(20*n+i), at(block, 20, 20)))
		}
		r.Advance(r.now.Add(time.Second))
	}
	r.Advance(r.now.Add(time.Minute))
	if got := r.Stats().Objects; got != 21 {
		t.Errorf("%d objects, want the player and the last 20", got)
	}
}

func TestAnObjectBeforeItsLandblockStandsOnItWhenItComes(t *testing.T) {
	r := playing()
	r.Surround(home, nil, false)
	sunk := at(home, 10, 10)
	sunk.Origin[2] = -3
	r.hear(creature(other, sunk))
	if r.drawn(other) == nil {
		t.Fatal("it is not among the objects")
	}
	r.Surround(home, gametest.Plain(home, 0), true)
	if got := r.drawn(other).Current; !near(got, at(home, 10, 10), 0.02) {
		t.Errorf("it is at %v", got)
	}
}

func TestHeldItemsFollowTheHand(t *testing.T) {
	r, sword := playing(), pillar(third, land.Position{})
	sword.Physics.Flags, sword.Physics.Parent = msg.HasParent, msg.Attachment{GUID: other, Location: gametest.Hand}
	r.hear(sword, creature(other, at(home, 10, 10)), &msg.Movement{GUID: other, Stamp: 1, Data: running(1)})
	r.wait(2 * time.Second)
	s := r.Snapshot()
	hand := s.Find(other).Current
	hand.Origin[2] += gametest.HandHeight
	if got := s.Find(third); got == nil || got.Holder != other || !near(got.Current, hand, 0.001) || got.Previous == got.Current {
		t.Fatalf("the sword is %+v, want moving at %v", got, hand)
	}

	r.hear(&msg.PickupEvent{GUID: third, Position: 1})
	if r.drawn(third) != nil {
		t.Error("it is drawn after being put away")
	}
	r.hear(&msg.ParentEvent{Parent: me, Child: third, Location: gametest.Hand, ChildPosition: 2})
	if got := r.drawn(third); got == nil || got.Holder != me {
		t.Errorf("after changing hands it is %+v", got)
	}
}

func TestANewLookReplacesTheOldWithNoGap(t *testing.T) {
	r := playing()
	r.hear(creature(other, at(home, 10, 10)))
	r.stalled = true
	r.hear(&msg.ObjDescEvent{GUID: other, Stamp: 1, ObjDesc: msg.ObjDesc{Dyes: []msg.Dye{{Palette: 7, Offset: 3, Length: 1}}}})
	look := r.wanted[len(r.wanted)-1]
	if dyes := look.Appearance.SubPalettes; len(dyes) != 1 || dyes[0].ID != 7 || r.drawn(other).Model != r.person {
		t.Fatalf("asked for %+v, or dropped the old model", look)
	}
	dyed := gametest.Person()
	r.Dress(look.Key(), dyed, nil)
	if r.drawn(other).Model != dyed {
		t.Error("the new model is not drawn")
	}
}

func TestAFloodOfObjectsIsBounded(t *testing.T) {
	r := playing()
	r.stalled = true
	for n := range msg.GUID(MaxObjects + 9) {
		m := creature(other+n, at(home, 10, 10))
		m.ObjDesc.Palette = uint32(n)
		r.hear(m, &msg.SetState{GUID: 0x90000000 + n})
	}
	if s := r.Stats(); s.Objects != MaxObjects || s.Refused < 10 || len(r.early) > maxEarly || len(r.wanted) > maxAsked {
		t.Errorf("%+v, with %d early messages and %d models awaited", s, len(r.early), len(r.wanted))
	}
}

func TestTheLastWorldStaysWhenTheLinkFails(t *testing.T) {
	r := playing()
	r.hear(creature(other, at(home, 10, 10)), &msg.Movement{GUID: other, Stamp: 1, Data: running(1)})
	r.SetLink(login.Status{Phase: login.Failed, Connection: 1, Reason: "the server went\x1b silent", RetryIn: 2 * time.Second})
	r.wait(time.Minute)
	s := r.Snapshot()
	if o := s.Find(other); o == nil || !near(o.Current, at(home, 10, 10), 0.01) || s.Find(me) == nil {
		t.Errorf("the world is now %+v", s.Objects)
	}
	if want := "Disconnected: the server went silent (trying again in 2s)"; s.Status != want {
		t.Errorf("status %q, want %q", s.Status, want)
	}

	r.SetLink(login.Status{Phase: login.InWorld, Connection: 2})
	r.hear(&msg.PlayerCreate{GUID: me})
	if got := r.Stats().Objects; got != 0 {
		t.Errorf("%d objects outlived a new login", got)
	}
}

func TestAbsurdNumbersAreHarmless(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		inf := float32(math.Inf(1))
		number := rapid.SampledFrom([]float32{float32(math.NaN()), inf, -inf, 1e30, -1e30, 0, 1, 50})
		f := func() float32 { return number.Draw(t, "number") }
		vec := func() mgl32.Vec3 { return mgl32.Vec3{f(), f(), f()} }
		guid := rapid.SampledFrom([]msg.GUID{me, other}).Draw(t, "guid")

		r, create := playing(), creature(other, at(home, 10, 10))
		create.Physics.Scale, create.Physics.Translucency, create.Physics.Velocity = f(), f(), vec()
		create.Physics.State |= rapid.SampledFrom([]msg.State{0, msg.Missile}).Draw(t, "state")
		create.Weenie.ItemType = rapid.SampledFrom([]uint32{0, msg.ItemCreature}).Draw(t, "type")
		for _, m := range []msg.Message{
			create,
			&msg.UpdatePosition{
				GUID: guid, Stamp: 1, ForcePosition: 1, Flags: msg.WithVelocity, Velocity: vec(),
				Position: land.Position{Cell: home.Cell(1), Origin: vec(), Rotation: mgl32.Quat{W: f(), V: mgl32.Vec3{0, 0, f()}}},
			},
			&msg.VectorUpdate{GUID: guid, Stamp: 1, Velocity: vec(), Omega: vec()},
			&msg.Movement{GUID: guid, Stamp: 1, Data: msg.MoveData{
				Type:  rapid.SampledFrom([]msg.MoveType{0, 6, 7, 8, 9}).Draw(t, "movement"),
				State: msg.MotionState{Forward: uint16(anim.RunForward & 0xFFFF), ForwardSpeed: f(), Turn: 0xD, TurnSpeed: f()},
				Order: msg.Order{
					Cell: home.Cell(1), Origin: vec(), Bits: rapid.Uint32().Draw(t, "bits"), StopDistance: f(), MinDistance: f(),
					FailDistance: f(), Speed: f(), RunThreshold: f(), Heading: f(), RunRate: f(), TargetHeading: f(),
				},
			}},
		} {
			r.hear(m)
			r.wait(200 * time.Millisecond)
			for _, o := range r.Snapshot().Objects {
				if !msg.Plausible(o.Current) || !(o.Scale > 0 && o.Scale <= 100 && o.Translucency >= 0 && o.Translucency <= 1) {
					t.Fatalf("after %s: %+v", msg.Name(m), o)
				}
			}
		}
	})
}
