package creature

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

// looping adds a Setup whose default animation places each part by the phase of its loop.
func (s studio) looping(id uint32, frames int, parts []uint32, place func(part int, phase float32) dat.Frame) *dat.Setup {
	stabs := make([]dat.Stab, len(parts))
	for i, part := range parts {
		stabs[i] = dat.Stab{ID: part, Frame: place(i, 0)}
	}
	setup := s.SetupAs(id, stabs...)
	setup.DefaultAnimation = s.Animation(frames, func(frame int) []dat.Frame {
		placed := make([]dat.Frame, len(parts))
		for i := range placed {
			placed[i] = place(i, float32(frame)/float32(frames))
		}
		return placed
	}).ID
	return setup
}

// portal is two whirls of violet light that turn at different speeds, in a glow.
func (s studio) portal() {
	const whirls = 2
	wisps := paint.NewNoise(51, 128, 12, 3, 3)
	whirl := func(sizeM, arms float32, hex uint32) uint32 {
		return s.Light(sizeM, kit.Rigid, 256, func(turn, radius float32) paint.Color {
			along := turn + 0.75*radius
			arm := (0.5 + 0.5*sin(arms*along)) * (0.3 + wisps.At(along, radius))
			return paint.RGB(hex).Mix(paint.RGB(0xFFE8FF), paint.Smooth(0.4, 0, radius)).Shade((0.08 + 0.55*arm) * paint.Smooth(1, 0.55, radius))
		})
	}
	parts := []uint32{whirl(2.9, 3, 0x9830F0), whirl(2.3, 5, 0x5838E0), s.Halo(3.4, 0x502090)}
	setup := s.looping(cast.Portal, 120, parts, func(part int, phase float32) dat.Frame {
		frame := kit.Frame(0, 0, effects.PortalMiddleM, 0)
		if part < whirls {
			frame.Rotation = angles(0, mgl32.DegToRad(360*phase*float32(part+1)), 0)
		}
		return frame
	})
	setup.CylSpheres = []dat.CylSphere{{Radius: 0.8, Height: 2.6}}
	setup.DefaultScript, setup.DefaultScriptTable, setup.DefaultSoundTable = effects.PortalScript, effects.PortalEffects, effects.PortalSounds
}

// lifestone is a blue crystal that turns and bobs over a plinth with three horns.
func (s studio) lifestone() {
	const plinth = 0
	base := s.part(s.granite(), 200, func(c chisel) {
		c.loft(8, ring{-0.3, 1, 1, 0}, ring{0.2, 0.9, 0.9, 0}, ring{0.26, 0.6, 0.6, 0}, ring{0.5, 0.45, 0.45, 0}, ring{z: 0.52})
		for horn := range 3 {
			chisel{c.Turn(120 * float32(horn)), c.coarse}.loft(5, ring{0.1, 0.2, 0.2, 0.62}, ring{0.9, 0.13, 0.14, 0.82}, ring{1.7, 0, 0, 0.62})
		}
	})
	var gem kit.Mesh
	girdle := kit.Circle(6, 0.36)
	for i, a := range girdle {
		b := girdle[(i+1)%len(girdle)]
		pen := gem.Pen(s.Surface(kit.Finish{Color: [...]uint32{0x2C70F0, 0x58A8FF, 0x3C8CF8}[i%3], Luminosity: 0.6}))
		pen.Face(b.Vec3(-0.2), a.Vec3(-0.2), vec{0, 0, -0.8})
		pen.Face(a.Vec3(-0.2), b.Vec3(-0.2), b.Vec3(0.3), a.Vec3(0.3))
		pen.Face(a.Vec3(0.3), b.Vec3(0.3), vec{0, 0, 0.9})
	}
	parts := []uint32{base, s.GfxObj(kit.Shape{Mesh: &gem, MaxM: 200}), s.Halo(2.8, 0x3070E0)}
	setup := s.looping(cast.Lifestone, 180, parts, func(part int, phase float32) dat.Frame {
		if part == plinth {
			return kit.Frame(0, 0, 0, 0)
		}
		return kit.Frame(0, 0, 1.5+0.07*sin(2*phase), 360*phase)
	})
	setup.CylSpheres = []dat.CylSphere{{Radius: 0.9, Height: 2.4}}
	setup.DefaultScript = effects.LifestoneScript
}
