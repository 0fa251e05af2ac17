// Package mip turns a decoded image into the chain of ever smaller copies that
// a GPU samples. It is on the path to the first frame, so its loops work on the
// four channels of a texel at once.
package mip

import "encoding/binary"

// Image is RGBA with straight alpha, top row first, with no row padding.
type Image struct {
	Width, Height int
	Pix           []byte
}

const (
	texelBytes = 4
	alphaMask  = 0xFF000000
	lanes      = 0x00FF00FF00FF00FF // four channels, each with 8 bits of headroom
)

func newImage(width, height int) Image {
	return Image{width, height, make([]byte, width*height*texelBytes)}
}

func (m Image) row(y int) []byte {
	stride := m.Width * texelBytes
	return m.Pix[y*stride:][:stride]
}

func texel(row []byte, x int) uint32 { return binary.LittleEndian.Uint32(row[4*x : 4*x+4]) }

func setTexel(row []byte, x int, c uint32) { binary.LittleEndian.PutUint32(row[4*x:4*x+4], c) }

// spread moves a texel's channels into lanes, where sums cannot overflow.
func spread(c uint32) uint64 { return (uint64(c) | uint64(c)<<24) & lanes }

// gather undoes spread, dropping whatever is in the headroom.
func gather(s uint64) uint32 {
	s &= lanes
	return uint32(s | s>>24)
}

// address maps a coordinate outside [0, size) to the texel that it samples.
func address(i, size int, wrap bool) int {
	if wrap {
		return (i%size + size) % size
	}
	return min(max(i, 0), size-1)
}

// halve averages each 2×2 square. An odd last row or column is dropped.
func (m Image) halve() Image {
	out := newImage(m.Width/2, m.Height/2)
	for y := range out.Height {
		halveRow(out.row(y), m.row(2*y), m.row(2*y+1))
	}
	return out
}

// halveRow is apart from halve so that its loop fits in registers.
func halveRow(dst, upper, lower []byte) {
	const round, mask = 0x00020002, 0x00FF00FF
	for at := 0; at+4 <= len(dst); at += 4 {
		a, b := binary.LittleEndian.Uint64(upper[2*at:2*at+8]), binary.LittleEndian.Uint64(lower[2*at:2*at+8])
		even, odd := a&lanes+b&lanes, a>>8&lanes+b>>8&lanes
		redBlue := (uint32(even+even>>32) + round) >> 2 & mask
		greenAlpha := (uint32(odd+odd>>32) + round) >> 2 & mask
		binary.LittleEndian.PutUint32(dst[at:at+4], redBlue|greenAlpha<<8)
	}
}

// resize returns m at another size, or m itself if it has that size.
func (m Image) resize(width, height int, wrap bool) Image {
	for m.Width >= 2*width && m.Height >= 2*height {
		m = m.halve()
	}
	if m.Width == width && m.Height == height {
		return m
	}
	out := newImage(width, height)
	columns := taps(m.Width, width, wrap)
	for y, r := range taps(m.Height, height, wrap) {
		upper, lower, dst := m.row(r.first), m.row(r.second), out.row(y)
		for x, c := range columns {
			a := c.mix(spread(texel(upper, c.first)), spread(texel(upper, c.second)))
			b := c.mix(spread(texel(lower, c.first)), spread(texel(lower, c.second)))
			setTexel(dst, x, gather(r.mix(a, b)))
		}
	}
	return out
}

// tap is the pair of source texels between which a resampled texel lies.
type tap struct {
	first, second int
	weight        uint64 // of second, in 256ths
}

func taps(from, to int, wrap bool) []tap {
	out := make([]tap, to)
	for i := range out {
		at := (2*i+1)*from*128/to - 128 // centre to centre, in 256ths of a texel
		out[i] = tap{address(at>>8, from, wrap), address(at>>8+1, from, wrap), uint64(at & 0xFF)}
	}
	return out
}

func (t tap) mix(a, b uint64) uint64 {
	const round = 0x0080008000800080
	return (a*(256-t.weight) + b*t.weight + round) >> 8 & lanes
}

// withGutter surrounds m with the texels that wrapping or clamping would sample.
func (m Image) withGutter(gutterX, gutterY int, wrap bool) Image {
	out := newImage(m.Width+2*gutterX, m.Height+2*gutterY)
	edge := gutterX * texelBytes
	for y := range out.Height {
		src, dst := m.row(address(y-gutterY, m.Height, wrap)), out.row(y)
		left, right := dst[:edge], dst[edge+len(src):]
		copy(dst[edge:], src)
		if wrap {
			copy(left, src[len(src)-edge:])
			copy(right, src)
			continue
		}
		first, last := texel(src, 0), texel(src, m.Width-1)
		for x := range gutterX {
			setTexel(left, x, first)
			setTexel(right, x, last)
		}
	}
	return out
}
