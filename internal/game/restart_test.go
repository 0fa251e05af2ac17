package game_test

import (
	"testing"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/messages/play"
)

// faultyRig is a game whose features can be made to panic.
type faultyRig struct {
	*gametest.Rig
	armed bool
}

func newFaultyRig() *faultyRig {
	r := &faultyRig{}
	r.Rig = gametest.Entering(game.Config{Live: true, OnFeature: func() {
		if r.armed {
			r.armed = false
			panic("a bug")
		}
	}})
	return r
}

// panicIn has the first feature that does anything in f panic, and restarts.
func (r *faultyRig) panicIn(t *testing.T, f func()) {
	t.Helper()
	defer func() {
		if recover() == nil {
			t.Fatal("nothing panicked")
		}
		r.Restarted()
		r.Serve()
	}()
	r.armed = true
	f()
}

func TestAPanicInOneFeatureKeepsAMessageFromNoOther(t *testing.T) {
	r := newFaultyRig()
	const partner = me + 1
	person := gametest.Creature(partner, gametest.At(home, 100, 101))
	person.Weenie.Traits |= msg.Player
	r.Hear(person)
	result := r.Try(play.OpenTrade{Partner: partner})
	// The chat prints a failure before the trade hears of it.
	r.panicIn(t, func() { r.Hear(&msg.Failure{Code: notice.IgnoresTrade}) })
	if !result.Ended || result.Err == nil || len(r.Views().Chat.Lines) != 1 {
		t.Errorf("the trade ended as %v, and the chat has %v", result, r.Views().Chat.Lines)
	}
}

func TestTheAnswerToAUseThatPanickedEndsNoOther(t *testing.T) {
	r := newFaultyRig()
	r.Hear(gametest.Post(other, gametest.At(home, 100, 101)))
	r.panicIn(t, func() { r.Try(play.Use{GUID: other}) })
	second := r.Try(play.Use{GUID: other})
	r.Hear(&msg.UseDone{})
	if second.Ended {
		t.Fatalf("the first answer ended the second use, as %v", second)
	}
	r.Hear(&msg.UseDone{})
	if !second.Done() {
		t.Errorf("the second use ended as %v", second)
	}
}
