package kit

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"

	"acdream/dat"
	"acdream/internal/demo/kit/paint"
)

const (
	halfOpaque    = 128
	paletteColors = 2048
	clearIndices  = 8 // the first colours of a palette are the holes of a clip map
)

// A Picture is an encoded image that has no id yet. Encoding is the slow part
// of making a texture, and needs no catalog, so it can be done in parallel.
type Picture struct {
	Image   dat.RenderSurface
	Palette []uint32 // for an indexed image, unless Image names a palette already
}

// Encode stores a canvas in a pixel format. The one-byte mask formats take its red channel.
func Encode(canvas *paint.Canvas, format dat.PixelFormat) Picture {
	img := canvas.NRGBA()
	p := Picture{Image: dat.RenderSurface{Width: uint32(canvas.W), Height: uint32(canvas.H), Format: format}}
	switch format {
	case dat.FormatP8:
		p.Image.Data, p.Palette = packIndices(img, 1, 256)
	case dat.FormatIndex16:
		p.Image.Data, p.Palette = packIndices(img, 2, paletteColors)
	case dat.FormatDXT1:
		p.Image.Data = packBlocks(img, appendDXT1)
	case dat.FormatDXT3:
		p.Image.Data = packBlocks(img, appendDXT3)
	case dat.FormatDXT5:
		p.Image.Data = packBlocks(img, appendDXT5)
	case dat.FormatJPEG:
		var file bytes.Buffer
		if err := jpeg.Encode(&file, (*image.RGBA)(img), &jpeg.Options{Quality: 90}); err != nil {
			panic(fmt.Sprintf("kit: %v", err))
		}
		p.Image.Data = file.Bytes()
	default:
		p.Image.Data = packTexels(img, format)
	}
	return p
}

func packTexels(img *image.NRGBA, format dat.PixelFormat) []byte {
	out := make([]byte, 0, len(img.Pix))
	for i := 0; i < len(img.Pix); i += 4 {
		t := [4]uint8(img.Pix[i:])
		switch format {
		case dat.FormatR8G8B8:
			out = append(out, t[2], t[1], t[0])
		case dat.FormatA8R8G8B8:
			out = append(out, t[2], t[1], t[0], t[3])
		case dat.FormatLandscapeRGB:
			out = append(out, t[0], t[1], t[2])
		case dat.FormatA8, dat.FormatLandscapeAlpha:
			out = append(out, t[0])
		case dat.FormatR5G6B5:
			out = binary.LittleEndian.AppendUint16(out, pack565(t))
		case dat.FormatA4R4G4B4:
			out = binary.LittleEndian.AppendUint16(out, narrow(t[3], 4)<<12|narrow(t[0], 4)<<8|narrow(t[1], 4)<<4|narrow(t[2], 4))
		default:
			panic(fmt.Sprintf("kit: cannot encode pixel format %d", format))
		}
	}
	return out
}

// narrow rounds a byte to fewer bits.
func narrow(x uint8, bits uint) uint16 { return uint16((uint32(x)*(1<<bits-1) + 127) / 255) }

func pack565(t [4]uint8) uint16 { return narrow(t[0], 5)<<11 | narrow(t[1], 6)<<5 | narrow(t[2], 5) }

// packIndices rounds colours ever more coarsely until they fit a palette.
func packIndices(img *image.NRGBA, indexBytes, colors int) (data []byte, palette []uint32) {
	for _, step := range []uint32{4, 6, 8, 12, 16, 24, 32, 52} {
		if data, palette = tryIndices(img, indexBytes, colors, step); data != nil {
			break
		}
	}
	return data, palette
}

// tryIndices returns nothing if the colours, rounded to multiples of step, are too many.
func tryIndices(img *image.NRGBA, indexBytes, colors int, step uint32) (data []byte, palette []uint32) {
	var level [256]uint32
	for x := range level {
		level[x] = (uint32(x) + step/2) / step
	}
	levels := level[255] + 1
	indexOf := make([]uint16, levels*levels*levels)
	palette = make([]uint32, clearIndices, paletteColors)
	data = make([]byte, 0, len(img.Pix)/4*indexBytes)
	for i := 0; i < len(img.Pix); i += 4 {
		var index uint16
		if t := [4]uint8(img.Pix[i:]); t[3] >= halfOpaque {
			r, g, b := level[t[0]], level[t[1]], level[t[2]]
			slot := &indexOf[(r*levels+g)*levels+b]
			if *slot == 0 {
				if len(palette) == colors {
					return nil, nil
				}
				*slot = uint16(len(palette))
				palette = append(palette, 0xFF<<24|min(r*step, 255)<<16|min(g*step, 255)<<8|min(b*step, 255))
			}
			index = *slot
		}
		if data = append(data, uint8(index)); indexBytes == 2 {
			data = append(data, uint8(index>>8))
		}
	}
	return data, palette[:paletteColors]
}
