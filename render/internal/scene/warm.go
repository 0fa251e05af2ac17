package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/render/internal/gpu"
)

// Warm draws frames that have one step of each kind that a look can ask for, and
// show nothing. A driver compiles a shader at its first draw, and that must be
// behind the loading fade.
func (s *Scene) Warm(target gpu.Target, look Look) {
	all := []gpu.Effects{{}} // rooms with no way out are drawn so in any look
	if look.Enhanced {
		day := gpu.Effects{Enhanced: true, Grain: look.Grain, Water: look.Water, Shadows: gpu.Shadows{Size: look.ShadowSize, Soft: look.SoftShadows}}
		all = append(all, day)
		if day.Lamps = look.Lamps; day.Lamps {
			all = append(all, day)
		}
	}
	for _, effects := range all {
		list := &gpu.List{Target: target, Fog: gpu.Fog{End: 1}, Openings: make([]mgl32.Vec3, 3)}
		*gpu.EffectsOf(list) = effects
		if effects.Enhanced == look.Enhanced {
			warmOutdoors(list, &look, s.enhanced)
		}
		warmMeshes(list)
		if s.enhanced && !effects.Enhanced {
			list.Steps = append(list.Steps, warmStep(gpu.Parts))
		}
		s.device.Begin(list)
		s.device.Draw(list.Steps)
		s.device.End(list)
	}
}

func warmStep(op gpu.Op) gpu.Step {
	step := gpu.Step{Op: op, Spans: []gpu.Span{{Count: 3}}}
	switch op {
	case gpu.Mesh, gpu.Sky, gpu.Clear, gpu.Cast, gpu.Lamp, gpu.Mirror, gpu.Contact, gpu.Parts:
		step.Instances = make([]gpu.Instance, 1)
	}
	return step
}

func warmOutdoors(list *gpu.List, look *Look, depthFirst bool) {
	effects := gpu.EffectsOf(list)
	add := func(step gpu.Step, wanted bool) {
		if wanted {
			list.Steps = append(list.Steps, step)
		}
	}
	leaves := warmStep(gpu.Cast)
	leaves.Blend = model.Cutout
	add(warmStep(gpu.Cast), look.ShadowSize > 0)
	add(leaves, look.ShadowSize > 0)
	add(warmStep(gpu.Lamp), effects.Lamps)
	add(warmStep(gpu.Mirror), look.Water)
	for _, op := range []gpu.Op{gpu.Terrain, gpu.Overlay, gpu.Far} {
		step := warmStep(op)
		add(step, true)
		step.Wet = true
		add(step, look.Water)
	}
	add(warmStep(gpu.GroundDepth), depthFirst)
	add(warmStep(gpu.Shore), look.Water)
	add(warmStep(gpu.Billboards), look.ImpostorMetres > 0)
	add(warmStep(gpu.Specks), look.ImpostorMetres > 0)
	add(warmStep(gpu.Contact), look.Shade)
}

func warmMeshes(list *gpu.List) {
	list.Steps = append(list.Steps, warmStep(gpu.Mark), warmStep(gpu.Seal))
	details := []model.Detail{model.NoDetail}
	if list.Target.Detail {
		details = append(details, model.RoomDetail)
		list.Details[model.RoomDetail].Tiling = 1
	}
	for _, twoSided := range []bool{false, true} {
		step := warmStep(gpu.Clear)
		step.TwoSided = twoSided
		list.Steps = append(list.Steps, step)
		step.Op, step.Blend, step.InFront = gpu.Sky, model.Alpha, true
		list.Steps = append(list.Steps, step)
		step.Op, step.InFront = gpu.Mesh, false
		for step.Blend = range model.Alpha + 1 {
			for _, step.Styles = range [][]gpu.Style{nil, {{}}} {
				for _, step.Detail = range details {
					list.Steps = append(list.Steps, step)
				}
			}
		}
	}
}
