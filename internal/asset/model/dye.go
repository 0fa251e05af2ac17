package model

import (
	"encoding/binary"

	"acdream/dat"
)

// Palettes are dyed in bands.
const (
	bandColors   = 8
	paletteBands = 256
)

// dye says which palette each band comes from, with 0 for the base.
type dye [paletteBands]uint32

// newDye lays out an Appearance's sub-palettes, or returns nil if it has none.
// One that cannot be read leaves its range as it was.
func (j *Job) newDye(a *Appearance, faults *faults) *dye {
	if len(a.SubPalettes) == 0 {
		return nil
	}
	defer j.letGo(len(j.held))
	if _, err := j.palette(a.Palette); faults.add(err) {
		return nil
	}
	d := new(dye)
	for _, sub := range a.SubPalettes {
		if _, err := j.palette(sub.ID); faults.add(err) {
			continue
		}
		source, length := sub.ID, int(sub.Length)
		if source == a.Palette {
			source = 0
		}
		if length == 0 {
			length = paletteBands
		}
		for band := int(sub.Offset); band < min(int(sub.Offset)+length, paletteBands); band++ {
			d[band] = source
		}
	}
	return d
}

// usedBands returns the dyeable bands that an indexed image takes colours from,
// and how many colours its palette must have.
func usedBands(image *dat.RenderSurface) (bands []uint8, colors int) {
	var used [1 << 16 / bandColors]bool
	if image.Format == dat.FormatP8 {
		for _, index := range image.Data {
			used[index/bandColors] = true
		}
	} else {
		for at, data := 0, image.Data; at+2 <= len(data); at += 2 {
			used[binary.LittleEndian.Uint16(data[at:at+2])/bandColors] = true
		}
	}
	for band := range used {
		if !used[band] {
			continue
		}
		colors = (band + 1) * bandColors
		if band < paletteBands {
			bands = append(bands, uint8(band))
		}
	}
	return bands, colors
}

// colors returns the palette of an indexed texture, with its dye applied.
func (j *Job) colors(spec textureSpec) ([]uint32, error) {
	defer j.letGo(len(j.held))
	base, err := j.palette(spec.palette)
	if err != nil {
		return nil, err
	}
	// An index past the end of the palette shows black, and spoils nothing else.
	colors := make([]uint32, spec.image.colors)
	copy(colors, base.Colors)
	for band, id := range spec.dyedBands {
		source, err := j.palette(id)
		if err != nil {
			return nil, err
		}
		if first := band * bandColors; first < len(source.Colors) {
			copy(colors[first:first+bandColors], source.Colors[first:])
		}
	}
	for i := range colors {
		colors[i] |= 0xFF000000 // whatever alpha is stored, only a clip map has holes
	}
	return colors, nil
}
