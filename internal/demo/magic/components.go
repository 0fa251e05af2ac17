package magic

import (
	"strings"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/icon"
)

// Where each type of component starts among the game's ids, and how many follow.
const (
	firstHerb, herbs     = 7, 18
	firstPowder, powders = 25, 12
	firstPotion, potions = 37, 12
	firstTalisman        = 49
	firstTaper, tapers   = 63, 12
)

// scarabs returns the scarab of each level, from 1.
func scarabs() [levels]uint32 { return [...]uint32{1, 2, 3, 4, 5, 6, 112, 193} }

// talisman returns the one that calls for a gesture.
func talisman(gesture uint32) uint32 { return firstTalisman + gesture - cast.MagicBlast }

// A shelf collects the components, and the class of each one's item in ACE's world database.
type shelf struct {
	table   dat.ComponentTable
	classes dat.IDMap
	icons   *icon.Set
}

// add stocks components with consecutive ids. A name is put in place of the star in pattern.
func (s *shelf) add(first, kind uint32, pattern, names string, classes ...uint32) {
	for i, name := range strings.Split(names, ",") {
		id := first + uint32(i)
		c := dat.Component{Name: strings.Replace(pattern, "*", name, 1), Category: kind - 1, Type: kind, BurnRate: 0.3}
		speak(&c, id)
		c.Icon = s.icon(kind, id)
		s.table.Components.Entries = append(s.table.Components.Entries, dat.Pair[uint32, dat.Component]{Key: id, Value: c})
		s.classes.IDs = append(s.classes.IDs, dat.Pair[uint32, uint32]{Key: id, Value: classes[i]})
		s.classes.Names = append(s.classes.Names, dat.Pair[uint32, string]{Key: id, Value: strings.ReplaceAll(c.Name, " ", "_")})
	}
}

func (s *shelf) icon(kind, id uint32) uint32 {
	tint := func(first uint32, colors ...uint32) uint32 { return colors[int(id-first)%len(colors)] }
	rainbow := []uint32{0xE03830, 0xF088B0, 0xF08828, 0xF0D838, 0x48B040, 0x38C8C0, 0x3878E8, 0x4840B0, 0x9848D8, 0x906038, 0xF0F0E8, 0x909098}
	switch kind {
	case dat.ComponentScarab:
		return s.icons.Add(icon.Scarab, tint(1, 0x707888, 0x888078, 0xC87040, 0xD0D8E0, 0xF0C040, 0x68C890, 0xB0E0F0))
	case dat.ComponentHerb:
		return s.icons.Add(icon.Herb, tint(firstHerb, rainbow...))
	case dat.ComponentPowder:
		return s.icons.Add(icon.Powder, tint(firstPowder, rainbow...))
	case dat.ComponentPotion:
		return s.icons.Add(icon.Flask, tint(firstPotion, rainbow...))
	case dat.ComponentTalisman:
		return s.icons.Add(icon.Talisman, tint(firstTalisman, 0xC8A870, 0x584038, 0xA86038, 0x907850, 0xB88050, 0x403840, 0xE0D0B0))
	}
	return s.icons.Add(icon.Taper, tint(firstTaper, rainbow...))
}

// speak gives a component its word or its gesture.
func speak(c *dat.Component, id uint32) {
	word := func(words string) string {
		all := strings.Fields(words)
		return all[int(id)%len(all)]
	}
	switch c.Type {
	case dat.ComponentScarab:
		c.BurnRate = 0.1
		if id > 1 { // the least of spells need no wind-up
			c.Gesture, c.Time = cast.PowerUp+min(2*id-3, 9), 1
		}
	case dat.ComponentHerb:
		c.Text = word("Avru Belith Corun Dessa Eskar Fenu Gavo Hethra Ilun Jorra Kelvi Lumar Mirro Nesh Orvi Pallu Rusk Senna")
	case dat.ComponentPowder:
		c.Text = word("Tal Vor Ush Wen Yar Zel Bra Cae Dru Eth Fal Gor")
	case dat.ComponentPotion:
		c.Text = word("ami eth ossa ule ira ond esh avi umo ika oru ane")
	case dat.ComponentTalisman:
		c.Gesture, c.Time, c.BurnRate = min(cast.MagicBlast+id-firstTalisman, cast.MagicPray), 1, 0.1
	}
}

func components(icons *icon.Set) *shelf {
	s := &shelf{icons: icons, table: dat.ComponentTable{Components: dat.HashTable[dat.Component]{Buckets: 64}}}
	s.add(1, dat.ComponentScarab, "* Scarab", "Lead,Iron,Copper,Silver,Gold,Pyreal", 691, 689, 686, 688, 687, 690)
	s.add(firstHerb, dat.ComponentHerb, "*",
		"Hyssop,Mandrake,Saffron,Damiana,Mugwort,Bistort,Wormwood,Ginseng,Hawthorn,Amaranth,Vervain,Myrrh,Eyebright,Frankincense,Dragonsblood,Henbane,Comfrey,Yarrow",
		774, 775, 778, 768, 776, 766, 780, 625, 772, 765, 779, 777, 770, 771, 769, 773, 767, 781)
	s.add(firstPowder, dat.ComponentPowder, "Powdered *",
		"Agate,Amber,Azurite,Bloodstone,Carnelian,Hematite,Lapis Lazuli,Malachite,Moonstone,Onyx,Quartz,Turquoise",
		782, 783, 784, 785, 786, 626, 787, 788, 789, 790, 791, 792)
	s.add(firstPotion, dat.ComponentPotion, "*",
		"Brimstone,Cadmia,Cinnabar,Cobalt,Colcothar,Gypsum,Quicksilver,Realgar,Stibnite,Turpeth,Verdigris,Vitriol",
		753, 754, 755, 756, 757, 758, 759, 760, 761, 762, 763, 764)
	s.add(firstTalisman, dat.ComponentTalisman, "* Talisman",
		"Poplar,Blackthorn,Yew,Hemlock,Alder,Ebony,Birch,Oak,Ashwood,Elder,Hazel,Rowan,Willow,Cedar",
		749, 742, 752, 747, 627, 744, 741, 748, 740, 745, 746, 750, 751, 743)
	s.add(firstTaper, dat.ComponentTaper, "* Taper", "Red,Pink,Orange,Yellow,Green,Turquoise,Blue,Indigo,Violet,Brown,White,Grey",
		1650, 1649, 1648, 1653, 1645, 1654, 1643, 1647, 1651, 1644, 1652, 1646)
	s.add(110, dat.ComponentScarab, "* Scarab", "Diamond", 7299)
	s.add(111, dat.ComponentPowder, "*", "Chorizite", 7581)
	s.add(112, dat.ComponentScarab, "* Scarab", "Platinum", 8897)
	s.add(188, dat.ComponentTaper, "* Taper", "Prismatic", 20631)
	s.add(190, dat.ComponentTalisman, "* Talisman", "Banyan", 25730)
	s.add(192, dat.ComponentScarab, "* Scarab", "Dark,Mana", 37117, 37155)
	return s
}
