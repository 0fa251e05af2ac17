package names

import (
	"math"
	"strings"
	"testing"
)

// The last name of each list shows that none before it is missing.
func TestNumbersHaveTheGamesNames(t *testing.T) {
	for _, c := range [][2]string{
		{Material(0x3D), "Iron"}, {Material(0x4D), "Teak"}, {Material(0), ""}, {Material(math.MaxUint32), ""},
		{CreatureType(31), "Human"}, {CreatureType(101), "A'nekshay"}, {Skill(54), "Summoning"}, {Heritage(11), "Undead"},
		{EquipmentSet(27), "Acid Proof"}, {EquipmentSet(48), "Upgraded Noble Relic"}, {EquipmentSet(88), "Weave of Sneak Attack"},
		{EquipmentSet(93), "Clouded Spirit"}, {EquipmentSet(111), "Major Sparking Darkened Mind"},
		{EquipmentSet(140), "Paragon Melee"}, {EquipmentSet(141), ""},
		{strings.Join(Imbues(0x80004001), "/"), "Critical Strike/Nether Rending/Ignores armour"},
		{strings.Join(Coverage(0x10400), "/"), "Chest/Feet"}, {strings.Join(PortalLimits(0x11), "/"), "Cannot be summoned"},
		{Number(-1234567), "-1,234,567"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
