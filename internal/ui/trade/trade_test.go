package trade

import (
	"slices"
	"testing"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestAnOfferMustStandAWhileBeforeItCanBeAccepted(t *testing.T) {
	offering := func(revision uint64, n int) *play.Trade {
		return &play.Trade{Partner: 1, PartnerName: "Bob", Revision: revision, Theirs: []play.Item{{GUID: 2, Name: "Note", Stack: n}}}
	}
	r := windowtest.New(play.Views{Trade: offering(3, 100)}, Window())
	r.Wait(lookTime)
	r.Views.Trade = offering(5, 1)
	r.Frame()
	r.ClickOn("Accept")
	r.Wait(lookTime)
	r.ClickOn("Accept")
	if got := r.Commands(); !slices.Equal(got, []play.Command{play.AcceptTrade{Revision: 5}}) {
		t.Errorf("the commands are %#v", got)
	}
	r.Steady(t)
}
