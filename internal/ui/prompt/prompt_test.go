package prompt

import (
	"slices"
	"testing"

	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func ask(r *windowtest.Rig, number uint64, question bool) {
	r.Views.Prompts = &play.Prompts{Waiting: []play.Prompt{{Number: number, Text: "Well?", Question: question}}}
	r.Frame()
}

func TestEachPromptIsAnsweredOnce(t *testing.T) {
	r := windowtest.New(play.Views{Prompts: &play.Prompts{}}, Window())
	for i, button := range []string{"Yes", "No", "OK"} {
		ask(r, uint64(i+1), button != "OK")
		r.Key(input.Enter)
		if !r.ClickOn(button) || r.Shows("Well?") {
			t.Errorf("%s is missing, or left the prompt open", button)
		}
	}
	ask(r, 4, true)
	r.Key(input.Escape)
	r.Key(input.Escape)
	want := []play.Command{play.Answer{Prompt: 1, Yes: true}, play.Answer{Prompt: 2}, play.Answer{Prompt: 3, Yes: true}, play.Answer{Prompt: 4}}
	if got := r.Commands(); !slices.Equal(got, want) {
		t.Errorf("answered %v, want %v", got, want)
	}
}

func TestAPressOnOneQuestionDoesNotAgreeToTheNext(t *testing.T) {
	r := windowtest.New(play.Views{Prompts: &play.Prompts{}}, Window())
	ask(r, 1, true)
	yes := r.Find("Yes").Min
	r.Button(input.Press, input.MouseLeft, yes)
	ask(r, 2, true)
	r.Button(input.Release, input.MouseLeft, yes)
	if got := r.Commands(); len(got) > 0 {
		t.Errorf("answered %v", got)
	}
}
