package combat

import (
	"fmt"

	"acdream/internal/protocol/prop"
	"acdream/messages/play"
)

// A damage is a type of damage, with its verbs in the past tense from the lightest to the heaviest.
type damage struct {
	bit   uint32
	name  string
	verbs [4]string
}

var damages = []damage{
	{prop.DamageSlash, "slash", [4]string{"grazed", "cut", "gashed", "cleaved"}},
	{prop.DamagePierce, "pierce", [4]string{"pricked", "jabbed", "pierced", "skewered"}},
	{prop.DamageBludgeon, "bludgeon", [4]string{"clipped", "bruised", "battered", "shattered"}},
	{prop.DamageCold, "cold", [4]string{"nipped", "chilled", "iced", "froze"}},
	{prop.DamageFire, "fire", [4]string{"singed", "seared", "burnt", "engulfed"}},
	{prop.DamageAcid, "acid", [4]string{"stung", "etched", "corroded", "melted"}},
	{prop.DamageLightning, "lightning", [4]string{"tingled", "jolted", "shocked", "blasted"}},
	{prop.DamageHealth, "health", [4]string{"sapped", "drained", "withered", "emptied"}},
	{prop.DamageStamina, "stamina", [4]string{"winded", "tired", "wearied", "exhausted"}},
	{prop.DamageMana, "mana", [4]string{"dulled", "dazed", "leached", "hollowed"}},
	{prop.DamageNether, "nether", [4]string{"marked", "tainted", "blighted", "ravaged"}},
}

var plainDamage = damage{verbs: [4]string{"touched", "hit", "struck", "hammered"}}

func damageOf(bits uint32) damage {
	for _, d := range damages {
		if bits&d.bit != 0 {
			return d
		}
	}
	return plainDamage
}

func verbOf(b *play.Blow) string {
	verbs := plainDamage.verbs
	for _, d := range damages {
		if d.name == b.DamageType {
			verbs = d.verbs
		}
	}
	strength := 0
	for _, share := range [...]float32{0.1, 0.25, 0.5} {
		if b.Share > share {
			strength++
		}
	}
	return verbs[strength]
}

func partName(part uint32) string {
	names := [...]string{"head", "chest", "abdomen", "upper arm", "lower arm", "hand", "upper leg", "lower leg", "foot"}
	if part < uint32(len(names)) {
		return names[part]
	}
	return "body"
}

var conditionWords = []struct {
	bit   uint64
	words string
}{
	{prop.HitSneak, " A sneak attack!"},
	{prop.HitReckless, " Recklessness made it worse."},
	{prop.HitOverpower, " It overpowered all defence."},
	{prop.HitCriticalWarded, " A critical hit was warded off."},
}

func inWords(b *play.Blow, conditions uint64) string {
	var text string
	switch {
	case b.Missed && b.Taken:
		return "You dodged " + b.Name + "."
	case b.Missed:
		return "You missed " + b.Name + "."
	case b.Damage == 0 && b.Taken:
		return b.Name + " struck your " + b.Part + ", but did no harm."
	case b.Damage == 0:
		return "You struck " + b.Name + ", but did no harm."
	case b.Taken:
		text = fmt.Sprintf("%s %s your %s for %d.", b.Name, verbOf(b), b.Part, b.Damage)
	default:
		text = fmt.Sprintf("You %s %s for %d.", verbOf(b), b.Name, b.Damage)
	}
	if b.Critical {
		text += " A critical hit!"
	}
	for _, c := range conditionWords {
		if conditions&c.bit != 0 {
			text += c.words
		}
	}
	return text
}
