package screens

import (
	"math"

	"acdream/internal/game/chargen"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

// createTab lays out the chosen tab of the creation screen.
func (m *Menu) createTab(a widget.Area) widget.Area {
	switch m.create.tab {
	case originTab:
		m.features(&a, chargen.Heritage, chargen.Town)
		a.Top(4)
		m.kit.Paragraph(&a, canvas.Body, m.create.vitals)
		m.kit.Paragraph(&a, canvas.Aside, "A template spends your credits for you. Body and Skills let you spend them yourself.")
	case faceTab:
		m.shade(&a, chargen.SkinShade)
		m.features(&a, chargen.HairStyle, chargen.HairColor)
		m.shade(&a, chargen.HairShade)
		m.features(&a, chargen.Eyes, chargen.Mouth)
	case clothesTab:
		for i := range chargen.Shades - chargen.HeadgearShade {
			garment := chargen.Headgear + 2*chargen.Feature(i)
			m.features(&a, garment, garment+1)
			if len(m.create.options[garment+1]) > 0 {
				m.shade(&a, chargen.HeadgearShade+i)
			}
		}
	case attributesTab:
		m.attributes(&a)
	case skillsTab:
		m.skills(&a)
	}
	return a
}

// features has a row for each, from first to last, that offers a choice.
func (m *Menu) features(form *widget.Area, first, last chargen.Feature) {
	s := &m.create
	for f := first; f <= last; f++ {
		if len(s.options[f]) < 2 && f > chargen.Town {
			continue
		}
		if pick := s.choice.Picks[f]; m.pick(form, f, &pick) {
			m.choose(s.tables.With(s.choice, f, pick))
		}
	}
}

// pick offers colours as swatches, and all else by name.
func (m *Menu) pick(form *widget.Area, f chargen.Feature, pick *int) bool {
	s := &m.create
	if len(s.swatches[f]) > 0 {
		return m.swatches(form, f.String(), pick, s.swatches[f])
	}
	return m.kit.Choice(m.labelled(form, createLabelPt, f.String()), f.String(), pick, s.options[f])
}

func (m *Menu) shade(form *widget.Area, shade chargen.Shade) {
	const steps = 20
	c := &m.create.choice
	if step := int(math.Round(c.Shades[shade] * steps)); m.kit.Slider(m.labelled(form, createLabelPt, shade.String()), shade.String(), &step, 0, steps, 1) {
		c.Shades[shade] = float64(step) / steps
		m.choose(*c)
	}
}

func (m *Menu) attributes(form *widget.Area) {
	k, c := m.kit, &m.create.choice
	for a := range chargen.Attributes {
		row := m.labelled(form, createLabelPt, a.String())
		k.Number(row.Right(30), canvas.Body, c.Attributes[a], "")
		if k.Slider(row, a.String(), &c.Attributes[a], chargen.MinAttribute, chargen.MaxAttribute, 1) {
			m.choose(*c)
		}
	}
	k.Paragraph(form, canvas.Body, m.create.vitals)
}

func (m *Menu) skills(form *widget.Area) {
	k, s := m.kit, &m.create
	for i := range s.skills {
		skill, row := &s.skills[i], form.Top(widget.RowPt)
		degree, control := int(s.choice.Skills[skill.ID]), row.Right(188)
		k.Label(row, canvas.Body, skill.Name)
		k.Label(form.Top(20), highlight, skill.cost)
		k.Paragraph(form, canvas.Caption, skill.Description)
		form.Top(4)
		if k.Choice(control, skill.Name, &degree, skill.degrees) {
			s.choice.Skills[skill.ID] = chargen.Training(degree)
			m.choose(s.choice)
		}
	}
}
