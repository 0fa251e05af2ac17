package mip

import (
	"math/rand/v2"
	"testing"
)

func paint(width, height int, color func(x, y int) uint32) Image {
	m := newImage(width, height)
	for y := range height {
		for x := range width {
			setTexel(m.row(y), x, color(x, y))
		}
	}
	return m
}

func TestSlotSizes(t *testing.T) {
	const color = 0x80FF4001
	for _, c := range []struct{ width, height, wantWidth, wantHeight, levels int }{
		{1, 1, 16, 16, 2},
		{8, 8, 16, 16, 2},
		{20, 33, 32, 64, 3},
		{256, 8, 256, 64, 4},
		{256, 256, 256, 256, 6},
		{3, 2500, 256, 1024, 6},
	} {
		width, height, levels := Slot(paint(c.width, c.height, func(_, _ int) uint32 { return color }), Style{Wrap: true})
		if width != c.wantWidth || height != c.wantHeight || len(levels) != c.levels {
			t.Fatalf("%+v: got %d×%d in %d levels", c, width, height, len(levels))
		}
		for i, level := range levels {
			texels := (width * 9 / 8 >> i) * (height * 9 / 8 >> i)
			if len(level) != texels*texelBytes || texel(level, 0) != color || texel(level, texels-1) != color {
				t.Errorf("%+v: level %d has %d bytes, from %08X", c, i, len(level), texel(level, 0))
			}
		}
	}
}

func TestGutterContinuesTheImage(t *testing.T) {
	const width, height, gutterX, gutterY = 64, 32, 4, 2
	color := func(x, y int) uint32 { return uint32(y<<8 | x) }
	for _, wrap := range []bool{true, false} {
		_, _, levels := Slot(paint(width, height, color), Style{Wrap: wrap})
		slot := Image{width + 2*gutterX, height + 2*gutterY, levels[0]}
		for y := -gutterY; y < height+gutterY; y++ {
			for x := -gutterX; x < width+gutterX; x++ {
				want := color(min(max(x, 0), width-1), min(max(y, 0), height-1))
				if wrap {
					want = color(x&(width-1), y&(height-1))
				}
				if got := texel(slot.row(y+gutterY), x+gutterX); got != want {
					t.Fatalf("wrap %v: (%d, %d) is %04X, want %04X", wrap, x, y, got, want)
				}
			}
		}
	}
}

func TestHalveAveragesEachChannel(t *testing.T) {
	square := [4]uint32{0xFF000A01, 0xFF001402, 0xFF001E02, 0x03FF2802}
	if got := texel(paint(2, 2, func(x, y int) uint32 { return square[2*y+x] }).halve().Pix, 0); got != 0xC0401902 {
		t.Errorf("got %08X", got)
	}
}

func TestResizeBlendsAcrossTheSeamOnlyWhenWrapping(t *testing.T) {
	stripes := paint(2, 1, func(x, _ int) uint32 { return uint32(200 * x) })
	for wrap, want := range map[bool][4]uint32{false: {0, 50, 150, 200}, true: {50, 50, 150, 150}} {
		pix := stripes.resize(4, 1, wrap).Pix
		if got := [4]uint32{texel(pix, 0), texel(pix, 1), texel(pix, 2), texel(pix, 3)}; got != want {
			t.Errorf("wrap %v: got %v, want %v", wrap, got, want)
		}
	}
}

func TestFoliageNeitherThinsNorDarkens(t *testing.T) {
	const green, cutoff, density = 0xC0, 200, 0.3
	random := rand.New(rand.NewPCG(1, 2))
	leaves := paint(128, 128, func(_, _ int) uint32 {
		if random.Float64() < density {
			return alphaMask | green<<8
		}
		return 0
	})
	_, _, levels := Slot(leaves, Style{Wrap: true, Holes: true, Cutoff: cutoff})
	for i, level := range levels {
		passing := 0
		for at := 0; at < len(level); at += texelBytes {
			if level[at+1] < green-8 {
				t.Fatalf("level %d has a texel as dark as %v", i, level[at:at+texelBytes])
			}
			if level[at+3] >= cutoff {
				passing++
			}
		}
		if coverage := float64(passing*texelBytes) / float64(len(level)); coverage < density-0.08 || coverage > density+0.08 {
			t.Errorf("level %d covers %.2f, want %v", i, coverage, density)
		}
	}
}
