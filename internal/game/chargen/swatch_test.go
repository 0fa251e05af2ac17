package chargen

import (
	"image/color"
	"slices"
	"testing"

	"acdream/dat"
	"acdream/internal/testworld/dattest"
)

// ramp is white but for one range, which is half of one colour and half of another.
func ramp(from, length int, first, second uint32) *dat.Palette {
	colors := slices.Repeat([]uint32{0xFFFFFFFF}, 2048)
	for i := range length {
		colors[from+i] = []uint32{first, second}[i%2]
	}
	return &dat.Palette{Colors: colors}
}

func TestASwatchIsTheMeanOfWhatItsOptionDyes(t *testing.T) {
	records := sampleRecords()
	records[0x04000020] = ramp(192, 64, 0xFF402000, 0xFF604000)
	records[0x04000030] = ramp(320, 128, 0xFF400000, 0xFF400000)
	records[0x04000031] = ramp(320, 128, 0xFFC00000, 0xFFE00000)
	records[0x04000040] = ramp(320, 128, 0xFF000080, 0xFF000080)
	records[eyePalette] = ramp(256, 64, 0, 0)
	records[eyePalette+1] = &dat.Palette{Colors: make([]uint32, 256)} // too short
	tables, err := Load(dattest.Set(t, records, nil))
	if err != nil {
		t.Fatal(err)
	}
	c := tables.Default()
	want := func(f Feature, colors ...color.RGBA) {
		t.Helper()
		if got := Swatches(tables, c, f); !slices.Equal(got, colors) {
			t.Errorf("%v: got %v, want %v", f, got, colors)
		}
	}
	want(HairColor, color.RGBA{0x50, 0x30, 0, 255})
	c.Shades[ShirtShade] = 1
	want(ShirtColor, color.RGBA{0, 0, 0x80, 255}, color.RGBA{0xD0, 0, 0, 255})
	c.Shades[ShirtShade] = 0
	want(ShirtColor, color.RGBA{0, 0, 0x80, 255}, color.RGBA{0x40, 0, 0, 255})
	for _, f := range []Feature{EyeColor, HeadgearColor, TrousersColor, FootwearColor, Nose} {
		want(f)
	}
}

func TestCreditsThatCanBuyNothingAreNotUnspent(t *testing.T) {
	tables, c := sample(t) // 2 of 30 are left, which specialize Arcane Lore
	want := func(attributes, skills int) {
		t.Helper()
		if a, s := Unspent(tables, c); a != attributes || s != skills {
			t.Errorf("got %d and %d, want %d and %d", a, s, attributes, skills)
		}
	}
	want(0, 2)
	c.Attributes[Self] -= 5
	want(5, 2)
	c = tables.With(c, Heritage, 1) // for which that costs more
	want(0, 0)
}
