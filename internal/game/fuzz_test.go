package game_test

import (
	"bytes"
	"testing"
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	home  = gametest.Home
	me    = gametest.Me
	other = gametest.Other
	third = gametest.Third
)

// FuzzServer plays on with whatever a server's messages decode to.
func FuzzServer(f *testing.F) {
	between := []byte("\xAC\xDC")
	run := msg.MoveData{State: msg.MotionState{Forward: uint16(anim.RunForward & 0xFFFF), ForwardSpeed: 1, Gestures: []msg.Gesture{{Command: 1, Speed: 1}}}}
	chase := msg.MoveData{Type: msg.MoveToObject, Target: other, Order: msg.Order{Cell: home.Cell(1), Bits: msg.MayRun | msg.MoveTowards, Speed: 1, RunRate: 1}}
	for _, guid := range []msg.GUID{me, third} {
		for _, m := range []msg.Message{
			&msg.Movement{GUID: guid, Stamp: 1, ServerControl: 1, Data: run},
			&msg.Movement{GUID: guid, Stamp: 1, ServerControl: 1, Data: chase},
			&msg.UpdatePosition{GUID: guid, Stamp: 1, Teleport: 1, Flags: msg.WithVelocity, Position: gametest.At(home, 90, 90)},
			&msg.VectorUpdate{GUID: guid, Stamp: 1},
			&msg.SetState{GUID: guid, Stamp: 1, State: msg.Missile},
			&msg.ParentEvent{},
			&msg.PlayerCreate{GUID: guid},
			&msg.PlayEffect{Script: 1},
			&msg.Event{Body: gametest.Description()},
			&msg.Event{Body: &msg.Appraisal{GUID: other}},
			&msg.Event{Body: &msg.Question{Text: "Well?"}},
			&msg.Speech{Said: msg.Said{Text: "hello", SenderGUID: guid}},
		} {
			create, err := msg.Encode(gametest.Creature(guid, gametest.At(home, 101, 104)))
			data, dataErr := msg.Encode(m)
			if err != nil || dataErr != nil {
				f.Fatal(err, dataErr)
			}
			f.Add(bytes.Join([][]byte{create, data}, between))
		}
	}
	f.Fuzz(func(t *testing.T, script []byte) {
		r := gametest.Playing()
		r.Hear(gametest.Creature(other, gametest.At(home, 100, 103)))
		r.Try(play.Examine{GUID: other})
		r.Try(play.Move{Forward: 1})
		for data := range bytes.SplitSeq(script, between) {
			m, err := msg.DecodeServer(data)
			if err != nil {
				continue
			}
			r.Hear(m)
			r.Wait(100 * time.Millisecond)
			r.Confirm()
			for _, o := range r.Snapshot().Objects {
				if !msg.Plausible(o.Current) {
					t.Fatalf("after %s: %+v", msg.Name(m), o)
				}
			}
		}
	})
}
