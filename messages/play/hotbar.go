package play

// HotbarSlots is how many shortcuts a server keeps. The first nine have the keys 1 to 9.
const HotbarSlots = 18

// SetShortcut puts something that the player has on the hotbar. If it was in
// another slot, the two slots swap. GUID 0 empties the slot.
type SetShortcut struct {
	Slot int // from 0
	GUID GUID
}

// UseShortcut does what [Use] does with the item in a slot of the hotbar.
type UseShortcut struct{ Slot int }

func (SetShortcut) command() {}
func (UseShortcut) command() {}

// Hotbar is the player's shortcuts to items, which the server keeps with the character.
type Hotbar struct {
	Slots []Item // HotbarSlots of them; an empty one has no GUID
}
