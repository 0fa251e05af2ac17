package prompt_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func question(kind, context uint32) *msg.Question {
	return &msg.Question{Confirmation: msg.Confirmation{Kind: kind, Context: context}, Text: "Well?\x1b"}
}

func answers(r *gametest.Rig) (all []msg.Answer) {
	r.Serve()
	for _, a := range gametest.SentOf[*msg.Answer](r) {
		all = append(all, *a)
	}
	return all
}

func TestQuestionsGoBeforePopUpsAndAreAnsweredOnce(t *testing.T) {
	r, first, second := gametest.Playing(), question(msg.ConfirmYesNo, 5), question(1, 6)
	r.Hear(&msg.PopUp{Text: "Welcome"}, first, second)
	shown := r.Views().Prompts.First()
	if shown.Text != "Well?" || !shown.Question {
		t.Fatalf("the prompt is %+v", shown)
	}
	r.Try(play.Answer{Prompt: shown.Number, Yes: true})
	r.Try(play.Answer{Prompt: shown.Number, Yes: false})
	r.Try(play.Type{Line: "/No"})
	r.Try(play.Type{Line: "/yes"})
	if got, want := answers(r), []msg.Answer{{Confirmation: first.Confirmation, Yes: true}, {Confirmation: second.Confirmation}}; !slices.Equal(got, want) {
		t.Errorf("answered %v, want %v", got, want)
	}
	shown = r.Views().Prompts.First()
	if shown.Text != "Welcome" || !strings.HasPrefix(r.LastLine(), "Nobody") {
		t.Errorf("the prompt is %+v, after %q", shown, r.LastLine())
	}
	r.Try(play.Answer{Prompt: shown.Number, Yes: true})
	if r.Views().Prompts.First().Number != 0 || len(answers(r)) != 2 {
		t.Error("the pop-up stays, or was answered to the server")
	}
}

func TestAWithdrawnQuestionIsDeclinedOnlyWhereACEWaits(t *testing.T) {
	const fellowship = 4
	for kind, want := range map[uint32]int{msg.ConfirmYesNo: 1, fellowship: 0} {
		r, q := gametest.Playing(), question(kind, 9)
		ended := &msg.QuestionEnded{Confirmation: q.Confirmation}
		r.Hear(q, ended, ended)
		if got := answers(r); len(got) != want || r.Views().Prompts.First().Number != 0 {
			t.Errorf("kind %d: answered %v, and shows %+v", kind, got, r.Views().Prompts.First())
		}
	}
}

func TestQuestionsPastTheLimitAreDeclined(t *testing.T) {
	r := gametest.Playing()
	for n := range uint32(16 + 1) {
		r.Hear(question(1, n))
	}
	if got := answers(r); len(got) != 1 || got[0].Context != 16 || got[0].Yes {
		t.Errorf("answered %v", got)
	}
}

func TestAQuestionThatCarriesOnlyANameIsPutIntoWords(t *testing.T) {
	for kind, want := range map[uint32]string{
		1: "Ida wishes to swear allegiance to you. Do you accept?",
		4: "Ida invites you to join a fellowship. Do you accept?",
	} {
		r := gametest.Playing()
		r.Hear(&msg.Question{Confirmation: msg.Confirmation{Kind: kind}, Text: "Ida"})
		if got := r.Views().Prompts.First().Text; got != want || r.LastLine() != want+" (/yes or /no)" {
			t.Errorf("the prompt is %q and the chat has %q, want %q", got, r.LastLine(), want)
		}
	}
}

func TestAPopUpGoesWhenThePlayerLeavesButAQuestionStays(t *testing.T) {
	r := gametest.Playing()
	r.Hear(&msg.PopUp{Text: "This sign says north"}, question(msg.ConfirmYesNo, 5))
	r.Wait(10 * time.Second)
	stayed := len(r.Views().Prompts.Waiting)
	r.TeleportTo(gametest.At(land.Block(r.Views().Objects.Player.Position.Cell>>16), 5, 5))
	r.Hear(&msg.PopUp{Text: "Welcome here"})
	r.Wait(2 * time.Second)
	var left []string
	for _, p := range r.Views().Prompts.Waiting {
		left = append(left, p.Text)
	}
	if stayed != 2 || !slices.Equal(left, []string{"Well?", "Welcome here"}) {
		t.Errorf("%d waited while the player stood, and %q after a teleport", stayed, left)
	}
}
