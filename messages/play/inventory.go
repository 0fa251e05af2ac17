package play

import "iter"

// The commands that move things wait their turn, and are done when the server has
// made the move. In each, an Amount of 0 is the whole stack.

// PickUp takes a thing from the ground or the open chest, onto a stack of its
// kind or into a pack with room. GUID 0 means the selection, or else the nearest
// thing that lies within reach.
type PickUp struct{ GUID GUID }

// MoveItem puts a thing in a pack or the open chest, from wherever it is.
type MoveItem struct {
	GUID      GUID
	Container GUID // 0 for any pack with room
	Slot      int  // where it will be, from 0; past the end is the end
}

// Split makes a new stack from part of one.
type Split struct {
	GUID      GUID
	Amount    int  // less than all
	Container GUID // 0 for any pack with room
	Slot      int  // as for [MoveItem]
}

// Merge moves things from one stack to another of the same class, as many as fit.
type Merge struct {
	GUID   GUID
	Onto   GUID
	Amount int
}

// Drop puts something that the player has on the ground.
type Drop struct {
	GUID   GUID
	Amount int
	Sure   bool // do not ask first, even if it is worn, retained or rare
}

// Give hands something to a player or a townsperson, walking up to them first.
type Give struct {
	GUID   GUID
	To     GUID // 0 for the selection
	Amount int
	Sure   bool // as for [Drop]
}

// Wield wears or wields an item, after taking off what is in its way.
type Wield struct {
	GUID   GUID
	Slot   uint32 // a wrist, finger or hand, by the game's bit; 0 for the usual or a free one
	Amount int
}

// Unwield puts something that is worn or wielded in a pack with room.
type Unwield struct{ GUID GUID }

// UseOn uses one thing on another, such as a key on a chest.
type UseOn struct {
	GUID   GUID
	Target GUID // 0 for the selection
}

// Aim readies an item for [UseOn], so that the next click picks its target.
// GUID 0 puts it away.
type Aim struct{ GUID GUID }

// TakeAll picks up everything in the open chest or corpse. What cannot be taken
// is left, and the first reason is the result.
type TakeAll struct{}

// CloseChest closes the open chest or corpse. [Use] opens one.
type CloseChest struct{}

func (PickUp) command()     {}
func (MoveItem) command()   {}
func (Split) command()      {}
func (Merge) command()      {}
func (Drop) command()       {}
func (Give) command()       {}
func (Wield) command()      {}
func (Unwield) command()    {}
func (UseOn) command()      {}
func (Aim) command()        {}
func (TakeAll) command()    {}
func (CloseChest) command() {}

// ChestOpened tells that a chest or corpse is open, and all in it has been described.
type ChestOpened struct {
	GUID GUID
	Name string
}

func (ChestOpened) event() {}

// Inventory is what the player carries and wears, and the chest that is open.
type Inventory struct {
	Packs    []Pack // the main pack, whose GUID is the player's, and then the side packs in order
	Equipped []Item // in order of slot
	Chest    []Pack // the open chest or corpse, and then the packs in it; empty if none is open

	Burden        int    // of all that is carried
	Capacity      int    // the burden above which the player slows; at three times it nothing can be lifted
	Coins         int    // pyreals in all packs
	AetheriaSlots uint32 // the equipment slots for aetheria that are unlocked

	Moving []GUID // the items whose moves wait for the server
	Aiming GUID   // the item that waits for a target, or 0
}

// Carried returns all that the player has: side packs, what is in every pack, and what is equipped.
func (v *Inventory) Carried() iter.Seq[*Item] {
	return func(yield func(*Item) bool) {
		if !eachPacked(v.Packs, yield) {
			return
		}
		for i := range v.Equipped {
			if !yield(&v.Equipped[i]) {
				return
			}
		}
	}
}

// InChest returns all that is in the open chest, with its packs and their items.
func (v *Inventory) InChest() iter.Seq[*Item] {
	return func(yield func(*Item) bool) { eachPacked(v.Chest, yield) }
}

// eachPacked leaves out the first pack itself, which holds the rest.
func eachPacked(packs []Pack, yield func(*Item) bool) bool {
	for p := range packs {
		if p > 0 && !yield(&packs[p].Item) {
			return false
		}
		for i := range packs[p].Items {
			if !yield(&packs[p].Items[i]) {
				return false
			}
		}
	}
	return true
}

// Own returns the item with a GUID if the player has it, or nil.
func (v *Inventory) Own(guid GUID) *Item {
	for it := range v.Carried() {
		if it.GUID == guid {
			return it
		}
	}
	return nil
}

// Find returns the item with a GUID if the player has it or it is in the open chest, or nil.
func (v *Inventory) Find(guid GUID) *Item {
	for it := range v.InChest() {
		if it.GUID == guid {
			return it
		}
	}
	return v.Own(guid)
}

// Pack returns the pack, the open chest or the pack in it that has a GUID, or nil.
func (v *Inventory) Pack(guid GUID) *Pack {
	for _, packs := range [...][]Pack{v.Packs, v.Chest} {
		for i := range packs {
			if packs[i].GUID == guid {
				return &packs[i]
			}
		}
	}
	return nil
}

// OfClass returns the first item of a class that the player has, or nil.
func (v *Inventory) OfClass(class uint32) *Item {
	for it := range v.Carried() {
		if it.Class == class {
			return it
		}
	}
	return nil
}

// Count returns how many things of a class the player has, in all stacks.
func (v *Inventory) Count(class uint32) (n int) {
	for it := range v.Carried() {
		if it.Class == class {
			n += it.Stack
		}
	}
	return n
}

// Worn returns the first item that takes any of some equipment slots, or nil.
func (v *Inventory) Worn(slots uint32) *Item {
	for i := range v.Equipped {
		if v.Equipped[i].WornOn&slots != 0 {
			return &v.Equipped[i]
		}
	}
	return nil
}
