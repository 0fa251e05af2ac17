package scene

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/sky"
	"acdream/internal/stream/bundle"
	"acdream/render/internal/gpu"
	"acdream/render/internal/store"
)

// A Portrait lists the player and what they hold, as they stand in this frame, in
// a light of its own. The zero value is ready, and allocates nothing once it has grown.
type Portrait struct {
	list      gpu.List
	meshes    []*store.Mesh
	instances []gpu.Instance // one for each mesh
	// The opaque runs that are in no step yet, and the spans and instances of those that are.
	left   []portraitRun
	spans  []gpu.Span
	joined []gpu.Instance
}

type portraitRun struct {
	*store.Run
	instance *gpu.Instance
}

// List returns the picture, seen from so many degrees round from the front, or
// nil if the player is not on the GPU. It is valid until the next call.
func (p *Portrait) List(s *Scene, target gpu.Target, degrees float32) *gpu.List {
	shown := s.figures.shown
	i := slices.IndexFunc(shown, func(sf shownFigure) bool { return sf.Player })
	if i < 0 {
		return nil
	}
	player := &shown[i]
	clear(p.meshes)
	p.meshes = p.meshes[:0]
	p.instances = p.instances[:0]
	for i := range shown {
		if sf := &shown[i]; sf.Player || sf.HeldByPlayer {
			p.add(sf, sf.Position.OriginFrom(player.Position.Block()))
		}
	}
	p.list = gpu.List{Target: target, Steps: p.list.Steps[:0], Fog: gpu.NoFog, Clear: mgl32.Vec3{0.11, 0.09, 0.075}}
	if s.enhanced {
		p.joinOpaque()
	} else {
		p.addSteps(false)
	}
	p.addSteps(true)
	p.aim(&player.Figure, degrees)
	return &p.list
}

func (p *Portrait) add(sf *shownFigure, origin mgl32.Vec3) {
	stance := sf.stance()
	stance.Origin = origin
	var placed bundle.Placed
	for i, shape := range sf.model.shapes[:min(len(sf.model.shapes), len(sf.Pose))] {
		if len(shape.Levels) == 0 || shape.Levels[0].Mesh == nil {
			continue
		}
		level := &shape.Levels[0]
		stance.Place(&placed, &sf.model.parts[i], &sf.Pose[i])
		p.meshes = append(p.meshes, level.Mesh)
		p.instances = append(p.instances, gpu.Instance{Rows: placed.Rows, Skin: level.Skin, Lamp: bundle.Sunlight, Opacity: math.MaxUint8})
	}
}

func (p *Portrait) addSteps(translucent bool) {
	for i, mesh := range p.meshes {
		for j := range mesh.Runs {
			if r := &mesh.Runs[j]; translucent == (r.Blend > lastOpaque) {
				p.list.Steps = append(p.list.Steps, gpu.Step{
					Op: gpu.Mesh, Blend: r.Blend, TwoSided: r.TwoSided, Spans: r.Span[:], Instances: p.instances[i : i+1],
				})
			}
		}
	}
}

// joinOpaque adds the opaque runs in few steps. A step can have only one run of a mesh.
func (p *Portrait) joinOpaque() {
	p.spans, p.joined = p.spans[:0], p.joined[:0]
	for i, mesh := range p.meshes {
		for j := range mesh.Runs {
			if r := &mesh.Runs[j]; r.Blend <= lastOpaque {
				p.left = append(p.left, portraitRun{r, &p.instances[i]})
			}
		}
	}
	slices.SortStableFunc(p.left, func(a, b portraitRun) int { return int(a.Span[0].BaseVertex - b.Span[0].BaseVertex) })
	for len(p.left) > 0 {
		first, twoSided, last := len(p.spans), p.left[0].TwoSided, int32(-1)
		p.left = slices.DeleteFunc(p.left, func(r portraitRun) bool {
			if r.TwoSided != twoSided || r.Span[0].BaseVertex == last || len(p.spans)-first == gpu.MaxParts {
				return false
			}
			last = r.Span[0].BaseVertex
			p.spans = append(p.spans, r.Span[0])
			p.joined = append(p.joined, *r.instance)
			return true
		})
		p.list.Steps = append(p.list.Steps, gpu.Step{Op: gpu.Parts, TwoSided: twoSided, Spans: p.spans[first:], Instances: p.joined[first:]})
	}
}

// aim frames the whole figure, and lights it from over the viewer's shoulder.
func (p *Portrait) aim(player *Figure, degrees float32) {
	const focal, nearM, margin = 3, 0.1, 1.25
	heightM := float32(1.8)
	if setup := player.Model.Setup; setup != nil && setup.Height > 0 {
		heightM = setup.Height
	}
	heightM *= player.Scale
	up := mgl32.Vec3{0, 0, 1}
	turned := player.Position.Rotation.Mul(mgl32.QuatRotate(mgl32.DegToRad(-degrees), up))
	toEye := turned.Rotate(mgl32.Vec3{0, 1, 0})
	right := up.Cross(toEye)
	aspect := float32(p.list.Target.Width) / float32(p.list.Target.Height)

	p.list.Eye = player.Position.Origin.Add(up.Mul(heightM * 0.53)).Add(toEye.Mul(focal * margin * heightM / 2))
	p.list.Projection = mgl32.Mat4FromRows(right.Mul(focal/aspect).Vec4(0), up.Mul(focal).Vec4(0), mgl32.Vec4{3: nearM}, toEye.Mul(-1).Vec4(0))
	p.list.Light = sky.Light{
		Sun:      toEye.Add(up.Mul(0.6)).Sub(right.Mul(0.5)).Normalize(),
		SunColor: mgl32.Vec3{0.62, 0.58, 0.5}, ObjectAmbient: mgl32.Vec3{0.48, 0.48, 0.52},
	}
}
