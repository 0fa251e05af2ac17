package prop

// Item types.
const (
	ItemMeleeWeapon   = 0x1
	ItemArmor         = 0x2
	ItemClothing      = 0x4
	ItemJewelry       = 0x8
	ItemCreature      = 0x10
	ItemFood          = 0x20
	ItemMoney         = 0x40
	ItemMisc          = 0x80
	ItemMissileWeapon = 0x100
	ItemContainer     = 0x200
	ItemUseless       = 0x400
	ItemGem           = 0x800
	ItemComponent     = 0x1000
	ItemWritable      = 0x2000
	ItemKey           = 0x4000
	ItemCaster        = 0x8000
	ItemPortal        = 0x10000
	ItemLockable      = 0x20000
	ItemTradeNote     = 0x40000
	ItemManaStone     = 0x80000
	ItemService       = 0x100000
	ItemLifestone     = 0x10000000
	ItemSalvagingTool = 0x20000000
	ItemSalvage       = 0x40000000
	ItemGameBoard     = 0x80000000
	ItemIngredients   = 0x0FC00000
)

// Equipment slots.
const (
	SlotHead           = 0x1
	SlotChest          = 0x2
	SlotAbdomen        = 0x4
	SlotUpperArms      = 0x8
	SlotLowerArms      = 0x10
	SlotHands          = 0x20
	SlotUpperLegs      = 0x40
	SlotLowerLegs      = 0x80
	SlotFeet           = 0x100
	SlotChestArmor     = 0x200
	SlotAbdomenArmor   = 0x400
	SlotUpperArmArmor  = 0x800
	SlotLowerArmArmor  = 0x1000
	SlotUpperLegArmor  = 0x2000
	SlotLowerLegArmor  = 0x4000
	SlotNeck           = 0x8000
	SlotLeftWrist      = 0x10000
	SlotRightWrist     = 0x20000
	SlotLeftFinger     = 0x40000
	SlotRightFinger    = 0x80000
	SlotMeleeWeapon    = 0x100000
	SlotShield         = 0x200000
	SlotMissileWeapon  = 0x400000
	SlotAmmunition     = 0x800000
	SlotCaster         = 0x1000000
	SlotTwoHanded      = 0x2000000
	SlotTrinket        = 0x4000000
	SlotCloak          = 0x8000000
	SlotBlueAetheria   = 0x10000000
	SlotYellowAetheria = 0x20000000
	SlotRedAetheria    = 0x40000000
)

// Groups of equipment slots.
const (
	SlotsClothing = 0x1FF
	SlotsArmor    = 0x7E00
	SlotsWrists   = SlotLeftWrist | SlotRightWrist
	SlotsFingers  = SlotLeftFinger | SlotRightFinger
	SlotsJewelry  = SlotNeck | SlotsWrists | SlotsFingers | SlotTrinket | SlotCloak | SlotsAetheria
	SlotsAetheria = SlotBlueAetheria | SlotYellowAetheria | SlotRedAetheria
	SlotsMainHand = SlotMeleeWeapon | SlotMissileWeapon | SlotCaster | SlotTwoHanded
	SlotsHeld     = SlotsMainHand | SlotShield | SlotAmmunition
)

// Usability: where a thing must be to be used. The same bits, shifted by
// UseTargetShift, say where its target must be.
const (
	UseNever           = 0x1
	UseSelf            = 0x2
	UseWielded         = 0x4
	UseCarried         = 0x8
	UseInOpenContainer = 0x10
	UseInWorld         = 0x20
	UseWithoutWalking  = 0x40
	UseTargetShift     = 16
)

// UI effects, which tint an icon.
const (
	EffectMagical     = 0x1
	EffectPoisoned    = 0x2
	EffectHealth      = 0x4
	EffectMana        = 0x8
	EffectStamina     = 0x10
	EffectFire        = 0x20
	EffectLightning   = 0x40
	EffectFrost       = 0x80
	EffectAcid        = 0x100
	EffectBludgeoning = 0x200
	EffectSlashing    = 0x400
	EffectPiercing    = 0x800
	EffectNether      = 0x1000
)

// The kinds of thing in a container. Packs and foci share a row.
const (
	KindItem  = 0
	KindPack  = 1
	KindFocus = 2
)

// MoneyClass is the class id of coins.
const MoneyClass = 273
