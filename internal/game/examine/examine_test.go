package examine_test

import (
	"slices"
	"testing"

	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

const (
	home  = gametest.Home
	other = gametest.Other
	third = gametest.Third
)

func TestOnlyTheAppraisalLastAskedForIsShown(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Creature(other, gametest.At(home, 105, 100)), gametest.Post(third, gametest.At(home, 110, 100)))
	r.Try(play.Examine{GUID: third})
	r.Try(play.Examine{GUID: other})
	r.Hear(&msg.Appraisal{GUID: third})
	if r.Views().Examine.GUID != 0 || len(gametest.SentOf[*msg.Identify](r)) != 2 {
		t.Fatalf("sent %v, and shows %+v", r.Sent, r.Views().Examine)
	}
	r.Hear(&msg.Appraisal{
		GUID: other, Flags: msg.AppraisedCreature, Creature: msg.CreatureProfile{Health: 3, MaxHealth: 9},
		Properties: msg.Properties{Ints: map[uint32]int32{uint32(prop.Level): 7}, Strings: map[uint32]string{uint32(prop.ShortDescription): "100%s\a"}},
	})
	got, want := r.Views().Examine, []play.Fact{{Label: "Level", Value: "7"}, {Label: "Health", Value: "3 / 9"}}
	if got.Name != "Someone" || !slices.Equal(got.Facts, want) || got.Text != "100%s\n\nYou cannot make out any more." {
		t.Errorf("the report is %+v", got)
	}
}

func TestAnExaminationEndsWithItsObject(t *testing.T) {
	r := gametest.Playing()
	r.Hear(gametest.Post(other, gametest.At(home, 105, 100)))
	first := r.Try(play.Examine{GUID: other})
	r.Hear(&msg.Appraisal{GUID: other})
	if !first.Done() || r.Views().Examine.GUID != other {
		t.Fatalf("it ended as %v, showing %+v", first, r.Views().Examine)
	}
	second := r.Try(play.Examine{GUID: other})
	r.Hear(&msg.DeleteObject{GUID: other}, &msg.Appraisal{GUID: other})
	if second.Err == nil || r.Views().Examine.GUID != 0 {
		t.Errorf("after the object went, it ended as %v, showing %+v", second, r.Views().Examine)
	}
}
