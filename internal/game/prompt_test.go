package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/game/examine"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
)

func question(kind, context uint32) *msg.Question {
	return &msg.Question{Confirmation: msg.Confirmation{Kind: kind, Context: context}, Text: "Well?\x1b"}
}

func answers(r *rig) (all []msg.Answer) {
	r.serve()
	for _, a := range sentOf[*msg.Answer](r) {
		all = append(all, *a)
	}
	return all
}

func TestQuestionsGoBeforePopUpsAndAreAnsweredOnce(t *testing.T) {
	r, first, second := playing(), question(msg.ConfirmYesNo, 5), question(1, 6)
	r.hear(&msg.PopUp{Text: "Welcome"}, first, second)
	shown := r.Snapshot().Prompt
	if shown.Text != "Well?" || !shown.Question {
		t.Fatalf("the prompt is %+v", shown)
	}
	r.Answer(shown.Number, true)
	r.Answer(shown.Number, false)
	r.Type("/No")
	r.Type("/yes")
	if got, want := answers(r), []msg.Answer{{Confirmation: first.Confirmation, Yes: true}, {Confirmation: second.Confirmation}}; !slices.Equal(got, want) {
		t.Errorf("answered %v, want %v", got, want)
	}
	if shown = r.Snapshot().Prompt; shown.Text != "Welcome" || !strings.HasPrefix(r.lastLine(), "Nobody") {
		t.Errorf("the prompt is %+v, after %q", shown, r.lastLine())
	}
	if r.Answer(shown.Number, true); !r.Changed() || r.Snapshot().Prompt.Number != 0 || len(answers(r)) != 2 {
		t.Error("the pop-up stays, or was answered to the server")
	}
}

func TestAWithdrawnQuestionIsDeclinedOnlyWhereACEWaits(t *testing.T) {
	const fellowship = 4
	for kind, want := range map[uint32]int{msg.ConfirmYesNo: 1, fellowship: 0} {
		r, q := playing(), question(kind, 9)
		ended := &msg.QuestionEnded{Confirmation: q.Confirmation}
		r.hear(q, ended, ended)
		if got := answers(r); len(got) != want || r.Snapshot().Prompt.Number != 0 {
			t.Errorf("kind %d: answered %v, and shows %+v", kind, got, r.Snapshot().Prompt)
		}
	}
}

func TestQuestionsPastTheLimitAreDeclined(t *testing.T) {
	r := playing()
	for n := range uint32(maxPrompts + 1) {
		r.hear(question(1, n))
	}
	if got := answers(r); len(got) != 1 || got[0].Context != maxPrompts || got[0].Yes {
		t.Errorf("answered %v", got)
	}
}

func TestOnlyTheAppraisalLastAskedForIsShown(t *testing.T) {
	r := playing()
	r.hear(creature(other, at(home, 105, 100)), pillar(third, at(home, 110, 100)))
	r.Examine(third)
	r.Examine(other)
	if r.hear(&msg.Appraisal{GUID: third}); r.Snapshot().Examined != nil || len(sentOf[*msg.Identify](r)) != 2 {
		t.Fatalf("sent %v, and shows %+v", r.sent, r.Snapshot().Examined)
	}
	r.hear(&msg.Appraisal{
		GUID: other, Flags: msg.AppraisedCreature, Creature: msg.CreatureProfile{Health: 3, MaxHealth: 9},
		Properties: msg.Properties{Ints: map[uint32]int32{examine.IntLevel: 7}, Strings: map[uint32]string{examine.StringShort: "100%s\a"}},
	})
	got, want := r.Snapshot().Examined, []examine.Fact{{Label: "Level", Value: "7"}, {Label: "Health", Value: "3 / 9"}}
	if got.Name != "Someone" || !slices.Equal(got.Facts, want) || got.Text != "100%s\n\nYou cannot make out any more." {
		t.Errorf("the report is %+v", got)
	}
}

func TestTheCharacterListEmptiesTheWorld(t *testing.T) {
	r := playing()
	r.hear(question(1, 1), &msg.Tell{Said: msg.Said{Text: "hi", Sender: "Ann", SenderGUID: me + 1}})
	r.SetLink(login.Status{Phase: login.Choosing, Connection: 1})
	if s := r.Snapshot(); s.Player != 0 || len(s.Objects)+len(s.Chat) > 0 || s.ReplyTo != "" || s.Prompt.Number != 0 || s.Vitals.Stamina.Max != 0 {
		t.Errorf("left over: %+v", s)
	}
}

func TestFailuresAreInWordsAndUrgent(t *testing.T) {
	for want, m := range map[string]msg.Message{
		"Your level is too low for this portal.": &msg.UseDone{Code: 0x04AB},
		"A_B%d has no room for it.":              &msg.FailureText{Code: 0x002B, Text: "A_B%d"},
		"The server sent notice 0x7777.":         &msg.Failure{Code: 0x7777},
	} {
		r := playing()
		if r.hear(m); r.lastLine() != want || !r.Snapshot().Chat[0].Urgent {
			t.Errorf("heard %+v, want %q", r.Snapshot().Chat, want)
		}
	}
}

func TestSteeringTurnsTheRunAndIsReportedSoon(t *testing.T) {
	r := playing()
	r.press(physics.Keys{Forward: 1})
	r.Face(90)
	r.wait(reportEverySteered + 2*physics.Tick)
	reports := sentOf[*msg.AutonomousPosition](r)
	if len(reports) != 1 || degreesTo(reports[0].Position, 90) > 0.1 || reports[0].Position.Origin.X() <= 100 {
		t.Fatalf("reported %+v", reports)
	}
	if r.wait(time.Second / 2); len(sentOf[*msg.AutonomousPosition](r)) != 1 {
		t.Error("the quick reports outlast the steering")
	}
}

func TestBlips(t *testing.T) {
	for want, d := range map[Blip]msg.WeenieDesc{
		NoBlip:     {Traits: msg.Portal, RadarBehavior: 1},
		BlipGreen:  {Traits: msg.Portal, RadarColor: 7},
		BlipPurple: {Traits: msg.Portal, RadarColor: 200},
		BlipRed:    {Traits: msg.Player | msg.PlayerKiller},
		BlipGold:   {Traits: msg.Attackable, ItemType: msg.ItemCreature},
		BlipYellow: {ItemType: msg.ItemCreature},
	} {
		if got := blipOf(&d); got != want {
			t.Errorf("%+v is colour %d, want %d", d, got, want)
		}
	}
}
