package fellowship

import (
	"slices"
	"testing"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestItShowsTheOthersAndAClickSelectsOne(t *testing.T) {
	hurt := play.Vitals{Health: play.Vital{Current: 37, Max: 80}}
	r := windowtest.New(play.Views{
		Objects:    &play.Objects{Player: play.Object{GUID: 1}},
		Fellowship: &play.Fellowship{Members: []play.Fellow{{GUID: 1, Name: "Ann"}, {GUID: 2, Name: "Bob", Vitals: hurt}, {GUID: 3, Name: "Cy"}}},
	}, Panel())
	r.ClickOn("Bob")
	if got := r.Commands(); r.Shows("Ann") || !r.Shows("37") || !slices.Equal(got, []play.Command{play.Select{GUID: 2}}) {
		t.Errorf("it shows the player or no health, or sent %v", got)
	}
	if allocations := testing.AllocsPerRun(3, r.Frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
