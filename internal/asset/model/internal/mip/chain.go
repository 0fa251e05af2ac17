package mip

import "math/bits"

// The shapes of the slots of the texture atlas.
const (
	minSide     = 16 // the smallest whose gutter is a whole texel
	maxSide     = 1024
	maxAspect   = 4
	gutterRatio = 16 // a side's length over its gutter's
	lastSide    = 8  // the shorter side of the smallest level
	maxLevels   = 6
)

// Style says how an image will be sampled.
type Style struct {
	Wrap   bool  // else clamp
	Holes  bool  // fully transparent texels have no colour of their own
	Cutoff uint8 // texels with less alpha will be discarded; 0 for none
}

// Slot prepares m for an atlas, and may change m's pixels. It returns the
// image's new size, in powers of two, and levels that are each an eighth larger
// than that, for a gutter all round.
func Slot(m Image, style Style) (width, height int, levels [][]byte) {
	width, height = slotSide(m.Width), slotSide(m.Height)
	width, height = max(width, height/maxAspect), max(height, width/maxAspect)
	if style.Holes {
		m.bleed()
	}
	m = m.resize(width, height, style.Wrap).withGutter(width/gutterRatio, height/gutterRatio, style.Wrap)
	levels = m.chain(min(bits.Len(uint(min(width, height)/lastSide)), maxLevels))
	if style.Cutoff > 0 {
		keepCoverage(levels, style.Cutoff)
	}
	return width, height, levels
}

func slotSide(side int) int {
	return min(max(1<<bits.Len(uint(side-1)), minSide), maxSide)
}

// Square returns m at size×size, a power of two, and every level down to 1×1.
func Square(m Image, size int, wrap bool) [][]byte {
	return m.resize(size, size, wrap).chain(bits.Len(uint(size)))
}

func (m Image) chain(count int) [][]byte {
	levels := append(make([][]byte, 0, count), m.Pix)
	for len(levels) < count {
		m = m.halve()
		levels = append(levels, m.Pix)
	}
	return levels
}
