package chargen

import (
	"image/color"

	"acdream/dat"
)

// No table holds these ranges: every body's palette has them in the same place.
var (
	skinRange = dat.ColorRange{Offset: 0, Length: 192}
	hairRange = dat.ColorRange{Offset: 192, Length: 64}
	eyeRange  = dat.ColorRange{Offset: 256, Length: 64}
)

// dyed is the part of a palette that a choice puts on a body.
type dyed struct {
	palette uint32
	colors  dat.ColorRange
}

// Swatches returns the colour of each of a feature's Options, in c's shade. It is
// nil for a feature that is no colour, or if the files lack one of its palettes.
func Swatches(t *Tables, c Choice, f Feature) []color.RGBA {
	c = t.settle(c)
	var swatches []color.RGBA
	for _, d := range t.dyes(&c, f) {
		swatch, ok := t.swatches[d]
		if !ok {
			return nil
		}
		swatches = append(swatches, swatch)
	}
	return swatches
}

func (t *Tables) dyes(c *Choice, f Feature) (dyes []dyed) {
	sex := t.sex(c)
	switch f {
	case HairColor:
		for _, set := range sex.HairColors {
			dyes = append(dyes, dyed{t.shade(set, c.Shades[HairShade]), hairRange})
		}
	case EyeColor:
		for _, palette := range sex.EyeColors {
			dyes = append(dyes, dyed{palette, eyeRange})
		}
	case HeadgearColor, ShirtColor, TrousersColor, FootwearColor:
		garment, shade := f-1, c.Shades[HeadgearShade+Shade(f-Headgear)/2]
		for _, key := range t.colors(c, garment) {
			style := t.styles(c, garment)[c.Picks[garment]]
			clothing, _ := t.clothing[gear(sex, garment)[style].ClothingTableID].Colors.Entries.Get(key)
			set, colors := mainDye(clothing)
			dyes = append(dyes, dyed{t.shade(set, shade), colors})
		}
	default:
	}
	return dyes
}

// mainDye takes the longest range for the cloth, and the others for its trim.
func mainDye(clothing dat.ClothingColor) (set uint32, colors dat.ColorRange) {
	for _, d := range clothing.Dyes {
		for _, r := range d.Ranges {
			if r.Length > colors.Length {
				set = d.PaletteSetID
				colors = r
			}
		}
	}
	return set, colors
}

// loadSwatches follows loadLooks. A palette that cannot be read costs only its swatch.
func (t *Tables) loadSwatches(dats *dat.Set, sex *dat.Sex) {
	load := func(palettes []uint32, colors dat.ColorRange) {
		for _, id := range palettes {
			if _, known := t.swatches[dyed{id, colors}]; known {
				continue
			}
			palette, err := dats.Palette(id)
			end := uint64(colors.Offset) + uint64(colors.Length)
			if err == nil && colors.Length > 0 && end <= uint64(len(palette.Colors)) {
				t.swatches[dyed{id, colors}] = mean(palette.Colors[colors.Offset:end])
			}
		}
	}
	load(sex.EyeColors, eyeRange)
	for _, set := range sex.HairColors {
		load(t.shades[set], hairRange)
	}
	for garment := Headgear; garment <= Footwear; garment += 2 {
		for _, style := range gear(sex, garment) {
			for _, key := range sex.ClothingColors {
				clothing, _ := t.clothing[style.ClothingTableID].Colors.Entries.Get(key)
				set, colors := mainDye(clothing)
				load(t.shades[set], colors)
			}
		}
	}
}

func mean(colors []uint32) color.RGBA {
	var red, green, blue int
	for _, argb := range colors {
		red += int(argb >> 16 & 0xFF)
		green += int(argb >> 8 & 0xFF)
		blue += int(argb & 0xFF)
	}
	n := len(colors)
	return color.RGBA{uint8(red / n), uint8(green / n), uint8(blue / n), 255}
}
