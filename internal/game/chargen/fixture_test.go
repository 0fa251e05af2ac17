package chargen

import (
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

// The ids of the fixture.
const (
	manSetup, bonesSetup, lugianSetup = 0x02000001, 0x02000002, 0x02000003
	basePalette, eyePalette           = 0x0400007E, 0x04000050
	skinSet, hairSet, redSet, blueSet = 0x0F000001, 0x0F000002, 0x0F000003, 0x0F000004
	shirtTable, hatTable, lostTable   = 0x10000001, 0x10000002, 0x10000003
	blue, green, red                  = 2, 8, 14
	lore, run, war                    = 14, 24, 34
)

func swap(from, to uint32) dat.ObjDesc {
	return dat.ObjDesc{Textures: []dat.TextureChange{{Part: 16, Old: dat.SurfaceTextureBase + from, New: dat.SurfaceTextureBase + to}}}
}

func sampleSex(name string, setup, scalePercent uint32) dat.Sex {
	return dat.Sex{
		Name: name, ScalePercent: scalePercent, SetupID: setup, MotionTableID: dat.MotionTableBase + 1,
		BasePaletteID: basePalette, SkinPaletteSetID: skinSet, HairColors: []uint32{hairSet}, EyeColors: []uint32{eyePalette, eyePalette + 1},
		HairStyles: []dat.HairStyle{
			{Look: dat.ObjDesc{Parts: []dat.PartChange{{Part: 16, ID: dat.GfxObjBase + 1}}}},
			{Bald: 1, SetupID: bonesSetup},
		},
		Eyes:  []dat.EyeStrip{{Look: swap(1, 2), BaldLook: swap(1, 3)}},
		Noses: []dat.FaceStrip{{Look: swap(4, 5)}}, Mouths: []dat.FaceStrip{{Look: swap(6, 7)}},
		Headgear: []dat.Gear{{Name: "Cap", ClothingTableID: hatTable}}, Shirts: []dat.Gear{{Name: "Shirt", ClothingTableID: shirtTable}},
		Trousers: []dat.Gear{{Name: "Lost", ClothingTableID: lostTable}}, ClothingColors: []uint32{blue, green, red},
	}
}

func sampleHeritage(name string, town uint32, sexes dat.Map[uint32, dat.Sex]) dat.Heritage {
	return dat.Heritage{
		Name: name, AttributeCredits: 330, SkillCredits: 30, Sexes: sexes,
		PrimaryStartAreas: []uint32{town}, SecondaryStartAreas: []uint32{0, 1, 2, 99},
		Templates: []dat.Template{
			{Name: "Blank", Attributes: [6]uint32{10, 10, 10, 10, 10, 10}},
			{Name: "Mage", Attributes: [6]uint32{20, 45, 30, 40, 100, 95}, Specialized: []uint32{war}, Trained: []uint32{1000}},
		},
	}
}

// sampleRecords have the oddities of retail's: hash order, a blank first
// template, a body among the hair styles, and Olthoi. They also have dead ends.
func sampleRecords() dattest.Records {
	man := dat.Map[uint32, dat.Sex]{{Key: 1, Value: sampleSex("Male", manSetup, 100)}}
	aluvian := sampleHeritage("Aluvian", 0, dat.Map[uint32, dat.Sex]{{Key: 2, Value: sampleSex("Female", manSetup, 95)}, man[0], {Key: 3}})
	aluvian.SkillCosts = []dat.SkillCost{{Skill: lore, Upgrade: 2}}
	at := func(cell uint32) []dat.Position {
		return []dat.Position{{Cell: cell, Frame: dat.Frame{Origin: dat.Vec3{1, 2, 3}}}}
	}
	color := func(key, set uint32) dat.Pair[uint32, dat.ClothingColor] {
		return dat.Pair[uint32, dat.ClothingColor]{Key: key, Value: dat.ClothingColor{Dyes: []dat.ClothingDye{{Ranges: []dat.ColorRange{{Offset: 320, Length: 128}}, PaletteSetID: set}}}}
	}
	fits := func(part dat.ClothingPart) dat.HashTable[dat.ClothingFit] {
		return dat.HashTable[dat.ClothingFit]{Entries: dat.Map[uint32, dat.ClothingFit]{{Key: manSetup, Value: dat.ClothingFit{Parts: []dat.ClothingPart{part}}}}}
	}
	return dattest.Records{
		dat.CharGenID: &dat.CharGen{
			StartAreas: []dat.StartArea{{Name: "Holtburg", Locations: at(0xA9B40019)}, {Name: "Yaraq", Locations: at(0x7D640013)}, {Name: "Nowhere"}},
			Heritages: dat.Map[uint32, dat.Heritage]{
				{Key: olthoi, Value: sampleHeritage("Olthoi", 0, man)},
				{Key: 1, Value: aluvian},
				{Key: 5, Value: sampleHeritage("Bodiless", 0, nil)},
				{Key: 8, Value: sampleHeritage("Lugian", 1, dat.Map[uint32, dat.Sex]{{Key: 1, Value: sampleSex("Male", lugianSetup, 120)}})},
			},
		},
		dat.SkillTableID: &dat.SkillTable{Skills: dat.HashTable[dat.Skill]{Entries: dat.Map[uint32, dat.Skill]{
			{Key: war, Value: dat.Skill{Name: "War Magic", TrainCost: 16, SpecializeCost: 28}},
			{Key: run, Value: dat.Skill{Name: "Run", SpecializeCost: 4}},
			{Key: lore, Value: dat.Skill{Name: "Arcane Lore", TrainCost: 4, SpecializeCost: 6}},
			{Key: 1000, Value: dat.Skill{Name: "Beyond the protocol"}},
		}}},
		dat.VitalTableID: &dat.VitalTable{
			Health:  dat.Formula{Weight1: 1, Divisor: 2, Attribute1: 2},
			Stamina: dat.Formula{Weight1: 1, Divisor: 1, Attribute1: 3},
		},
		shirtTable: &dat.ClothingTable{
			Fits:   fits(dat.ClothingPart{Part: 9, GfxObjID: dat.GfxObjBase + 9, Textures: dat.Map[uint32, uint32]{{Key: dat.SurfaceTextureBase + 8, Value: dat.SurfaceTextureBase + 9}}}),
			Colors: dat.HashTable[dat.ClothingColor]{Entries: dat.Map[uint32, dat.ClothingColor]{color(red, redSet), color(blue, blueSet), color(77, blueSet)}},
		},
		hatTable: &dat.ClothingTable{Fits: fits(dat.ClothingPart{Part: 16, GfxObjID: dat.GfxObjBase + 2})},
		skinSet:  &dat.PaletteSet{Palettes: []uint32{0x04000010, 0x04000011, 0x04000012}},
		hairSet:  &dat.PaletteSet{Palettes: []uint32{0x04000020}},
		redSet:   &dat.PaletteSet{Palettes: []uint32{0x04000030, 0x04000031}},
		blueSet:  &dat.PaletteSet{Palettes: []uint32{0x04000040}},
	}
}

// sample returns tables whose files are already closed, and a valid choice.
func sample(t *testing.T) (*Tables, Choice) {
	t.Helper()
	dats, err := dat.OpenDir(dattest.Dir(t, sampleRecords(), nil))
	if err != nil {
		t.Fatal(err)
	}
	defer dats.Close()
	tables, err := Load(dats)
	if err != nil {
		t.Fatal(err)
	}
	c := tables.Default()
	c.Name = "Ann"
	return tables, c
}
