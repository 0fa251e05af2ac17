package sandbox

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

func shifted(p land.Position, east, north, up float32) land.Position {
	p.Origin = p.Origin.Add(mgl32.Vec3{east, north, up})
	p, _ = p.Normalize()
	return p
}

func TestPlayersSeeEachOther(t *testing.T) {
	b := newBench(t)
	ann, bob := b.play("ann"), b.play("bob")
	seen := bob.find("Ann")
	if seen == nil || slices.Equal(seen.ObjDesc.Dyes, ann.find("Bob").ObjDesc.Dyes) || bob.find("Broad Sword").Physics.Parent.GUID != ann.guid {
		t.Fatalf("Bob sees Ann as %+v", seen)
	}
	ann.act(&msg.MoveToState{Position: places.Holtburg(), Motion: msg.RawMotion{
		HoldKey: msg.HoldRun, Forward: msg.RawCommand{Command: uint32(anim.WalkForward)}, Turn: msg.RawCommand{Command: uint32(anim.TurnLeft)},
	}})
	if s := last[*msg.Movement](bob).Data.State; s.Forward != short(anim.RunForward) || s.ForwardSpeed != bob.realm.players[0].runRate() || s.TurnSpeed != -1.5 {
		t.Errorf("Bob sees Ann run as %+v", s)
	}
	ann.write(0, wire.Packet{Flags: wire.FlagDisconnect})
	b.wait(linger + logOutMotion)
	if got := last[*msg.DeleteObject](bob).GUID; got != ann.guid {
		t.Errorf("%x was deleted", got)
	}
}

func TestChat(t *testing.T) {
	b := newBench(t)
	ann, bob, cat := b.play("ann"), b.play("bob"), b.play("cat")
	cat.say("@tele fort tethana")
	b.wait(rememberFor + beat)
	ann.say("café")
	ann.act(&msg.Act{Text: "waves"})
	ann.act(&msg.TellName{Name: "CAT", Text: "psst"})
	ann.act(&msg.TellName{Name: "Dan", Text: "psst"})
	ann.send(&msg.RoomRequest{Context: 9, Room: 2, Text: "all"})
	got := []string{
		last[*msg.Speech](bob).Text, last[*msg.Emote](bob).Text, last[*msg.Tell](cat).Text,
		last[*msg.RoomMessage](cat).Text,
	}
	if want := []string{"café", "waves", "psst", "all"}; !slices.Equal(got, want) {
		t.Errorf("heard %q, want %q", got, want)
	}
	if len(all[*msg.Speech](cat)) != 0 || last[*msg.Failure](ann).Code != msg.FailureNotOnline || last[*msg.RoomMessage](ann).Context != 9 {
		t.Error("speech carried too far, or a refusal or receipt is wrong")
	}
}

func TestMovementChecks(t *testing.T) {
	start := places.Holtburg()
	for name, c := range map[string]struct {
		jump, inTheAir bool
		to, ends       land.Position
		corrections    int
	}{
		"far, to the next landblock": {to: shifted(start, 0, -100, 0), ends: shifted(start, 0, -100, 0)},
		"two landblocks":             {to: shifted(start, 0, -300, 0), ends: start, corrections: 1},
		"up 9 m":                     {inTheAir: true, to: shifted(start, 0, 0, 9), ends: shifted(start, 0, 0, 9)},
		"up 11 m":                    {inTheAir: true, to: shifted(start, 0, 0, 11), ends: start, corrections: 1},
		"up 11 m to new ground":      {to: shifted(start, 0, 0, 11), ends: shifted(start, 0, 0, 11)},
		"up 11 m in a jump":          {jump: true, inTheAir: true, to: shifted(start, 0, 0, 11), ends: shifted(start, 0, 0, 11)},
		"nowhere":                    {to: shifted(start, 1e30, 0, 0), ends: start, corrections: 1},
	} {
		ann := newBench(t).play("ann")
		ann.stepTo(start)
		if c.jump {
			ann.act(&msg.Jump{})
		}
		ann.act(&msg.AutonomousPosition{Position: c.to, OnGround: !c.inTheAir})
		if ann.position() != c.ends || ann.Stats().Corrections != c.corrections {
			t.Errorf("%s: at %v, with %+v", name, ann.position(), ann.Stats())
		}
	}
}

func TestAPortalLeadsToPortalSpaceAndDeletesNothing(t *testing.T) {
	ann, dungeon := newBench(t).play("ann"), places.DungeonArrival(places.DungeonBlock)
	ann.stepTo(shifted(places.DungeonPortal(), 0, -4, 0))
	ann.stepTo(shifted(places.DungeonPortal(), 0, 4, 0))
	ann.stepTo(shifted(dungeon, 1, 0, 0))
	if last[*msg.PlayerTeleport](ann).Teleport != 1 || ann.position() != dungeon || last[*msg.SetState](ann).State&msg.Hidden == 0 {
		t.Fatalf("after running through the portal Ann is at %v", ann.position())
	}
	ann.act(&msg.LoginComplete{})
	ann.stepTo(places.DungeonArrival(places.SmallDungeonBlock))
	if ann.Stats().Corrections != 1 {
		t.Error("a step into another landblock's room was accepted")
	}

	ann.wait(rememberFor + beat)
	ann.heard = nil
	ann.act(&msg.RecallToLifestone{})
	ann.wait(recallDelay)
	if ann.position() != places.Holtburg() || ann.find("Dungeon Portal") == nil || len(all[*msg.DeleteObject](ann)) != 0 {
		t.Errorf("after a recall Ann is at %v, and the town was not created again", ann.position())
	}
}

func TestUsingADoorFromAfar(t *testing.T) {
	ann := newBench(t).play("ann")
	door := ann.find("Door")
	ann.act(&msg.Use{GUID: door.GUID})
	if m := last[*msg.Movement](ann); m.GUID != ann.guid || m.Autonomous || m.Data.Target != door.GUID || len(all[*msg.UseDone](ann)) != 0 {
		t.Fatalf("Ann was told %+v", m)
	}
	ann.stepTo(shifted(door.Physics.Position, 2, 0, 0))
	ann.wait(reachCheck)
	last[*msg.UseDone](ann)
	if s := last[*msg.SetState](ann); s.GUID != door.GUID || s.State&msg.Ethereal == 0 || last[*msg.Movement](ann).Data.State.Forward != short(anim.On) {
		t.Fatalf("the door is %+v", s)
	}
	ann.wait(doorStaysOpen + doorSwing)
	if s := last[*msg.SetState](ann); s.State&msg.Ethereal != 0 {
		t.Error("it never closed")
	}
}

func TestCrowd(t *testing.T) {
	ann := newBench(t).play("ann")
	ann.heard = nil
	ann.say("@crowd 200")
	looks, moved := map[string]bool{}, map[msg.GUID]bool{}
	for _, m := range all[*msg.CreateObject](ann) {
		looks[fmt.Sprint(m.ObjDesc.Dyes)] = true
		if bearing := land.HeadingOf(m.Physics.Position.OriginFrom(places.HoltburgBlock).Sub(places.Holtburg().Origin)); bearing > 40 && bearing < 338 {
			t.Errorf("%s is not ahead, but at %v°", m.Weenie.Name, bearing)
		}
	}
	ann.wait(beat)
	for _, m := range all[*msg.UpdatePosition](ann) {
		moved[m.GUID] = true
	}
	ann.say("@crowd 0")
	if gone := len(all[*msg.DeleteObject](ann)); len(looks) != 200 || len(moved) < 200 || gone != 200 {
		t.Errorf("%d looks, %d moved and %d were sent away", len(looks), len(moved), gone)
	}
}

func TestCreaturesWanderOnTheGround(t *testing.T) {
	b := newBench(t)
	slope := func(p land.Position) (float32, bool) { return p.Origin.X() / 2, true }
	b.scene.Ground = slope
	ann := b.play("ann")
	b.wait(time.Minute)
	updates := all[*msg.UpdatePosition](ann)[len(b.scene.Lairs)*3:] // each sets out from where it was made
	for _, m := range updates {
		if z, _ := slope(m.Position); !mgl32.FloatEqualThreshold(m.Position.Origin.Z(), z, 0.001) {
			t.Fatalf("a creature is at %v", m.Position)
		}
	}
	if len(updates) < 60 {
		t.Errorf("only %d steps in a minute", len(updates))
	}
}

func TestLongMessagesGoLastFragmentFirst(t *testing.T) {
	ann := newBench(t).play("ann")
	ann.packets = nil
	ann.say("@" + strings.Repeat("x", 425)) // the answer quotes it
	if f := ann.packets[0].Fragments[0]; f.Count != 2 || f.Index != 1 {
		t.Errorf("first came fragment %d of %d", f.Index, f.Count)
	}
}

func TestTeleportCommands(t *testing.T) {
	ann := newBench(t).play("ann")
	ann.scene.Ground = func(land.Position) (float32, bool) { return 7, true }
	for command, want := range map[string]string{
		"@tele  FORT   tethana":         "0x26800021 [96.000000 20.000000 60.000000]",
		"@tele Yaraq":                   "0x7D640021 [96.000000 20.000000",
		"@teleloc 42.1N, 33.6E":         "0xA9B40019 [84.000000 12.000000 7.005000]",
		"@teleloc 0xA9B40019 [80 5 99]": "0xA9B40019 [80.000000 5.000000 99.000000]",
	} {
		ann.say(command)
		if !strings.HasPrefix(ann.position().String(), want) {
			t.Errorf("%s went to %v, want %s", command, ann.position(), want)
		}
	}
}

func TestBadCommandsAreExplained(t *testing.T) {
	ann := newBench(t).play("ann")
	for command, want := range map[string]string{"@tele Nowhere": "Cannot go there", "@crowd 1001": "0 to 1000", "@fly": "Unknown command"} {
		ann.say(command)
		if !strings.Contains(last[*msg.SystemText](ann).Text, want) {
			t.Errorf("%s got %q", command, last[*msg.SystemText](ann).Text)
		}
	}
}
