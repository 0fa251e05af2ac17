package enchantment

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

// hundred has the last spell ending soonest, and the first outranked.
func hundred() *play.Enchantments {
	v := &play.Enchantments{Vitae: 5, VitaeExperience: 1200, VitaeTotal: 7000, Cooldowns: []play.Cooldown{{Name: "Gem", SecondsLeft: 12}}}
	for i := range 100 {
		left := 60 * (100 - i)
		v.Active = append(v.Active, play.Enchantment{
			Name: fmt.Sprint("Boon ", i), Beneficial: true, SecondsLeft: left, Ends: float64(left), Icon: play.Icon{Image: uint32(i + 1)},
		})
	}
	v.Active[0].OutrankedBy = "Boon 1"
	v.Active[1].Outranks = []string{"Boon 0"}
	return v
}

func TestTheCornerShowsWhatEndsSoonestAndOpensTheRest(t *testing.T) {
	r := windowtest.New(play.Views{Enchantments: hundred()}, Corner(), Window())
	for _, text := range []string{"-5%", "12s", "1m", "7m", "+92"} {
		if !r.Shows(text) {
			t.Errorf("the corner lacks %q", text)
		}
	}
	r.ClickOn("+92")
	r.Frame()
	for _, text := range []string{"1,200", "7,000", "Gem", "1:40:00", "outranked by", "outranks"} {
		if !r.Shows(text) {
			t.Errorf("the window lacks %q", text)
		}
	}
}

func TestAFrameAllocatesNothingEvenAsTimePasses(t *testing.T) {
	r := windowtest.New(play.Views{Enchantments: hundred()}, Corner(), Window())
	r.Key("B")
	r.Move(r.Find("Boon 2").Min)
	r.Frame()
	r.Wait(time.Second)
	if allocations := testing.AllocsPerRun(5, r.Frame); allocations != 0 || !r.Shows("1:38:00 left") {
		t.Errorf("with a tooltip, a frame allocates %v times", allocations)
	}
	r.Move(r.Find("Enchantments").Min)
	views := []*play.Enchantments{hundred(), hundred()}
	tick := func() {
		slices.Reverse(views)
		r.Views.Enchantments = views[0]
		r.Frame()
	}
	if allocations := testing.AllocsPerRun(5, tick); allocations != 0 {
		t.Errorf("with a new view, a frame allocates %v times", allocations)
	}
}
