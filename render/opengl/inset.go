package opengl

import (
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
)

// insetTarget is where a list's inset is drawn before it is copied to the window.
type insetTarget struct {
	framebuffer
	width, height int32
	complete      bool
}

// drawInset draws the small picture that lies among the UI, and leaves the window bound.
func (d *device) drawInset(list *gpu.List) {
	inset := list.Inset
	t := &d.inset
	w, h := int32(inset.Target.Width), int32(inset.Target.Height)
	if w != t.width || h != t.height {
		t.width, t.height = w, h
		t.complete = t.resize(w, h, 0, gl.RGBA8, true)
	}
	if t.complete {
		d.frame.reset()
		d.frame.effects = *gpu.EffectsOf(inset)
		d.frame.block = append(d.frame.block[:0], d.block(inset))
		stream(d.frame.blockBuffer, d.frame.block)
		gl.BindBufferBase(gl.UNIFORM_BUFFER, 0, d.frame.blockBuffer)
		gl.BindFramebuffer(gl.FRAMEBUFFER, t.id)
		gl.Viewport(0, 0, w, h)
		gl.ClearColor(inset.Clear[0], inset.Clear[1], inset.Clear[2], 1)
		gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)
		gl.Enable(gl.DEPTH_TEST)
		d.sendInstances(inset.Steps)
		d.Draw(inset.Steps)
		gl.Disable(gl.DEPTH_TEST)

		at := list.InsetArea
		bottom := int32(list.Target.Height - at.Max.Y)
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
		gl.BlitFramebuffer(0, 0, w, h, int32(at.Min.X), bottom, int32(at.Max.X), bottom+int32(at.Dy()), gl.COLOR_BUFFER_BIT, gl.LINEAR)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
}

// drawUI draws some of a list's UI on the window.
func (d *device) drawUI(list *gpu.List, vertices []canvas.Vertex) {
	if len(vertices) == 0 {
		return
	}
	setPassState(worldPass)
	ui := d.programs.get("ui", mapped.when(slices.ContainsFunc(vertices, canvas.Vertex.OnTerrain)))
	d.use(state{program: ui, array: d.arrays.ui, blend: true, twoSided: true, depthTest: gl.ALWAYS})
	w, h := list.Target.Width, list.Target.Height
	gl.Viewport(0, 0, int32(w), int32(h))
	gl.Uniform4f(ui.style, float32(w), float32(h), 0, 0)
	stream(d.arrays.corners, vertices)
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(len(vertices)/4*6), gl.UNSIGNED_SHORT, 0)
}
