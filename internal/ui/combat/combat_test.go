package combat

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func rig(state play.Combat) *windowtest.Rig {
	return windowtest.New(play.Views{Combat: &state}, Window())
}

func TestKeysAndClicksFight(t *testing.T) {
	r := rig(play.Combat{Mode: play.MissileMode, Power: 0.5, Stage: play.Striking})
	for _, key := range []input.Key{"`", input.Delete, input.End, input.Insert, input.PageUp, input.Escape} {
		r.Key(key)
	}
	r.ClickOn("High")
	speed := r.Find("Speed")
	r.Click(image.Pt(speed.Min.X-6, speed.Min.Y+4))
	want := []play.Command{
		play.ToggleCombat{}, play.Attack{Height: play.LowAttack}, play.Attack{Height: play.MiddleAttack},
		play.SetPower{Power: 0.25}, play.SetPower{Power: 0.75}, play.CancelAttack{},
		play.Attack{Height: play.HighAttack}, play.SetPower{},
	}
	if got := slices.Compact(r.Commands()); !cmp.Equal(got, want) || !r.Shows("Accuracy") {
		t.Errorf("it sent %+v", got)
	}
}

func TestTheBarFillsAsFarAsThePower(t *testing.T) {
	r := rig(play.Combat{Mode: play.MeleeMode, Power: 0.5, Stage: play.Filling, Fills: 1, FillSeconds: 1})
	var widths []int
	for range 3 {
		r.Wait(250 * time.Millisecond)
		widths = append(widths, r.Painted(fillingColor).Dx())
	}
	if widths[0] == 0 || widths[0] >= widths[1] || widths[1] != widths[2] || widths[2] > widthPt/2 {
		t.Errorf("the bar grew as %v", widths)
	}
	if rig(play.Combat{Mode: play.PeaceMode}).Shows("Power") {
		t.Error("it shows in peace")
	}
}
