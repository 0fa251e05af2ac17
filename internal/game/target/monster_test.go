package target_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// among returns a rig with creatures 1, 2, 3... so many metres away, each with some traits.
func among(traits ...msg.Traits) *gametest.Rig {
	r := gametest.Playing()
	for i, t := range traits {
		c := gametest.Creature(msg.GUID(i+1), gametest.At(gametest.Home, 100, 103+3*float32(i)))
		c.Weenie.Traits = t
		r.Hear(c)
	}
	return r
}

func TestTheMonsterKeysPassOverWhatCannotBeAttacked(t *testing.T) {
	r := among(0, msg.Attackable, msg.Attackable|msg.Player|msg.PlayerKiller, msg.Attackable, msg.Attackable)
	r.Hear(&msg.OwnGUID{OwnKey: msg.OwnKey{Key: uint32(prop.LastAttacker)}, Value: 4})
	var chosen []msg.GUID
	next, back := play.SelectNextMonster{}, play.SelectNextMonster{Back: true}
	for _, c := range []play.Command{next, next, next, next, back, play.SelectAttacker{}, play.SelectNearestMonster{}} {
		r.Try(c)
		chosen = append(chosen, r.Views().Target.GUID)
	}
	if want := []msg.GUID{2, 4, 5, 2, 5, 4, 2}; !cmp.Equal(chosen, want) {
		t.Errorf("chose %v, want %v", chosen, want)
	}
	r.Hear(&msg.DeleteObject{GUID: 4})
	if result := r.Try(play.SelectAttacker{}); result.Err == nil || r.Views().Target.GUID != 2 {
		t.Errorf("with the attacker gone: %+v", result)
	}
}

func TestOnlyTheSelectedCreaturesHealthIsFollowed(t *testing.T) {
	r := among(msg.Attackable, msg.Attackable)
	r.Try(play.Select{GUID: 1})
	r.Try(play.Select{GUID: 1})
	r.Hear(&msg.HealthFraction{GUID: 1, Fraction: 0.25})
	if v := r.Views().Target; !v.HasHealth || v.Health != 0.25 {
		t.Errorf("%+v", v)
	}
	r.Try(play.Select{GUID: 2})
	r.Hear(&msg.HealthFraction{GUID: 1, Fraction: 0.2})
	if r.Views().Target.HasHealth {
		t.Errorf("it shows the health of another: %+v", r.Views().Target)
	}
	r.Hear(&msg.DeleteObject{GUID: 2})
	if got, want := gametest.SentOf[*msg.QueryHealth](r), []*msg.QueryHealth{{GUID: 1}, {GUID: 2}, {}}; !cmp.Equal(got, want) {
		t.Errorf("it asked %v", got)
	}
}

func TestAnAttackerIsSelectedOnlyByWishAndInPlaceOfNothing(t *testing.T) {
	r := among(msg.Attackable, msg.Attackable)
	r.Hear(&msg.OwnGUID{OwnKey: msg.OwnKey{Key: uint32(prop.LastAttacker)}, Value: 2})
	var chosen []msg.GUID
	for _, c := range []play.Command{play.Select{}, play.SetOption{Option: play.OptionAutoTarget, On: true}, play.Select{GUID: 1}} {
		r.Try(c)
		r.Hear(&msg.YouEvaded{Name: "Someone"})
		chosen = append(chosen, r.Views().Target.GUID)
	}
	if want := []msg.GUID{0, 2, 1}; !cmp.Equal(chosen, want) {
		t.Errorf("chose %v, want %v", chosen, want)
	}
}
