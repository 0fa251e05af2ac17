package msg

// Shop opens a vendor's shop, or renews it after a deal.
type Shop struct {
	GUID         GUID
	ItemTypes    uint32 // what the vendor buys
	MinValue     uint32
	MaxValue     uint32
	BuysMagical  bool
	BuyRate      float32 // of an item's value, paid to the player
	SellRate     float32 // of an item's value, paid by the player
	Currency     uint32  // a class id, or zero for money
	CurrencyHeld uint32  // before the latest purchase
	CurrencyName string
	Items        []Stock
}

func (m *Shop) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.ItemTypes)
	c.u32(&m.MinValue)
	c.u32(&m.MaxValue)
	c.bool32(&m.BuysMagical)
	c.f32(&m.BuyRate)
	c.f32(&m.SellRate)
	c.u32(&m.Currency)
	c.u32(&m.CurrencyHeld)
	c.str(&m.CurrencyName)
	records(c, &m.Items)
}

// Unlimited is the amount of a [Stock] that never runs out.
const Unlimited = -1

// Stock is an item that a vendor sells. It gets no [CreateObject].
type Stock struct {
	Amount int32
	GUID   GUID
	Weenie *WeenieDesc // nil if the server leaves it undescribed
}

func (m *Stock) code(c *codec) {
	const amountMask, described = 0x00FFFFFF, 0xFF000000
	packed := uint32(m.Amount)&amountMask | bit(m.Weenie != nil, described)
	c.u32(&packed)
	set(c, &m.Amount, int32(packed<<8)>>8)
	c.guid(&m.GUID)
	if packed&described != 0 {
		set(c, &m.Weenie, new(WeenieDesc))
		m.Weenie.code(c)
	}
}

// Lot is a line of an order.
type Lot struct {
	Amount int32
	GUID   GUID
}

func (m *Lot) code(c *codec) {
	c.i32(&m.Amount)
	c.guid(&m.GUID)
}

// Buy asks to buy from a vendor.
type Buy struct {
	Vendor   GUID
	Items    []Lot
	Currency uint32 // the shop's; ACE ignores it
}

func (m *Buy) code(c *codec) {
	c.guid(&m.Vendor)
	records(c, &m.Items)
	if c.more() {
		c.u32(&m.Currency)
	}
}

// Sell asks to sell to a vendor. ACE takes each stack whole, whatever the amount.
type Sell struct {
	Vendor GUID
	Items  []Lot
}

func (m *Sell) code(c *codec) {
	c.guid(&m.Vendor)
	records(c, &m.Items)
}

var vendorKinds = []kind{
	action[Buy](0x005F),
	action[Sell](0x0060),
	event[Shop](0x0062),
}
