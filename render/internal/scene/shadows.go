package scene

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/geom"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

const (
	// cascadeGrowth is how much wider each cascade is than the last.
	cascadeGrowth = 3.6
	// cascadeLead is how far ahead of the eye a cascade's middle is, in halves of its side.
	cascadeLead = 0.7
	// A sun that moved smoothly would make every edge crawl, so shadows follow it in steps of this many of bundle.RoundSun's.
	sunStride = 4
	// leastCasterTexels is the radius of the smallest thing that is worth a shadow.
	leastCasterTexels = 4
	// leastImpostorM is the radius from which a thing that degrade hides is taken to stand on as an impostor.
	leastImpostorM = 3
)

// cascadeSet has a bit for each cascade.
type cascadeSet uint8

// shadows is a frame's view from the sun. It never depends on what the camera has culled.
type shadows struct {
	gpu.Shadows
	meshes []*store.Mesh // those with casters
}

// aim places the cascades. Each keeps its size whichever way the camera looks,
// and moves by whole texels of a grid that is fixed to the map, so that no edge shimmers.
func (sh *shadows) aim(v *View) {
	steps := bundle.RoundSun(v.Light.Sun)
	toward := bundle.TowardSun([2]int16{steps[0] / sunStride * sunStride, steps[1] / sunStride * sunStride})
	right := bundle.TowardSun([2]int16{steps[0] / sunStride * sunStride, 0}).Cross(mgl32.Vec3{0, 0, -1})
	sh.Shadows = gpu.Shadows{
		Size: v.Look.ShadowSize, Soft: v.Look.SoftShadows, RangeM: v.Look.ShadowMetres,
		Right: right, Up: toward.Cross(right), Toward: toward,
	}
	ahead, corner := v.Projection.Row(3).Vec3(), v.Block.OffsetFrom(0)
	half := sh.RangeM / (cascadeLead + 0.9)
	for i := gpu.Cascades - 1; i >= 0; i-- {
		c := &sh.Cascades[i]
		c.HalfM = half
		texel := 2 * float64(half) / float64(sh.Size)
		for n, axis := range [2]mgl32.Vec3{sh.Right, sh.Up} {
			var eye float64 // a float32 resolves only 4 mm across the map
			for k := range axis {
				eye += float64(axis[k]) * (float64(corner[k]) + float64(v.Eye[k]))
			}
			c.Center[n] = float32(math.Round((eye+float64(cascadeLead*half*axis.Dot(ahead)))/texel)*texel - eye)
		}
		half /= cascadeGrowth
	}
}

// reach returns the cascades that need a sphere's shadow.
func (sh *shadows) reach(center, eye *mgl32.Vec3, radius float32) (set cascadeSet) {
	// Within this share of a cascade, no pixel reads the next.
	const own = 0.84
	// Written out, because mathgl's calls here were a tenth of a frame's preparation.
	dx, dy, dz := center[0]-eye[0], center[1]-eye[1], center[2]-eye[2]
	x, y := sh.Right[0]*dx+sh.Right[1]*dy+sh.Right[2]*dz, sh.Up[0]*dx+sh.Up[1]*dy+sh.Up[2]*dz
	for i := range sh.Cascades {
		c := &sh.Cascades[i]
		off := geom.Farther(x-c.Center[0], y-c.Center[1])
		if off-radius < c.HalfM && radius*float32(sh.Size) > leastCasterTexels*2*c.HalfM {
			set |= 1 << i
		}
		if off+radius < own*c.HalfM {
			break
		}
	}
	return set
}

// castShadows gathers the statics that stand between the sun and the cascades, and marks the figures that do.
func (s *Scene) castShadows() {
	f, sh := &s.frame, &s.frame.shadows
	for _, mesh := range sh.meshes {
		mesh.Casters = mesh.Casters[:0]
	}
	clear(sh.meshes)
	sh.meshes, sh.Shadows = sh.meshes[:0], gpu.Shadows{}
	if f.Look.ShadowSize == 0 || f.window.Empty() {
		return
	}
	sh.aim(&f.View)
	for _, b := range s.order {
		if b.gone < 1 {
			s.castBlock(b)
		}
	}
	for i := range s.figures.shown {
		sf := &s.figures.shown[i]
		if sf.Position.Indoors() || sf.Opacity < 0.5 && !sf.Player {
			continue
		}
		box := sf.bounds().Shift(sf.block.source.Block.OffsetFrom(f.Block))
		center := box.Center()
		sf.casts = sh.reach(&center, &f.Eye, box.Half()[0])
	}
}

// castUnseenFigures adds the shadows that were not added with their figures.
func (s *Scene) castUnseenFigures() {
	for i := range s.figures.shown {
		if sf := &s.figures.shown[i]; sf.casts != 0 {
			s.addFigure(sf, false)
		}
	}
}

func (s *Scene) castBlock(b *block) {
	f, sh := &s.frame, &s.frame.shadows
	// A shadow is rarely longer than this.
	const longestM = 60
	br := f.brushIn(b)
	if b.bounds.Beyond(&br.eye, sh.RangeM+longestM) {
		return
	}
	statics, eye, standsOn := &b.source.Statics, f.Eye.Sub(br.offset), s.hasImpostors()
	for i := range statics.Groups {
		g := &statics.Groups[i]
		distance := g.Bounds.Distance(br.eye)
		small := g.Largest < leastImpostorM || !standsOn
		if distance > sh.RangeM+longestM || small && f.vanished(distance, g.Reach) {
			continue
		}
		if center := g.Bounds.Center(); sh.reach(&center, &eye, g.Bounds.Half().Len()) == 0 {
			continue
		}
		for j := g.First; j < g.First+g.Count; j++ {
			o := &statics.Objects[j]
			if br.casts = sh.reach(&o.Center, &eye, o.Radius); br.casts == 0 {
				continue
			}
			br.distance, br.byPart = f.distanceTo(&o.Origin, &br.eye)
			br.standsOn = standsOn && o.Radius >= leastImpostorM
			if br.distance < sh.RangeM+longestM && (br.standsOn || !f.vanished(br.distance, o.Reach)) {
				f.addObject(b, o, &br)
			}
		}
	}
}

// cast adds a part at the level that the camera sees, so that it and its shadow agree.
func (f *frame) cast(shape *store.Shape, level int, p *bundle.Placed, br *brush) {
	for br.standsOn && level > 0 && shape.Levels[level].Mesh == nil {
		level--
	}
	l, sh := &shape.Levels[level], &f.shadows
	if l.Mesh == nil || l.Mesh.Opaque.Span[0].Count == 0 {
		return
	}
	// A part that is smaller than a texel would only flicker.
	casts, size := br.casts, l.Mesh.Radius*geom.Farther(geom.Farther(p.Scale[0], p.Scale[1]), p.Scale[2])*float32(sh.Size)
	for i := range sh.Cascades {
		if size < 2*sh.Cascades[i].HalfM {
			casts &^= 1 << i
		}
	}
	if casts == 0 {
		return
	}
	if len(l.Mesh.Casters) == 0 {
		sh.meshes = append(sh.meshes, l.Mesh)
	}
	for ; casts != 0; casts &= casts - 1 {
		l.Mesh.Casters = append(l.Mesh.Casters, gpu.Instance{})
		instance := &l.Mesh.Casters[len(l.Mesh.Casters)-1]
		place(instance, p, &br.offset)
		instance.Skin, instance.Cascade = l.Skin, int8(bits.TrailingZeros8(uint8(casts)))
		if l.Mode > model.Fixed && !br.rigid {
			turn(instance, l.Mode, p, sh.Toward.Mul(-1))
		}
	}
}

// appendSteps draws each mesh once for all cascades. Only depth is kept, so the order does not matter.
func (sh *shadows) appendSteps(steps []gpu.Step) []gpu.Step {
	for _, blend := range [...]model.Blend{model.Solid, model.Cutout} {
		for _, mesh := range sh.meshes {
			if mesh.Opaque.Blend == blend {
				steps = append(steps, gpu.Step{Op: gpu.Cast, Blend: blend, TwoSided: mesh.Opaque.TwoSided, Spans: mesh.Opaque.Span[:], Instances: mesh.Casters})
			}
		}
	}
	return steps
}
