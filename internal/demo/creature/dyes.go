package creature

import (
	"encoding/binary"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

const paletteColors = 2048

// A tint is a texel of the person's images: a dye range, and a tone in it from darkest 0 to lightest 1.
type tint struct {
	dye  int
	tone float32
}

// Past ownTones, the skin's range holds the lips and the eyes' range holds their whites.
const ownTones = 0.85

func (s studio) palettes() {
	s.Put(cast.BasePalette, palette(0))
	for n := range cast.Dyes {
		s.Put(cast.Dye(n), palette(n))
	}
}

// palette returns the nth choice of colour in every range.
func palette(n int) *dat.Palette {
	cloth := []uint32{
		0x3C64A8, 0xA83830, 0x3C7C44, 0xC8A038, 0x6C4490, 0xD8D0BC, 0x2C7C84, 0xC06828,
		0x38383C, 0x8C2C50, 0x84944C, 0x7CA4CC, 0x745438, 0xD08C94, 0x24386C, 0x848890,
	}
	choices := [][]uint32{
		cast.Skin:     {0xE0AC88, 0xF0C8A8, 0xC08858, 0x8C5C3C, 0xD8A070, 0x64402C, 0xE8B898, 0xA87048},
		cast.Hair:     {0x644024, 0x282020, 0xD0A858, 0x9C4820, 0x403028, 0xB8B4B0, 0x886438},
		cast.Eyes:     {0x4878B0, 0x64401C, 0x488050, 0x78848C, 0x947030},
		cast.Tunic:    cloth,
		cast.Trousers: {0x6C6048, 0x40444C, 0x4C5838, 0x8C7C60, 0x384060, 0x643830, 0x2C2C2C, 0xA09880, 0x50385C},
		cast.Leather:  {0x68442C, 0x3C2C24, 0x8C6038, 0x542C24, 0x484440, 0x9C7C50},
		cast.Trim:     {0xD8B450, 0xC0C4CC, 0xB87840},
	}
	colors := make([]uint32, paletteColors)
	for dye, r := range cast.Ranges() {
		color := paint.RGB(choices[dye][n%len(choices[dye])])
		for i := range r.Length {
			tone := float32(i) / float32(r.Length-1)
			c := color.Shade(0.08 + 1.3*tone)
			switch {
			case tone > ownTones && dye == cast.Skin:
				c = color.Mix(paint.RGB(0x98383C), 0.5)
			case tone > ownTones && dye == cast.Eyes:
				c = paint.RGB(0xECE8E0)
			}
			colors[r.Offset+i] = c.ARGB()
		}
	}
	return &dat.Palette{Colors: colors}
}

// dyeable adds an indexed image on the person's base palette, and returns its SurfaceTexture.
func (s studio) dyeable(size int, shade func(u, v float32) tint) uint32 {
	ranges := cast.Ranges()
	image := dat.RenderSurface{Width: uint32(size), Height: uint32(size), Format: dat.FormatIndex16, DefaultPaletteID: cast.BasePalette}
	for i := range size * size {
		t := shade((float32(i%size)+0.5)/float32(size), (float32(i/size)+0.5)/float32(size))
		r := ranges[t.dye]
		image.Data = binary.LittleEndian.AppendUint16(image.Data, uint16(r.Offset+int(paint.Clamp(t.tone)*float32(r.Length-1))))
	}
	return s.AddTexture(kit.Picture{Image: image})
}
