package model

import (
	"encoding/binary"
	"slices"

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

// usedBands returns the bands that an indexed image takes colours from.
func usedBands(image *dat.RenderSurface) []uint8 {
	var used [1 << 16 / bandColors]bool
	if image.Format == dat.FormatP8 {
		for _, index := range image.Data {
			used[index/bandColors] = true
		}
	} else {
		for data := image.Data; len(data) >= 2; data = data[2:] {
			used[binary.LittleEndian.Uint16(data)/bandColors] = true
		}
	}
	var bands []uint8
	for band := range paletteBands {
		if used[band] {
			bands = append(bands, uint8(band))
		}
	}
	return bands
}

// colors returns the palette of an indexed texture, with its dye applied.
func (j *Job) colors(spec textureSpec) ([]uint32, error) {
	defer j.letGo(len(j.held))
	base, err := j.palette(spec.palette)
	if err != nil {
		return nil, err
	}
	colors := slices.Clone(base.Colors)
	for band, id := range spec.dyedBands {
		source, err := j.palette(id)
		if err != nil {
			return nil, err
		}
		if first := band * bandColors; first < min(len(colors), len(source.Colors)) {
			copy(colors[first:min(first+bandColors, len(colors))], source.Colors[first:])
		}
	}
	return colors, nil
}
