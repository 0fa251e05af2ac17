package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/effects"
	"acdream/internal/asset/model"
	"acdream/internal/interior"
	"acdream/internal/stream/bundle"
)

// Particles fade out over the last of so many equal parts of their range.
const fadeParts = 6

// addEmitter batches an emitter's particles like any other instances.
func (s *Scene) addEmitter(p *emitter) {
	f, ps := &s.frame, &s.emitters
	origin := p.anchor.Origin.Add(p.block.source.Block.OffsetFrom(f.Block))
	br := brush{lamp: bundle.Sunlight}
	if p.room != interior.Outside {
		br.lamp = bundle.LampAt(p.block.source.Rooms[p.room].Lights, p.anchor.Origin)
		br.setStyle(s.lightObject(p.block, p.room, origin, p.source.Reach))
	}
	frame := p.anchor.Rotation.Mat4().Mat3()
	opaque := min((p.source.Range-p.distance)/(p.source.Range/fadeParts), 1) * math.MaxUint8

	ps.particles = p.source.Append(ps.particles[:0], &p.moment, &frame)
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
		kind := kindOf(opacity)
		if br.styled {
			kind = addStyle(p.level.Mesh, kind, &br.style)
		}
		instance := f.batcher.add(p.level.Mesh, kind)
		instance.Skin, instance.Lamp, instance.Opacity = p.level.Skin, br.lamp, opacity
		for row, scale := 0, particle.Scale; row < len(instance.Rows); row++ {
			instance.Rows[row] = mgl32.Vec4{scale * rotation[row], scale * rotation[3+row], scale * rotation[6+row], at[row]}
		}
		f.stats.Instances++
		f.stats.Particles++
	}
}
