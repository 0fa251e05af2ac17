package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

// cutBit is set in the stencil, above a doorway's tag, where a room has cut the terrain away.
const cutBit = gpu.MaxTag + 1

func (d *device) mark(s *gpu.Step) {
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilFunc(gl.ALWAYS, int32(s.Tag), gpu.MaxTag)
	gl.StencilMask(gpu.MaxTag)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.REPLACE)
	d.drawOpenings(s, true)
	gl.Disable(gl.STENCIL_TEST)
}

func (d *device) clear(s *gpu.Step) {
	d.use(state{program: d.programs.get("depth", instanced), array: d.arrays.mesh, depthTest: gl.ALWAYS, twoSided: s.TwoSided, noColor: true})
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilFunc(gl.EQUAL, int32(s.Tag)|cutBit, gpu.MaxTag)
	gl.StencilMask(cutBit)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.REPLACE)
	gl.DepthRange(0, 0)
	d.drawInstances(s)
	gl.DepthRange(0, 1)
	gl.Disable(gl.STENCIL_TEST)
}

// drawUncut draws near terrain where no room has cut it away. Depth alone
// would not do: a floor often lies exactly on the ground.
func (d *device) drawUncut(s *gpu.Step, st state) {
	gl.Enable(gl.STENCIL_TEST)
	gl.StencilFunc(gl.EQUAL, 0, cutBit)
	gl.StencilMask(0)
	gl.StencilOp(gl.KEEP, gl.KEEP, gl.KEEP)
	d.drawGround(s, st)
	gl.Disable(gl.STENCIL_TEST)
}

func (d *device) seal(s *gpu.Step) {
	gl.Disable(gl.SCISSOR_TEST)
	gl.DepthMask(true)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	d.frame.state = state{}
	d.cover()
	d.drawOpenings(s, false)
}

func (d *device) drawOpenings(s *gpu.Step, keepDepth bool) {
	d.use(state{program: d.programs.get("depth", 0), array: d.arrays.opening, depthTest: gl.GREATER,
		keepDepth: keepDepth, twoSided: true, noColor: true})
	// A doorway that the near plane cuts must still count whole.
	gl.Enable(gl.DEPTH_CLAMP)
	gl.DrawArrays(gl.TRIANGLES, s.Spans[0].First, s.Spans[0].Count)
	gl.Disable(gl.DEPTH_CLAMP)
}
