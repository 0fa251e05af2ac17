package examine

import (
	"maps"
	"math"
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// castOnIt marks a spell of an appraisal that is not one of the item's own.
const castOnIt = 1 << 31

// Where stamina and mana are among a creature's figures, after its six attributes.
const stamina, mana, maxStamina, maxMana = 6, 7, 8, 9

// listed returns an appraisal's figures as programs see them.
func listed(m *msg.Appraisal) play.Appraisal {
	a := play.Appraisal{
		GUID: m.GUID, Success: m.Success,
		Ints: wholes(m.Ints), Int64s: wholes(m.Int64s), DataIDs: wholes(m.DataIDs),
		Bools: inOrder(m.Bools, func(key uint32, v bool) play.BoolProperty { return play.BoolProperty{Key: key, Value: v} }),
		Floats: inOrder(m.Floats, func(key uint32, v float64) play.FloatProperty {
			return play.FloatProperty{Key: key, Value: finite(v)}
		}),
		Strings: inOrder(m.Strings, func(key uint32, v string) play.StringProperty {
			return play.StringProperty{Key: key, Value: safetext.Text(v)}
		}),
	}
	for _, spell := range m.Spells {
		if spell&castOnIt != 0 {
			a.Enchantments = append(a.Enchantments, spell&^castOnIt)
		} else {
			a.Spells = append(a.Spells, spell)
		}
	}
	armor := func(i int) float32 { return finite(m.Armor[i]) }
	a.Protection = play.Protection{
		Slash: armor(0), Pierce: armor(1), Bludgeon: armor(2), Cold: armor(3), Fire: armor(4), Acid: armor(5), Nether: armor(6), Lightning: armor(7),
	}
	w := &m.Weapon
	a.Weapon = play.WeaponProfile{
		DamageType: w.DamageType, Speed: int(int32(w.Speed)), Skill: w.Skill, Damage: int(int32(w.Damage)), Variance: finite(w.Variance),
		DamageModifier: finite(w.Modifier), Velocity: finite(w.MaxVelocity), Offense: finite(w.Offense),
	}
	figure := func(i int) int { return int(m.Creature.Figures[i]) }
	a.Creature = play.CreatureVitals{
		Health:   play.Vital{Current: int(m.Creature.Health), Max: int(m.Creature.MaxHealth)},
		Stamina:  play.Vital{Current: figure(stamina), Max: figure(maxStamina)},
		Mana:     play.Vital{Current: figure(mana), Max: figure(maxMana)},
		Strength: figure(0), Endurance: figure(1), Quickness: figure(2), Coordination: figure(3), Focus: figure(4), Self: figure(5),
	}
	return a
}

func inOrder[V, P any](table map[uint32]V, property func(uint32, V) P) (list []P) {
	for _, key := range slices.Sorted(maps.Keys(table)) {
		list = append(list, property(key, table[key]))
	}
	return list
}

func wholes[N int32 | int64 | uint32](table map[uint32]N) []play.IntProperty {
	return inOrder(table, func(key uint32, n N) play.IntProperty { return play.IntProperty{Key: key, Value: int64(n)} })
}

// finite makes 0 of a number that is absurd, or that JSON cannot hold.
func finite[F float32 | float64](x F) F {
	const largest = 1e15
	if math.Abs(float64(x)) < largest {
		return x
	}
	return 0
}
