package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

// drawInset draws the small picture that shows through the UI, and leaves the window bound.
func (d *device) drawInset(list *gpu.List) {
	inset := list.Inset
	t := &d.inset
	w, h := int32(inset.Target.Width), int32(inset.Target.Height)
	if t.size != image.Pt(int(w), int(h)) {
		d.resize(t, image.Pt(int(w), int(h)), worldDepth) // so that the world's builds of the shaders serve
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
