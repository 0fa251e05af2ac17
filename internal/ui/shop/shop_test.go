package shop

import (
	"image"
	"slices"
	"testing"

	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestBuyingByMouse(t *testing.T) {
	arrow := play.Ware{Item: play.Item{GUID: 2, Name: "Arrow", Value: 1, Stack: 1, MaxStack: 100}, Category: "Weapons", Unlimited: true, Price: 2, Rate: 1.25}
	helm := play.Ware{Item: play.Item{GUID: 3, Name: "Helm", Stack: 1}, Category: "Armour", Left: 1, Price: 1200}
	shop := play.Shop{Vendor: 1, Name: "Smith", Currency: "pyreals", Funds: 5000, Categories: []string{"Weapons", "Armour"}, Stock: []play.Ware{helm, arrow}}
	r := windowtest.New(play.Views{Shop: &shop}, Window())
	r.RightClick(r.Find("1,200").Min)
	r.ClickOn("Everything")
	r.Frame()
	if r.Shows("Helm") {
		t.Error("armour shows among weapons")
	}
	r.ClickOn("Arrow")
	r.DoubleClick(r.Find("Add to list").Min.Sub(image.Pt(70, 0)))
	r.Type("40")
	r.Frame()
	if !r.Shows("Cost 50") {
		t.Error("40 arrows are not quoted at 50")
	}
	r.Steady(t)
	r.ClickOn("Add to list")

	listed := shop
	listed.SellList = []play.Lot{{Item: arrow.Item, Amount: 5, Price: 4}}
	r.Views.Shop = &listed
	r.Steady(t)
	r.ClickOn("Sell all")
	r.ClickOn("×")
	want := []play.Command{play.Examine{GUID: 3}, play.AddToBuyList{GUID: 2, Amount: 40}, play.SellAll{}, play.CloseShop{}}
	if got := r.Commands(); !slices.Equal(got, want) {
		t.Errorf("the commands are %#v", got)
	}
}
