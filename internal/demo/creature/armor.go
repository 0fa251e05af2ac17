package creature

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// plates paints a material in so many overlapping bands, each with a row of rivets.
func (s studio) plates(hex uint32, bands, sheen float32) uint32 {
	wear := paint.NewNoise(hex, 64, 8, 8, 2)
	return s.Surface(kit.Finish{Texture: s.Texture(paint.New(64, 64, func(u, v float32) paint.Color {
		_, down := paint.Split(v * bands)
		_, across := paint.Split(u * 16)
		if paint.Hypot((across-0.5)*4, (down-0.75)*64/bands) < 1 {
			return paint.RGB(0xD8B450)
		}
		lap := 0.55 + 0.45*paint.Smooth(0, 0.25, down)
		return paint.RGB(hex).Shade(lap * (0.85 + 0.15*wear.At(u, v) + sheen*cos(4*u)))
	}), dat.FormatR8G8B8)})
}

// armor adds the ClothingTables of what is worn over clothes.
func (s studio) armor(w wardrobe) {
	steel, hide := s.plates(0xC0C8D4, 4, 0.14), s.plates(0x7C5030, 6, 0.03)
	lofted := func(surface uint32, sides int, rings ...ring) uint32 {
		return s.part(surface, bodyM, func(c chisel) { c.loft(sides, rings...) })
	}
	limb := func(length, top, bottom float32) uint32 {
		return s.part(steel, bodyM, func(c chisel) { c.limb(7, length, top, bottom) })
	}
	cuirass := func(id, surface uint32) {
		shoulder := lofted(surface, 8, ring{-0.11, 0.082, 0.088, 0}, ring{0.02, 0.09, 0.096, 0}, ring{0.065, 0.05, 0.06, 0}, ring{z: 0.08})
		s.garment(id, map[int]uint32{
			chest: lofted(surface, 10, ring{-0.06, 0.175, 0.128, 0}, ring{0.08, 0.165, 0.124, 0.005}, ring{0.26, 0.2, 0.15, 0.018},
				ring{0.39, 0.205, 0.106, 0}, ring{0.45, 0.055, 0.055, 0}),
			collar:    lofted(surface, 8, ring{-0.02, 0.14, 0.11, -0.005}, ring{0.07, 0.074, 0.074, -0.002}),
			pauldrons: shoulder, pauldrons + 1: shoulder,
		})
	}
	cuirass(cast.Breastplate, steel)
	cuirass(cast.LeatherArmor, hide)

	thigh, shin, arm, forearm := limb(0.43, 0.094, 0.07), limb(0.42, 0.078, 0.054), limb(0.29, 0.064, 0.054), limb(0.24, 0.054, 0.038)
	s.garment(cast.Greaves, map[int]uint32{leftThigh: thigh, rightThigh: thigh, leftShin: shin, rightShin: shin})
	s.garment(cast.Vambraces, map[int]uint32{leftArm: arm, rightArm: arm, leftForearm: forearm, rightForearm: forearm})
	fist := lofted(steel, 6, ring{z: -0.15}, ring{-0.115, 0.024, 0.042, 0}, ring{-0.05, 0.032, 0.05, 0}, ring{0.01, 0.03, 0.036, 0})
	cuff := lofted(steel, 6, ring{-0.25, 0.038, 0.04, 0}, ring{-0.12, 0.062, 0.066, 0})
	s.garment(cast.Gauntlets, map[int]uint32{leftHand: fist, rightHand: fist, bracers: cuff, bracers + 1: cuff})
	foot := lofted(steel, 6, ring{-0.09, 0, 0, 0.03}, ring{-0.089, 0.06, 0.11, 0.035}, ring{-0.03, 0.06, 0.1, 0.03}, ring{0.06, 0.054, 0.06, 0})
	toes := s.part(steel, bodyM, func(c chisel) {
		c.pitch(-90).loft(6, ring{-0.04, 0.056, 0.038, -0.004}, ring{0.05, 0.046, 0.026, 0.006}, ring{0.12, 0, 0, 0.014})
	})
	s.garment(cast.Sollerets, map[int]uint32{leftFoot: foot, rightFoot: foot, leftToes: toes, rightToes: toes})

	s.garment(cast.Helm, map[int]uint32{head: s.part(w.face, bodyM, func(c chisel) {
		carveFace(c, w)
		c = c.with(steel)
		c.loft(10, ring{0.16, 0.098, 0.114, -0.002}, ring{0.23, 0.084, 0.098, -0.004}, ring{0.285, 0.036, 0.042, -0.005}, ring{0.32, 0, 0, -0.005})
		c.hang(ring{0.02, 0.108, 0.125, 0.01}, ring{0.165, 0.097, 0.113, 0}, 0, 0)
		c.Move(0, 0.112, 0.09).Box(0.02, 0.01, 0.08)
	})})
}
