// Package pixel decodes the game's image formats to 8-bit RGBA that is not premultiplied.
package pixel

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"math/bits"
)

var le = binary.LittleEndian

// The formats' numbers.
const (
	R8G8B8         = 20
	A8R8G8B8       = 21
	R5G6B5         = 23
	A4R4G4B4       = 26
	A8             = 28
	P8             = 41
	Index16        = 101
	LandscapeRGB   = 243
	LandscapeAlpha = 244
	JPEG           = 500
	DXT1           = 0x31545844
	DXT3           = 0x33545844
	DXT5           = 0x35545844
)

// MaxSide bounds an image's width and height, and so what a damaged header can allocate.
const MaxSide = 4096

// clippedIndices is how many of a palette's first colours a clip map leaves transparent.
const clippedIndices = 8

// A Source is an image as stored.
type Source struct {
	Format        uint32
	Width, Height uint32
	Data          []byte
	Palette       []uint32 // 0xAARRGGBB, for P8 and Index16
	ClipMap       bool
}

// Decode returns the image's pixels.
func Decode(s Source) (*image.NRGBA, error) {
	if s.Format == JPEG {
		return decodeJPEG(s.Data)
	}
	if err := checkSides(int64(s.Width), int64(s.Height)); err != nil {
		return nil, err
	}
	w, h := int(s.Width), int(s.Height)
	size, known := storedSize(s.Format, w, h)
	if !known {
		return nil, fmt.Errorf("pixel format %d is unknown", s.Format)
	}
	if len(s.Data) < size {
		return nil, fmt.Errorf("%d×%d pixels of format %d need %d bytes, but there are %d", w, h, s.Format, size, len(s.Data))
	}
	img := image.NewNRGBA(image.Rect(0, 0, w, h))
	switch s.Format {
	case DXT1, DXT3, DXT5:
		decodeDXT(img, s.Data, s.Format)
	case P8, Index16:
		if err := decodeIndexed(img.Pix, s); err != nil {
			return nil, err
		}
	default:
		decodeDirect(img.Pix, s.Data, s.Format)
	}
	return img, nil
}

func checkSides(w, h int64) error {
	if w > MaxSide || h > MaxSide {
		return fmt.Errorf("%d×%d pixels are past the limit of %d a side", w, h, MaxSide)
	}
	return nil
}

func storedSize(format uint32, w, h int) (size int, known bool) {
	blocks := ((w + 3) / 4) * ((h + 3) / 4)
	switch format {
	case A8, P8, LandscapeAlpha:
		return w * h, true
	case R5G6B5, A4R4G4B4, Index16:
		return 2 * w * h, true
	case R8G8B8, LandscapeRGB:
		return 3 * w * h, true
	case A8R8G8B8:
		return 4 * w * h, true
	case DXT1:
		return 8 * blocks, true
	case DXT3, DXT5:
		return 16 * blocks, true
	}
	return 0, false
}

// A colour travels as one word, red in its low byte, so that storing it little-endian gives R, G, B, A.
const opaque = 0xFF << 24

func rgb(r, g, b uint32) uint32 { return r | g<<8 | b<<16 | opaque }

func fromARGB(c uint32) uint32 { return c&0xFF00FF00 | c>>16&0xFF | c&0xFF<<16 }

func from565(c uint32) (r, g, b uint32) {
	return (c>>11*255 + 15) / 31, (c>>5&63*255 + 31) / 63, (c&31*255 + 15) / 31
}

// decodeDirect has a loop for each format, as a call for each pixel would cost more than the work.
// The commonest take two pixels at a time.
func decodeDirect(dst, src []byte, format uint32) {
	switch format {
	case R8G8B8:
		for ; len(dst) >= 8 && len(src) >= 8; dst, src = dst[8:], src[6:] {
			c := bits.ReverseBytes64(le.Uint64(src))
			le.PutUint64(dst, c>>40|c>>16<<32|opaque|opaque<<32)
		}
		for ; len(dst) >= 4 && len(src) >= 3; dst, src = dst[4:], src[3:] {
			le.PutUint32(dst, rgb(uint32(src[2]), uint32(src[1]), uint32(src[0])))
		}
	case LandscapeRGB:
		for ; len(dst) >= 8 && len(src) >= 8; dst, src = dst[8:], src[6:] {
			c := le.Uint64(src)
			le.PutUint64(dst, c&0xFFFFFF|c>>24<<32|opaque|opaque<<32)
		}
		for ; len(dst) >= 4 && len(src) >= 3; dst, src = dst[4:], src[3:] {
			le.PutUint32(dst, rgb(uint32(src[0]), uint32(src[1]), uint32(src[2])))
		}
	case A8R8G8B8:
		for ; len(dst) >= 8 && len(src) >= 8; dst, src = dst[8:], src[8:] {
			const greenAlpha, blue = 0xFF00FF00FF00FF00, 0x000000FF000000FF
			c := le.Uint64(src)
			le.PutUint64(dst, c&greenAlpha|c>>16&blue|c&blue<<16)
		}
		for ; len(dst) >= 4 && len(src) >= 4; dst, src = dst[4:], src[4:] {
			le.PutUint32(dst, fromARGB(le.Uint32(src)))
		}
	case R5G6B5:
		for ; len(dst) >= 4 && len(src) >= 2; dst, src = dst[4:], src[2:] {
			le.PutUint32(dst, rgb(from565(uint32(le.Uint16(src)))))
		}
	case A4R4G4B4:
		for ; len(dst) >= 4 && len(src) >= 2; dst, src = dst[4:], src[2:] {
			c := uint32(le.Uint16(src))
			le.PutUint32(dst, 17*(c>>8&15|c>>4&15<<8|c&15<<16|c>>12<<24))
		}
	case A8, LandscapeAlpha:
		for ; len(dst) >= 4 && len(src) >= 1; dst, src = dst[4:], src[1:] {
			le.PutUint32(dst, uint32(src[0])*0x010101|opaque)
		}
	}
}

func decodeIndexed(dst []byte, s Source) error {
	if len(s.Palette) == 0 {
		return errors.New("the image is indexed, and has no palette")
	}
	clipped := 0
	if s.ClipMap {
		clipped = clippedIndices
	}
	for i := range len(dst) / 4 {
		index := int(s.Data[i])
		if s.Format == Index16 {
			index = int(le.Uint16(s.Data[2*i:]))
		}
		if index >= len(s.Palette) {
			return fmt.Errorf("pixel %d has index %d in a palette of %d colours", i, index, len(s.Palette))
		}
		if index >= clipped {
			le.PutUint32(dst[4*i:], fromARGB(s.Palette[index]))
		}
	}
	return nil
}

func decodeJPEG(data []byte) (*image.NRGBA, error) {
	config, err := jpeg.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("its JPEG: %w", err)
	}
	if err := checkSides(int64(config.Width), int64(config.Height)); err != nil {
		return nil, err
	}
	src, err := jpeg.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("its JPEG: %w", err)
	}
	// draw has fast paths only to RGBA, which for an opaque image is the same bytes.
	img := image.NewRGBA(src.Bounds())
	draw.Draw(img, img.Rect, src, img.Rect.Min, draw.Src)
	return (*image.NRGBA)(img), nil
}
