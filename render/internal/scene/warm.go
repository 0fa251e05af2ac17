package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/render/internal/gpu"
)

// Warm fills a list with one step of each kind, which draw nothing. A driver
// compiles a shader at its first draw, and that must be behind the loading fade.
func (s *Scene) Warm(list *gpu.List) {
	spans, instances := []gpu.Span{{Count: 3}}, []gpu.Instance{{}}
	list.Projection, list.Fog, list.Openings = mgl32.Mat4{}, gpu.Fog{End: 1}, make([]mgl32.Vec3, 3)
	list.Steps = list.Steps[:0]
	for _, op := range []gpu.Op{gpu.Terrain, gpu.Overlay, gpu.Far, gpu.Mark, gpu.Seal} {
		list.Steps = append(list.Steps, gpu.Step{Op: op, Spans: spans})
	}
	details := []model.Detail{model.NoDetail}
	if list.Target.Detail {
		details = append(details, model.RoomDetail)
		list.Details[model.RoomDetail].Tiling = 1
	}
	for _, twoSided := range []bool{false, true} {
		step := gpu.Step{Op: gpu.Clear, TwoSided: twoSided, Spans: spans, Instances: instances}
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
