package msg

import "acdream/internal/protocol/prop"

// Flags of a [WeenieDesc], one for each optional field, in wire order.
const (
	HasPluralName    = 0x1
	HasItemCapacity  = 0x2
	HasPackCapacity  = 0x4
	HasAmmoType      = 0x100
	HasValue         = 0x8
	HasUsability     = 0x10
	HasUseRadius     = 0x20
	HasTargetType    = 0x80000
	HasUIEffects     = 0x80
	HasCombatUse     = 0x200
	HasUsesLeft      = 0x400
	HasMaxUses       = 0x800
	HasStackSize     = 0x1000
	HasMaxStackSize  = 0x2000
	HasContainer     = 0x4000
	HasWielder       = 0x8000
	HasValidSlots    = 0x10000
	HasSlot          = 0x20000
	HasCoverage      = 0x40000
	HasRadarColor    = 0x100000
	HasRadarBehavior = 0x800000
	HasScript        = 0x8000000
	HasWorkmanship   = 0x1000000
	HasBurden        = 0x200000
	HasSpell         = 0x400000
	HasHouseOwner    = 0x2000000
	HasHouseAccess   = 0x4000000
	HasHookItemTypes = 0x20000000
	HasMonarch       = 0x40
	HasHookType      = 0x10000000
	HasIconOverlay   = 0x40000000
	HasMaterial      = 0x80000000
)

// Flags2 of a [WeenieDesc].
const (
	HasIconUnderlay    = 0x1
	HasCooldownID      = 0x2
	HasCooldownSeconds = 0x4
	HasPetOwner        = 0x8
)

// Traits is the description bits, which say what kind of thing an object is.
type Traits uint32

// The description bits.
const (
	Openable        Traits = 0x1
	Inscribable     Traits = 0x2
	Stuck           Traits = 0x4
	Player          Traits = 0x8
	Attackable      Traits = 0x10
	PlayerKiller    Traits = 0x20
	HiddenAdmin     Traits = 0x40
	HiddenFromUI    Traits = 0x80
	Book            Traits = 0x100
	Vendor          Traits = 0x200
	PKSwitch        Traits = 0x400
	NonPKSwitch     Traits = 0x800
	Door            Traits = 0x1000
	Corpse          Traits = 0x2000
	Lifestone       Traits = 0x4000
	Food            Traits = 0x8000
	HealingKit      Traits = 0x10000
	Lockpick        Traits = 0x20000
	Portal          Traits = 0x40000
	Admin           Traits = 0x100000
	FreePK          Traits = 0x200000
	IgnoresBarriers Traits = 0x400000
	TakesPackSlot   Traits = 0x800000
	Retained        Traits = 0x1000000
	PKLite          Traits = 0x2000000
	HasFlags2       Traits = 0x4000000
	BindStone       Traits = 0x8000000
	VolatileRare    Traits = 0x10000000
	WieldOnUse      Traits = 0x20000000
	WieldLeft       Traits = 0x40000000
)

// ItemCreature is the item type of players, monsters and townsfolk.
const ItemCreature = prop.ItemCreature

const iconBase = 0x06000000

// WeenieDesc is an object's name and its part in the game. An optional field
// counts only if Flags or Flags2 has its bit.
type WeenieDesc struct {
	Flags, Flags2         uint32
	Name                  string
	Class, Icon, ItemType uint32
	Traits                Traits

	PluralName      string
	ItemCapacity    uint8
	PackCapacity    uint8
	AmmoType        uint16
	Value           uint32
	Usability       uint32
	UseRadius       float32
	TargetType      uint32
	UIEffects       uint32
	CombatUse       uint8
	UsesLeft        uint16
	MaxUses         uint16
	StackSize       uint16
	MaxStackSize    uint16
	Container       GUID
	Wielder         GUID
	ValidSlots      uint32
	Slot            uint32
	Coverage        uint32
	RadarColor      uint8
	RadarBehavior   uint8
	Script          uint16
	Workmanship     float32
	Burden          uint16
	Spell           uint16
	HouseOwner      GUID
	HouseAccess     HouseAccess
	HookItemTypes   uint32
	Monarch         GUID
	HookType        uint16
	IconOverlay     uint32
	IconUnderlay    uint32
	Material        uint32
	CooldownID      uint32
	CooldownSeconds float64
	PetOwner        GUID
}

func (m *WeenieDesc) code(c *codec) {
	icon := func(id *uint32) { c.packed(id, iconBase) }
	c.u32(&m.Flags)
	c.str(&m.Name)
	c.packed(&m.Class, 0)
	icon(&m.Icon)
	c.u32s(&m.ItemType, (*uint32)(&m.Traits))
	c.align()
	when(uint32(m.Traits), uint32(HasFlags2), &m.Flags2, c.u32)
	when(m.Flags, HasPluralName, &m.PluralName, c.str)
	when(m.Flags, HasItemCapacity, &m.ItemCapacity, c.u8)
	when(m.Flags, HasPackCapacity, &m.PackCapacity, c.u8)
	when(m.Flags, HasAmmoType, &m.AmmoType, c.u16)
	when(m.Flags, HasValue, &m.Value, c.u32)
	when(m.Flags, HasUsability, &m.Usability, c.u32)
	when(m.Flags, HasUseRadius, &m.UseRadius, c.f32)
	when(m.Flags, HasTargetType, &m.TargetType, c.u32)
	when(m.Flags, HasUIEffects, &m.UIEffects, c.u32)
	when(m.Flags, HasCombatUse, &m.CombatUse, c.u8)
	when(m.Flags, HasUsesLeft, &m.UsesLeft, c.u16)
	when(m.Flags, HasMaxUses, &m.MaxUses, c.u16)
	when(m.Flags, HasStackSize, &m.StackSize, c.u16)
	when(m.Flags, HasMaxStackSize, &m.MaxStackSize, c.u16)
	when(m.Flags, HasContainer, &m.Container, c.guid)
	when(m.Flags, HasWielder, &m.Wielder, c.guid)
	when(m.Flags, HasValidSlots, &m.ValidSlots, c.u32)
	when(m.Flags, HasSlot, &m.Slot, c.u32)
	when(m.Flags, HasCoverage, &m.Coverage, c.u32)
	when(m.Flags, HasRadarColor, &m.RadarColor, c.u8)
	when(m.Flags, HasRadarBehavior, &m.RadarBehavior, c.u8)
	when(m.Flags, HasScript, &m.Script, c.u16)
	when(m.Flags, HasWorkmanship, &m.Workmanship, c.f32)
	when(m.Flags, HasBurden, &m.Burden, c.u16)
	when(m.Flags, HasSpell, &m.Spell, c.u16)
	when(m.Flags, HasHouseOwner, &m.HouseOwner, c.guid)
	when(m.Flags, HasHouseAccess, &m.HouseAccess, each[HouseAccess](c))
	when(m.Flags, HasHookItemTypes, &m.HookItemTypes, c.u32)
	when(m.Flags, HasMonarch, &m.Monarch, c.guid)
	when(m.Flags, HasHookType, &m.HookType, c.u16)
	when(m.Flags, HasIconOverlay, &m.IconOverlay, icon)
	when(m.Flags2, HasIconUnderlay, &m.IconUnderlay, icon)
	when(m.Flags, HasMaterial, &m.Material, c.u32)
	when(m.Flags2, HasCooldownID, &m.CooldownID, c.u32)
	when(m.Flags2, HasCooldownSeconds, &m.CooldownSeconds, c.f64)
	when(m.Flags2, HasPetOwner, &m.PetOwner, c.guid)
	c.align()
}

// HouseAccess says who may enter a house.
type HouseAccess struct {
	Open    bool
	Monarch GUID
	Guests  map[uint32]uint32 // the right to use storage, by guid
}

func (m *HouseAccess) code(c *codec) {
	const version = 0x10000002
	c.fixed(version)
	c.bool32(&m.Open)
	c.guid(&m.Monarch)
	table(c, &m.Guests, c.u32)
}
