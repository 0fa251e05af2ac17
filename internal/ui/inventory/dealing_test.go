package inventory

import (
	"image"
	"testing"

	"acdream/internal/ui/shop"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func TestWhatIsDroppedOnAVendorOrPartnerInMidDealIsNotGivenAway(t *testing.T) {
	v := views()
	v.Shop = &play.Shop{Vendor: crier}
	d := newDesk(t, v)
	d.Pick = func(image.Point) play.GUID { return crier }
	d.Drag(d.at("333"), image.Pt(2, 2))
	d.asks(play.AddToSellList{GUID: sword})

	d.Views.Shop = &play.Shop{}
	d.Views.Trade = &play.Trade{Partner: crier}
	d.Frame()
	d.Drag(d.at("333"), image.Pt(2, 2))
	d.RightClick(d.at("111"))
	d.ClickOn("Offer in the trade")
	d.asks(play.AddToTrade{GUID: sword}, play.AddToTrade{GUID: apples})
}

func TestThePacksOpenWithAShopAndThingsAreDraggedToIt(t *testing.T) {
	d := desk{windowtest.New(views(), Window(), shop.Window()), t}
	d.Views.Shop = &play.Shop{Vendor: crier, Name: "Smith"}
	d.Frame()
	d.Frame()
	d.Drag(d.at("333"), d.at("Everything"))
	d.asks(play.AddToSellList{GUID: sword})
}
