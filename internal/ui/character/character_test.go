package character

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func desk() *windowtest.Rig {
	stat := func(id uint32, name string) play.Stat {
		return play.Stat{ID: id, Name: name, Base: 50, Buffed: 65, RanksLeft: 20, CostOfOne: 1200, CostOfTen: 30000}
	}
	return windowtest.New(play.Views{Character: &play.Character{
		Level: 4, Unspent: 5000, SkillCredits: 6, ToNextLevel: 10, Titles: []play.Title{{ID: 7, Name: "Wanderer"}},
		Attributes: []play.Stat{stat(1, "Strength")}, MaxVitals: []play.Stat{stat(1, "Health")},
		Skills: []play.Skill{
			{Stat: stat(34, "War Magic"), Training: play.Specialized},
			{Stat: play.Stat{ID: 21, Name: "Healing"}, Training: play.Untrained, Trainable: true, TrainCost: 6},
		},
	}}, Window(), LevelBanner())
}

func TestCostsShowBeforeAnythingIsSpent(t *testing.T) {
	r := desk()
	r.Key("F8")
	for _, text := range []string{
		"base 50", "Health", "+10 for 30,000", "+1 for 1,200", // ten are beyond its means
		"Skills", "War Magic", "+1 for 1,200", "Healing", "Train for 6 credits", "Titles", "Wanderer",
	} {
		if !r.ClickOn(text) {
			t.Fatalf("the window lacks %q", text)
		}
		r.Frame()
		if allocations := testing.AllocsPerRun(2, r.Frame); allocations != 0 {
			t.Errorf("after a click on %s, a frame allocates %v times", text, allocations)
		}
	}
	want := []play.Command{
		play.RaiseVital{Name: "Health", Ranks: 1}, play.RaiseSkill{Name: "War Magic", Ranks: 1}, play.TrainSkill{Name: "Healing"}, play.SetTitle{Title: 7},
	}
	if diff := cmp.Diff(want, r.Commands()); diff != "" {
		t.Error(diff)
	}
}

func TestTheSkillsKeyOpensTurnsAndCloses(t *testing.T) {
	r := desk()
	for i, want := range []bool{true, false, true} {
		r.Key("F9")
		r.Frame()
		if r.Shows("War Magic") != want {
			t.Fatalf("press %d: showing is not %v", i+1, want)
		}
	}
	r.ClickOn("Titles")
	r.Key("F9")
	if !r.Shows("War Magic") {
		t.Error("it did not turn to the skills")
	}
}

func TestALevelIsToldForAWhile(t *testing.T) {
	r := desk()
	atLogin := r.Shows("You are level")
	r.Views.Character = &play.Character{Level: 5}
	r.Frame()
	told := r.Shows("You are level 5")
	r.Wait(5 * time.Second)
	if atLogin || !told || r.Shows("You are level") {
		t.Errorf("told at login %v, on the gain %v", atLogin, told)
	}
}
