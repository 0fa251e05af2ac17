package hud

import (
	"testing"

	"acdream/internal/ui/canvas"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestEachBarShowsItsOwnVital(t *testing.T) {
	vitals := play.Vitals{
		Health:  play.Vital{Current: 11, Max: 44},
		Stamina: play.Vital{Current: 30, Max: 60},
		Mana:    play.Vital{Current: 72, Max: 96},
	}
	r := windowtest.New(play.Views{Character: &play.Character{Vitals: vitals}}, Vitals(new(Scene)))
	for _, want := range []struct {
		label, figures string
		color          canvas.Color
		widthPx        int // of 180
	}{
		{"Health", "11 / 44", canvas.Color{176, 44, 44, 255}, 45},
		{"Stamina", "30 / 60", canvas.Color{160, 112, 16, 255}, 90},
		{"Mana", "72 / 96", canvas.Color{44, 92, 188, 255}, 135},
	} {
		bar := r.Painted(want.color)
		row := bar
		row.Max.X = r.Size.X
		label, figures := r.Find(want.label), r.Find(want.figures)
		if bar.Dx() != want.widthPx || !label.Overlaps(row) || !figures.Overlaps(row) {
			t.Errorf("%s: the bar is at %v, its label at %v and %q at %v", want.label, bar, label, want.figures, figures)
		}
	}
}
