package creature

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// stoop bends the back, and lifts the head and the arms so that they keep their aim.
func stoop(p pose, _, _ float32) {
	const bend = 0.5
	p.turns[chest] = p.turns[chest].Mul(angles(-bend, 0, 0))
	for _, bone := range []int{head, leftArm, rightArm} {
		p.turns[bone] = angles(bend, 0, 0).Mul(p.turns[bone])
	}
}

// drudge is a scrawny, hunched thing with wide ears and claws. Its hide takes the dye of trousers.
func (s studio) drudge() {
	blotches := paint.NewNoise(43, 64, 6, 6, 3)
	hide := s.Surface(kit.Finish{Texture: s.dyeable(64, func(u, v float32) tint {
		return tint{cast.Trousers, 0.6 + 0.35*blotches.At(u, v)}
	})})
	rags, horn := s.Surface(kit.Finish{Color: 0x4C3824}), s.Surface(kit.Finish{Color: 0xDCD0B4})
	eyes := s.Surface(kit.Finish{Color: 0xF0D040, Luminosity: 0.8})
	carve := func(shape func(c chisel)) uint32 { return s.part(hide, bodyM, shape) }

	parts := make([]uint32, bipedBones)
	parts[hips] = carve(func(c chisel) {
		c.loft(8, ring{z: -0.12}, ring{-0.02, 0.17, 0.13, 0}, ring{0.16, 0.17, 0.15, 0.02}, ring{z: 0.26})
		c.with(rags).loft(8, ring{z: -0.2}, ring{-0.26, 0.22, 0.17, 0}, ring{0.04, 0.185, 0.15, 0})
	})
	parts[chest] = carve(func(c chisel) {
		c.loft(8, ring{z: -0.08}, ring{0.02, 0.17, 0.16, 0.02}, ring{0.22, 0.22, 0.17, -0.02}, ring{0.38, 0.26, 0.16, -0.04}, ring{0.54, 0, 0, -0.02})
	})
	parts[head] = carve(func(c chisel) {
		c.loft(8, ring{-0.08, 0, 0, 0.08}, ring{-0.03, 0.13, 0.16, 0.1}, ring{0.1, 0.18, 0.17, 0.06}, ring{0.21, 0.13, 0.13, 0.03}, ring{0.26, 0, 0, 0.02})
		c.move(0, 0.18, 0.07).spike(vec{0, 0.15, -0.04}, 0.06)
		for _, side := range sides() {
			c.move(side.sign*0.13, 0.02, 0.13).spike(vec{side.sign * 0.27, -0.05, 0.14}, 0.085)
			c.With(eyes).Move(side.sign*0.08, 0.19, 0.11).Box(0.06, 0.04, 0.04)
			c.with(horn).move(side.sign*0.07, 0.235, -0.03).spike(vec{0, 0.02, 0.08}, 0.016)
		}
	})
	limb := func(length, top, bottom float32) uint32 {
		return carve(func(c chisel) { c.limb(6, length, top, bottom) })
	}
	talons := func(c chisel, way vec) {
		for _, across := range []float32{-0.035, 0, 0.035} {
			c.with(horn).move(across, 0, 0).spike(way.Add(vec{across, 0, 0}), 0.018)
		}
	}
	thigh, shin, arm, forearm := limb(0.43, 0.085, 0.05), limb(0.43, 0.06, 0.035), limb(0.29, 0.07, 0.042), limb(0.25, 0.052, 0.04)
	foot := carve(func(c chisel) { c.move(0, -0.03, -0.045).pitch(90).limb(5, 0.15, 0.045, 0.055) })
	toes := carve(func(c chisel) { talons(c, vec{0, 0.13, -0.025}) })
	hand := carve(func(c chisel) {
		c.limb(5, 0.11, 0.04, 0.055)
		talons(c.move(0, 0, -0.12), vec{0, 0.04, -0.15})
	})
	for _, side := range sides() {
		parts[side.thigh], parts[side.shin] = thigh, shin
		parts[side.foot], parts[side.toe] = foot, toes
		parts[side.arm], parts[side.forearm] = arm, forearm
		parts[side.hand] = hand
	}

	b, drudge := biped{bipedRig(0.11, 0.26), stoop}, cast.Creatures()[cast.Drudge]
	s.motionTable(drudge.Motions, b.repertoire())
	setup := s.body(drudge.Setup, drudge.Motions, parts, b.stand(0))
	setup.HoldingLocations = holdingLocations()
	setup.Height, setup.Radius = 1.8, 0.48
	setup.Spheres = []dat.Sphere{{Center: vec{0, 0, 0.475}, Radius: 0.48}, {Center: vec{0, 0, 1.3}, Radius: 0.48}}
}
