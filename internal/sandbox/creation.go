package sandbox

import (
	"slices"

	"acdream/internal/asset/model"
	"acdream/internal/game/chargen"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

// stockAttribute is each attribute of a character that nobody designed.
const stockAttribute = 100

func stockCharacter(scene *Scene) chargen.Character {
	c := chargen.Character{Start: scene.Start, Vitals: [3]int{stockAttribute / 2, stockAttribute, stockAttribute}}
	for a := range c.Attributes {
		c.Attributes[a] = stockAttribute
	}
	return c
}

// stockSkills has every skill trained.
func stockSkills() []uint32 {
	skills := slices.Repeat([]uint32{prop.Trained}, msg.SkillCount)
	skills[0] = 0 // there is no such skill
	return skills
}

func (s *session) create(m *msg.CreateCharacter) {
	if m.Account != s.account.name {
		return
	}
	if len(m.Skills) != msg.SkillCount {
		s.end(&msg.AccountBoot{Reason: " because your client is not the correct version for this server."})
		return
	}
	realm := s.gate.realm
	design, err := realm.admit(m)
	switch {
	case realm.character(m.Name) != nil:
		s.send(&msg.CreateResponse{Code: msg.CreateNameInUse})
		s.send(&msg.CreateResponse{Code: msg.CreateNameInUse}) // as ACE does
	case err != nil || len(s.account.characters) == maxCharacters:
		s.gate.log.Info("refused a new character", "account", s.account.name, "has", len(s.account.characters), "error", err)
		s.send(&msg.CreateResponse{Code: msg.CreateInvalid})
	default:
		s.send(&msg.CreateResponse{Code: msg.CreateOK, Character: realm.addCharacter(s.account, m.Name, design, m.Skills).Character})
	}
}

// admit applies ACE's rules, and a client's for names.
func (r *realm) admit(m *msg.CreateCharacter) (chargen.Character, error) {
	if err := chargen.CheckName(m.Name); err != nil || r.scene.CharGen == nil {
		return stockCharacter(r.scene), err
	}
	return r.scene.CharGen.Admit(m)
}

// dress gives a person the body that was chosen, if one was.
func (o *object) dress(body chargen.Body) {
	if body.Look.ID == 0 {
		return
	}
	p, a := &o.Physics, &body.Look.Appearance
	p.Flags |= msg.HasScale
	p.Setup = body.Look.ID
	p.MotionTable = body.Look.MotionTable
	p.Scale = body.Scale
	o.ObjDesc = objDescOf(a)
}

func objDescOf(a *model.Appearance) msg.ObjDesc {
	d := msg.ObjDesc{Palette: a.Palette}
	for _, s := range a.SubPalettes {
		d.Dyes = append(d.Dyes, msg.Dye{Palette: s.ID, Offset: s.Offset, Length: s.Length})
	}
	for _, s := range a.Textures {
		d.Textures = append(d.Textures, msg.TextureSwap(s))
	}
	for _, s := range a.Parts {
		d.Parts = append(d.Parts, msg.PartSwap{Part: s.Part, Model: s.ID})
	}
	return d
}
