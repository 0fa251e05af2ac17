package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/render/internal/gpu"
)

const (
	contactDarkness = 0.65
	// contactFadeM is how far above the ground a creature has no shadow left.
	contactFadeM = 3
	// contactRangeM is where a disc is too thin to see.
	contactRangeM = 80
)

// addContacts lays a soft shadow under each creature of a sighting.
func (s *Scene) addContacts(seen *sighting) {
	f := &s.frame
	if !f.Look.Shade {
		return
	}
	for _, i := range seen.figures {
		sf := &s.figures.shown[i]
		if !sf.Creature || sf.Model.Setup == nil {
			continue
		}
		at, normal, strength := sf.footing()
		at = at.Add(sf.block.source.Block.OffsetFrom(f.Block))
		strength *= sf.Opacity * min(1, 4-4*at.Sub(f.Eye).Len()/contactRangeM)
		if !(strength > 0) {
			continue
		}
		radius := sf.Scale * max(1.3*sf.Model.Setup.Radius, 0.6*sf.Model.Bounds.Radius)
		seen.contacts = append(seen.contacts, gpu.Instance{
			Rows: [3]mgl32.Vec4{
				{radius, 0, 0, at[0]}, {0, radius, 0, at[1]},
				{-radius * normal[0] / normal[2], -radius * normal[1] / normal[2], 0, at[2]},
			},
			Opacity: byteOf(contactDarkness * strength),
		})
	}
}

// footing returns the ground under a figure, and how much of a shadow falls on it.
func (sf *shownFigure) footing() (at, normal mgl32.Vec3, strength float32) {
	at, normal = sf.Position.Origin, mgl32.Vec3{0, 0, 1}
	if !sf.Position.Indoors() {
		const onGroundM = 0.15
		z, slope := sf.block.source.Terrain.Ground(at[0], at[1])
		if above := at[2] - z; above < onGroundM || sf.Airborne {
			return mgl32.Vec3{at[0], at[1], z}, slope, min(1, 1-above/contactFadeM)
		}
	}
	// It stands on a floor or a roof, whose height is known only by its feet.
	if sf.Airborne {
		return at, normal, 0
	}
	return at, normal, 1
}
