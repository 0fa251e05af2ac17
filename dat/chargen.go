package dat

import "acdream/dat/internal/codec"

// CharGen is what a new character can be made of. A request to a server names its entries by index or key.
type CharGen struct {
	ID         uint32
	DataID     uint32 // of no known use
	StartAreas []StartArea
	SizeClass  uint8 // of the game's hash table of Heritages
	Heritages  Map[uint32, Heritage]
}

func (r *CharGen) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	c.U32("dataId", &r.DataID)
	layoutPackedList(c, "startAreas", &r.StartAreas, 2, (*StartArea).layout)
	c.U8("sizeClass", &r.SizeClass)
	layoutPairs(c, "heritages", &r.Heritages, c.PackedCount(len(r.Heritages)), 27, (*Heritage).layout)
}

// A StartArea is a town that characters start in.
type StartArea struct {
	Name      string
	Locations []Position
}

func (a *StartArea) layout(c *codec.Codec) {
	c.PackedText("name", &a.Name)
	layoutPackedList(c, "locations", &a.Locations, 4+frameSize, (*Position).layout)
}

// A Position is a cell, and a frame within its landblock.
type Position struct {
	Cell  uint32
	Frame Frame
}

func (p *Position) layout(c *codec.Codec) {
	c.U32("cell", &p.Cell)
	layoutFrame(c, "frame", &p.Frame)
}

// A Heritage is one of the peoples.
type Heritage struct {
	Name                                   string
	IconID, SetupID, BackdropID            uint32
	AttributeCredits, SkillCredits         uint32
	PrimaryStartAreas, SecondaryStartAreas []uint32 // indices of CharGen.StartAreas
	SkillCosts                             []SkillCost
	Templates                              []Template
	SizeClass                              uint8            // of the game's hash table of Sexes
	Sexes                                  Map[uint32, Sex] // 1 is male, 2 female
}

func (h *Heritage) layout(c *codec.Codec) {
	c.PackedText("name", &h.Name)
	c.U32("iconId", &h.IconID)
	c.U32("setupId", &h.SetupID)
	c.U32("backdropId", &h.BackdropID)
	c.U32("attributeCredits", &h.AttributeCredits)
	c.U32("skillCredits", &h.SkillCredits)
	layoutPackedNumbers(c, "primaryStartAreas", &h.PrimaryStartAreas)
	layoutPackedNumbers(c, "secondaryStartAreas", &h.SecondaryStartAreas)
	layoutPackedList(c, "skillCosts", &h.SkillCosts, 12, (*SkillCost).layout)
	layoutPackedList(c, "templates", &h.Templates, 35, (*Template).layout)
	c.U8("sizeClass", &h.SizeClass)
	layoutPairs(c, "sexes", &h.Sexes, c.PackedCount(len(h.Sexes)), 52, (*Sex).layout)
}

// A SkillCost replaces the SkillTable's for one heritage.
type SkillCost struct {
	Skill          uint32
	Train, Upgrade int32 // specialising costs both
}

func (s *SkillCost) layout(c *codec.Codec) {
	c.U32("skill", &s.Skill)
	c.I32("train", &s.Train)
	c.I32("upgrade", &s.Upgrade)
}

// A Template is a ready-made way to spend a heritage's credits.
type Template struct {
	Name                 string
	IconID, Title        uint32
	Attributes           [6]uint32 // strength, endurance, coordination, quickness, focus, self
	Trained, Specialized []uint32  // keys of the SkillTable
}

func (t *Template) layout(c *codec.Codec) {
	c.PackedText("name", &t.Name)
	c.U32("iconId", &t.IconID)
	c.U32("title", &t.Title)
	for i, name := range [...]string{"strength", "endurance", "coordination", "quickness", "focus", "self"} {
		c.U32(name, &t.Attributes[i])
	}
	layoutPackedNumbers(c, "trained", &t.Trained)
	layoutPackedNumbers(c, "specialized", &t.Specialized)
}

// A Sex is the body of a heritage's men or women, and all the ways it can look.
type Sex struct {
	Name                                               string
	ScalePercent                                       uint32
	SetupID, SoundTableID, IconID                      uint32
	BasePaletteID, SkinPaletteSetID                    uint32
	PhysicsScriptTableID, MotionTableID, CombatTableID uint32
	Base                                               ObjDesc
	HairColors                                         []uint32 // PaletteSets
	HairStyles                                         []HairStyle
	EyeColors                                          []uint32 // Palettes
	Eyes                                               []EyeStrip
	Noses, Mouths                                      []FaceStrip
	Headgear, Shirts, Trousers, Footwear               []Gear
	ClothingColors                                     []uint32 // keys of ClothingTable.Colors
}

func (s *Sex) layout(c *codec.Codec) {
	c.PackedText("name", &s.Name)
	c.U32("scalePercent", &s.ScalePercent)
	c.U32("setupId", &s.SetupID)
	c.U32("soundTableId", &s.SoundTableID)
	c.U32("iconId", &s.IconID)
	c.U32("basePaletteId", &s.BasePaletteID)
	c.U32("skinPaletteSetId", &s.SkinPaletteSetID)
	c.U32("physicsScriptTableId", &s.PhysicsScriptTableID)
	c.U32("motionTableId", &s.MotionTableID)
	c.U32("combatTableId", &s.CombatTableID)
	codec.Struct(c, "base", &s.Base, (*ObjDesc).layout)
	layoutPackedNumbers(c, "hairColors", &s.HairColors)
	layoutPackedList(c, "hairStyles", &s.HairStyles, 13, (*HairStyle).layout)
	layoutPackedNumbers(c, "eyeColors", &s.EyeColors)
	layoutPackedList(c, "eyes", &s.Eyes, 16, (*EyeStrip).layout)
	layoutPackedList(c, "noses", &s.Noses, 8, (*FaceStrip).layout)
	layoutPackedList(c, "mouths", &s.Mouths, 8, (*FaceStrip).layout)
	layoutPackedList(c, "headgear", &s.Headgear, 9, (*Gear).layout)
	layoutPackedList(c, "shirts", &s.Shirts, 9, (*Gear).layout)
	layoutPackedList(c, "trousers", &s.Trousers, 9, (*Gear).layout)
	layoutPackedList(c, "footwear", &s.Footwear, 9, (*Gear).layout)
	layoutPackedNumbers(c, "clothingColors", &s.ClothingColors)
}

// A HairStyle is a head or, for some heritages, a whole body.
type HairStyle struct {
	IconID  uint32
	Bald    uint8  // 1 if it takes an EyeStrip's BaldLook
	SetupID uint32 // if not 0, in place of the Sex's
	Look    ObjDesc
}

func (h *HairStyle) layout(c *codec.Codec) {
	c.U32("iconId", &h.IconID)
	c.U8("bald", &h.Bald)
	c.U32("setupId", &h.SetupID)
	codec.Struct(c, "look", &h.Look, (*ObjDesc).layout)
}

// An EyeStrip is the top of a face.
type EyeStrip struct {
	IconID, BaldIconID uint32
	Look, BaldLook     ObjDesc
}

func (e *EyeStrip) layout(c *codec.Codec) {
	c.U32("iconId", &e.IconID)
	c.U32("baldIconId", &e.BaldIconID)
	codec.Struct(c, "look", &e.Look, (*ObjDesc).layout)
	codec.Struct(c, "baldLook", &e.BaldLook, (*ObjDesc).layout)
}

// A FaceStrip is a nose or a mouth.
type FaceStrip struct {
	IconID uint32
	Look   ObjDesc
}

func (f *FaceStrip) layout(c *codec.Codec) {
	c.U32("iconId", &f.IconID)
	codec.Struct(c, "look", &f.Look, (*ObjDesc).layout)
}

// Gear is a piece of clothing to start with.
type Gear struct {
	Name            string
	ClothingTableID uint32
	WeenieClass     uint32 // the item in a server's database
}

func (g *Gear) layout(c *codec.Codec) {
	c.PackedText("name", &g.Name)
	c.U32("clothingTableId", &g.ClothingTableID)
	c.U32("weenieClass", &g.WeenieClass)
}
