// Package icon paints the demo world's icons, and the backgrounds, outlines and badges that a client puts with them.
package icon

import (
	"maps"
	"slices"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// Colours that several pictures share.
const (
	Steel = 0xC4CCD8
	Bone  = 0xE8DCC0

	iron      = 0x707884
	gold      = 0xF0BC38
	wood      = 0x9C6834
	leather   = 0xA87040
	darkHide  = 0x684428
	parchment = 0xECDCB0
	crimson   = 0xC03830
	leaf      = 0x58A840
	azure     = 0x4888E8
	violet    = 0xB068F0
	skin      = 0xE8B088
	ink       = 0x302420
)

// A Set adds icons to a catalog, each once.
type Set struct {
	catalog *kit.Catalog
	painted map[tinted]uint32
}

type tinted struct {
	glyph Glyph
	color uint32
}

// NewSet returns a Set that has added nothing yet.
func NewSet(c *kit.Catalog) *Set { return &Set{c, map[tinted]uint32{}} }

// Build adds the icons of package cast and the maps of backgrounds.
func Build(c *kit.Catalog) {
	s := NewSet(c)
	pictures := castPictures()
	for _, id := range slices.Sorted(maps.Keys(pictures)) {
		s.put(cast.Icon(id), pictures[id].paint())
	}
	s.backgrounds()
}

// Add returns the icon of a glyph in a colour.
func (s *Set) Add(g Glyph, color uint32) uint32 {
	t := tinted{g, color}
	if s.painted[t] == 0 {
		s.painted[t] = s.add(t.paint())
	}
	return s.painted[t]
}

// Skill returns the icon of one of the game's skills.
func (s *Set) Skill(id uint32) uint32 {
	t := skillPictures()[id]
	return s.Add(t.glyph, t.color)
}

func (t tinted) paint() *paint.Canvas {
	b := newBrush()
	painters()[t.glyph](b, t.color)
	return b.outlined()
}

func (s *Set) add(canvas *paint.Canvas) uint32 {
	id := s.catalog.NewID(dat.RenderSurfaceBase)
	s.put(id, canvas)
	return id
}

func (s *Set) put(id uint32, canvas *paint.Canvas) {
	image := kit.Encode(canvas, dat.FormatA8R8G8B8).Image
	s.catalog.Put(id, &image)
}

// castPictures is by Setup or ClothingTable.
func castPictures() map[uint32]tinted {
	pictures := map[uint32]tinted{
		cast.Sword: {sword, Steel}, cast.Dagger: {dagger, Steel}, cast.Mace: {mace, iron}, cast.Axe: {axe, Steel}, cast.Spear: {spear, Steel},
		cast.Shield: {shield, crimson}, cast.Bow: {bow, wood}, cast.Crossbow: {crossbow, wood}, cast.Arrow: {arrows, crimson},
		cast.Wand: {Rod, violet}, cast.Staff: {staff, 0x70D0FF}, cast.Torch: {staff, 0xFF9020},

		cast.Pack: {pack, leather}, cast.Coins: {coins, gold}, cast.HealthPotion: {potion, 0xE03030}, cast.StaminaPotion: {potion, 0xF0C830},
		cast.ManaPotion: {potion, azure}, cast.Bread: {bread, 0xD09448}, cast.Apple: {apple, 0xD83428}, cast.Meat: {meat, 0xB85830},
		cast.Key: {key, gold}, cast.Book: {book, crimson}, cast.Gem: {gem, 0x30C878}, cast.Ring: {ring, 0xE83048},
		cast.Necklace: {necklace, azure}, cast.Scroll: {scroll, violet}, cast.Letter: {letter, crimson}, cast.HealingKit: {healingKit, leaf},
		cast.SalvageTool: {hammer, iron}, cast.Salvage: {sack, 0xC0A878}, cast.ManaStone: {crystal, 0x60A0F8}, cast.Lockpick: {lockpick, Steel},
		cast.Pelt: {pelt, 0x988C80}, cast.Trinket: {goblet, gold}, cast.Focus: {orb, violet},
		cast.FoldedCloth: {shirt, azure}, cast.LooseArmor: {Cuirass, Steel},
		cast.Scarab: {Scarab, 0x78A8A0}, cast.Herb: {Herb, 0xF088B0}, cast.Powder: {Powder, 0x38C8C0}, cast.Flask: {Flask, leaf},
		cast.Talisman: {Talisman, 0xB88050}, cast.Taper: {Taper, crimson},

		cast.Chest: {chest, wood}, cast.Sign: {sign, 0xC8A068}, cast.Grave: {Skull, Bone},
		cast.Portal: {Swirl, violet}, cast.Lifestone: {crystal, 0x3878F0}, cast.PersonSetup: {bust, azure}, cast.BarefootSetup: {bust, azure},

		cast.Hat: {hat, leather}, cast.CloakedTunic: {shirt, crimson}, cast.PlainTunic: {shirt, azure}, cast.Jerkin: {shirt, leaf},
		cast.Breeches: {trousers, 0x988860}, cast.Chaps: {trousers, leather}, cast.CuffedBoots: {boot, leather}, cast.PlainBoots: {boot, darkHide},
		cast.Helm: {helm, Steel}, cast.Breastplate: {Cuirass, Steel}, cast.LeatherArmor: {Cuirass, leather}, cast.Greaves: {trousers, Steel},
		cast.Gauntlets: {Fist, Steel}, cast.Sollerets: {boot, Steel}, cast.Vambraces: {vambrace, Steel},
	}
	for i, c := range cast.Creatures() {
		pictures[c.Setup] = [...]tinted{cast.Deer: {paw, 0xC08050}, cast.Wolf: {paw, Steel}, cast.Boar: {paw, darkHide}, cast.Golem: {Fist, 0x94908C}, cast.Drudge: {Skull, leather}}[i]
	}
	for bolt := uint32(cast.AcidBolt); bolt <= cast.VoidBolt; bolt++ {
		pictures[bolt] = tinted{Dart, cast.BoltColor(bolt)}
	}
	return pictures
}

// skillPictures is by the game's ids.
func skillPictures() map[uint32]tinted {
	return map[uint32]tinted{
		6: {shield, iron}, 7: {shield, leaf}, 15: {Ward, violet}, 48: {shield, crimson}, // defences
		41: {axe, Steel}, 44: {sword, Steel}, 45: {mace, Steel}, 46: {dagger, Steel}, 47: {bow, wood}, 49: {crossedSwords, Steel},
		50: {axe, crimson}, 51: {dagger, violet}, 52: {Fist, skin}, // ways to fight
		14: {book, violet}, 16: {Cycle, 0x40C8D0}, 31: {bust, violet}, 32: {Rod, gold}, 33: {Heart, leaf}, 34: {Dart, 0xFF6820},
		43: {Skull, violet}, 54: {paw, violet}, // magic
		18: {hammer, gold}, 28: {hammer, Steel}, 29: {Anvil, iron}, 30: {ring, violet}, 40: {sack, 0xC0A878},
		37: {arrows, leaf}, 38: {Flask, violet}, 39: {meat, 0xB85830}, // crafts
		19: {Eye, leather}, 27: {paw, leather}, 20: {mask, Bone}, 21: {healingKit, leaf}, 22: {Wing, Bone}, 23: {lockpick, Steel},
		24: {boot, leaf}, 35: {crown, gold}, 36: {banner, azure},
	}
}
