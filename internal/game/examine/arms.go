package examine

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/names"
	"acdream/internal/protocol/prop"
)

// Bits of the marks that say which figures spells have changed.
const (
	markAttack         = 0x1
	markDefense        = 0x2
	markSpeed          = 0x4
	markDamage         = 0x8
	markVariance       = 0x10
	markDamageModifier = 0x20
	markManaConversion = 0x1000
	markElemental      = 0x2000
	markArmorLevel     = 0x1
)

// A band is a word for figures below a limit.
type band struct {
	below float64
	word  string
}

var (
	speeds      = []band{{11, "Very fast"}, {31, "Fast"}, {50, "Average"}, {80, "Slow"}, {math.Inf(1), "Very slow"}}
	protections = []band{
		{0.001, "None"}, {0.399, "Poor"}, {0.799, "Below average"}, {1.199, "Average"},
		{1.599, "Above average"}, {1.999, "Excellent"}, {math.Inf(1), "Unparalleled"},
	}
)

func wordFor(bands []band, x float64) string {
	return bands[slices.IndexFunc(bands, func(b band) bool { return finite(x) < b.below })].word
}

func (r *report) weapon() {
	r.section = "Weapon"
	if r.Flags&msg.AppraisedWeapon != 0 {
		r.profile(&r.Weapon)
	}
	r.modifier("Melee defence", prop.MeleeDefenseBonus).mark(r.WeaponHighlight, markDefense)
	r.modifier("Missile defence", prop.MissileDefenseBonus)
	r.modifier("Magic defence", prop.MagicDefenseBonus)
	r.bonus("Mana conversion", r.fraction(prop.ManaConversionBonus)).mark(r.ResistHighlight, markManaConversion)
	element := cmp.Or(strings.Join(names.DamageTypes(uint32(r.Int(prop.DamageType))), "/"), "Elemental")
	r.modifier(element+" spells", prop.ElementalDamageModifier).mark(r.ResistHighlight, markElemental)
	if n := r.Int(prop.ElementalBonus); n != 0 {
		r.add(element+" bonus", fmt.Sprintf("%+d", n)).rank(float64(n))
	}
}

func (r *report) profile(w *msg.WeaponProfile) {
	const multiStrikes, gravity, longestShotM = 0x79E0, 9.8, 77.7
	marks := r.WeaponHighlight
	if w.Skill != 0 {
		r.add("Skill", r.skill(w.Skill))
	}
	r.named("Class", prop.WeaponClass, names.WeaponClass)
	ammunition := strings.Join(names.Ammunition(r.about.AmmoType), ", ")
	isAmmunition := r.about.Slots&prop.SlotAmmunition != 0
	launches := ammunition != "" && !isAmmunition
	most := float64(int32(w.Damage))
	switch {
	case launches && most != 0:
		r.add("Damage bonus", fmt.Sprintf("%+g", most)).rank(most).mark(marks, markDamage)
	case most > 0:
		least := most * (1 - min(max(finite(w.Variance), 0), 1))
		r.add("Damage", decimal(least)+" to "+decimal(most)).rank(least+most).mark(marks, markDamage|markVariance)
	}
	r.words("Damage type", strings.Join(names.DamageTypes(w.DamageType), "/"))
	if w.Modifier > 0 {
		r.bonus("Damage modifier", w.Modifier-1).mark(marks, markDamageModifier)
	}
	if isAmmunition {
		r.words("Ammunition", ammunition)
		return
	}
	speed := float64(max(int32(w.Speed), 0))
	r.add("Speed", wordFor(speeds, speed)+" ("+decimal(speed)+")").rank(-speed).mark(marks, markSpeed)
	if velocity := finite(w.MaxVelocity); velocity > 0 && r.about.Slots&prop.SlotMissileWeapon != 0 {
		metres := math.Round(min(velocity*velocity/gravity, longestShotM))
		r.add("Range", decimal(metres)+" m").rank(metres)
	}
	r.words("Shoots", ammunition)
	if r.Int(prop.AttackType)&multiStrikes != 0 {
		r.add("Strikes more than once", "")
	}
	if w.Offense > 0 {
		r.bonus("Attack", w.Offense-1).mark(marks, markAttack)
	}
}

// armourTypes gives each type of damage its place in an appraisal, and its mark.
var armourTypes = [...]struct {
	name string
	mark uint16
}{
	{"Slashing", 0x2}, {"Piercing", 0x4}, {"Bludgeoning", 0x8}, {"Cold", 0x10},
	{"Fire", 0x20}, {"Acid", 0x40}, {"Nether", 0}, {"Lightning", 0x80},
}

func (r *report) armour() {
	r.section = "Armour"
	r.words("Covers", strings.Join(names.Coverage(r.about.Coverage), ", "))
	level := float64(r.Int(prop.ArmorLevel))
	if level == 0 {
		return
	}
	r.add("Armour level", names.Number(r.Int(prop.ArmorLevel))).rank(level).mark(r.ArmorHighlight, markArmorLevel)
	if r.Flags&msg.AppraisedArmor == 0 {
		return
	}
	for i, t := range armourTypes {
		factor := float64(finite(r.Armor[i]))
		protection := math.Round(level * factor)
		r.add(t.name, wordFor(protections, factor)+" ("+decimal(protection)+")").rank(protection).mark(r.ArmorHighlight, t.mark)
	}
}
