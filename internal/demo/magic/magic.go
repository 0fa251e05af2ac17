// Package magic writes the demo world's spells and their components.
//
// Names, words and formulas are invented. The ids are the game's, as a server looks up what a spell does by
// its id, and so are the schools, types and categories of the families that are described one by one.
package magic

import (
	"maps"
	"slices"
	"strings"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/icon"
	"acdream/internal/demo/kit"
)

const (
	levels    = 8
	hues      = cast.Grey // that every kind of effect has
	lastSpell = 6340      // of the game's
)

// The game's types of spell.
const (
	enchantment           = dat.SpellTypeEnchantment
	projectile            = 2
	boost                 = 3
	transfer              = 4
	portalLink            = 5
	portalRecall          = 6
	dispel                = 9
	lifeProjectile        = 10
	enchantmentProjectile = 15
)

// What a spell can be cast on, as item types.
const (
	onCreature  = 0x10
	onVestments = 0x6
	onWeapon    = 0x101
	onCaster    = 0x8000
	onLock      = 0x280
	onPortal    = 0x10000
	onLifestone = 0x10000000
)

// The flags that go together.
const (
	helpsOther = dat.SpellBeneficial
	helpsSelf  = dat.SpellBeneficial | dat.SpellSelf
	harms      = dat.SpellResistable | dat.SpellPKSensitive
	hinders    = harms | dat.SpellReversed
)

// A ladder is the ids of a spell at each level, with 0 where there is none.
type ladder [levels]uint32

// run returns a ladder whose first six ids are consecutive.
func run(first, seventh, eighth uint32) ladder { return split(first, first+1, seventh, eighth) }

// split returns a ladder whose ids are consecutive from the second to the sixth.
func split(first, second, seventh, eighth uint32) ladder {
	return ladder{first, second, second + 1, second + 2, second + 3, second + 4, seventh, eighth}
}

// A family is one spell at all its levels.
type family struct {
	name, description string
	school, kind      uint32
	category, flags   uint32
	target            uint32
	gesture, effect   uint32
	icon              uint32
}

// A book collects spells by id.
type book struct {
	spells map[uint32]dat.Spell
	icons  *icon.Set
}

// Build adds the spells and the components to a catalog.
func Build(c *kit.Catalog) {
	icons := icon.NewSet(c)
	b := book{map[uint32]dat.Spell{}, icons}
	b.warSpells()
	b.lifeSpells()
	b.creatureSpells()
	b.itemSpells()
	b.vitae()
	b.charms()
	table := &dat.SpellTable{Spells: dat.HashTable[dat.Spell]{Buckets: 8192}, Sets: dat.HashTable[dat.SpellSet]{Buckets: 32}}
	for _, id := range slices.Sorted(maps.Keys(b.spells)) {
		table.Spells.Entries = append(table.Spells.Entries, dat.Pair[uint32, dat.Spell]{Key: id, Value: b.spells[id]})
	}
	c.Put(dat.SpellTableID, table)

	stock := components(icons)
	c.Put(dat.ComponentTableID, &stock.table)
	c.Put(dat.ComponentClassesID, &stock.classes)
}

func (b book) add(f family, ids ladder) {
	numerals := [levels]string{" I", " II", " III", " IV", " V", " VI", " VII", " VIII"}
	for i, id := range ids {
		if id != 0 {
			b.put(id, f, f.name+numerals[i], i+1)
		}
	}
}

func (b book) put(id uint32, f family, name string, level int) {
	if _, taken := b.spells[id]; taken {
		panic("magic: two spells have the id of " + name)
	}
	s := dat.Spell{
		Name: name, Description: f.description, Icon: f.icon, School: f.school, Category: f.category, Flags: f.flags,
		Type: f.kind, SpellID: id, TargetType: f.target, TargetEffect: f.effect, FizzleEffect: cast.EffectFizzle,
		// A server takes a spell's level from its power.
		Power:   [levels]uint32{1, 50, 100, 150, 200, 250, 300, 400}[level-1],
		Mana:    [levels]uint32{5, 10, 15, 20, 30, 40, 50, 60}[level-1],
		Economy: 1, FormulaVersion: 1, ComponentLoss: 0.03 * float32(level), DisplayOrder: uint32(len(b.spells)) + 1,
	}
	if f.flags&dat.SpellSelf == 0 {
		s.RangeConstant, s.RangeMod = 30, 0.25
	}
	if f.kind == enchantment {
		s.Duration, s.DegradeLimit = 1500+300*float64(level), -666
		if f.flags&dat.SpellBeneficial == 0 {
			s.Duration = 30 + 30*float64(level)
		}
	}
	s.SetFormula(formula(f, level))
	b.spells[id] = s
}

// formula grows by a taper at levels 2, 3 and 5.
func formula(f family, level int) (slots [8]uint32) {
	h := dat.Hash(f.name)
	taper := func(from int) uint32 {
		if level < from {
			return 0
		}
		return firstTaper + (h+uint32(from))%tapers
	}
	copy(slots[:], slices.DeleteFunc([]uint32{
		scarabs()[level-1], taper(2), firstHerb + (f.school*7+f.gesture)%herbs, taper(3),
		firstPowder + f.category/2%powders, firstPotion + h%potions, taper(5), talisman(f.gesture),
	}, func(id uint32) bool { return id == 0 }))
	return slots
}

func (b book) vitae() {
	const category = 204
	b.put(cast.SpellVitae, family{
		description: "Death has left you weaker. The experience that you gain will mend it.", icon: b.icons.Add(icon.Skull, icon.Bone),
		school: dat.SchoolCreature, kind: enchantment, category: category, flags: dat.SpellSelf, target: onCreature, gesture: cast.MagicPenalty,
	}, "Vitae", 1)
	s := b.spells[cast.SpellVitae]
	s.Duration = -1
	b.spells[cast.SpellVitae] = s
}

// charms fills every other id, because loot that names a spell which the table lacks ends a server.
// Most such spells are lasting boons on items, so each is taken for one, in a category of its own.
func (b book) charms() {
	const firstCategory = 1000
	starts := strings.Fields("Al Bren Cor Dun El Fen Gar Hal Ith Jor Kel Lor Mor Nal Or Per Quil Ros Sar Tor")
	ends := strings.Fields("ada beth dric ema gast hild ian lyn mar nor ric sa thas und vane wen ys zar")
	boons := strings.Fields("Charm Boon Favour Gift Blessing Token Promise Vigil Mark Oath Secret Lesson Whisper Seal Comfort Legacy Wish Grace")
	for id := uint32(1); id <= lastSpell; id++ {
		if _, taken := b.spells[id]; taken {
			continue
		}
		n := int(id)
		name := starts[n%len(starts)] + ends[n/len(starts)%len(ends)] + "'s " + boons[(n+n/(len(starts)*len(ends)))%len(boons)]
		b.put(id, family{
			name: name, description: "An old charm. Only the server knows what it does.",
			school: dat.SchoolCreature, kind: enchantment, category: firstCategory + id, flags: helpsOther,
			target: onCreature, gesture: cast.MagicBonus, effect: cast.EffectAttribute + 2*(id%hues), icon: b.icons.Add(icon.Rune, cast.HueColor(id%hues)),
		}, name, 1)
	}
}
