package msg

import "acdream/internal/outdoors/land"

// Types of house.
const (
	Cottage   = 1
	Villa     = 2
	Mansion   = 3
	Apartment = 4
)

// Flags of a [HouseProfile].
const (
	HouseActive       = 0x1
	HouseMonarchsOnly = 0x2
)

// HouseProfile is what using a house's covenant crystal shows.
type HouseProfile struct {
	GUID      GUID // of the covenant crystal
	Dwelling  uint32
	Owner     GUID
	Flags     uint32
	MinLevel  int32 // each of the four limits is -1 for none
	MaxLevel  int32
	MinRank   int32
	MaxRank   int32
	RentFree  bool
	Type      uint32
	OwnerName string
	Buy       []Payment
	Rent      []Payment
}

func (m *HouseProfile) code(c *codec) {
	c.guid(&m.GUID)
	c.u32(&m.Dwelling)
	c.guid(&m.Owner)
	c.u32(&m.Flags)
	c.i32(&m.MinLevel)
	c.i32(&m.MaxLevel)
	c.i32(&m.MinRank)
	c.i32(&m.MaxRank)
	c.bool32(&m.RentFree)
	c.u32(&m.Type)
	c.str(&m.OwnerName)
	records(c, &m.Buy)
	records(c, &m.Rent)
}

// Payment is one kind of item in a price.
type Payment struct {
	Needed     int32
	Paid       int32
	Class      uint32
	Name       string
	PluralName string
}

func (m *Payment) code(c *codec) {
	c.i32(&m.Needed)
	c.i32(&m.Paid)
	c.u32(&m.Class)
	c.str(&m.Name)
	c.str(&m.PluralName)
}

// BuyHouse offers carried items to a covenant crystal as the price.
type BuyHouse struct {
	GUID  GUID
	Items []GUID
}

func (m *BuyHouse) code(c *codec) {
	c.guid(&m.GUID)
	list(c, &m.Items, c.guid)
}

// PayRent offers carried items to a covenant crystal as the rent.
type PayRent struct {
	GUID  GUID
	Items []GUID
}

func (m *PayRent) code(c *codec) {
	c.guid(&m.GUID)
	list(c, &m.Items, c.guid)
}

// AbandonHouse gives the player's house up.
type AbandonHouse struct{ empty }

// QueryHouse asks for [HouseData], and gets a [HouseStatus] if there is no house.
type QueryHouse struct{ empty }

// HouseData describes the player's house.
type HouseData struct {
	BuyTime  uint32 // Unix seconds
	RentTime uint32
	Type     uint32
	RentFree bool
	Buy      []Payment
	Rent     []Payment
	Position land.Position
}

func (m *HouseData) code(c *codec) {
	c.u32(&m.BuyTime)
	c.u32(&m.RentTime)
	c.u32(&m.Type)
	c.bool32(&m.RentFree)
	records(c, &m.Buy)
	records(c, &m.Rent)
	c.pos(&m.Position)
}

// HouseStatus says that the player has no house.
type HouseStatus struct{ Code uint32 }

func (m *HouseStatus) code(c *codec) { c.u32(&m.Code) }

// HouseTransaction ends a purchase or a payment.
type HouseTransaction struct{ Code uint32 }

func (m *HouseTransaction) code(c *codec) { c.u32(&m.Code) }

// ListHouses asks for [Houses].
type ListHouses struct{ Type uint32 }

func (m *ListHouses) code(c *codec) { c.u32(&m.Type) }

// Houses lists where houses of a type are for sale.
type Houses struct {
	Type  uint32
	Cells []uint32
	Total int32
}

func (m *Houses) code(c *codec) {
	c.u32(&m.Type)
	list(c, &m.Cells, c.u32)
	c.i32(&m.Total)
}

// HouseRestrictions changes who may enter a house.
type HouseRestrictions struct {
	Stamp uint8
	GUID  GUID
	HouseAccess
}

func (m *HouseRestrictions) code(c *codec) {
	c.u8(&m.Stamp)
	c.guid(&m.GUID)
	m.HouseAccess.code(c)
}

// ListGuests asks for [HouseGuests].
type ListGuests struct{ empty }

// Flags of [HouseGuests].
const (
	GuestsEveryone          = 0x1
	GuestsAllegiance        = 0x2
	GuestsAllegianceStorage = 0x4
)

// HouseGuests lists who may enter the player's house.
type HouseGuests struct {
	Flags     uint32
	Monarch   GUID
	Guests    map[GUID]Guest
	Roommates []GUID
}

func (m *HouseGuests) code(c *codec) {
	c.fixed(0x10000002) // the version
	c.u32(&m.Flags)
	c.guid(&m.Monarch)
	tableBy(c, &m.Guests, c.guid, each[Guest](c))
	list(c, &m.Roommates, c.guid)
}

// Guest is someone who may enter a house.
type Guest struct {
	Storage bool
	Name    string
}

func (m *Guest) code(c *codec) {
	c.bool32(&m.Storage)
	c.str(&m.Name)
}

// AddGuest lets a character in.
type AddGuest struct{ Name string }

func (m *AddGuest) code(c *codec) { c.str(&m.Name) }

// RemoveGuest takes back an [AddGuest].
type RemoveGuest struct{ Name string }

func (m *RemoveGuest) code(c *codec) { c.str(&m.Name) }

// ClearGuests removes every guest.
type ClearGuests struct{ empty }

// BootGuest puts a visitor outside.
type BootGuest struct{ Name string }

func (m *BootGuest) code(c *codec) { c.str(&m.Name) }

// BootAllGuests puts every visitor outside.
type BootAllGuests struct{ empty }

// SetGuestStorage says whether one guest may use the storage.
type SetGuestStorage struct {
	Name string
	On   bool
}

func (m *SetGuestStorage) code(c *codec) {
	c.str(&m.Name)
	c.bool32(&m.On)
}

// GrantAllStorage lets every guest use the storage.
type GrantAllStorage struct{ empty }

// RevokeAllStorage lets no guest use the storage.
type RevokeAllStorage struct{ empty }

// OpenHouse says whether anyone may enter.
type OpenHouse struct{ On bool }

func (m *OpenHouse) code(c *codec) { c.bool32(&m.On) }

// ShowHooks says whether empty hooks are seen.
type ShowHooks struct{ On bool }

func (m *ShowHooks) code(c *codec) { c.bool32(&m.On) }

// SetAllegianceGuests says whether the allegiance may enter.
type SetAllegianceGuests struct{ On bool }

func (m *SetAllegianceGuests) code(c *codec) { c.bool32(&m.On) }

// SetAllegianceStorage says whether the allegiance may use the storage.
type SetAllegianceStorage struct{ On bool }

func (m *SetAllegianceStorage) code(c *codec) { c.bool32(&m.On) }

var houseKinds = []kind{
	action[BuyHouse](0x021C),
	action[PayRent](0x0221),
	action[AbandonHouse](0x021F),
	action[QueryHouse](0x021E),
	action[ListHouses](0x0270),
	action[ListGuests](0x024D),
	action[AddGuest](0x0245),
	action[RemoveGuest](0x0246),
	action[ClearGuests](0x025E),
	action[BootGuest](0x024A),
	action[BootAllGuests](0x025F),
	action[SetGuestStorage](0x0249),
	action[GrantAllStorage](0x025C),
	action[RevokeAllStorage](0x024C),
	action[OpenHouse](0x0247),
	action[ShowHooks](0x0266),
	action[SetAllegianceGuests](0x0267),
	action[SetAllegianceStorage](0x0268),
	event[HouseProfile](0x021D),
	event[HouseData](0x0225),
	event[HouseStatus](0x0226),
	event[HouseTransaction](0x0259),
	event[Houses](0x0271),
	event[HouseRestrictions](0x0248),
	event[HouseGuests](0x0257),
}
