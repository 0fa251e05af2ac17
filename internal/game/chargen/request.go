package chargen

import (
	"errors"
	"fmt"
	"slices"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

// humanClass is the weenie class of every player.
const humanClass = 1

// Message returns the request for c, less the account and the slot.
func (t *Tables) Message(c Choice) msg.CreateCharacter {
	c = t.settle(c)
	h := t.heritage(&c)
	pick := func(f Feature) uint32 { return uint32(c.Picks[f]) }
	attribute := func(a Attribute) uint32 { return uint32(c.Attributes[a]) }
	m := msg.CreateCharacter{
		Name: tidy(c.Name), Heritage: h.id, Gender: h.Sexes[c.Picks[Sex]].Key, Class: humanClass,
		Template: int32(c.Picks[Template]), StartArea: h.towns[c.Picks[Town]],
		HairStyle: pick(HairStyle), HairColor: pick(HairColor),
		Eyes: pick(Eyes), EyeColor: pick(EyeColor), Nose: pick(Nose), Mouth: pick(Mouth),
		SkinShade: c.Shades[SkinShade], HairShade: c.Shades[HairShade],
		Headgear: t.garment(&c, Headgear, HeadgearShade), Shirt: t.garment(&c, Shirt, ShirtShade),
		Trousers: t.garment(&c, Trousers, TrousersShade), Footwear: t.garment(&c, Footwear, FootwearShade),
		Strength: attribute(Strength), Endurance: attribute(Endurance), Coordination: attribute(Coordination),
		Quickness: attribute(Quickness), Focus: attribute(Focus), Self: attribute(Self),
		Skills: make([]uint32, msg.SkillCount),
	}
	for _, s := range t.skills {
		m.Skills[s.Key] = uint32(c.Skills[s.Key]) + 1
	}
	return m
}

func (t *Tables) garment(c *Choice, f Feature, shade Shade) msg.Garment {
	g := msg.Garment{Shade: c.Shades[shade]}
	if styles := t.styles(c, f); len(styles) > 0 {
		g.Style = styles[c.Picks[f]]
	}
	if colors := t.colors(c, f); len(colors) > 0 {
		g.Color = colors[c.Picks[f+1]]
	}
	return g
}

// Validate says, in words for the player, why a server would refuse c.
func (t *Tables) Validate(c Choice) error {
	if err := CheckName(c.Name); err != nil {
		return err
	}
	m := t.Message(c)
	_, err := t.Admit(&m)
	return err
}

// Character is what a server makes of a request.
type Character struct {
	Body
	Bare       Body                   // without the Clothes
	Clothes    map[uint32]msg.Garment // by class
	Start      land.Position
	Attributes [Attributes]int
	Vitals     [3]int // health, stamina, mana
}

// Admit makes the character that a request asks for, or says which of ACE's
// rules it breaks. Those say nothing of the name.
func (t *Tables) Admit(m *msg.CreateCharacter) (Character, error) {
	i := slices.IndexFunc(t.heritages, func(h heritage) bool { return h.id == m.Heritage })
	if i < 0 {
		return Character{}, fmt.Errorf("there is no heritage %d", m.Heritage)
	}
	h := &t.heritages[i]
	sex, ok := h.Sexes.Get(m.Gender)
	switch {
	case !ok:
		return Character{}, fmt.Errorf("the heritage has no sex %d", m.Gender)
	case m.Template < 0 || int(m.Template) >= len(h.Templates):
		return Character{}, fmt.Errorf("the heritage has no template %d", m.Template)
	case !t.hasArea(m.StartArea):
		return Character{}, fmt.Errorf("there is no town %d to start in", m.StartArea)
	}
	if err := checkLooks(&sex, m); err != nil {
		return Character{}, err
	}
	attributes := attributesOf([...]uint32{m.Strength, m.Endurance, m.Coordination, m.Quickness, m.Focus, m.Self})
	if err := t.checkCredits(h, attributes, m.Skills); err != nil && !h.isOlthoi() {
		return Character{}, err
	}
	at := t.areas[m.StartArea].Locations[0]
	return Character{
		Body: t.body(&sex, m), Bare: t.bare(&sex, m), Clothes: clothesOf(&sex, m),
		Attributes: attributes, Vitals: t.vitalsOf(attributes),
		Start: land.Position{Cell: at.Cell, Origin: at.Frame.Origin, Rotation: at.Frame.Rotation},
	}, nil
}

func checkLooks(sex *dat.Sex, m *msg.CreateCharacter) error {
	counts := faceOptions(sex)
	for i, pick := range [...]uint32{m.HairStyle, m.HairColor, m.Eyes, m.EyeColor, m.Nose, m.Mouth} {
		if pick >= uint32(counts[i]) {
			return fmt.Errorf("%v has no option %d", HairStyle+Feature(i), pick)
		}
	}
	for _, w := range outfit(m) {
		n := uint32(len(gear(sex, w.feature)))
		if bare := n == 0 || w.feature == Headgear && w.Style == noGarment; w.Style >= n && !bare {
			return fmt.Errorf("%v has no option %d", w.feature, w.Style)
		}
	}
	return nil
}

func (t *Tables) checkCredits(h *heritage, attributes [Attributes]int, states []uint32) error {
	for a, value := range attributes {
		if value < MinAttribute || value > MaxAttribute {
			return fmt.Errorf("%v must be from %d to %d", Attribute(a), MinAttribute, MaxAttribute)
		}
	}
	if len(states) != msg.SkillCount {
		return errors.New("the list of skills is another version's")
	}
	var training [msg.SkillCount]Training
	for id, state := range states {
		if state == 0 {
			continue
		}
		if _, ok := t.skills.Get(uint32(id)); !ok {
			return fmt.Errorf("there is no skill %d", id)
		}
		if state-1 > uint32(Specialized) {
			return fmt.Errorf("skill %d has no state %d", id, state)
		}
		training[id] = Training(state - 1)
	}
	switch attributesLeft, skillsLeft := t.creditsLeft(h, attributes, training[:]); {
	case attributesLeft < 0:
		return fmt.Errorf("the attributes are %d over the heritage's %d credits", -attributesLeft, h.AttributeCredits)
	case skillsLeft < 0:
		return fmt.Errorf("the skills are %d over the heritage's %d credits", -skillsLeft, h.SkillCredits)
	}
	return nil
}
