package object

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// rareUnderlay is the picture behind every rare's icon. No description bit marks them all.
const rareUnderlay = 0x06005B0C

// ItemOf returns the item that a description describes. Container and WornOn are
// left for the inventory, because a description's may be out of date.
func ItemOf(guid msg.GUID, d *msg.WeenieDesc) play.Item {
	const maxCooldownSeconds = 1 << 24
	return play.Item{
		GUID: guid, Name: safetext.Name(d.Name), PluralName: safetext.Name(d.PluralName),
		Class: d.Class, Type: d.ItemType, Icon: IconOf(d),
		Stack: max(int(d.StackSize), 1), MaxStack: max(int(d.MaxStackSize), 1), Value: int(d.Value), Burden: int(d.Burden),
		Slots: d.ValidSlots, Coverage: d.Coverage, AmmoType: uint32(d.AmmoType),
		Usability: d.Usability, TargetType: d.TargetType, UsesLeft: int(d.UsesLeft), MaxUses: int(d.MaxUses),
		Spell: uint32(d.Spell), Cooldown: d.CooldownID, CooldownSeconds: Within(float32(d.CooldownSeconds), 0, maxCooldownSeconds, 0),
		Material: d.Material, Workmanship: Within(d.Workmanship, 0, 100, 0),
		ItemCapacity: int(d.ItemCapacity), PackCapacity: int(d.PackCapacity),
		TakesPackSlot: d.Traits&msg.TakesPackSlot != 0 || d.ItemType&prop.ItemContainer != 0 && d.ItemCapacity > 0,
		Retained:      d.Traits&msg.Retained != 0,
		Rare:          d.Traits&msg.VolatileRare != 0 || d.IconUnderlay == rareUnderlay,
		Inscribable:   d.Traits&msg.Inscribable != 0,
	}
}
