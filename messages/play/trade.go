package play

// OpenTrade begins a secure trade with a player, walking up to them first.
// [Use] on a player does the same.
type OpenTrade struct {
	Partner GUID // 0 for the selection
}

// AddToTrade offers an item, which takes back both acceptances. Part of a stack
// is split off first, and what is worn is taken off.
type AddToTrade struct {
	GUID   GUID
	Amount int  // 0 is the whole stack
	Sure   bool // do not ask first, even if it is worn, retained or rare
}

// AcceptTrade agrees to the trade as it was seen. It is refused if either side
// has changed since, and done when the server has noted it.
type AcceptTrade struct {
	Revision uint64 // of the [Trade] that was seen
}

// DeclineTrade takes back the player's acceptance.
type DeclineTrade struct{}

// ResetTrade empties both sides. One item cannot be withdrawn alone.
type ResetTrade struct{}

// CloseTrade ends the trade.
type CloseTrade struct{}

func (OpenTrade) command()    {}
func (AddToTrade) command()   {}
func (AcceptTrade) command()  {}
func (DeclineTrade) command() {}
func (ResetTrade) command()   {}
func (CloseTrade) command()   {}

// TradeOpened tells that a trade has begun, whoever asked for it.
type TradeOpened struct {
	Partner     GUID
	PartnerName string
}

// TradeChanged tells that an offer or an acceptance has changed. It waits until
// every item on offer has been described.
type TradeChanged struct{ Trade Trade }

// TradeCompleted tells that the items have changed hands. The trade stays open, and empty.
type TradeCompleted struct {
	Partner     GUID
	PartnerName string
	Gave, Got   []Item
}

// TradeClosed tells that the trade is over.
type TradeClosed struct {
	Partner GUID
	Reason  string // in words
}

func (TradeOpened) event()    {}
func (TradeChanged) event()   {}
func (TradeCompleted) event() {}
func (TradeClosed) event()    {}

// Trade is the secure trade that is open.
type Trade struct {
	Partner     GUID // 0 if none is open
	PartnerName string

	Mine, Theirs              []Item // what each side offers
	Revision                  uint64 // rises with each change to either
	Accepted, PartnerAccepted bool
}
