package game_test

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func TestTheCharacterListEmptiesTheWorld(t *testing.T) {
	r := gametest.Playing()
	r.Hear(&msg.Question{Text: "Well?"}, &msg.Tell{Said: msg.Said{Text: "hi", Sender: "Ann", SenderGUID: me + 1}})
	r.SetLink(login.Status{Phase: login.Choosing, Connection: 1})
	if got, want := r.Views(), gametest.New(game.Config{}).Views(); !reflect.DeepEqual(got, want) || len(r.Snapshot().Objects) > 0 {
		t.Errorf("left over: %s", cmp.Diff(want, got))
	}
}

func TestEveryViewIsSetAndIsKeptUntilItChanges(t *testing.T) {
	r := gametest.Playing()
	before := reflect.ValueOf(r.Views())
	r.Hear(&msg.Pong{})
	r.Wait(time.Second)
	after := reflect.ValueOf(r.Views())
	for i := range before.NumField() {
		if before.Field(i).IsNil() || !before.Field(i).Equal(after.Field(i)) {
			t.Errorf("the %s view is nil, or was rebuilt for nothing", before.Type().Field(i).Name)
		}
	}
}

func TestEveryCommandEndsExactlyOnce(t *testing.T) {
	for want, end := range map[play.Refusal]func(*gametest.Rig){
		play.NoAnswer: func(r *gametest.Rig) { r.Wait(21 * time.Second) },
		play.CutOff:   func(r *gametest.Rig) { r.SetLink(login.Status{Phase: login.Failed}) },
	} {
		r := gametest.Playing()
		r.Hear(gametest.Post(other, gametest.At(home, 100, 101)))
		result := r.Try(play.Use{GUID: other})
		end(r)
		r.Hear(&msg.UseDone{}) // the rig panics at a second result
		if !errors.Is(result.Err, want) || r.LastLine() != string(want) {
			t.Errorf("it ended as %v, and the chat has %q; want %q", result, r.LastLine(), want)
		}
	}
	if result := gametest.Playing().Try(nil); result.Err == nil {
		t.Errorf("no command ended as %v", result)
	}
}
