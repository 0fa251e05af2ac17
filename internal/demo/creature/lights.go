package creature

import (
	"acdream/dat"
	"acdream/internal/demo/cast"
	"acdream/internal/demo/effects"
	"acdream/internal/demo/kit"
)

// lights adds the hand torch, and gives a light to each of the cast that carries one.
func (s studio) lights() {
	flame := vec{0, 0.45, 0.25}
	stick := s.part(s.Surface(kit.Finish{Color: 0x64482C}), bodyM, func(c chisel) {
		c.Tube(5, flame.Mul(-0.25), flame.Mul(0.9), 0.015, 0.04)
	})
	s.SetupAs(cast.Torch, dat.Stab{ID: stick, Frame: kit.Frame(0, 0, 0, 0)}).DefaultScript = effects.Torch(s.Catalog, flame)

	carried := map[uint32]dat.Light{
		cast.Torch:                         light(flame, 0xFAC878, 20, 5),
		cast.Portal:                        light(vec{0, 0, effects.PortalMiddleM}, 0x9840F0, 20, 4),
		cast.Creatures()[cast.Golem].Setup: light(vec{0, 0.6, 1.7}, 0xFF9030, 20, 2),
	}
	for _, e := range s.Entries() {
		if l, carries := carried[e.ID]; carries {
			e.Record.(*dat.Setup).Lights = dat.Map[uint32, dat.Light]{{Value: l}}
		}
	}
}

func light(at vec, hex uint32, intensity, falloffM float32) dat.Light {
	return dat.Light{Frame: kit.Frame(at[0], at[1], at[2], 0), Color: 0xFF<<24 | hex, Intensity: intensity, Falloff: falloffM}
}
