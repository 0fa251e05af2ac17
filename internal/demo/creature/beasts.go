package creature

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// A beast is a quadruped with its coat and features. Lengths are in metres.
type beast struct {
	cast.Creature
	quadruped
	back, belly          uint32  // colours
	skull, muzzle, snout float32 // the head's radius and length, and the radius of its tip
	tailLength, tailBush float32
	ear                  vec
	adorn                func(c chisel, sign float32) // one side of the head; may be nil
}

func (s studio) beasts() []beast {
	ivory, creatures := s.Surface(kit.Finish{Color: 0xDCD0B4}), cast.Creatures()
	return []beast{{
		Creature: creatures[cast.Deer], quadruped: quadruped{0.86, 0.78, 0.235, vec{0, 0.3, 0.46}},
		back: 0x8C5430, belly: 0xD8C4A4, skull: 0.09, muzzle: 0.28, snout: 0.036, tailLength: 0.14, tailBush: 0.045, ear: vec{0.15, -0.04, 0.1},
		adorn: func(c chisel, sign float32) { antler(c.with(ivory).move(sign*0.04, 0, 0.07), sign) },
	}, {
		Creature: creatures[cast.Wolf], quadruped: quadruped{0.54, 0.62, 0.175, vec{0, 0.24, 0.14}},
		back: 0x585860, belly: 0xC8C4BC, skull: 0.105, muzzle: 0.25, snout: 0.032, tailLength: 0.42, tailBush: 0.06, ear: vec{0.025, 0, 0.13},
	}, {
		Creature: creatures[cast.Boar], quadruped: quadruped{0.42, 0.62, 0.29, vec{0, 0.24, -0.02}},
		back: 0x403028, belly: 0x786450, skull: 0.18, muzzle: 0.38, snout: 0.062, tailLength: 0.22, tailBush: 0.016, ear: vec{0.08, -0.02, 0.14},
		adorn: func(c chisel, sign float32) {
			c.with(ivory).move(sign*0.06, 0.28, -0.06).spike(vec{sign * 0.06, 0.03, 0.14}, 0.02)
		},
	}}
}

func antler(c chisel, sign float32) {
	for _, beam := range []vec{{sign * 0.1, -0.06, 0.16}, {sign * 0.1, -0.04, 0.18}} {
		c.Tube(4, vec{}, beam, 0.018, 0.015)
		c = c.move(beam.Elem())
		c.spike(vec{sign * 0.02, 0.15, 0.09}, 0.014)
	}
	c.spike(vec{-sign * 0.03, -0.02, 0.2}, 0.015)
	c.spike(vec{sign * 0.08, -0.09, 0.11}, 0.013)
}

// coats paints fur that pales toward the belly, and the plain fur of legs and ears.
func (s studio) coats(b beast) (shaded, plain uint32) {
	hairs := paint.NewNoise(b.back, 128, 32, 6, 3)
	coat := func(pale func(u float32) float32) uint32 {
		return s.Surface(kit.Finish{Texture: s.Texture(paint.New(128, 128, func(u, v float32) paint.Color {
			return paint.RGB(b.back).Mix(paint.RGB(b.belly), pale(u)).Shade(0.8 + 0.4*hairs.At(u, v))
		}), dat.FormatIndex16)})
	}
	shaded = coat(func(u float32) float32 {
		fromBelly := mgl32.Abs(u - 0.5)
		return 0.7*paint.Smooth(0.2, 0.05, fromBelly) + 0.3*paint.Smooth(0.5, 0.2, fromBelly)
	})
	return shaded, coat(func(float32) float32 { return 0.2 })
}

func (s studio) beast(b beast) {
	coat, plain := s.coats(b)
	dark := s.Surface(kit.Finish{Color: 0x201C1C})
	g, half := b.girth, b.length/2
	// Pitched forward, a loft runs from tail to nose with its front as the belly.
	parts := []uint32{s.part(coat, bodyM, func(c chisel) {
		c.pitch(-90).loft(8, ring{-half - 0.85*g, 0, 0, -0.2 * g}, ring{-half - 0.4*g, 0.75 * g, 0.8 * g, -0.1 * g}, ring{-0.45 * half, 0.85 * g, 0.88 * g, -0.05 * g},
			ring{0.6 * half, g, 1.12 * g, 0.05 * g}, ring{half + 0.45*g, 0.75 * g, 0.9 * g, 0}, ring{z: half + 0.9*g})
	})}
	thigh := s.part(plain, bodyM, func(c chisel) { c.limb(6, b.leg/2, 0.46*g, 0.19*g) })
	shin := s.part(plain, bodyM, func(c chisel) { c.limb(5, b.leg/2, 0.18*g, 0.13*g) })
	foot := s.part(dark, trimmingM, func(c chisel) {
		c.loft(5, ring{-hoofM, 0.18 * g, 0.25 * g, 0.06 * g}, ring{0, 0.14 * g, 0.15 * g, 0})
	})
	for range legs {
		parts = append(parts, thigh, shin, foot)
	}
	parts = append(parts,
		s.part(coat, bodyM, func(c chisel) {
			c.pitch(-mgl32.RadToDeg(atan2(b.neck.Y(), b.neck.Z()))).loft(8, ring{z: -0.6 * g}, ring{0, 0.7 * g, 0.85 * g, 0},
				ring{b.neck.Len(), 0.85 * b.skull, 0.95 * b.skull, 0}, ring{z: b.neck.Len() + 0.5*b.skull})
		}),
		s.part(coat, bodyM, func(c chisel) { b.carveHead(c.pitch(-15), plain, dark) }),
		s.part(coat, bodyM, func(c chisel) {
			c.pitch(-35).loft(5, ring{z: -b.tailLength}, ring{-0.55 * b.tailLength, b.tailBush, b.tailBush, 0}, ring{0.04, b.tailBush / 2, b.tailBush / 2, 0})
		}))

	s.motionTable(b.Motions, b.repertoire(b.WalkSpeed, b.RunSpeed))
	s.body(b.Setup, b.Motions, parts, b.browse(0)).Spheres = []dat.Sphere{{Center: vec{0, 0, half + g}, Radius: half + g}}
}

func (b beast) carveHead(c chisel, plain, dark uint32) {
	r, droop := b.skull, 0.25*b.skull
	c.pitch(-90).loft(8, ring{z: -r}, ring{-0.3 * r, 0.92 * r, 0.92 * r, 0}, ring{0.7 * r, 0.85 * r, 0.88 * r, 0},
		ring{0.6 * b.muzzle, 1.45 * b.snout, 1.5 * b.snout, droop}, ring{b.muzzle, b.snout, b.snout, droop})
	c.with(dark).pitch(-90).loft(8, ring{b.muzzle, b.snout, b.snout, droop}, ring{b.muzzle + 0.5*b.snout, 0, 0, droop})
	for _, sign := range []float32{-1, 1} {
		c.with(plain).move(sign*0.55*r, -0.2*r, 0.5*r).spike(vec{sign * b.ear.X(), b.ear.Y(), b.ear.Z()}, 0.42*r)
		if !c.coarse {
			c.With(dark).Move(sign*0.62*r, 0.75*r, 0.3*r).Box(0.024, 0.024, 0.022)
		}
		if b.adorn != nil {
			b.adorn(c, sign)
		}
	}
}
