package figure_test

import (
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/asset/model"
	"acdream/internal/demo/demotest"
	"acdream/internal/demo/places"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/geom"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// runNorth runs for a while, and returns the y that the player gets to.
func runNorth(r *gametest.Rig, d time.Duration) float32 {
	r.Try(play.Move{Forward: 1})
	r.Wait(d)
	r.Try(play.Move{})
	return r.Drawn(me).Current.Origin[1]
}

// hangDoor puts the demo's double door across y = 105.
func hangDoor(t *testing.T, r *gametest.Rig, withHooks bool) (set func(anim.Command)) {
	t.Helper()
	door, err := model.NewLibrary(demotest.Open(t), 1<<24).Job().Model(model.Look{ID: places.DoubleDoorSetup})
	if err != nil {
		t.Fatal(err)
	}
	if !withHooks {
		door.Effects.Hooks = nil
	}
	r.Person = door
	created := gametest.Post(other, gametest.At(home, 100, 105))
	created.Physics.Setup = gametest.PersonSetup
	r.Hear(created)
	var stamp msg.Stamp
	return func(c anim.Command) {
		stamp++
		r.Hear(&msg.Movement{GUID: other, Stamp: stamp, Data: msg.MoveData{State: msg.MotionState{Forward: uint16(c), ForwardSpeed: 1}}})
	}
}

func TestADoorIsSolidWhereItsLeavesHaveSwung(t *testing.T) {
	r := gametest.Playing()
	set := hangDoor(t, r, false)
	if y := runNorth(r, 2*time.Second); geom.Abs(y-104.47) > 0.01 {
		t.Fatalf("the shut door stopped the player at %g", y)
	}
	set(anim.On)
	r.Wait(time.Second)
	if y := runNorth(r, time.Second); y < 107 {
		t.Errorf("between the open leaves the player got only to %g", y)
	}
}

func TestADoorsHooksMakeItEtherealAndSolidAgain(t *testing.T) {
	r := gametest.Playing()
	set := hangDoor(t, r, true)
	runNorth(r, 2*time.Second)
	set(anim.On)
	if y := runNorth(r, 300*time.Millisecond); y < 105.2 {
		t.Errorf("as the door began to open the player got only to %g", y)
	}
	r.TeleportTo(gametest.At(home, 100, 100))
	r.Confirm()
	r.Wait(time.Second)
	set(anim.Off)
	r.Wait(2 * time.Second)
	if y := runNorth(r, 2*time.Second); geom.Abs(y-104.47) > 0.01 {
		t.Errorf("once the door had shut the player got to %g", y)
	}
}

func TestAnItemFallsOnlyIfItHasGravityAndIsNotStatic(t *testing.T) {
	for state, want := range map[msg.State]float32{
		msg.Gravity | msg.Ethereal: 0, msg.Gravity: 0, msg.Ethereal: 1.5, msg.Gravity | msg.Static: 1.5,
	} {
		r := gametest.Playing()
		item := gametest.Post(other, gametest.At(home, 110, 100))
		item.Physics.Setup = gametest.PersonSetup // which has a sphere
		item.Physics.State, item.Physics.Position.Origin[2] = state, 1.5
		r.Hear(item)
		r.Wait(time.Second)
		if got := r.Drawn(other).Current.Origin; got[0] != 110 || got[1] != 100 || geom.Abs(got[2]-want) > 0.01 {
			t.Errorf("with state %#x it is at %v, want z = %g", state, got, want)
		}
	}
}

// guardYard has the house `other` guard the land cell that begins at y = 120.
func guardYard(r *gametest.Rig) {
	scene := gametest.Plain(home, 0)
	scene[home] = scene[home].Guarded(dat.Map[uint32, uint32]{{Key: home.OutdoorCell(100, 130), Value: uint32(other)}})
	r.Surround(home, scene, true)
}

func TestWhoMayCrossABarrier(t *testing.T) {
	const owner, monarch = 0x50000002, 0x50000003
	house := func(owner msg.GUID, access msg.HouseAccess) msg.Message {
		m := gametest.Post(other, gametest.At(home, 50, 50))
		m.Weenie.HouseOwner, m.Weenie.HouseAccess = owner, access
		return m
	}
	player := func(monarch msg.GUID, traits msg.Traits) msg.Message {
		m := gametest.Creature(me, gametest.At(home, 100, 100))
		m.Weenie.Monarch, m.Weenie.Traits = monarch, traits
		return m
	}
	private, guests := house(owner, msg.HouseAccess{}), msg.HouseAccess{Guests: map[uint32]uint32{uint32(me): 0}}
	allies := house(owner, msg.HouseAccess{Monarch: monarch})
	sworn := &msg.OwnGUID{OwnKey: msg.OwnKey{Key: uint32(prop.Monarch)}, Value: monarch}
	sold := &msg.ObjectGUID{ObjectKey: msg.ObjectKey{GUID: other, Key: uint32(prop.HouseOwner)}, Value: owner}
	for name, c := range map[string]struct {
		heard  []msg.Message
		enters bool
	}{
		"a house not yet known":    {nil, false},
		"a stranger":               {[]msg.Message{private}, false},
		"no owner":                 {[]msg.Message{house(0, msg.HouseAccess{})}, true},
		"an open house":            {[]msg.Message{house(owner, msg.HouseAccess{Open: true})}, true},
		"the owner":                {[]msg.Message{house(me, msg.HouseAccess{})}, true},
		"a guest":                  {[]msg.Message{house(owner, guests)}, true},
		"the monarch's vassal":     {[]msg.Message{allies, player(monarch, 0)}, true},
		"another monarch's vassal": {[]msg.Message{allies, player(monarch+1, 0)}, false},
		"the monarch":              {[]msg.Message{house(owner, msg.HouseAccess{Monarch: me})}, true},
		"newly sworn":              {[]msg.Message{allies, sworn}, true},
		"one who ignores barriers": {[]msg.Message{player(0, msg.IgnoresBarriers)}, true},
		"newly invited":            {[]msg.Message{private, &msg.Event{Body: &msg.HouseRestrictions{GUID: other, HouseAccess: guests}}}, true},
		"no longer invited":        {[]msg.Message{house(owner, guests), &msg.Event{Body: &msg.HouseRestrictions{GUID: other}}}, false},
		"newly sold":               {[]msg.Message{house(0, msg.HouseAccess{}), sold}, false},
	} {
		r := gametest.Playing()
		r.Hear(c.heard...)
		r.Stalled = true
		guardYard(r)
		if y := runNorth(r, 6*time.Second); y > 122 != c.enters || y < 119.5 {
			t.Errorf("%s: got to y = %g", name, y)
		}
	}
}

func TestNoBarrierStopsAPlayerWithNoServer(t *testing.T) {
	r := gametest.New(game.Config{Viewer: true, Dats: true})
	r.Place(gametest.At(home, 100, 115), false)
	r.Serve()
	r.Confirm()
	r.Stalled = true
	guardYard(r)
	if y := runNorth(r, 2*time.Second); y < 125 {
		t.Errorf("got only to y = %g", y)
	}
}
