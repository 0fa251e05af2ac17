package examine

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/names"
	"acdream/internal/protocol/prop"
	"acdream/internal/protocol/safetext"
)

// Integers that only a report needs.
const (
	resistsMagic     prop.Int = 36
	itemLevelStyle   prop.Int = 320
	unenchantable             = 9999
	levelsThatDouble          = 2
)

// item adds what any thing may have.
func (r *report) item() {
	if r.about.traits&msg.Stuck == 0 {
		if r.has(prop.Value) {
			r.add("Value", names.Number(r.Int(prop.Value)))
		}
		if r.has(prop.Burden) {
			r.add("Burden", names.Number(r.Int(prop.Burden))).rank(-float64(r.Int(prop.Burden)))
		}
	}
	r.named("Material", prop.Material, r.material)
	r.workmanship()
	if n := r.Int(prop.GemCount); n > 0 && r.has(prop.GemMaterial) {
		r.add("Set with", fmt.Sprint(n, " ", cmp.Or(r.material(uint32(r.Int(prop.GemMaterial))), "unknown gems")))
	}
	r.number("Times tinkered", prop.TimesTinkered)
	r.text("Last tinkered by", prop.Tinkerer)
	r.text("Imbued by", prop.Imbuer)
	r.text("Made by", prop.Maker)
	r.named("Set", prop.EquipmentSet, names.EquipmentSet)
	r.itemLevel()
	r.uses()
	r.number("Rare number", prop.RareNumber)
	if r.has(prop.SecondsToLive) {
		r.add("Lasts another", span(float64(r.Int(prop.SecondsToLive))))
	}
}

func (r *report) workmanship() {
	grade := float64(r.Int(prop.Workmanship))
	if grade <= 0 {
		return
	}
	// A bag of salvage has the sum of all that went into it.
	items := r.Int(prop.ItemsSalvaged)
	grade /= float64(max(items, 1))
	name := names.Workmanship(uint32(min(max(math.Round(grade), 1), 10)))
	r.add("Workmanship", name+" ("+decimal(grade)+")")
	r.number("Items salvaged", prop.ItemsSalvaged)
}

func (r *report) itemLevel() {
	most := r.Int(prop.MaxItemLevel)
	cost := r.Int64s[uint32(prop.ItemBaseExperience)]
	if most <= 0 || cost <= 0 {
		return
	}
	experience := max(r.Int64s[uint32(prop.ItemExperience)], 0)
	level := experience / cost
	if r.Int(itemLevelStyle) == levelsThatDouble {
		level = int64(math.Log2(float64(level) + 1))
	}
	r.add("Item level", fmt.Sprint(min(level, int64(most)), " / ", most))
	r.add("Item experience", names.Number(experience))
}

// uses adds what using the thing does, and how much of it is left.
func (r *report) uses() {
	if r.about.Type&prop.ItemSalvage != 0 {
		r.outOf("Units", prop.UsesLeft, prop.MaxUses)
	} else {
		r.outOf("Uses left", prop.UsesLeft, prop.MaxUses)
	}
	r.number("Keys", prop.Keys)
	r.outOf("Pages", prop.PagesUsed, prop.MaxPages)
	if r.about.ItemCapacity > 0 && r.about.traits&msg.Stuck == 0 {
		r.add("Holds", fmt.Sprint(r.about.ItemCapacity, " items"))
	}
	amount := r.Int(prop.AmountRestored)
	vital := names.Vital(uint32(r.Int(prop.VitalRestored)))
	switch kit := r.fraction(prop.HealingKitBonus); {
	case kit != 0 || r.about.traits&msg.HealingKit != 0:
		r.add("Healing skill", fmt.Sprintf("%+d", amount))
		r.bonus(cmp.Or(vital, "Health")+" restored", cmp.Or(kit, 1)-1)
	case amount > 0 && vital != "":
		r.add("Restores", fmt.Sprint(amount, " ", vital))
	case amount < 0 && vital != "":
		r.add("Drains", fmt.Sprint(-int64(amount), " ", vital))
	}
	if efficiency := r.fraction(prop.ManaStoneEfficiency); efficiency > 0 {
		r.add("Efficiency", decimal(100*efficiency)+"%")
		r.add("Chance to break", decimal(100*r.fraction(prop.ManaStoneBreakChance))+"%")
	}
	if seconds := r.fraction(prop.CooldownSeconds); seconds > 0 {
		r.add("Wait between uses", span(seconds))
	}
}

// place adds what portals, doors and chests have.
func (r *report) place() {
	r.text("Leads to", prop.Destination)
	r.number("Lowest level", prop.PortalMinLevel)
	r.number("Highest level", prop.PortalMaxLevel)
	for _, limit := range names.PortalLimits(uint32(r.Int(prop.PortalLimits))) {
		r.add(limit, "")
	}
	r.either("Open", prop.Open)
	r.either("Locked", prop.Locked)
	r.number("Lock's difficulty", prop.LockDifficulty)
	if r.has(prop.PickChance) {
		r.add("Chance to pick", fmt.Sprint(r.Int(prop.PickChance), "%"))
	}
}

func (r *report) either(label string, key prop.Bool) {
	if yes, told := r.Bools[uint32(key)]; yes {
		r.add(label, "Yes")
	} else if told {
		r.add(label, "No")
	}
}

var gearRatings = [...]struct {
	key   prop.Int
	label string
}{
	{prop.GearDamage, "Damage rating"},
	{prop.GearDamageResist, "Damage resistance"},
	{prop.GearCritical, "Critical rating"},
	{prop.GearCriticalResist, "Critical resistance"},
	{prop.GearCriticalDamage, "Critical damage"},
	{prop.GearCriticalDamageResist, "Critical damage resistance"},
	{prop.GearHealingBoost, "Healing boost"},
	{prop.GearNetherResist, "Nether resistance"},
	{prop.GearLifeResist, "Life resistance"},
	{prop.GearMaxHealth, "Vitality"},
}

// properties adds what sets the thing apart from others of its sort.
func (r *report) properties() {
	const destroyedOnDeath, droppedOnDeath = -2, -1
	r.section = "Properties"
	for _, rating := range gearRatings {
		if n := r.Int(rating.key); n != 0 {
			r.add(rating.label, fmt.Sprintf("%+d", n)).rank(float64(n))
		}
	}
	r.words("Imbued", strings.Join(names.Imbues(uint32(r.Int(prop.Imbue))), ", "))
	r.named("Slayer of", prop.SlayerOf, names.CreatureType)
	if n := r.Int(prop.Cleaving); n > 1 {
		r.add("Cleaves", fmt.Sprint(n, " foes"))
	}
	r.number("Most that can be carried", prop.Unique)
	sellable, told := r.Bools[uint32(prop.Sellable)]
	for _, p := range [...]struct {
		holds        bool
		name, detail string
	}{
		{r.Int(prop.Attuned) > 0, "Attuned", "It cannot be given, traded or dropped."},
		{r.Int(prop.Bonded) > 0, "Bonded", "It stays with you when you die."},
		{r.Int(prop.Bonded) == droppedOnDeath, "Dropped on death", ""},
		{r.Int(prop.Bonded) == destroyedOnDeath, "Destroyed on death", ""},
		{r.is(prop.Retained), "Retained", "It cannot be sold or salvaged."},
		{told && !sellable, "Cannot be sold", ""},
		{r.Int(resistsMagic) >= unenchantable, "Unenchantable", ""},
		{r.is(prop.Ivoryable), "Ivoryable", "Ivory will free it from attunement."},
		{r.is(prop.Dyeable), "Dyeable", ""},
	} {
		if p.holds {
			r.add(p.name, "").Detail = p.detail
		}
	}
}

// magic adds the thing's mana and spells.
func (r *report) magic() {
	r.section = "Magic"
	r.number("Spellcraft", prop.Spellcraft)
	r.outOf("Mana", prop.ItemMana, prop.ItemMaxMana)
	if rate := -r.fraction(prop.ManaRate); rate > 0 {
		r.add("Burns", "1 mana every "+span(finite(1/rate)))
	}
	r.number("Mana to cast", prop.ManaCost)
	r.spells("Spells", 0)
	r.spells("Enchantments on it", castOnIt)
}

func (r *report) spells(section string, origin uint32) {
	r.section = section
	for _, id := range r.Spells {
		if id&castOnIt == origin {
			spell := r.tables.Spells[id&^castOnIt]
			r.add(cmp.Or(safetext.Name(spell.Name), "A spell that your data files lack"), "").Detail = safetext.Name(spell.Description)
		}
	}
}
