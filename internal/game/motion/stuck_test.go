package motion_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/anim"
	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestAnApproachThatIsStuckGivesUpAndSaysSo(t *testing.T) {
	for _, blocked := range []bool{true, false} {
		r := gametest.Playing()
		x, y := r.Snapshot().Position.Origin.Vec2().Elem()
		goal := gametest.At(gametest.Home, x, y+25)
		r.Hear(gametest.Creature(gametest.Other, gametest.At(gametest.Home, x, y+27)))
		if blocked {
			r.Hear(gametest.Post(gametest.Third, gametest.At(gametest.Home, x-0.9, y+4)), gametest.Post(gametest.Third+1, gametest.At(gametest.Home, x+0.9, y+4)))
		}
		use := r.Try(play.Use{GUID: gametest.Other})
		stops := len(gametest.SentOf[*msg.MoveToState](r))
		r.Hear(&msg.Movement{GUID: me, Stamp: 1, ServerControl: 1, Data: goTo(goal, msg.MayRun)})
		r.Wait(10 * time.Second)

		gaveUp := use.Ended && strings.Contains(r.LastLine(), "in the way")
		told := len(gametest.SentOf[*msg.MoveToState](r)) - stops
		if gaveUp != blocked || blocked && told != 1 {
			t.Errorf("blocked: %v; the use has %+v, the chat %q, and the server was told of %d stops", blocked, use, r.LastLine(), told)
		}
	}
}

// Putting a bow away, for one, must play to its end before the body sets off.
func TestAnApproachThatWaitsForAnAnimationIsNotStuck(t *testing.T) {
	const style, linkSeconds = uint32(anim.NonCombat), 3
	type pair = dat.Pair[uint32, dat.MotionData]
	still := &dat.Animation{PartFrames: slices.Repeat([]dat.AnimFrame{{Frames: gametest.Person().Rest}}, 30*linkSeconds)}
	stride := dat.Frame{Origin: mgl32.Vec3{0, 4.0 / 30, 0}, Rotation: mgl32.QuatIdent()}
	running := &dat.Animation{Flags: dat.AnimationHasPosFrames, PartFrames: still.PartFrames[:2], PosFrames: []dat.Frame{stride, stride}}
	slow := dat.MotionData{Anims: []dat.AnimData{{HighFrame: -1, Framerate: 30}}}
	record := &dat.MotionTable{DefaultStyle: style, StyleDefaults: dat.Map[uint32, uint32]{{Key: style, Value: uint32(anim.Ready)}}}
	record.Cycles = append(record.Cycles,
		pair{Key: dat.MotionKey(style, uint32(anim.Ready)), Value: slow},
		pair{Key: dat.MotionKey(style, uint32(anim.RunForward)), Value: dat.MotionData{Anims: []dat.AnimData{{AnimID: 1, HighFrame: -1, Framerate: 30}}}},
	)
	record.Links = append(record.Links, dat.Pair[uint32, dat.Link]{
		Key: dat.MotionKey(style, uint32(anim.Ready)), Value: dat.Link{Motions: []pair{{Key: uint32(anim.RunForward), Value: slow}}},
	})

	r := gametest.New(game.Config{Live: true, Viewer: true, Dats: true})
	r.Person.Motions = anim.NewTable(record, func(id uint32) *dat.Animation { return []*dat.Animation{still, running}[id] })
	r.SetLink(login.Status{Phase: login.InWorld})
	goal := gametest.At(gametest.Home, 100, 110)
	r.Hear(gametest.Description(), &msg.PlayerCreate{GUID: me}, gametest.Creature(me, gametest.At(gametest.Home, 100, 100)))
	r.Confirm()
	r.Hear(gametest.Creature(gametest.Other, gametest.At(gametest.Home, 100, 112)))
	use := r.Try(play.Use{GUID: gametest.Other})
	r.Hear(&msg.Movement{GUID: me, Stamp: 1, ServerControl: 1, Data: goTo(goal, msg.MayRun)})
	r.Wait(8 * time.Second)
	if at := r.Snapshot().Position; use.Ended || !gametest.Near(at, goal, 2) {
		t.Errorf("at %v: %+v", at, use)
	}
}
