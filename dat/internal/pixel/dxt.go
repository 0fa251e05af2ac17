package pixel

import "image"

// A block is 4×4 pixels in row order.
type block [16]uint32

func decodeDXT(img *image.NRGBA, src []byte, format uint32) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	var b block
	for y := 0; y < h; y += 4 {
		for x := 0; x < w; x += 4 {
			if format == DXT1 {
				b.setColours(le.Uint64(src), true)
				src = src[8:]
			} else {
				b.setColours(le.Uint64(src[8:]), false)
				if format == DXT3 {
					b.setExplicitAlpha(le.Uint64(src))
				} else {
					b.setRampAlpha(le.Uint64(src))
				}
				src = src[16:]
			}
			b.store(img.Pix[y*img.Stride+4*x:], img.Stride, min(4, w-x), min(4, h-y))
		}
	}
}

func (b *block) setColours(bits uint64, punchThrough bool) {
	c0, c1 := uint32(uint16(bits)), uint32(uint16(bits>>16))
	r0, g0, b0 := from565(c0)
	r1, g1, b1 := from565(c1)
	colours := [4]uint32{rgb(r0, g0, b0), rgb(r1, g1, b1)}
	if punchThrough && c0 <= c1 {
		colours[2] = rgb((r0+r1)/2, (g0+g1)/2, (b0+b1)/2)
	} else {
		colours[2] = rgb((2*r0+r1)/3, (2*g0+g1)/3, (2*b0+b1)/3)
		colours[3] = rgb((r0+2*r1)/3, (g0+2*g1)/3, (b0+2*b1)/3)
	}
	bits >>= 32
	for i := range b {
		b[i] = colours[bits&3]
		bits >>= 2
	}
}

func (b *block) setExplicitAlpha(bits uint64) {
	for i := range b {
		b[i] = b[i]&^opaque | uint32(bits&15)*17<<24
		bits >>= 4
	}
}

func (b *block) setRampAlpha(bits uint64) {
	a0, a1 := uint32(uint8(bits)), uint32(uint8(bits>>8))
	ramp := [8]uint32{0: a0, 1: a1, 6: 0, 7: 255}
	if a0 > a1 {
		for i := uint32(2); i < 8; i++ {
			ramp[i] = ((8-i)*a0 + (i-1)*a1) / 7
		}
	} else {
		for i := uint32(2); i < 6; i++ {
			ramp[i] = ((6-i)*a0 + (i-1)*a1) / 5
		}
	}
	bits >>= 16
	for i := range b {
		b[i] = b[i]&^opaque | ramp[bits&7]<<24
		bits >>= 3
	}
}

// store writes the part of the block that lies within the image.
func (b *block) store(dst []byte, stride, w, h int) {
	for y := range h {
		row := dst[y*stride:]
		for x, c := range b[4*y:][:w] {
			le.PutUint32(row[4*x:], c)
		}
	}
}
