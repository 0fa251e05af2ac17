package kit

import (
	"encoding/binary"
	"image"
)

// block is a 4×4 square of RGBA texels, in row order.
type block [16][4]uint8

// packBlocks compresses an image one block at a time.
func packBlocks(img *image.NRGBA, appendBlock func([]byte, *block) []byte) []byte {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	out := make([]byte, 0, w*h)
	var b block
	for y := 0; y < h; y += 4 {
		for x := 0; x < w; x += 4 {
			for i := range b {
				b[i] = [4]uint8(img.Pix[img.PixOffset(min(x+i%4, w-1), min(y+i/4, h-1)):])
			}
			out = appendBlock(out, &b)
		}
	}
	return out
}

func appendDXT1(out []byte, b *block) []byte {
	holes := false
	for _, t := range b {
		holes = holes || t[3] < halfOpaque
	}
	return appendColors(out, b, holes)
}

func appendDXT3(out []byte, b *block) []byte {
	var alpha uint64
	for i, t := range b {
		alpha |= uint64(narrow(t[3], 4)) << (4 * i)
	}
	return appendColors(binary.LittleEndian.AppendUint64(out, alpha), b, false)
}

func appendDXT5(out []byte, b *block) []byte {
	lo, hi := 255, 0
	for _, t := range b {
		lo, hi = min(lo, int(t[3])), max(hi, int(t[3]))
	}
	alpha := uint64(hi) | uint64(lo)<<8
	if span := hi - lo; span > 0 {
		codes := [8]uint64{1, 7, 6, 5, 4, 3, 2, 0} // from lo up to hi
		for i, t := range b {
			alpha |= codes[((int(t[3])-lo)*7+span/2)/span] << (16 + 3*i)
		}
	}
	return appendColors(binary.LittleEndian.AppendUint64(out, alpha), b, false)
}

// appendColors encodes a block as shades between its darkest and its brightest
// texel. With holes there are three shades, and the fourth code is transparent.
func appendColors(out []byte, b *block, holes bool) []byte {
	c0, c1 := b.extremes()
	steps, codes := 3, [4]uint32{0, 2, 3, 1} // from c0 to c1
	if holes {
		steps, codes = 2, [4]uint32{0, 2, 1}
	}
	if (pack565(c0) > pack565(c1)) == holes { // their order tells the decoder which it is
		c0, c1 = c1, c0
	}
	dr, dg, db := int(c1[0])-int(c0[0]), int(c1[1])-int(c0[1]), int(c1[2])-int(c0[2])
	var scale float32
	if pack565(c0) != pack565(c1) {
		scale = float32(steps) / float32(dr*dr+dg*dg+db*db)
	}
	var indices uint32
	for i, t := range b {
		along := (int(t[0])-int(c0[0]))*dr + (int(t[1])-int(c0[1]))*dg + (int(t[2])-int(c0[2]))*db
		code := codes[min(max(int(float32(along)*scale+0.5), 0), steps)]
		if holes && t[3] < halfOpaque {
			code = 3
		}
		indices |= code << (2 * i)
	}
	out = binary.LittleEndian.AppendUint16(out, pack565(c0))
	out = binary.LittleEndian.AppendUint16(out, pack565(c1))
	return binary.LittleEndian.AppendUint32(out, indices)
}

// extremes returns the darkest and the brightest texel that can be seen at all.
func (b *block) extremes() (dark, bright [4]uint8) {
	dark, bright = b[0], b[0]
	lo, hi := 1<<16, -1
	for _, t := range b {
		if t[3] == 0 {
			continue
		}
		luma := 2*int(t[0]) + 4*int(t[1]) + int(t[2])
		if luma < lo {
			lo, dark = luma, t
		}
		if luma > hi {
			hi, bright = luma, t
		}
	}
	return dark, bright
}
