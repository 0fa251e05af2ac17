package examine

import (
	"slices"
	"testing"

	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestAReportShowsUntilClosedOrEnded(t *testing.T) {
	r := windowtest.New(play.Views{Examine: &play.Examination{}}, Window())
	r.Key("E")
	for name, end := range map[string]func(){
		"its button":         func() { r.ClickOn("×") },
		"Escape":             func() { r.Key(input.Escape) },
		"the object's going": func() { r.Views.Examine = &play.Examination{} },
	} {
		r.Views.Examine = &play.Examination{GUID: 7, Name: "Door", Facts: []play.Fact{{Label: "Lock", Value: "250"}}, Text: "Of oak."}
		r.Frame()
		for _, text := range []string{"Door", "Lock", "250", "Of oak."} {
			if !r.Shows(text) {
				t.Errorf("%q does not show", text)
			}
		}
		end()
		r.Frame()
		if r.Shows("Door") {
			t.Errorf("it still shows after %s", name)
		}
	}
	if got, want := r.Commands(), []play.Command{play.Examine{}, play.StopExamining{}, play.StopExamining{}}; !slices.Equal(got, want) {
		t.Errorf("the commands are %#v", got)
	}
}

func TestAComparisonShowsAndAnInscriptionIsWritten(t *testing.T) {
	r := windowtest.New(play.Views{Examine: &play.Examination{
		GUID: 7, Name: "Sword", Inscription: "Mine", Scribe: "Ann", CanInscribe: true, ComparedWith: "Mace",
		Facts: []play.Fact{{Section: "Weapon", Label: "Damage", Value: "5 to 9", Mark: play.Better, Worn: "2 to 4", Against: play.Better}},
	}}, Window())
	if !r.Shows("Weapon") || !r.Shows("5 to 9") || !r.Shows("— Ann") {
		t.Error("a part does not show")
	}
	r.Steady(t)
	r.ClickOn("Inscribe")
	r.Frame()
	r.Type(" alone")
	r.ClickOn("Write")
	if got := r.Commands(); !slices.Equal(got, []play.Command{play.Inscribe{GUID: 7, Text: "Mine alone"}}) {
		t.Errorf("the commands are %#v", got)
	}
}
