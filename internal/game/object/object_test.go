package object_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"
	"pgregory.net/rapid"

	"acdream/internal/asset/anim"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	home  = gametest.Home
	me    = gametest.Me
	other = gametest.Other
	third = gametest.Third
)

func TestMain(m *testing.M) { gametest.Main(m) }

// life returns a description and updates for one instance, with stamps from first on.
func life(instance, first msg.Stamp, y float32) []msg.Message {
	create := gametest.Post(other, gametest.At(home, 10, y))
	create.Physics.Stamps = msg.Stamps{Instance: instance, Position: first, State: first, Appearance: first}
	all := []msg.Message{create, create}
	for n := msg.Stamp(1); n <= 3; n++ {
		all = append(all,
			&msg.UpdatePosition{GUID: other, Instance: instance, Stamp: first + n, Position: gametest.At(home, 10+float32(n), y)},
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

		r := gametest.Playing()
		r.Hear(all...)
		r.Wait(2 * time.Second)
		drawn, o := r.Drawn(other), r.Objects().Get(other)
		switch {
		case dies != (drawn == nil):
			t.Fatalf("deleted: %v, but drawn as %+v", dies, drawn)
		case !dies && (!gametest.Near(drawn.Current, gametest.At(home, 13, 12), 0.01) || o.State != 3 || o.Look.Appearance.Palette != 3):
			t.Fatalf("ended at %v in state %d with palette %d", drawn.Current, o.State, o.Look.Appearance.Palette)
		}
	})
}

func TestTheSameInstanceComesBackAfterItsDelete(t *testing.T) {
	r, create := gametest.Playing(), gametest.Post(other, gametest.At(home, 10, 10))
	r.Hear(create, &msg.DeleteObject{GUID: other}, create)
	if r.Drawn(other) == nil {
		t.Error("it is not drawn")
	}
}

func TestStaleTeleportAndControlStampsAreDropped(t *testing.T) {
	r, create := gametest.Playing(), gametest.Creature(other, gametest.At(home, 10, 10))
	create.Physics.Stamps = msg.Stamps{Teleport: 5, ServerControl: 5}
	r.Hear(create,
		&msg.UpdatePosition{GUID: other, Stamp: 1, Teleport: 4, Position: gametest.At(home, 50, 50)},
		&msg.Movement{GUID: other, Stamp: 1, ServerControl: 4, Data: gametest.Running(1)})
	r.Wait(time.Second)
	if got := r.Drawn(other).Current; !gametest.Near(got, gametest.At(home, 10, 10), 0.01) {
		t.Errorf("it moved to %v", got)
	}
}

func TestWhatIsLeftBehindIsUndressedThenForgotten(t *testing.T) {
	r := gametest.Playing()
	carried := &msg.CreateObject{GUID: third, Weenie: msg.WeenieDesc{Container: me}}
	r.Hear(gametest.Creature(other, gametest.At(home, 10, 10)), carried)

	r.TeleportTo(gametest.At(gametest.FarAway, 10, 10))
	r.Wait(24 * time.Second)
	if o := r.Objects().Get(other); o == nil || r.Drawn(other) != nil {
		t.Fatalf("after 24 s away it is %+v, want kept with no model", o)
	}
	r.TeleportTo(gametest.At(home, 20, 20))
	if r.Drawn(other) == nil {
		t.Fatal("it was not rebuilt from its description")
	}

	r.TeleportTo(gametest.At(gametest.FarAway, 10, 10))
	r.Wait(29 * time.Second)
	if r.Objects().Get(other) != nil || r.Objects().Get(third) == nil {
		t.Errorf("kept %d objects, want only the player and what it carries", r.Objects().Len())
	}
}

func TestObjectsReturnToTheBaselineAfterManyTeleports(t *testing.T) {
	r := gametest.Entering(game.Config{Live: true})
	for n := range 200 {
		block, _ := land.BlockAt(10+n%20*3, 10+n/20*3)
		r.TeleportTo(gametest.At(block, 10, 10))
		for i := range 20 {
			r.Hear(gametest.Creature(other+msg.GUID(20*n+i), gametest.At(block, 20, 20)))
		}
		r.Advance(r.Now.Add(time.Second))
	}
	r.Advance(r.Now.Add(time.Minute))
	if got := r.Stats().Objects; got != 21 {
		t.Errorf("%d objects, want the player and the last 20", got)
	}
}

func TestAnObjectBeforeItsLandblockStandsOnItWhenItComes(t *testing.T) {
	r := gametest.Playing()
	r.Surround(home, nil, false)
	sunk := gametest.At(home, 10, 10)
	sunk.Origin[2] = -3
	r.Hear(gametest.Creature(other, sunk))
	if r.Drawn(other) == nil {
		t.Fatal("it is not among the objects")
	}
	r.Surround(home, gametest.Plain(home, 0), true)
	if got := r.Drawn(other).Current; !gametest.Near(got, gametest.At(home, 10, 10), 0.02) {
		t.Errorf("it is at %v", got)
	}
}

func TestHeldItemsFollowTheHand(t *testing.T) {
	r, sword := gametest.Playing(), gametest.Post(third, land.Position{})
	sword.Physics.Flags, sword.Physics.Parent = msg.HasParent, msg.Attachment{GUID: other, Location: gametest.Hand}
	r.Hear(sword, gametest.Creature(other, gametest.At(home, 10, 10)), &msg.Movement{GUID: other, Stamp: 1, Data: gametest.Running(1)})
	r.Wait(2 * time.Second)
	s := r.Snapshot()
	hand := s.Find(other).Current
	hand.Origin[2] += gametest.HandHeight
	if got := s.Find(third); got == nil || got.Holder != other || !gametest.Near(got.Current, hand, 0.001) || got.Previous == got.Current {
		t.Fatalf("the sword is %+v, want moving at %v", got, hand)
	}

	r.Hear(&msg.PickupEvent{GUID: third, Position: 1})
	if r.Drawn(third) != nil {
		t.Error("it is drawn after being put away")
	}
	r.Hear(&msg.ParentEvent{Parent: me, Child: third, Location: gametest.Hand, ChildPosition: 2})
	if got := r.Drawn(third); got == nil || got.Holder != me {
		t.Errorf("after changing hands it is %+v", got)
	}
}

func TestANewLookReplacesTheOldWithNoGap(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Creature(other, gametest.At(home, 10, 10)))
	r.Stalled = true
	r.Hear(&msg.ObjDescEvent{GUID: other, Stamp: 1, ObjDesc: msg.ObjDesc{Dyes: []msg.Dye{{Palette: 7, Offset: 3, Length: 1}}}})
	look := r.Wanted[len(r.Wanted)-1]
	if dyes := look.Appearance.SubPalettes; len(dyes) != 1 || dyes[0].ID != 7 || r.Drawn(other).Model != r.Person {
		t.Fatalf("asked for %+v, or dropped the old model", look)
	}
	dyed := gametest.Person()
	r.Dress(look.Key(), dyed, nil)
	if r.Drawn(other).Model != dyed {
		t.Error("the new model is not drawn")
	}
}

func TestAFloodOfObjectsIsBounded(t *testing.T) {
	r := gametest.Playing()
	r.Stalled = true
	for n := range msg.GUID(object.MaxObjects + 9) {
		m := gametest.Creature(other+n, gametest.At(home, 10, 10))
		m.ObjDesc.Palette = uint32(n)
		r.Hear(m, &msg.SetState{GUID: 0x90000000 + n})
	}
	if s := r.Stats(); s.Objects != object.MaxObjects || s.Refused < object.MaxObjects-256 || len(r.Wanted) > 32 {
		t.Errorf("%+v, with %d models awaited", s, len(r.Wanted))
	}
}

func TestTheLastWorldStaysWhenTheLinkFails(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Creature(other, gametest.At(home, 10, 10)), &msg.Movement{GUID: other, Stamp: 1, Data: gametest.Running(1)})
	r.SetLink(login.Status{Phase: login.Failed, Connection: 1, Reason: "the server went\x1b silent", RetryIn: 2 * time.Second})
	r.Wait(time.Minute)
	s := r.Snapshot()
	if o := s.Find(other); o == nil || !gametest.Near(o.Current, gametest.At(home, 10, 10), 0.01) || s.Find(me) == nil {
		t.Errorf("the world is now %+v", s.Objects)
	}
	if want := "Disconnected: the server went silent (trying again in 2s)"; s.Status != want {
		t.Errorf("status %q, want %q", s.Status, want)
	}

	r.SetLink(login.Status{Phase: login.InWorld, Connection: 2})
	r.Hear(&msg.PlayerCreate{GUID: me})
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

		r, create := gametest.Playing(), gametest.Creature(other, gametest.At(home, 10, 10))
		create.Physics.Scale = f()
		create.Physics.Translucency = f()
		create.Physics.Velocity = vec()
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
			r.Hear(m)
			r.Wait(200 * time.Millisecond)
			for _, o := range r.Snapshot().Objects {
				if !msg.Plausible(o.Current) || !(o.Scale > 0 && o.Scale <= 100 && o.Translucency >= 0 && o.Translucency <= 1) {
					t.Fatalf("after %s: %+v", msg.Name(m), o)
				}
			}
		}
	})
}

func TestBlips(t *testing.T) {
	for want, d := range map[play.Blip]msg.WeenieDesc{
		play.NoBlip:     {Traits: msg.Portal, RadarBehavior: 1},
		play.BlipGreen:  {Traits: msg.Portal, RadarColor: 7},
		play.BlipPurple: {Traits: msg.Portal, RadarColor: 200},
		play.BlipRed:    {Traits: msg.Player | msg.PlayerKiller},
		play.BlipGold:   {Traits: msg.Attackable, ItemType: msg.ItemCreature},
		play.BlipYellow: {ItemType: msg.ItemCreature},
	} {
		if got := (&object.Object{Desc: d}).Blip(); got != want {
			t.Errorf("%+v is colour %d, want %d", d, got, want)
		}
	}
}

func TestDeletedObjectsLeaveRoomForOthers(t *testing.T) {
	r := gametest.Entering(game.Config{Live: true})
	for n := range msg.GUID(object.MaxObjects + 1) {
		r.Hear(gametest.Post(other+n, gametest.At(home, 10, 10)), &msg.DeleteObject{GUID: other + n})
	}
	r.Hear(gametest.Post(0x90000000, gametest.At(home, 10, 10)))
	if got := r.Stats(); got != (game.Stats{Objects: 2}) {
		t.Errorf("%+v, want the player and one more", got)
	}
}

func TestAnItemPutInAPackStaysWithIt(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Post(other, gametest.At(home, 100, 101)),
		&msg.Contained{PutInContainer: msg.PutInContainer{GUID: other, Container: me}},
		&msg.PickupEvent{GUID: other, Position: 1})
	r.Wait(time.Minute)
	if o := r.Objects().Get(other); o == nil || o.Owner != me {
		t.Errorf("a minute later it is %+v", o)
	}
}

func TestABotKeepsNothingOfHowOtherPlayersLook(t *testing.T) {
	const neighbour = me + 1
	r, person := gametest.Entering(game.Config{Live: true}), gametest.Creature(neighbour, gametest.At(home, 10, 10))
	person.ObjDesc.Palette = 7
	r.Hear(person, &msg.CreateObject{GUID: other, Weenie: msg.WeenieDesc{Wielder: neighbour}}, &msg.CreateObject{GUID: third, Weenie: msg.WeenieDesc{Wielder: me}})
	if objects := r.Objects(); objects.Get(neighbour).Look.Appearance.Palette != 0 || objects.Get(other) != nil || objects.Get(third) == nil {
		t.Errorf("it keeps %d objects, and the neighbour as %+v", objects.Len(), objects.Get(neighbour))
	}
}
