package play

import "math"

// [Use] on a vendor opens the shop, and is done when the [Shop] is there to read.

// Buy buys a ware of the open shop at once.
type Buy struct {
	GUID   GUID
	Amount int // 0 is one. A stack that a player has sold is bought whole
}

// Sell sells something to the open shop at once. Part of a stack is split off
// first, and what is worn is taken off.
type Sell struct {
	GUID   GUID
	Amount int  // 0 is the whole stack
	Sure   bool // do not ask first, even if it is worn, retained or rare
}

// AddToBuyList puts a ware on the list to buy, or more of it.
type AddToBuyList struct {
	GUID   GUID
	Amount int // as for [Buy]
}

// AddToSellList puts an item on the list to sell. For a pack with things in it,
// it puts there all of them that the vendor takes.
type AddToSellList struct {
	GUID   GUID
	Amount int // as for [Sell]
}

// RemoveFromShopList takes a line off either list.
type RemoveFromShopList struct{ GUID GUID }

// ClearBuyList empties the list to buy.
type ClearBuyList struct{}

// ClearSellList empties the list to sell.
type ClearSellList struct{}

// BuyAll buys all that is on the list to buy.
type BuyAll struct{}

// SellAll sells all that is on the list to sell.
type SellAll struct {
	Sure bool // as for [Sell]
}

// FillComponents puts on the list to buy the spell components that the player
// has fewer of than they want, as /fillcomps does.
type FillComponents struct{}

// CloseShop leaves the shop. Walking away does the same.
type CloseShop struct{}

func (Buy) command()                {}
func (Sell) command()               {}
func (AddToBuyList) command()       {}
func (AddToSellList) command()      {}
func (RemoveFromShopList) command() {}
func (ClearBuyList) command()       {}
func (ClearSellList) command()      {}
func (BuyAll) command()             {}
func (SellAll) command()            {}
func (FillComponents) command()     {}
func (CloseShop) command()          {}

// ShopOpened tells that a vendor's shop is open.
type ShopOpened struct {
	Vendor GUID
	Name   string
}

// ShopClosed tells that it no longer is.
type ShopClosed struct{ Vendor GUID }

func (ShopOpened) event() {}
func (ShopClosed) event() {}

// Shop is the vendor's shop that is open.
type Shop struct {
	Vendor GUID // 0 if none is open
	Name   string

	Currency string // what wares are paid for in, such as "pyreals". Selling always brings pyreals
	Funds    int    // how much of that the player has

	Categories []string // of the stock, such as "Weapons", in the order to show them
	Stock      []Ware
	Quotes     []Lot // what the vendor would pay for each thing of the player's that it takes

	BuyList, SellList   []Lot
	BuyTotal, SellTotal int

	Dealing bool // a purchase or a sale waits for the server
}

// Ware is something that a vendor sells. Its [Item] describes one unit, unless it
// is a stack that a player has sold, which is bought whole.
type Ware struct {
	Item
	Category  string
	Unlimited bool
	Left      int     // how many there are, unless it is unlimited
	Price     int     // of the Item as described
	Rate      float32 // what the vendor multiplies its value by
}

// Cost returns the exact price of an amount, which may be less than so many times
// Price: a vendor cuts an order into stacks, and rounds the price of each.
func (w *Ware) Cost(amount int) int {
	if w.Stack > 1 {
		return w.costOf(w.Value)
	}
	size := max(w.MaxStack, 1)
	cost := amount / size * w.costOf(w.Value*size)
	if rest := amount % size; rest > 0 {
		cost += w.costOf(w.Value * rest)
	}
	return cost
}

// costOf multiplies in 32 bits, as the server does.
func (w *Ware) costOf(value int) int {
	return max(1, int(math.Ceil(float64(float32(w.Rate*float32(value)))-0.1)))
}

// Lot is an amount of something, and its exact price.
type Lot struct {
	Item
	Amount int
	Price  int // of the whole amount
}

// Ware returns the ware with a GUID, or nil.
func (v *Shop) Ware(guid GUID) *Ware {
	for i := range v.Stock {
		if v.Stock[i].GUID == guid {
			return &v.Stock[i]
		}
	}
	return nil
}

// OfClass returns the first ware of a class, or nil.
func (v *Shop) OfClass(class uint32) *Ware {
	for i := range v.Stock {
		if v.Stock[i].Class == class {
			return &v.Stock[i]
		}
	}
	return nil
}
