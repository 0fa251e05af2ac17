package sandbox

import (
	"slices"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/demo/demotest"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/sky"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/wire"
)

func (c *client) notices(code uint32) int {
	return len(slices.DeleteFunc(all[*msg.Failure](c), func(m *msg.Failure) bool { return m.Code != code }))
}

func TestAnErrandEndsInSilence(t *testing.T) {
	for name, interrupt := range map[string]func(*client){
		"at a stop":       func(c *client) { c.act(&msg.MoveToState{Position: places.Holtburg()}) },
		"at a jump":       func(c *client) { c.act(&msg.Jump{}) },
		"when time is up": func(c *client) { c.wait(approachLimit) },
	} {
		ann := newBench(t).play("ann")
		door := ann.find("Door")
		ann.act(&msg.Use{GUID: door.GUID})
		interrupt(ann)
		ann.stepTo(shifted(door.Physics.Position, 2, 0, 0))
		ann.wait(time.Second)
		if done := all[*msg.UseDone](ann); len(done) != 1 || done[0].Code != notice.None || last[*msg.SetState](ann).GUID == door.GUID {
			t.Errorf("%s: the use ended with %v, or the door opened", name, done)
		}
	}
}

func TestATeleportLeavesTheLastGround(t *testing.T) {
	hill := shifted(places.Holtburg(), 0, 50, 40)
	for _, reportsGround := range []bool{false, true} {
		ann := newBench(t).play("ann")
		ann.stepTo(places.Holtburg())
		ann.say("@teleloc " + hill.String())
		ann.act(&msg.LoginComplete{})
		if reportsGround {
			ann.stepTo(hill)
		}
		ann.act(&msg.Jump{})
		ann.wait(jumpExcuses + reachCheck)
		ann.act(&msg.AutonomousPosition{Position: shifted(hill, 0, 0, 1)})
		if thrownBack := ann.position() == places.Holtburg(); thrownBack == reportsGround {
			t.Errorf("reporting the ground: %v; Ann ends at %v", reportsGround, ann.position())
		}
	}
}

func TestAPortalRefusesAtEachReport(t *testing.T) {
	ann := newBench(t).play("ann")
	portal := ann.find("Veterans' Portal").Physics.Position
	ann.say("@teleloc " + shifted(portal, -3, 0, 0).String())
	ann.act(&msg.LoginComplete{})
	for _, east := range []float32{-0.9, -0.3, 0.3} {
		ann.stepTo(shifted(portal, east, 0, 0))
	}
	if got := ann.notices(notice.PortalLevelTooLow); got != 3 {
		t.Errorf("it refused %d times", got)
	}
}

func TestEventsOvertakeObjects(t *testing.T) {
	ann := newBench(t).play("ann")
	is := func(name string) func(msg.Message) bool {
		return func(m msg.Message) bool { return msg.Name(m) == name }
	}
	if slices.IndexFunc(ann.heard, is("ChatRooms")) > slices.IndexFunc(ann.heard, is("PlayerCreate")) {
		t.Error("the chat rooms came after the player, as they were sent")
	}
}

func TestRoleplayIsNotHeardByANewCharacter(t *testing.T) {
	ann := newBench(t).play("ann")
	ann.send(&msg.RoomRequest{Room: uint32(msg.RoomRoleplay), Type: msg.RoomRoleplay, Text: "hail"})
	if got := all[*msg.RoomMessage](ann); len(got) != 1 || got[0].Kind != msg.RoomReceipt {
		t.Errorf("Ann got %+v", got)
	}
}

func TestAnAccountAndItsCharacterLingerAfterADisconnect(t *testing.T) {
	b := newBench(t)
	ann := b.play("ann")
	ann.write(0, wire.Packet{Flags: wire.FlagDisconnect})
	if got := last[*msg.CharacterError](b.dial("ann", "secret")).Code; got != errorAccountInUse {
		t.Errorf("at once, a login got error %#x", got)
	}
	b.wait(linger)
	again := b.lobby("ann")
	enter := &msg.EnterWorld{GUID: ann.guid, Account: "ann"}
	again.send(enter)
	if got := last[*msg.CharacterError](again).Code; got != errorStillInWorld {
		t.Errorf("entering got error %#x", got)
	}
	b.wait(logOutMotion)
	again.send(enter)
	last[*msg.PlayerCreate](again)
}

func TestNewCharactersArriveApartAndByDay(t *testing.T) {
	b := newBench(t)
	ann := b.play("ann")
	b.play("bob")
	if apart := distanceM(ann.find("Ann").Physics.Position, ann.find("Bob").Physics.Position); apart < 1 {
		t.Errorf("they are %v m apart", apart)
	}
	dats := demotest.Open(t)
	scene, err := Demo(dats)
	if err != nil {
		t.Fatal(err)
	}
	region, err := dats.RegionDesc(dat.RegionID)
	if err != nil {
		t.Fatal(err)
	}
	if day := sky.ClockAt(region, scene.ClockSeconds).Fraction; day < 0.3 || day > 0.5 {
		t.Errorf("%v of the day has gone", day)
	}
}
