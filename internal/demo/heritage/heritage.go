// Package heritage writes the tables from which the demo world's characters are made.
package heritage

import (
	"slices"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/icon"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/landscape"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

const (
	attributeCredits = 330
	skillCredits     = 52
)

// A people is a heritage, whose id is one more than its index.
type people struct {
	name, town   string
	skins        []int // dyes, from light to dark
	scalePercent uint32
	gift         uint32 // a skill that it trains for nothing
}

func peoples() []people {
	return []people{
		{"Aluvian", "Holtburg", []int{1, 6, 0, 4, 2}, 100, healing},
		{"Gharu'ndim", "Yaraq", []int{4, 2, 7, 3, 5}, 100, arcaneLore},
		{"Sho", "Shoushi", []int{6, 0, 4, 2}, 97, lockpick},
		{"Viamontian", "Sanamar", []int{1, 6, 0}, 103, shield},
	}
}

// Build adds the tables to a catalog. Characters start in the streets of the sites.
func Build(c *kit.Catalog, sites []landscape.Site) {
	var table dat.CharGen
	var towns []uint32
	for i, p := range peoples() {
		at := street(p.town, sites)
		table.StartAreas = append(table.StartAreas, dat.StartArea{
			Name: p.town, Locations: []dat.Position{{Cell: at.Cell, Frame: dat.Frame{Origin: at.Origin, Rotation: at.Rotation}}},
		})
		towns = append(towns, uint32(i))
	}
	for i, p := range peoples() {
		var skins dat.PaletteSet
		for _, n := range p.skins {
			skins.Palettes = append(skins.Palettes, cast.Dye(n))
		}
		skinsID := c.NewID(dat.PaletteSetBase)
		c.Put(skinsID, &skins)
		table.Heritages = append(table.Heritages, dat.Pair[uint32, dat.Heritage]{Key: uint32(i) + 1, Value: dat.Heritage{
			Name: p.name, SetupID: cast.BarefootSetup, AttributeCredits: attributeCredits, SkillCredits: skillCredits,
			PrimaryStartAreas: towns[i : i+1], SecondaryStartAreas: slices.Concat(towns[:i], towns[i+1:]),
			SkillCosts: []dat.SkillCost{{Skill: p.gift, Upgrade: 4}}, Templates: templates(),
			Sexes: dat.Map[uint32, dat.Sex]{
				{Key: 1, Value: sex("Male", p.scalePercent, skinsID, []int{0, 1}, 0)},
				{Key: 2, Value: sex("Female", p.scalePercent-5, skinsID, []int{2, 0}, 1)},
			},
		}})
	}
	c.Put(dat.CharGenID, &table)
	c.Put(dat.SkillTableID, skillTable(icon.NewSet(c)))
	c.Put(dat.VitalTableID, &dat.VitalTable{Health: formula(2, endurance, 0), Stamina: formula(1, endurance, 0), Mana: formula(1, self, 0)})
}

func street(name string, sites []landscape.Site) land.Position {
	towns := land.Towns()
	block := towns[slices.IndexFunc(towns, func(t land.Town) bool { return t.Name == name })].Position.Block()
	if block == places.HoltburgBlock {
		return places.Holtburg()
	}
	return places.Street(block, sites[slices.IndexFunc(sites, func(s landscape.Site) bool { return s.Block == block })].GroundM)
}

func sex(name string, scalePercent, skins uint32, faces []int, firstHead int) dat.Sex {
	face := func(old, n int) dat.ObjDesc {
		return dat.ObjDesc{Textures: []dat.TextureChange{{Part: cast.HeadPart, Old: cast.Face(old), New: cast.Face(n)}}}
	}
	// The whole face is one image, which goes with the eyes. A server still wants
	// a nose and a mouth, so each swaps an image that no head has.
	unseen := []dat.FaceStrip{{Look: face(1, 1)}}
	s := dat.Sex{
		Name: name, ScalePercent: scalePercent, SetupID: cast.BarefootSetup, MotionTableID: cast.PersonMotions,
		BasePaletteID: cast.BasePalette, SkinPaletteSetID: skins, Noses: unseen, Mouths: unseen,
		SoundTableID: effects.PersonSounds, PhysicsScriptTableID: effects.PersonEffects, CombatTableID: cast.CombatTable,
		// The classes are clothes in ACE's world database.
		Headgear: []dat.Gear{{Name: "Wide Hat", ClothingTableID: cast.Hat, WeenieClass: 118}},
		Shirts: []dat.Gear{
			{Name: "Tunic and Cloak", ClothingTableID: cast.CloakedTunic, WeenieClass: 2588},
			{Name: "Tunic", ClothingTableID: cast.PlainTunic, WeenieClass: 130},
			{Name: "Jerkin", ClothingTableID: cast.Jerkin, WeenieClass: 2587},
		},
		Trousers: []dat.Gear{
			{Name: "Breeches", ClothingTableID: cast.Breeches, WeenieClass: 127},
			{Name: "Chaps", ClothingTableID: cast.Chaps, WeenieClass: 2597},
		},
		Footwear: []dat.Gear{
			{Name: "Cuffed Boots", ClothingTableID: cast.CuffedBoots, WeenieClass: 2606},
			{Name: "Boots", ClothingTableID: cast.PlainBoots, WeenieClass: 132},
		},
	}
	for _, n := range faces {
		s.Eyes = append(s.Eyes, dat.EyeStrip{Look: face(0, n), BaldLook: face(0, n)})
	}
	for n := range cast.BareHeads {
		head := dat.PartChange{Part: cast.HeadPart, ID: cast.Head((firstHead + n) % cast.BareHeads)}
		s.HairStyles = append(s.HairStyles, dat.HairStyle{Look: dat.ObjDesc{Parts: []dat.PartChange{head}}})
	}
	s.HairColors = first(cast.Colors(cast.Hair), cast.Shades)
	s.EyeColors = first(cast.Colors(cast.Eyes), cast.Dye)
	s.ClothingColors = first(cast.Dyes, cast.ClothingColor)
	return s
}

func first(count int, id func(int) uint32) []uint32 {
	ids := make([]uint32, count)
	for n := range ids {
		ids[n] = id(n)
	}
	return ids
}
