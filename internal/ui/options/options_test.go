package options

import (
	"slices"
	"testing"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestASwitchSetsItsOptionAndTheUnheededAreOneClickAway(t *testing.T) {
	r := windowtest.New(play.Views{Options: &play.Options{All: []play.Option{
		{Name: play.OptionAutoRepeat, Label: "Repeat attacks", Group: "Combat", On: true, Heeded: true},
		{Name: play.OptionNoFog, Label: "No fog", Group: "Interface"},
	}}}, Window())
	r.Key("F11")
	if r.Frame(); r.Shows("No fog") {
		t.Error("it offers a switch that does nothing")
	}
	for _, text := range []string{"Repeat attacks", "Also those", "No fog"} {
		r.ClickOn(text)
		r.Frame()
	}
	want := []play.Command{play.SetOption{Option: play.OptionAutoRepeat}, play.SetOption{Option: play.OptionNoFog, On: true}}
	if got := r.Commands(); !slices.Equal(got, want) {
		t.Errorf("sent %v", got)
	}
	if allocations := testing.AllocsPerRun(3, r.Frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
