package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/interior"
	"acdream/internal/stream/bundle"
)

// addPlume batches a plume's particles like any other instances.
func (s *Scene) addPlume(p *plume) {
	f, ps := &s.frame, &s.plumes
	lamp := bundle.Sunlight
	if p.room != interior.Outside {
		lamp = bundle.LampAt(p.block.source.Rooms[p.room].Lights, p.anchor.Origin)
	}
	origin := p.anchor.Origin.Add(p.block.source.Block.OffsetFrom(f.Block))
	frame := p.anchor.Rotation.Mat4().Mat3()
	opaque := min((particleMetres-p.distance)/fadeMetres, 1) * math.MaxUint8

	ps.particles = p.spray.Append(ps.particles[:0], &p.moment, &frame)
	for i := range ps.particles {
		particle, rotation := &ps.particles[i], frame
		opacity, at := uint8(particle.Opacity*opaque), origin.Add(particle.Offset)
		if opacity == 0 {
			continue
		}
		if particle.Spin != (mgl32.Vec3{}) {
			rotation = effects.Spun(particle.Spin, 1).Mul(p.anchor.Rotation).Mat4().Mat3()
		}
		rotation = model.Orient(p.level.Mode, rotation, at.Sub(f.Eye))
		instance := f.batcher.add(p.level.Mesh, opacity < math.MaxUint8)
		instance.Skin, instance.Lamp, instance.Opacity = p.level.Skin, lamp, opacity
		for row, scale := 0, particle.Scale; row < len(instance.Rows); row++ {
			instance.Rows[row] = mgl32.Vec4{scale * rotation[row], scale * rotation[3+row], scale * rotation[6+row], at[row]}
		}
		f.stats.Instances++
		f.stats.Particles++
	}
}
