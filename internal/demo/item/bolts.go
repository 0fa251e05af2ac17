package item

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
)

// bolts are comets that fly towards y, and light what they pass.
func (w workshop) bolts() {
	for id := uint32(cast.AcidBolt); id <= cast.VoidBolt; id++ {
		color := cast.BoltColor(id)
		tail := w.Surface(kit.Finish{Color: color, Additive: true, Luminosity: 1, Translucency: 0.5})
		comet := w.part(func(p pen) {
			p = p.pitch(-90)
			p.glowing(color).lathe(6, 0, -0.35, 0.07, 0, 0.05, 0.06, 0, 0.1)
			p.placed(p.With(tail)).lathe(8, 0, -1.3, 0.13, -0.05, 0.1, 0.08, 0, 0.15)
		})
		middle := kit.Frame(0, 0, 0, 0)
		setup := w.SetupAs(id, dat.Stab{ID: comet, Frame: middle}, dat.Stab{ID: w.Halo(1.1, color), Frame: middle})
		setup.DefaultScriptTable = effects.BoltEffects(id)
		setup.Spheres = []dat.Sphere{{Radius: 0.15}}
		setup.Lights = dat.Map[uint32, dat.Light]{{Value: dat.Light{Frame: middle, Color: 0xFF<<24 | color, Intensity: 20, Falloff: 3}}}
	}
}
