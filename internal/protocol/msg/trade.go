package msg

// OpenTrade asks to trade with a player.
type OpenTrade struct{ GUID GUID }

func (m *OpenTrade) code(c *codec) { c.guid(&m.GUID) }

// TradeOpened opens the trade window. To the one who was asked, ACE names the
// asker in both fields.
type TradeOpened struct {
	Initiator GUID
	Partner   GUID
	Stamp     float64
}

func (m *TradeOpened) code(c *codec) {
	c.guid(&m.Initiator)
	c.guid(&m.Partner)
	c.f64(&m.Stamp)
}

// AddToTrade offers an item.
type AddToTrade struct {
	GUID GUID
	Slot uint32
}

func (m *AddToTrade) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Slot)
}

// The sides of a trade.
const (
	OwnSide     = 1
	PartnerSide = 2
)

// TradeAdded shows an offered item. It also takes back both acceptances.
type TradeAdded struct {
	GUID GUID
	Side uint32
	Slot uint32
}

func (m *TradeAdded) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Side)
	c.u32(&m.Slot)
}

// AcceptTrade agrees to the trade as it stands. ACE uses none of its fields.
type AcceptTrade struct {
	Partner                   GUID
	Stamp                     float64
	Status                    uint32
	Initiator                 GUID
	Accepted, PartnerAccepted bool
	Mine, Theirs              []Carried
}

func (m *AcceptTrade) code(c *codec) {
	c.guid(&m.Partner)
	c.f64(&m.Stamp)
	c.u32(&m.Status)
	c.guid(&m.Initiator)
	c.bool32(&m.Accepted)
	c.bool32(&m.PartnerAccepted)
	if c.more() {
		records(c, &m.Mine)
		records(c, &m.Theirs)
	}
}

// TradeAccepted says who has accepted.
type TradeAccepted struct{ GUID GUID }

func (m *TradeAccepted) code(c *codec) { c.guid(&m.GUID) }

// DeclineTrade takes back an acceptance.
type DeclineTrade struct{ empty }

// TradeDeclined says who has taken back an acceptance.
type TradeDeclined struct{ GUID GUID }

func (m *TradeDeclined) code(c *codec) { c.guid(&m.GUID) }

// ResetTrade asks to empty both sides.
type ResetTrade struct{ empty }

// TradeReset says who has emptied both sides.
type TradeReset struct{ GUID GUID }

func (m *TradeReset) code(c *codec) { c.guid(&m.GUID) }

// TradeRefused takes an item out of the trade.
type TradeRefused struct {
	GUID GUID
	Code uint32
}

func (m *TradeRefused) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Code)
}

// TradeCleared follows a failed exchange: both sides are empty, and neither has
// accepted.
type TradeCleared struct{ empty }

// CloseTrade asks to end the trade.
type CloseTrade struct{ empty }

// Reasons of a [TradeClosed].
const (
	ClosedByPlayer = 1
	ClosedByCombat = 2
	ClosedByCancel = 0x51
)

// TradeClosed ends the trade.
type TradeClosed struct{ Reason uint32 }

func (m *TradeClosed) code(c *codec) { c.u32(&m.Reason) }

var tradeKinds = []kind{
	action[OpenTrade](0x01F6),
	action[AddToTrade](0x01F8),
	action[AcceptTrade](0x01FA),
	action[DeclineTrade](0x01FB),
	action[ResetTrade](0x0204),
	action[CloseTrade](0x01F7),
	event[TradeOpened](0x01FD),
	event[TradeAdded](0x0200),
	event[TradeAccepted](0x0202),
	event[TradeDeclined](0x0203),
	event[TradeReset](0x0205),
	event[TradeRefused](0x0207),
	event[TradeCleared](0x0208),
	event[TradeClosed](0x01FF),
}
