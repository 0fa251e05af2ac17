package profile

import (
	"slices"

	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// A key below firstFraction is the game's own. From there, and from firstWhole,
// they are the plug-in's names for fields of a description or a profile.
const (
	firstFraction = 0x0A000000
	firstWhole    = 0x0D000000
)

// blank serves to ask whether a key is known.
func blank() Subject { return Subject{Item: &play.Item{}, Appraisal: &play.Appraisal{}} }

func (s Subject) text(key uint32) string {
	const name = 1
	if key == name {
		return s.Item.Name
	}
	return s.Appraisal.Text(key)
}

// whole returns a whole number, which is 0 if the item has none, or false if the key is not known.
func (s Subject) whole(key int64) (int64, bool) {
	const iconBase = 0x06000000
	it, weapon := s.Item, &s.Appraisal.Weapon
	if value, ok := s.Appraisal.Int(uint32(key)); ok {
		return value, true
	}
	value, known := map[int64]int64{
		// An appraisal that failed lacks these, which a description has too.
		int64(prop.Value): int64(it.Value), int64(prop.Burden): int64(it.Burden), int64(prop.Material): int64(it.Material),

		firstWhole + 0:  int64(it.Class),
		firstWhole + 1:  int64(it.Icon.Image &^ iconBase),
		firstWhole + 4:  int64(it.ItemCapacity),
		firstWhole + 5:  int64(it.PackCapacity),
		firstWhole + 6:  int64(it.Stack),
		firstWhole + 7:  int64(it.MaxStack),
		firstWhole + 8:  int64(it.Spell),
		firstWhole + 13: int64(it.Coverage),
		firstWhole + 14: int64(it.Slots),
		firstWhole + 16: int64(it.Icon.Effects),
		firstWhole + 17: int64(it.AmmoType),
		firstWhole + 18: int64(it.TargetType),
		firstWhole + 26: int64(it.Type),
		firstWhole + 30: int64(len(s.Appraisal.Spells)),
		firstWhole + 31: int64(weapon.Speed),
		firstWhole + 32: int64(weapon.Skill),
		firstWhole + 33: int64(weapon.DamageType),
		firstWhole + 34: int64(weapon.Damage),
		firstWhole + 40: int64(len(s.Appraisal.Enchantments)),
		firstWhole + 41: int64(it.Icon.Overlay &^ iconBase),
		firstWhole + 42: int64(it.Icon.Underlay &^ iconBase),
	}[key]
	return value, known || key < firstFraction
}

// fraction is whole for the other numbers. The plug-in compares them in 32 bits.
func (s Subject) fraction(key int64) (float32, bool) {
	armor, weapon := &s.Appraisal.Protection, &s.Appraisal.Weapon
	if key < firstFraction {
		value, _ := s.Appraisal.Float(uint32(key))
		return float32(value), true
	}
	value, known := map[int64]float32{
		0: armor.Slash, 1: armor.Pierce, 2: armor.Bludgeon, 3: armor.Acid, 4: armor.Lightning, 5: armor.Fire, 6: armor.Cold,
		9: s.Item.Workmanship, 11: float32(weapon.Variance), 12: float32(weapon.Offense), 13: float32(weapon.Velocity),
		14: float32(weapon.DamageModifier),
	}[key-firstFraction]
	return value, known
}

func (s Subject) skill(id uint32) play.Skill {
	if skill := s.Character.Skill(id); skill != nil {
		return *skill
	}
	return play.Skill{}
}

// The plug-in's classes of object that an item's type alone does not give.
const (
	classMisc       = 8
	classHealingKit = 29
	classLockpick   = 30
	classBook       = 33
	classJournal    = 34
	classFocus      = 38
	classScroll     = 42
)

// classesByType pairs each item type with the plug-in's class.
func classesByType() [][2]int64 {
	return [][2]int64{
		{prop.ItemMeleeWeapon, 1}, {prop.ItemArmor, 2}, {prop.ItemClothing, 3}, {prop.ItemJewelry, 4}, {prop.ItemFood, 6},
		{prop.ItemMoney, 7}, {prop.ItemMisc, classMisc}, {prop.ItemMissileWeapon, 9}, {prop.ItemContainer, 10},
		{prop.ItemUseless, 32}, {prop.ItemGem, 11}, {prop.ItemComponent, 12}, {prop.ItemKey, 13}, {prop.ItemCaster, 31},
		{prop.ItemTradeNote, 15}, {prop.ItemManaStone, 16}, {prop.ItemService, 41}, {0x200000, 17}, {0x400000, 18},
		{0x800000, 19}, {0x1000000, 20}, {0x2000000, 21}, {0x4000000, 22}, {0x8000000, 23},
		{prop.ItemSalvagingTool, 40}, {prop.ItemSalvage, 39},
	}
}

func knownClasses() []int64 {
	classes := []int64{classHealingKit, classLockpick, classBook, classJournal, classFocus, classScroll}
	for _, pair := range classesByType() {
		classes = append(classes, pair[1])
	}
	return classes
}

func classOf(it *play.Item) int64 {
	// A kit and a lockpick wear out, and are told apart by what they are used on.
	tool := it.Type == prop.ItemMisc && it.MaxUses > 0
	switch {
	case it.TakesPackSlot && it.ItemCapacity == 0:
		return classFocus
	case tool && it.TargetType == prop.ItemCreature:
		return classHealingKit
	case tool && it.TargetType&prop.ItemContainer != 0:
		return classLockpick
	case it.Type == prop.ItemWritable && it.Spell != 0:
		return classScroll
	case it.Type == prop.ItemWritable && it.Inscribable:
		return classJournal
	case it.Type == prop.ItemWritable:
		return classBook
	}
	pairs := classesByType()
	if i := slices.IndexFunc(pairs, func(pair [2]int64) bool { return int64(it.Type)&pair[0] != 0 }); i >= 0 {
		return pairs[i][1]
	}
	return 0
}
