package mip

// bleed gives each fully transparent texel the colour of the visible ones near
// it. Filtering mixes the two, and would otherwise fringe every leaf with black.
func (m Image) bleed() {
	if m.Width == 1 && m.Height == 1 {
		return
	}
	coarse, holes := m.halveVisible()
	if !holes {
		return
	}
	coarse.bleed()
	for y := range m.Height {
		row, fill := m.row(y), coarse.row(y/2)
		for x := range m.Width {
			c, nearby := texel(row, x), texel(fill, x>>1)&^alphaMask
			if c&alphaMask == 0 { // a conditional move, as both are loaded
				c = nearby
			}
			setTexel(row, x, c)
		}
	}
}

// halveVisible averages the texels of each 2×2 square that are not fully
// transparent, and reports whether any was.
func (m Image) halveVisible() (out Image, holes bool) {
	out = newImage((m.Width+1)/2, (m.Height+1)/2)
	share := [8]uint64{0, 64, 32, 21, 16} // 64ths of a sum that make its mean
	for y := range out.Height {
		upper, lower, dst := m.row(2*y), m.row(min(2*y+1, m.Height-1)), out.row(y)
		for x := range out.Width {
			right := min(2*x+1, m.Width-1)
			a, na := visible(texel(upper, 2*x))
			b, nb := visible(texel(upper, right))
			c, nc := visible(texel(lower, 2*x))
			d, nd := visible(texel(lower, right))
			count := na + nb + nc + nd
			holes = holes || count < 4
			if count > 0 {
				setTexel(dst, x, gather((a+b+c+d)*share[count&7]>>6)|alphaMask)
			}
		}
	}
	return out, holes
}

// visible returns a texel in lanes and 1, or zeros if it is fully transparent.
// It has no branch, which foliage would make unpredictable.
func visible(c uint32) (channels, count uint64) {
	count = uint64(c>>24+0xFF) >> 8
	return spread(c) & -count, count
}

// keepCoverage raises the alpha of the smaller levels until the same share of
// each passes the cutoff as of the first. Averaging alone thins distant foliage away.
func keepCoverage(levels [][]byte, cutoff uint8) {
	passing := 0
	for i := 3; i < len(levels[0]); i += texelBytes {
		passing += (int(levels[0][i]) + 256 - int(cutoff)) >> 8
	}
	for _, level := range levels[1:] {
		threshold := alphaThreshold(level, passing*len(level)/len(levels[0]))
		if threshold >= int(cutoff) {
			continue
		}
		var raised [256]byte
		for alpha := range raised {
			// One over the cutoff, so that a GPU's rounding cannot fail the threshold itself.
			raised[alpha] = byte(min(alpha*(int(cutoff)+1)/threshold, 0xFF))
		}
		for i := 3; i < len(level); i += texelBytes {
			level[i] = raised[level[i]]
		}
	}
}

// alphaThreshold returns the alpha, from 1 up, that the count of texels nearest
// to want reach.
func alphaThreshold(pix []byte, want int) int {
	var histogram [256]int
	for i := 3; i < len(pix); i += texelBytes {
		histogram[pix[i]]++
	}
	threshold, reached := 0xFF, 0
	for alpha := 0xFF; alpha > 0 && reached < want; alpha-- {
		n := histogram[alpha]
		// Too thick is better than gone, so the first texels are always taken.
		if n > 0 && (reached == 0 || reached+n-want <= want-reached) {
			threshold = alpha
		}
		reached += n
	}
	return threshold
}
