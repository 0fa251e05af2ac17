package model

import (
	"runtime"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// The cards of wardrobe, of which the first three are the parts of its person.
const (
	head   = iota // its left half is skin, its right hair
	hand          // skin
	buckle        // coloured by a palette of its own
	helmet        // hair

	skinBand, hairBand = 1, 24
	dyeCount           = 100
	basePalette        = 0 // palette n is all of colour n
	bucklePalette      = 77
)

func wardrobe() records {
	r := records{}
	for n := range uint32(dyeCount + 1) {
		r.addPalette(n, n)
	}
	r.addCard(head, indexedImage(16, basePalette, func(x, _ int) uint16 { return bandColors * [2]uint16{skinBand, hairBand}[x/8] }))
	r.addCard(hand, plainImage(basePalette, skinBand*bandColors+7))
	r.addCard(buckle, plainImage(bucklePalette, skinBand*bandColors))
	r.addCard(helmet, plainImage(basePalette, hairBand*bandColors))
	r.addSetup(0, head, hand, buckle)
	return r
}

func dressed(a Appearance) Look {
	a.Palette = dat.PaletteBase + basePalette
	return Look{ID: dat.SetupBase, Appearance: a}
}

func dyed(skin, hair uint32) Look {
	return dressed(Appearance{SubPalettes: []SubPalette{{dat.PaletteBase + skin, 0, hairBand}, {dat.PaletteBase + hair, hairBand, 8}}})
}

// colorsOf returns the left and right of the head, the hand and the buckle.
func colorsOf(m *Model) (colors []uint32) {
	for i, part := range []int{head, head, hand, buckle} {
		colors = append(colors, sample(skinOf(m, part).Materials[0].Texture, mgl32.Vec2{0.75 * float32(i%2), 0})&0xFFFFFF)
	}
	return colors
}

func TestAppearance(t *testing.T) {
	const palette, texture, gfxObj = dat.PaletteBase, dat.SurfaceTextureBase, dat.GfxObjBase
	hair := dyed(1, 2).Appearance.SubPalettes
	library := wardrobe().library(t, ampleBytes)
	for name, c := range map[string]struct {
		look   Look
		want   []uint32
		faults int
	}{
		"undyed":             {Look{ID: dat.SetupBase}, []uint32{0, 0, 0, 77}, 0},
		"dyed":               {dyed(1, 2), []uint32{1, 2, 1, 77}, 0},
		"length 0, overlaid": {dressed(Appearance{SubPalettes: []SubPalette{{palette + 5, 0, 0}, {palette + 6, hairBand, 255}}}), []uint32{5, 6, 5, 77}, 0},
		"a part swap":        {dressed(Appearance{SubPalettes: hair, Parts: []PartSwap{{hand, gfxObj + helmet}, {200, 1}}}), []uint32{1, 2, 2, 77}, 0},
		"swaps do not chain": {
			dressed(Appearance{SubPalettes: hair, Textures: []TextureSwap{{hand, texture + hand, texture + helmet}, {hand, texture + helmet, texture + head}}}),
			[]uint32{1, 2, 2, 77}, 0,
		},
		"a swap on a swapped part": {
			dressed(Appearance{Parts: []PartSwap{{hand, gfxObj + helmet}}, Textures: []TextureSwap{{hand, texture + helmet, texture + buckle}}}),
			[]uint32{0, 0, 77, 77}, 0,
		},
		"a swapped texture takes its part's dye": {
			dressed(Appearance{SubPalettes: hair, Textures: []TextureSwap{{hand, texture + hand, texture + buckle}}}),
			[]uint32{1, 2, 1, 77}, 0,
		},
		"dangling ids": {
			dressed(Appearance{
				SubPalettes: dyed(1, 999).Appearance.SubPalettes,
				Parts:       []PartSwap{{head, gfxObj + 999}}, Textures: []TextureSwap{{hand, texture + hand, texture + 999}},
			}),
			[]uint32{1, 0, 1, 77}, 3,
		},
	} {
		if m := mustModel(t, library, c.look); !slices.Equal(colorsOf(m), c.want) || len(m.Faults) != c.faults {
			t.Errorf("%s: colours %v with faults %v, want %v", name, colorsOf(m), m.Faults, c.want)
		}
	}
}

func TestDyesShareWhatTheyDoNotChange(t *testing.T) {
	library := wardrobe().library(t, ampleBytes)
	plain := mustModel(t, library, Look{ID: dat.SetupBase})
	fair, dark, wig := mustModel(t, library, dyed(1, 2)), mustModel(t, library, dyed(1, 3)), mustModel(t, library, dyed(basePalette, 3))
	if skinOf(fair, hand).Materials[0].Texture != skinOf(dark, hand).Materials[0].Texture || fair.Parts[hand].Shape.Key != dark.Parts[hand].Shape.Key {
		t.Error("the colour of the hair made another hand")
	}
	if wig.Parts[hand].Shape != plain.Parts[hand].Shape || fair.Parts[buckle].Shape != plain.Parts[buckle].Shape {
		t.Error("an undyed part is not shared")
	}
	if a, b := skinOf(fair, head), skinOf(dark, head); a.Mesh != b.Mesh || a.Key == b.Key {
		t.Error("two heads are not two skins of one mesh")
	}
}

func TestTenThousandDyesStayWithinTheBudget(t *testing.T) {
	const budget = 2 << 20 // a twentieth of what they take
	library := wardrobe().library(t, budget)
	heap := func() int64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	before := heap()
	for i := range uint32(dyeCount * dyeCount) {
		skin, hair := 1+i/dyeCount, 1+i%dyeCount
		if got := colorsOf(mustModel(t, library, dyed(skin, hair))); got[0] != skin || got[1] != hair {
			t.Fatalf("dyes %d and %d show as %v", skin, hair, got)
		}
		if stats := library.Stats(); stats.Bytes > budget {
			t.Fatalf("after %d dyes: %+v", i+1, stats)
		}
	}
	// The heap shows whether the cache's own count is honest.
	if grown, stats := heap()-before, library.Stats(); grown > budget*5/4 || stats.Evictions == 0 {
		t.Errorf("the heap grew by %d bytes: %+v", grown, stats)
	}
}
