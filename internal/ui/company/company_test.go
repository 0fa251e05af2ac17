package company

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

const me, bo, cy play.GUID = 0x50000001, 0x50000002, 0x50000003

func views() play.Views {
	self := play.Member{GUID: me, Name: "Me", Rank: 1, Online: true}
	return play.Views{
		Objects:    &play.Objects{Player: play.Object{GUID: me}},
		Target:     &play.Target{GUID: cy},
		Fellowship: &play.Fellowship{Name: "The Two", Leader: me, Members: []play.Fellow{{GUID: bo, Name: "Bo"}, {GUID: me, Name: "Me"}}},
		Allegiance: &play.Allegiance{Name: "The Few", Monarch: self, Self: self, Vassals: []play.Member{{GUID: bo, Name: "Bo"}}},
		Friends:    &play.Friends{All: []play.Friend{{GUID: bo, Name: "Bo"}}},
		Squelches:  &play.Squelches{Characters: []play.Squelched{{GUID: bo, Name: "Bo"}}},
		Contracts:  &play.Contracts{All: []play.Contract{{Number: 7, Name: "Rats", Stage: play.ContractUnderWay}}},
		House:      &play.House{Known: true, Owned: true, Kind: play.Villa, Guests: []play.Guest{{GUID: bo, Name: "Bo"}}},
	}
}

func TestEveryPageSendsItsCommandsAndRestsWithoutAllocating(t *testing.T) {
	r := windowtest.New(views(), Window())
	r.Key("F4")
	for _, page := range []struct {
		clicks []string
		want   []play.Command
	}{
		{[]string{"Recruit", "Bo", "Make leader", "Disband", "Disband it"}, []play.Command{play.Recruit{}, play.AppointLeader{GUID: bo}, play.LeaveFellowship{Disband: true}}},
		{[]string{"Allegiance", "Swear", "Bo", "Break the oath"}, []play.Command{play.QueryAllegiance{}, play.Swear{}, play.BreakAllegiance{GUID: bo}}},
		{[]string{"Friends", "Bo", "Remove", "Appear offline"}, []play.Command{play.RemoveFriend{Name: "Bo"}, play.SetOption{Option: play.OptionAppearOffline, On: true}}},
		{[]string{"Squelch", "Bo", "Hear again"}, []play.Command{play.Squelch{Name: "Bo"}}},
		{[]string{"Contracts", "Rats", "Abandon"}, []play.Command{play.AbandonContract{Contract: 7}}},
		{[]string{"House", "Bo", "Allow storage"}, []play.Command{play.QueryHouse{}, play.SetHouseAccess{Access: play.GuestStorage, Name: "Bo", On: true}}},
	} {
		for _, text := range page.clicks {
			r.Frame()
			if !r.ClickOn(text) {
				t.Fatalf("%q is not shown", text)
			}
		}
		if diff := cmp.Diff(page.want, r.Commands()); diff != "" {
			t.Errorf("%v:\n%s", page.clicks, diff)
		}
		if allocations := testing.AllocsPerRun(3, r.Frame); allocations != 0 {
			t.Errorf("after %v, a frame allocates %v times", page.clicks, allocations)
		}
	}
}

func TestAFellowshipIsFormedByName(t *testing.T) {
	r := windowtest.New(play.Views{}, Window())
	r.Key("F4")
	r.ClickOn("A name for a new fellowship")
	r.Type(" The Two ")
	r.Key(input.Enter)
	if diff := cmp.Diff([]play.Command{play.FormFellowship{Name: "The Two"}}, r.Commands()); diff != "" || r.Typing() {
		t.Errorf("still typing: %v\n%s", r.Typing(), diff)
	}
}

func TestAPagesKeyOpensTurnsAndCloses(t *testing.T) {
	r := windowtest.New(views(), Window())
	for _, step := range []struct {
		key   input.Key
		shows string
	}{{"F3", "The Few"}, {"F10", "Your villa"}, {"F10", ""}, {"F4", "The Two"}} {
		r.Key(step.key)
		r.Frame()
		if step.shows != "" && !r.Shows(step.shows) || r.Shows("Contracts") != (step.shows != "") {
			t.Fatalf("after %s it does not show %q", step.key, step.shows)
		}
	}
}
