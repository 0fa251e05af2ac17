package play

// QueryHouse brings the [House] view up to date, guests and all.
type QueryHouse struct{}

// BuyHouse pays the price of the open [HouseOffer] from the packs. Trade notes
// make up for missing pyreals.
type BuyHouse struct {
	Sure bool // do not ask first
}

// PayRent pays as much of the open [HouseOffer]'s rent as the packs hold.
type PayRent struct {
	Sure bool // do not ask first
}

// CloseHouseOffer puts the offer away. [Use] on a covenant crystal opens one.
type CloseHouseOffer struct{}

// AbandonHouse gives up the player's house, and all that is stored in it.
type AbandonHouse struct {
	Sure bool // do not ask first
}

// SetHouseAccess allows something in the player's house, or ends that. The server
// says in the chat what came of it.
type SetHouseAccess struct {
	Access HouseAccess
	Name   string // of a guest
	On     bool
}

// ClearGuests empties the guest list.
type ClearGuests struct {
	Sure bool // do not ask first
}

// BootVisitor puts someone outside the player's house.
type BootVisitor struct {
	Name     string
	Everyone bool // in place of a name
}

// ListHouses tells in the chat where houses of a kind are for sale.
type ListHouses struct{ Kind HouseKind }

func (QueryHouse) command()      {}
func (BuyHouse) command()        {}
func (PayRent) command()         {}
func (CloseHouseOffer) command() {}
func (AbandonHouse) command()    {}
func (SetHouseAccess) command()  {}
func (ClearGuests) command()     {}
func (BootVisitor) command()     {}
func (ListHouses) command()      {}

// HouseAccess is something that a house's owner can allow.
type HouseAccess string

// What can be allowed. The first two need a guest's name.
const (
	GuestEntry        HouseAccess = "guest"
	GuestStorage      HouseAccess = "guest_storage"
	AllGuestsStorage  HouseAccess = "all_guests_storage"
	PublicEntry       HouseAccess = "public"
	AllegianceEntry   HouseAccess = "allegiance"
	AllegianceStorage HouseAccess = "allegiance_storage"
	VisibleHooks      HouseAccess = "hooks" // empty hooks are seen
)

// HouseKind is a size of house.
type HouseKind string

// The kinds.
const (
	Cottage   HouseKind = "cottage"
	Villa     HouseKind = "villa"
	Mansion   HouseKind = "mansion"
	Apartment HouseKind = "apartment"
)

// House is the player's house, and the one whose covenant crystal they have used.
type House struct {
	Known bool // the server has answered a [QueryHouse]
	Owned bool

	Kind     HouseKind
	Position Position
	DueUnix  int64     // when this period's rent must have been paid, in seconds since 1970
	Rent     []Payment // empty if it is free

	Guests            []Guest // in order of name
	Open              bool    // anyone may enter
	AllegianceEntry   bool
	AllegianceStorage bool

	Offer HouseOffer
}

// HouseOffer is what a house's covenant crystal shows.
type HouseOffer struct {
	GUID      GUID // of the crystal; 0 if none is open
	Kind      HouseKind
	Owner     GUID // 0 if it is for sale
	OwnerName string
	Price     []Payment
	Rent      []Payment // empty if it is free

	MinLevel, MinRank int // of a buyer, or 0
	MonarchsOnly      bool
}

// Payment is one kind of thing in a price or a rent.
type Payment struct {
	Name         string // in the plural, if more than one is needed
	Class        uint32
	Needed, Paid int
}

// Guest is someone who may enter the player's house.
type Guest struct {
	GUID    GUID
	Name    string
	Storage bool // they may use its chests
}
