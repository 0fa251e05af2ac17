package far

import "encoding/binary"

var le = binary.LittleEndian

// Chain returns a square image, of up to four channels, and all its smaller levels.
func Chain(texels []byte, side, channels int) [][]byte {
	levels := [][]byte{texels}
	for ; side > 1; side /= 2 {
		levels = append(levels, halve(levels[len(levels)-1], side, channels))
	}
	return levels
}

func halve(src []byte, side, channels int) []byte {
	rowBytes := side * channels
	dst := make([]byte, len(src)/4)
	for row := range side / 2 {
		halveRow(dst[row*rowBytes/2:][:rowBytes/2], src[2*row*rowBytes:][:rowBytes], src[(2*row+1)*rowBytes:][:rowBytes], channels)
	}
	return dst
}

// halveRow averages eight bytes at a time, as far as there are so many.
func halveRow(dst, upper, lower []byte, channels int) {
	const lanes, round = 0x00FF00FF00FF00FF, 0x0002000200020002
	// Of the means of each texel and the next, every second is kept.
	step, shift := 4/channels*channels, uint(8*channels)&63
	at := 0
	for ; at+4 <= len(dst); at += step {
		a, b := le.Uint64(upper[2*at:]), le.Uint64(lower[2*at:])
		even := a&lanes + b&lanes + a>>shift&lanes + b>>shift&lanes + round
		odd := a>>8&lanes + b>>8&lanes + a>>8>>shift&lanes + b>>8>>shift&lanes + round
		means := even>>2&lanes | odd>>2&lanes<<8
		if channels == 1 {
			means &= lanes
			means |= means >> 8
		}
		if channels <= 2 {
			means = means&0xFFFF | means>>32<<16
		}
		le.PutUint32(dst[at:], uint32(means))
	}
	for ; at < len(dst); at++ {
		i := 2*at - at%channels
		dst[at] = uint8((uint(upper[i]) + uint(upper[i+channels]) + uint(lower[i]) + uint(lower[i+channels]) + 2) / 4)
	}
}
