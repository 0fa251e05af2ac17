package chargen

import (
	"cmp"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/protocol/msg"
)

// Body is how a character is drawn.
type Body struct {
	Look  model.Look
	Scale float32
}

// Look returns c as a server will dress it.
func (t *Tables) Look(c Choice) model.Look {
	c = t.settle(c)
	m := t.Message(c)
	return t.body(t.sex(&c), &m).Look
}

// Scale returns the size at which to draw c's Look.
func (t *Tables) Scale(c Choice) float32 {
	c = t.settle(c)
	return scale(t.sex(&c))
}

func scale(sex *dat.Sex) float32 { return float32(cmp.Or(sex.ScalePercent, 100)) / 100 }

type worn struct {
	msg.Garment
	feature Feature
}

// outfit lists the garments from the innermost out.
func outfit(m *msg.CreateCharacter) [4]worn {
	return [...]worn{{m.Trousers, Trousers}, {m.Shirt, Shirt}, {m.Footwear, Footwear}, {m.Headgear, Headgear}}
}

// body takes a request whose picks are all in range.
func (t *Tables) body(sex *dat.Sex, m *msg.CreateCharacter) Body {
	body := t.bare(sex, m)
	for _, w := range outfit(m) {
		if styles := gear(sex, w.feature); w.Style < uint32(len(styles)) {
			t.Wear(&body.Look, sex.SetupID, t.clothing[styles[w.Style].ClothingTableID], w.Garment)
		}
	}
	return body
}

func clothesOf(sex *dat.Sex, m *msg.CreateCharacter) map[uint32]msg.Garment {
	clothes := map[uint32]msg.Garment{}
	for _, w := range outfit(m) {
		if styles := gear(sex, w.feature); w.Style < uint32(len(styles)) {
			clothes[styles[w.Style].WeenieClass] = w.Garment
		}
	}
	return clothes
}

func (t *Tables) bare(sex *dat.Sex, m *msg.CreateCharacter) Body {
	hair, eyes := &sex.HairStyles[m.HairStyle], &sex.Eyes[m.Eyes].Look
	if hair.Bald == 1 {
		eyes = &sex.Eyes[m.Eyes].BaldLook
	}
	look := model.Look{ID: cmp.Or(hair.SetupID, sex.SetupID), MotionTable: sex.MotionTableID}
	a := &look.Appearance
	for _, desc := range []*dat.ObjDesc{&hair.Look, eyes, &sex.Noses[m.Nose].Look, &sex.Mouths[m.Mouth].Look} {
		for _, p := range desc.Parts {
			a.Parts = append(a.Parts, model.PartSwap(p))
		}
		for _, texture := range desc.Textures {
			a.Textures = append(a.Textures, model.TextureSwap(texture))
		}
	}
	a.Palette = sex.BasePaletteID
	dye(a, t.shade(sex.SkinPaletteSetID, m.SkinShade), skinRange)
	dye(a, t.shade(sex.HairColors[m.HairColor], m.HairShade), hairRange)
	dye(a, sex.EyeColors[m.EyeColor], eyeRange)
	return Body{look, scale(sex)}
}

// Wear puts a garment on a body, whose sex has the Setup usual.
func (t *Tables) Wear(look *model.Look, usual uint32, table *dat.ClothingTable, g msg.Garment) {
	fit, ok := table.Fits.Entries.Get(look.ID)
	if !ok { // a hair style's own body wears the clothes of the usual one
		if fit, ok = table.Fits.Entries.Get(usual); !ok {
			return
		}
	}
	a := &look.Appearance
	for _, p := range fit.Parts {
		a.Parts = append(a.Parts, model.PartSwap{Part: uint8(p.Part), ID: p.GfxObjID})
		for _, texture := range p.Textures {
			a.Textures = append(a.Textures, model.TextureSwap{Part: uint8(p.Part), Old: texture.Key, New: texture.Value})
		}
	}
	color, ok := table.Colors.Entries.Get(g.Color)
	if !ok && len(table.Colors.Entries) > 0 {
		color = table.Colors.Entries[0].Value
	}
	for _, d := range color.Dyes {
		for _, r := range d.Ranges {
			dye(a, t.shade(d.PaletteSetID, g.Shade), r)
		}
	}
}

// shade returns a palette of a set, or 0 if there is none.
func (t *Tables) shade(set uint32, shade float64) uint32 {
	palettes := t.shades[set]
	if len(palettes) == 0 || !(shade >= 0 && shade <= 1) {
		return 0
	}
	return palettes[int((float64(len(palettes))-1e-6)*shade)]
}

func dye(a *model.Appearance, palette uint32, r dat.ColorRange) {
	const unit = 8
	if palette != 0 {
		a.SubPalettes = append(a.SubPalettes, model.SubPalette{ID: palette, Offset: uint8(r.Offset / unit), Length: uint8(r.Length / unit)})
	}
}
