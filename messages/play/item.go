package play

// Item is a thing that can be carried, wherever it is: in a pack, on a body, in a
// chest or for sale. Its bits are the game's own. One that the server has placed
// but not yet described has only its GUID and where it is.
type Item struct {
	GUID       GUID
	Name       string
	PluralName string // empty unless the server gives one
	Class      uint32 // the server's number for things of its sort
	Type       uint32 // bits for armour, food, a gem and so on
	Icon       Icon

	Stack    int // how many there are: 1 or more
	MaxStack int // 1 if it does not stack
	Value    int // in pyreals, of the whole stack
	Burden   int // of the whole stack; a pack's is as it was when last described

	Container GUID   // the pack or chest that it is in, or 0
	WornOn    uint32 // the equipment slots that it takes now, or 0
	Slots     uint32 // the equipment slots that it may take
	Coverage  uint32 // clothes and armour conflict when these bits overlap
	AmmoType  uint32 // what a launcher shoots, or what ammunition is

	Usability       uint32  // where it, and in the upper half its target, must be for a use
	TargetType      uint32  // the types of thing that it can be used on
	UsesLeft        int     // of a key, a healing kit or a bag of salvage
	MaxUses         int     // 0 if it does not wear out
	Spell           uint32  // that it casts or teaches, or 0
	Cooldown        uint32  // things with the same number share a wait between uses
	CooldownSeconds float32 // how long that wait is

	Material    uint32  // the game's number for what it is made of, or 0
	Workmanship float32 // 1 to 10, or 0

	ItemCapacity  int  // how many items it holds
	PackCapacity  int  // how many packs it holds
	TakesPackSlot bool // it is a pack or a focus

	Retained    bool // it is marked against being sold or salvaged by mistake
	Rare        bool // it is one of the game's rare finds
	Inscribable bool // it can be written on
}

// NeedsTarget reports whether the item is used with [UseOn].
func (it *Item) NeedsTarget() bool { return it.Usability>>16 != 0 }

// Precious returns why to ask before parting with the item: "worn", "retained" or
// "rare". For any other item it is empty.
func (it *Item) Precious() string {
	switch {
	case it.WornOn != 0:
		return "worn"
	case it.Retained:
		return "retained"
	case it.Rare:
		return "rare"
	}
	return ""
}

// Pack is a container and its items. A focus counts as a pack that holds nothing.
type Pack struct {
	Item
	Items []Item // in slot order
}

// HasRoom reports whether one more item fits.
func (p *Pack) HasRoom() bool { return len(p.Items) < p.ItemCapacity }
