package dat

import "acdream/dat/internal/codec"

// A SkillTable lists the skills by id.
type SkillTable struct {
	ID     uint32
	Skills HashTable[Skill]
}

func (r *SkillTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	layoutHashTable(c, "skills", &r.Skills, 80, (*Skill).layout)
}

// A Skill is something that a character can learn.
type Skill struct {
	Description, Name                string
	IconID                           uint32
	TrainCost, SpecializeCost        int32  // the second includes the first
	Category                         uint32 // 1 combat, 2 other, 3 magic
	CharGenUse                       uint32
	MinLevel                         uint32 // 1 if it works untrained, 2 if not
	Formula                          Formula
	UpperBound, LowerBound, LearnMod float64
}

func (s *Skill) layout(c *codec.Codec) {
	c.Text("description", &s.Description)
	c.Text("name", &s.Name)
	c.U32("iconId", &s.IconID)
	c.I32("trainCost", &s.TrainCost)
	c.I32("specializeCost", &s.SpecializeCost)
	c.U32("category", &s.Category)
	c.U32("charGenUse", &s.CharGenUse)
	c.U32("minLevel", &s.MinLevel)
	codec.Struct(c, "formula", &s.Formula, (*Formula).layout)
	c.F64("upperBound", &s.UpperBound)
	c.F64("lowerBound", &s.LowerBound)
	c.F64("learnMod", &s.LearnMod)
}

// A Formula gives a skill or a vital: the Bonus and two weighted attributes, over the Divisor.
type Formula struct {
	Bonus, Weight1, Weight2, Divisor int32
	// From 1: strength, endurance, quickness, coordination, focus, self. 0 is none.
	Attribute1, Attribute2 uint32
}

func (f *Formula) layout(c *codec.Codec) {
	c.I32("bonus", &f.Bonus)
	c.I32("weight1", &f.Weight1)
	c.I32("weight2", &f.Weight2)
	c.I32("divisor", &f.Divisor)
	c.U32("attribute1", &f.Attribute1)
	c.U32("attribute2", &f.Attribute2)
}

// A VitalTable says how the greatest health, stamina and mana follow from the attributes.
type VitalTable struct {
	ID                    uint32
	Health, Stamina, Mana Formula
}

func (r *VitalTable) layout(c *codec.Codec) {
	c.U32("id", &r.ID)
	codec.Struct(c, "health", &r.Health, (*Formula).layout)
	codec.Struct(c, "stamina", &r.Stamina, (*Formula).layout)
	codec.Struct(c, "mana", &r.Mana, (*Formula).layout)
}
