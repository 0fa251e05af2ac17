package creature

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

func (s studio) granite() uint32 {
	mottle := paint.NewNoise(41, 128, 6, 6, 4)
	return s.Surface(kit.Finish{Texture: s.Texture(paint.New(128, 128, func(u, v float32) paint.Color {
		cell := paint.Voronoi(42, 5, u, v)
		color := paint.RGB(0x94908C).Mix(paint.RGB(0x688048), paint.Smooth(0.6, 0.8, mottle.At(v, u)))
		return color.Shade((0.7 + 0.2*cell.Tone + 0.3*mottle.At(u, v)) * (0.55 + 0.45*paint.Smooth(0, 0.1, cell.Edge)))
	}), dat.FormatDXT1)})
}

// golem is a heap of boulders that moves as the person does.
func (s studio) golem() {
	stone, embers := s.granite(), s.Surface(kit.Finish{Color: 0xFFB040, Luminosity: 1})
	boulder := func(top, bottom, width, depth, forward float32) uint32 {
		return s.part(stone, bodyM, func(c chisel) {
			rise := top - bottom
			c.loft(6, ring{bottom, 0, 0, forward}, ring{bottom + 0.12*rise, 0.75 * width, 0.8 * depth, forward},
				ring{top - 0.25*rise, width, depth, forward}, ring{top, 0, 0, forward})
		})
	}
	parts := make([]uint32, bipedBones)
	parts[hips], parts[chest] = boulder(0.2, -0.18, 0.33, 0.22, 0), boulder(0.64, -0.02, 0.5, 0.32, -0.03)
	for _, side := range sides() {
		parts[side.thigh], parts[side.shin] = boulder(0.1, -0.45, 0.17, 0.18, 0), boulder(0.06, -0.44, 0.16, 0.16, 0)
		parts[side.foot], parts[side.toe] = boulder(0.1, -0.1, 0.17, 0.19, 0.02), boulder(0.08, -0.04, 0.14, 0.11, 0.08)
		parts[side.arm], parts[side.forearm] = boulder(0.22, -0.32, 0.2, 0.21, 0), boulder(0.05, -0.3, 0.15, 0.15, 0)
		parts[side.hand] = boulder(0.02, -0.32, 0.16, 0.18, 0)
	}
	parts[head] = s.part(stone, bodyM, func(c chisel) {
		c.loft(6, ring{0, 0, 0, 0.16}, ring{0.03, 0.14, 0.15, 0.16}, ring{0.25, 0.16, 0.16, 0.14}, ring{0.33, 0, 0, 0.1})
		for _, side := range sides() {
			c.With(embers).Move(side.sign*0.06, 0.26, 0.16).Box(0.055, 0.05, 0.035)
		}
	})
	b, golem := biped{rig: bipedRig(0.2, 0.52)}, cast.Creatures()[cast.Golem]
	s.motionTable(golem.Motions, b.repertoire())
	setup := s.body(golem.Setup, golem.Motions, parts, b.stand(0))
	setup.HoldingLocations = holdingLocations()
	setup.Spheres = []dat.Sphere{
		{Center: vec{0, 0, 0.6}, Radius: 0.6}, {Center: vec{0, 0, 1.3}, Radius: 0.6},
	}
}
