package fellowship_test

import (
	"slices"
	"testing"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const bo msg.GUID = 0x50000002

func ledBy(leader msg.GUID, members ...msg.GUID) *msg.Fellowship {
	m := &msg.Fellowship{Name: "Two", Leader: leader, Members: map[msg.GUID]msg.Fellow{}}
	for _, guid := range members {
		m.Members[guid] = msg.Fellow{Name: map[msg.GUID]string{bo: "Bo", gametest.Me: "Me"}[guid], Health: 10}
	}
	return m
}

func TestVitalsAreAskedForOnceAndFollowed(t *testing.T) {
	r := gametest.Playing()
	r.Hear(ledBy(bo, bo, gametest.Me))
	before := r.Views().Fellowship
	r.Hear(ledBy(bo, bo, gametest.Me))
	if r.Views().Fellowship != before || len(gametest.SentOf[*msg.WatchFellowship](r)) != 1 {
		t.Errorf("the same fellowship made a new view, or it sent %v", r.Sent)
	}
	hurt := &msg.FellowUpdate{GUID: bo, Fellow: msg.Fellow{Name: "Bo", Health: 3}, UpdateType: msg.FellowVitals}
	r.Hear(hurt)
	if r.Views().Fellowship.Find(bo).Vitals.Health.Current != 3 || before.Find(bo).Vitals.Health.Current != 10 {
		t.Errorf("it is %+v, and was %+v", r.Views().Fellowship, before)
	}
	r.Hear(&msg.FellowDismissed{GUID: gametest.Me}, hurt)
	if len(r.Views().Fellowship.Members) != 0 {
		t.Errorf("a late update left %+v", r.Views().Fellowship)
	}
}

func TestOnlyTheLeaderSendsALeadersActions(t *testing.T) {
	r := gametest.Playing()
	r.Hear(ledBy(bo, bo, gametest.Me))
	r.Sent = nil
	for _, c := range []play.Command{
		play.Dismiss{GUID: bo}, play.AppointLeader{GUID: bo}, play.OpenFellowship{On: true},
		play.LeaveFellowship{Disband: true}, play.Recruit{GUID: bo}, play.FormFellowship{Name: "Another"},
	} {
		if result := r.Try(c); result.Err == nil || len(r.Sent) > 0 {
			t.Errorf("%#v ended as %v, and sent %v", c, result, r.Sent)
		}
	}
}

func TestARefusalInTextEndsItsOwnCommandAndIsShownOnce(t *testing.T) {
	const busy = "Someone is busy."
	r := gametest.Playing()
	r.Hear(ledBy(gametest.Me, gametest.Me), gametest.Creature(bo, gametest.At(gametest.Home, 101, 100)))
	first, second := r.Try(play.Recruit{GUID: bo}), r.Try(play.Recruit{GUID: bo})
	r.Hear(&msg.SystemText{Text: "A rare has been found."}, &msg.Pong{}, &msg.SystemText{Text: busy}, &msg.Pong{})
	shown := slices.DeleteFunc(slices.Clone(r.Views().Chat.Lines), func(l play.Line) bool { return l.Text != busy })
	if !first.Done() || second.Err == nil || second.Err.Error() != busy || len(shown) != 1 {
		t.Errorf("they ended as %v and %v, with %d lines", first, second, len(shown))
	}
}
