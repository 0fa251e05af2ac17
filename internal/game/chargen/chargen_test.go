package chargen

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/protocol/msg"
	"acdream/internal/testworld/dattest"
)

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

// says checks that err mentions some words, or is nil if there are none.
func says(t *testing.T, err error, words string) {
	t.Helper()
	if (err == nil) != (words == "") || err != nil && !strings.Contains(err.Error(), words) {
		t.Errorf("got the error %v, want %q", err, words)
	}
}

func TestOptionsLeaveOutDeadEnds(t *testing.T) {
	tables, c := sample(t)
	for f, want := range map[Feature]string{
		Heritage: "Aluvian,Lugian,Olthoi", Sex: "Male,Female", Template: "Blank,Mage", Town: "Holtburg,Yaraq",
		HairStyle: "1 of 2,2 of 2", Headgear: "None,Cap", HeadgearColor: "", ShirtColor: "1 of 2,2 of 2", TrousersColor: "", Footwear: "",
	} {
		same(t, f.String(), strings.Join(tables.Options(c, f), ","), want)
	}
	same(t, "an Olthoi's shirts", len(tables.Options(tables.With(c, Heritage, -1), Shirt)), 0)
}

func TestAnotherHeritageKeepsTheChoiceValid(t *testing.T) {
	tables, c := sample(t)
	c = tables.With(tables.With(c, Sex, 1), Town, 1)
	same(t, "her scale", tables.Scale(c), 0.95)
	same(t, "lore, which is free", c.Skills[lore], Trained)
	c = tables.With(c, Heritage, 1)
	m := tables.Message(c)
	same(t, "heritage, sex, town and lore", []uint32{m.Heritage, m.Gender, m.StartArea, m.Skills[lore]}, []uint32{8, 1, 1, 1})
	says(t, tables.Validate(c), "")
}

func TestTheDefaultAsAMessage(t *testing.T) {
	tables, c := sample(t)
	c.Name = "  e\u0301mile   d’Arc "
	want := msg.CreateCharacter{
		Name: "Émile d'Arc", Heritage: 1, Gender: 1, Class: 1, Template: 1, SkinShade: 0.5, HairShade: 0.5,
		Headgear: msg.Garment{Style: math.MaxUint32, Shade: 0.5}, Shirt: msg.Garment{Color: red, Shade: 0.5},
		Trousers: msg.Garment{Shade: 0.5}, Footwear: msg.Garment{Shade: 0.5},
		Strength: 20, Endurance: 45, Coordination: 30, Quickness: 40, Focus: 100, Self: 95, Skills: make([]uint32, 55),
	}
	want.Skills[lore] = 2
	want.Skills[run] = 2
	want.Skills[war] = 3
	same(t, "the message", tables.Message(c), want)
	says(t, tables.Validate(c), "")
	same(t, "vitals", tables.Vitals(c), [3]int{23, 40, 0})
}

func TestCredits(t *testing.T) {
	tables, valid := sample(t)
	same(t, "prices", tables.Skills(valid), []Skill{{lore, "Arcane Lore", "", 0, 2}, {run, "Run", "", 0, 4}, {war, "War Magic", "", 16, 28}})
	for _, test := range []struct {
		change             func(*Choice)
		attributes, skills int
		refusal            string
	}{
		{func(c *Choice) { c.Skills[lore] = Specialized }, 0, 0, ""},
		{func(c *Choice) { c.Skills[war], c.Attributes[Self] = Trained, 10 }, 85, 14, ""},
		{func(c *Choice) { c.Skills[run] = Specialized }, 0, -2, "the skills are 2 over the heritage's 30 credits"},
		{func(c *Choice) { c.Attributes[Strength]++ }, -1, 2, "the attributes are 1 over the heritage's 330 credits"},
		{func(c *Choice) { c.Attributes[Strength] = 9 }, 11, 2, "Strength must be from 10 to 100"},
		{func(c *Choice) { c.Attributes[Focus], c.Attributes[Self] = 101, 10 }, 84, 2, "Focus must be"},
	} {
		c := valid
		test.change(&c)
		attributes, skills := tables.CreditsLeft(c)
		same(t, "credits left", []int{attributes, skills}, []int{test.attributes, test.skills})
		says(t, tables.Validate(c), test.refusal)
	}
}

func TestNames(t *testing.T) {
	for name, want := range map[string]string{
		"Ann": "", " o’Neil-Smith\r\n": "", "Zoe\u0308": "", strings.Repeat("é", 32): "",
		" \t": "needs a name", strings.Repeat("a", 33): "at most 32", "R2": `not '2'`, "+Admin": `not '+'`,
		"A\x1b[2J": `not '\x1b'`, "Иван": "alphabet has no 'И'", "-a": "starts with a letter",
	} {
		says(t, CheckName(name), want)
	}
}

func TestAdmitRefusesWhatIsNotInTheTables(t *testing.T) {
	tables, c := sample(t)
	for want, change := range map[string]func(*msg.CreateCharacter){
		"no heritage 5":         func(m *msg.CreateCharacter) { m.Heritage = 5 },
		"no sex 3":              func(m *msg.CreateCharacter) { m.Gender = 3 },
		"no template -1":        func(m *msg.CreateCharacter) { m.Template = -1 },
		"no town 2":             func(m *msg.CreateCharacter) { m.StartArea = 2 },
		"Mouth has no option 1": func(m *msg.CreateCharacter) { m.Mouth = 1 },
		"Shirt has no option":   func(m *msg.CreateCharacter) { m.Shirt.Style = math.MaxUint32 },
		"no skill 1":            func(m *msg.CreateCharacter) { m.Skills[1] = 1 },
		"no state 4":            func(m *msg.CreateCharacter) { m.Skills[run] = 4 },
		"another version":       func(m *msg.CreateCharacter) { m.Skills = m.Skills[1:] },
		"":                      func(m *msg.CreateCharacter) { m.Shirt.Color, m.SkinShade, m.HairShade = 999, math.NaN(), 7 },
	} {
		m := tables.Message(c)
		change(&m)
		_, err := tables.Admit(&m)
		says(t, err, want)
	}
}

func TestLook(t *testing.T) {
	const texture, part = dat.SurfaceTextureBase, dat.GfxObjBase
	tables, c := sample(t)
	c = tables.With(tables.With(c, Headgear, 1), EyeColor, 1)
	c.Shades[SkinShade], c.Shades[ShirtShade] = 1, 0.5
	want := model.Look{ID: manSetup, MotionTable: dat.MotionTableBase + 1, Appearance: model.Appearance{
		Palette: basePalette,
		SubPalettes: []model.SubPalette{
			{ID: 0x04000012, Length: 24}, {ID: 0x04000020, Offset: 24, Length: 8},
			{ID: eyePalette + 1, Offset: 32, Length: 8}, {ID: 0x04000030, Offset: 40, Length: 16},
		},
		Textures: []model.TextureSwap{
			{Part: 16, Old: texture + 1, New: texture + 2}, {Part: 16, Old: texture + 4, New: texture + 5},
			{Part: 16, Old: texture + 6, New: texture + 7}, {Part: 9, Old: texture + 8, New: texture + 9},
		},
		Parts: []model.PartSwap{{Part: 16, ID: part + 1}, {Part: 9, ID: part + 9}, {Part: 16, ID: part + 2}},
	}}
	same(t, "a man in a cap", tables.Look(c), want)

	want.ID = bonesSetup
	want.Appearance.Parts = want.Appearance.Parts[1:]
	want.Appearance.Textures[0].New = texture + 3
	same(t, "another body, bald, in the same clothes", tables.Look(tables.With(c, HairStyle, 1)), want)
	same(t, "the parts of one whom no clothes fit", len(tables.Look(tables.With(c, Heritage, 1)).Appearance.Parts), 1)
}

func TestEveryRandomChoiceIsAdmittedAsPreviewed(t *testing.T) {
	tables, c := sample(t)
	rng, heritages := rand.New(rand.NewPCG(1, 2)), map[uint32]bool{}
	for range 200 {
		before := tables.Random(c, rng)
		c = tables.RandomLooks(before, rng)
		same(t, "who it is", c.Picks[:HairStyle], before.Picks[:HairStyle])
		m := tables.Message(c)
		made, err := tables.Admit(&m)
		says(t, err, "")
		same(t, "the body", made.Body, Body{tables.Look(c), tables.Scale(c)})
		heritages[m.Heritage] = true
	}
	same(t, "heritages met", heritages, map[uint32]bool{1: true, 8: true})
}

func TestLoadSaysWhyItFails(t *testing.T) {
	_, err := Load(nil)
	says(t, err, "without the game's data files")
	for want, change := range map[string]func(dattest.Records){
		"record 0E000002: not found": func(r dattest.Records) { delete(r, dat.CharGenID) },
		"record 0E000003: not found": func(r dattest.Records) { delete(r, dat.VitalTableID) },
		"record 0E000004: at byte":   func(r dattest.Records) { r[dat.SkillTableID] = nil },
		"record 10000001: at byte":   func(r dattest.Records) { r[shirtTable] = nil },
		"no heritage has":            func(r dattest.Records) { r[dat.CharGenID] = &dat.CharGen{} },
		"":                           func(r dattest.Records) { delete(r, skinSet) },
	} {
		records := sampleRecords()
		change(records)
		_, err := Load(dattest.Set(t, records, nil))
		says(t, err, want)
	}
}
