package chargen

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"acdream/dat"
)

// Default returns a valid choice, but for its name.
func (t *Tables) Default() Choice {
	var c Choice
	for s := range Shades {
		c.Shades[s] = 0.5
	}
	c.Picks[ShirtColor] = 1
	c.Picks[FootwearColor] = 2 // not all of one colour
	c.Picks[Template] = t.heritages[0].readyTemplate()
	return t.With(c, Heritage, 0)
}

// readyTemplate returns the first that spends the most: retail's list starts
// with a blank one.
func (h *heritage) readyTemplate() (best int) {
	most := 0
	for i, template := range h.Templates {
		if spent := sum(attributesOf(template.Attributes)); spent > most {
			best = i
			most = spent
		}
	}
	return best
}

// Random returns c with all but its name chosen by chance. It is never an
// Olthoi, which servers may refuse.
func (t *Tables) Random(c Choice, rng *rand.Rand) Choice {
	for _, i := range rng.Perm(len(t.heritages)) {
		c = t.With(c, Heritage, i)
		if !t.heritages[i].isOlthoi() {
			break
		}
	}
	return t.roll(c, Sex, rng)
}

// RandomLooks returns c with its face, hair and clothes chosen by chance.
func (t *Tables) RandomLooks(c Choice, rng *rand.Rand) Choice { return t.roll(c, HairStyle, rng) }

func (t *Tables) roll(c Choice, first Feature, rng *rand.Rand) Choice {
	for f := first; f < Features; f++ {
		c = t.With(c, f, rng.Int())
	}
	for s := range Shades {
		c.Shades[s] = rng.Float64()
	}
	return c
}

// With returns c with another of a feature's options, counting round past either
// end. A heritage or a template sets the attributes and skills afresh.
func (t *Tables) With(c Choice, f Feature, option int) Choice {
	c.Picks[f] = option
	if f == Heritage {
		c.Picks[Town] = 0
	}
	c = t.settle(c)
	if f == Heritage || f == Template {
		t.applyTemplate(&c)
	}
	return c
}

// settle brings each pick within its options.
func (t *Tables) settle(c Choice) Choice {
	for f := range Features {
		n := max(t.count(&c, f), 1)
		c.Picks[f] = (c.Picks[f]%n + n) % n
	}
	return c
}

// Options returns a label for each thing that a feature of c can be.
func (t *Tables) Options(c Choice, f Feature) []string {
	c = t.settle(c)
	labels := make([]string, t.count(&c, f))
	for i := range labels {
		labels[i] = t.label(&c, f, i)
	}
	return labels
}

// count returns how many options a feature has. Those before it must be settled.
func (t *Tables) count(c *Choice, f Feature) int {
	switch f {
	case Heritage:
		return len(t.heritages)
	case Sex:
		return len(t.heritage(c).Sexes)
	case Template:
		return len(t.heritage(c).Templates)
	case Town:
		return len(t.heritage(c).towns)
	case Headgear, Shirt, Trousers, Footwear:
		return len(t.styles(c, f))
	case HeadgearColor, ShirtColor, TrousersColor, FootwearColor:
		return len(t.colors(c, f-1))
	default:
		return faceOptions(t.sex(c))[f-HairStyle]
	}
}

// faceOptions counts the options from HairStyle to Mouth.
func faceOptions(s *dat.Sex) [6]int {
	return [...]int{len(s.HairStyles), len(s.HairColors), len(s.Eyes), len(s.EyeColors), len(s.Noses), len(s.Mouths)}
}

func (t *Tables) label(c *Choice, f Feature, i int) string {
	switch h := t.heritage(c); f {
	case Heritage:
		return t.heritages[i].Name
	case Sex:
		return h.Sexes[i].Value.Name
	case Template:
		return h.Templates[i].Name
	case Town:
		return t.areas[h.towns[i]].Name
	case Headgear, Shirt, Trousers, Footwear:
		if style := t.styles(c, f)[i]; style != noGarment {
			return gear(t.sex(c), f)[style].Name
		}
		return "None"
	default: // the tables have only pictures for these
		return strconv.Itoa(i+1) + " of " + strconv.Itoa(t.count(c, f))
	}
}

func (t *Tables) heritage(c *Choice) *heritage { return &t.heritages[c.Picks[Heritage]] }

func (t *Tables) sex(c *Choice) *dat.Sex { return &t.heritage(c).Sexes[c.Picks[Sex]].Value }

// noGarment is the style of a bare head.
const noGarment = 0xFFFFFFFF

func gear(s *dat.Sex, garment Feature) []dat.Gear {
	return [...][]dat.Gear{s.Headgear, s.Shirts, s.Trousers, s.Footwear}[(garment-Headgear)/2]
}

// styles returns what a server calls each option of a garment.
func (t *Tables) styles(c *Choice, garment Feature) (styles []uint32) {
	if garment == Headgear {
		styles = append(styles, noGarment)
	}
	for i := range gear(t.sex(c), garment) {
		styles = append(styles, uint32(i))
	}
	return styles
}

// colors returns those of the sex's colours that the garment picked comes in.
func (t *Tables) colors(c *Choice, garment Feature) []uint32 {
	sex, styles := t.sex(c), t.styles(c, garment)
	if len(styles) == 0 || styles[c.Picks[garment]] == noGarment {
		return nil
	}
	table := t.clothing[gear(sex, garment)[styles[c.Picks[garment]]].ClothingTableID]
	return slices.DeleteFunc(slices.Clone(sex.ClothingColors), func(color uint32) bool {
		_, ok := table.Colors.Entries.Get(color)
		return !ok
	})
}
