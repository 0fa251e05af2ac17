package options

import (
	"image"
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
	r.Frame()
	if r.Shows("No fog") {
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

func TestALockedWindowCannotBeDragged(t *testing.T) {
	for _, locked := range []bool{false, true} {
		r := windowtest.New(play.Views{Options: &play.Options{All: []play.Option{{Name: play.OptionLockUI, On: locked}}}}, Window())
		r.Key("F11")
		r.Frame()
		title := r.Find("Character options").Min
		r.Drag(title, title.Add(image.Pt(40, 20)))
		r.Frame()
		if (r.Find("Character options").Min == title) != locked {
			t.Errorf("locked: %v, and its title went from %v to %v", locked, title, r.Find("Character options").Min)
		}
	}
}
