package widget

import (
	"testing"

	"acdream/internal/ui/input"
)

func TestANumberFieldTakesNumbersAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string]int{
		"250": 250, " 007 ": 7, "1,000": 1000, "25 000": 25000, "+3": 3,
		"1.000": 0, "1,5": 0, "ten": 0, " ": 0, "-1": 0, "25001": 0, "99999999999999999999": 0,
	} {
		n, submitted := NumberField{Value: 5}, 0
		r := newRig(func(k *Kit, room *Area) {
			k.Prefer("amount")
			if k.NumberField(room.Row(), "amount", &n, 1, 25000) == Submitted {
				submitted = n.Value
			}
		})
		r.write(typed)
		r.press(0, input.Enter)
		if submitted != want || n.Valid() != (want != 0) || n.Valid() != (n.field.refusal == "") || n.field.Text() != typed {
			t.Errorf("%q: submitted %d, want %d; it holds %q and says %q", typed, submitted, want, n.field.Text(), n.field.refusal)
		}
	}
}

func TestTheWheelStepsANumberWithinItsLimits(t *testing.T) {
	n := NumberField{Value: 2}
	r := newRig(func(k *Kit, room *Area) { k.NumberField(room.Row(), "amount", &n, 1, 4) })
	r.mouse(input.Move, inRow(9, 0))
	for _, notches := range []float32{1, 1, 1, -0.2} {
		r.offer(input.Event{Kind: input.Wheel, Y: notches})
	}
	if n.Value != 3 || n.field.Text() != "3" {
		t.Errorf("the value is %d, shown as %q", n.Value, n.field.Text())
	}
}
