package opengl

import (
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

// drawParts draws several meshes at once. OpenGL 3.3 does not tell a shader which
// of a call's draws it is in, so the shader finds its part by the number of its vertex.
func (d *device) drawParts(s *gpu.Step) {
	p := d.programs.get("mesh", cutout|inParts)
	d.use(state{program: p, array: d.arrays.parts, depthTest: gl.GREATER, twoSided: s.TwoSided})
	f := &d.frame
	f.partRows, f.partStarts = f.partRows[:0], f.partStarts[:0]
	for i := range gpu.MaxParts {
		start := [2]int32{math.MaxInt32}
		if i < len(s.Spans) {
			start = [2]int32{s.Spans[i].BaseVertex, int32(s.Instances[i].Skin)}
			f.partRows = append(f.partRows, s.Instances[i].Rows[:]...)
		}
		f.partStarts = append(f.partStarts, start)
	}
	gl.Uniform4fv(p.partRows, int32(len(f.partRows)), &f.partRows[0][0])
	gl.Uniform2iv(p.partStarts, gpu.MaxParts, &f.partStarts[0][0])
	f.nextInstance += len(s.Instances)
	d.drawSpansFrom(s, origin(gpu.MeshIndices))
}
