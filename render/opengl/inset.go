package opengl

import (
	"image"

	"acdream/render/internal/gpu"
)

// drawInset draws the small picture that shows through the UI. It comes before
// the world, so that nothing waits for it at the end of the frame.
func (d *device) drawInset(inset *gpu.List) {
	p := &d.inset
	if size := image.Pt(inset.Target.Width, inset.Target.Height); p.size != size {
		d.resize(p, size, worldDepth) // so that the world's builds of the shaders serve
	}
	if !p.complete {
		return
	}
	d.start(inset)
	d.passes[worldPass] = surface{framebuffer: p.id, width: p.size.X, height: p.size.Y}
	d.clearWorld()
	d.sendInstances(inset.Steps)
	d.Draw(inset.Steps)
}

// showInset copies that picture to an area of the window.
func (d *device) showInset(area image.Rectangle) {
	if t := &d.target; d.inset.complete {
		t.quads = appendRect(t.quads[:0], t.bounds())
		d.show(&d.inset, area, t.quads, false)
	}
}
