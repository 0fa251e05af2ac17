package creature

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit/paint"
)

// clothes adds the ClothingTables of the person, whose Setup wears the plainest of each.
func (s studio) clothes(parts []uint32, w wardrobe, nothing uint32) {
	s.shades()
	bareArm := s.part(w.skin, bodyM, func(c chisel) { c.limb(6, 0.29, 0.056, 0.045) })
	legging := s.part(w.leather, bodyM, func(c chisel) { c.limb(7, 0.43, 0.084, 0.062) })
	tunic := map[int]uint32{chest: parts[chest], upperCloak: nothing, lowerCloak: nothing, pauldrons: nothing, pauldrons + 1: nothing}

	s.garment(cast.Hat, map[int]uint32{head: cast.Head(hat)}) // of the same leather as the boots
	s.garment(cast.CloakedTunic, map[int]uint32{chest: parts[chest]}, cast.Tunic, cast.Trim)
	s.garment(cast.PlainTunic, tunic, cast.Tunic, cast.Trim)
	tunic[leftArm], tunic[rightArm] = bareArm, bareArm
	s.garment(cast.Jerkin, tunic, cast.Tunic, cast.Trim)
	s.garment(cast.Breeches, map[int]uint32{leftThigh: parts[leftThigh], rightThigh: parts[rightThigh]}, cast.Trousers)
	s.garment(cast.Chaps, map[int]uint32{leftThigh: legging, rightThigh: legging}, cast.Trousers)
	boots := map[int]uint32{}
	for _, part := range []int{leftShin, rightShin, leftFoot, rightFoot, leftToes, rightToes, cuffs, cuffs + 1} {
		boots[part] = parts[part]
	}
	s.garment(cast.CuffedBoots, boots, cast.Leather)
	boots[cuffs], boots[cuffs+1] = nothing, nothing
	s.garment(cast.PlainBoots, boots, cast.Leather)
}

// garment adds clothing that swaps some parts and dyes some ranges. It comes in
// as many colours as the first of those has.
func (s studio) garment(id uint32, swaps map[int]uint32, dyed ...int) {
	const buckets = 8
	var fit dat.ClothingFit
	for part := range personParts {
		if model, ok := swaps[part]; ok {
			fit.Parts = append(fit.Parts, dat.ClothingPart{Part: uint32(part), GfxObjID: model})
		}
	}
	table := &dat.ClothingTable{
		Fits: dat.HashTable[dat.ClothingFit]{Buckets: buckets, Entries: dat.Map[uint32, dat.ClothingFit]{
			{Key: cast.PersonSetup, Value: fit}, {Key: cast.BarefootSetup, Value: fit},
		}},
		Colors: dat.HashTable[dat.ClothingColor]{Buckets: buckets},
	}
	var ranges []dat.ColorRange
	for _, dye := range dyed {
		r := cast.Ranges()[dye]
		ranges = append(ranges, dat.ColorRange{Offset: uint32(r.Offset), Length: uint32(r.Length)})
	}
	for n := 0; len(dyed) > 0 && n < cast.Colors(dyed[0]); n++ {
		table.Colors.Entries = append(table.Colors.Entries, dat.Pair[uint32, dat.ClothingColor]{
			Key: cast.ClothingColor(n), Value: dat.ClothingColor{IconID: cast.Icon(id), Dyes: []dat.ClothingDye{{Ranges: ranges, PaletteSetID: cast.Shades(n)}}},
		})
	}
	s.Put(id, table)
}

// shades adds each dye's PaletteSet, from light to dark.
func (s studio) shades() {
	for n := range cast.Dyes {
		shaded := func(brightness float32) uint32 {
			p, id := palette(n), s.NewID(dat.PaletteBase)
			for i, color := range p.Colors {
				p.Colors[i] = paint.RGB(color).Shade(brightness).ARGB()
			}
			s.Put(id, p)
			return id
		}
		s.Put(cast.Shades(n), &dat.PaletteSet{Palettes: []uint32{shaded(1.3), shaded(1.15), cast.Dye(n), shaded(0.8), shaded(0.6)}})
	}
}
