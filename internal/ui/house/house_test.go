package house

import (
	"slices"
	"testing"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestAnOfferIsBoughtOrItsRentPaid(t *testing.T) {
	pyreals := []play.Payment{{Name: "Pyreals", Needed: 30000, Paid: 500}}
	for _, c := range []struct {
		owner  play.GUID
		button string
		want   play.Command
	}{{0, "Buy", play.BuyHouse{}}, {1, "Pay rent", play.PayRent{}}} {
		r := windowtest.New(play.Views{House: &play.House{Offer: play.HouseOffer{GUID: 9, Owner: c.owner, Rent: pyreals}}}, Window())
		r.ClickOn(c.button)
		r.ClickOn("×")
		if got := r.Commands(); !r.Shows("500 of 30,000 paid") || !slices.Equal(got, []play.Command{c.want, play.CloseHouseOffer{}}) {
			t.Errorf("%s sent %v, or the rent is not shown", c.button, got)
		}
		if allocations := testing.AllocsPerRun(3, r.Frame); allocations != 0 {
			t.Errorf("a frame allocates %v times", allocations)
		}
	}
}
