package pose_test

import (
	"reflect"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/asset/tables"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func posing() *gametest.Rig {
	var t tables.Tables
	for word, motion := range map[string]string{"wave": "Wave", "Sit Down": "SitState", "odd": "NotForPlayers"} {
		t.Poses.Poses.Entries = append(t.Poses.Poses.Entries, dat.TextPair[string]{Key: word, Value: motion})
		t.Poses.Emotes.Entries = append(t.Poses.Emotes.Entries, dat.TextPair[dat.Emote]{Key: motion, Value: dat.Emote{Other: "does %p " + word}})
	}
	r := gametest.Playing()
	r.SetTables(&t, nil)
	r.Wait(time.Second)
	r.Sent = nil
	return r
}

func TestAStarredWordIsActedAndTheRestSaid(t *testing.T) {
	for line, want := range map[string]struct {
		motions int
		texts   []msg.Message
	}{
		"*WAVE*":           {1, []msg.Message{&msg.Pose{Text: "does his wave"}}},
		"hello *wave* you": {1, []msg.Message{&msg.Pose{Text: "does his wave"}, &msg.Talk{Text: "hello you"}}},
		"*wave* @die":      {1, []msg.Message{&msg.Pose{Text: "does his wave"}, &msg.Talk{Text: "*wave* @die"}}},
		"*odd*":            {0, []msg.Message{&msg.Pose{Text: "does his odd"}}},
		"*so* 2*3":         {0, []msg.Message{&msg.Talk{Text: "*so* 2*3"}}},
	} {
		r := posing()
		r.Try(play.Type{Line: line})
		moves := gametest.SentOf[*msg.MoveToState](r)
		if len(moves) != want.motions || !reflect.DeepEqual(r.Sent[len(moves):], want.texts) {
			t.Errorf("%q sent %+v", line, r.Sent)
		}
	}
}

func TestAHeldPoseLastsUntilThePlayerTurnsOrMoves(t *testing.T) {
	r := posing()
	r.Try(play.Type{Line: "*sit down*"})
	r.Wait(5 * time.Second)
	if moves := gametest.SentOf[*msg.MoveToState](r); len(moves) != 1 || moves[0].Motion.Forward.Command != 0x4300013D {
		t.Fatalf("it sent %+v", moves)
	}
	r.Try(play.Face{Heading: 90})
	r.Wait(time.Second)
	if moves := gametest.SentOf[*msg.MoveToState](r); len(moves) != 2 || moves[1].Motion.Forward.Command != 0 {
		t.Errorf("after a turn it has sent %+v", moves)
	}
	r.Try(play.Move{Forward: 1})
	if r.Try(play.Pose{Word: "wave"}).Err == nil {
		t.Error("a wave stopped a run")
	}
}
