package opengl

import (
	"image"
	"log/slog"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
)

const worldDepth = gl.DEPTH32F_STENCIL8

// target is where the world is drawn before it is copied to the window, which
// has neither a floating-point depth buffer nor a size of our choosing.
type target struct {
	gpu.Target
	world picture
	// With MSAA the world is drawn here, and merged into its picture.
	sampled struct{ id, color, depth uint32 }
	merges  bool // MSAA was asked for, and granted
	quads   []canvas.Vertex
}

// bounds is the window.
func (t *target) bounds() image.Rectangle { return image.Rect(0, 0, t.Width, t.Height) }

// framebuffer is the one that the world is drawn on.
func (t *target) framebuffer() uint32 {
	if t.merges {
		return t.sampled.id
	}
	return t.world.id
}

func (d *device) retarget(want gpu.Target) {
	t := &d.target
	if t.Target == want {
		return
	}
	t.Target = want
	var most int32
	gl.GetIntegerv(gl.MAX_SAMPLES, &most)
	t.merges = t.resizeSampled(min(int32(want.Samples), most))
	depth := uint32(worldDepth)
	if t.merges {
		depth = 0
	}
	if !d.resize(&t.world, image.Pt(t.Size()), depth) {
		slog.Error("the GPU cannot draw a picture of this size", "width", want.Width, "height", want.Height)
	}
	for texture := range gpu.TextureCount {
		d.bind(texture)
		d.filter(texture)
	}
}

// appendFramed covers what some holes leave of r, as a middle and a thin frame. llvmpipe
// copies a quad several times faster if none of its reads can pass the texture's edge.
func appendFramed(quads []canvas.Vertex, r image.Rectangle, holes []image.Rectangle) []canvas.Vertex {
	middle := r.Inset(4)
	for _, side := range around(r, middle) {
		quads = appendUncovered(quads, side, holes)
	}
	return appendUncovered(quads, middle, holes)
}

// resizeSampled reports whether there is MSAA. If not, it keeps no memory.
func (t *target) resizeSampled(samples int32) bool {
	s := &t.sampled
	if s.id == 0 {
		gl.GenFramebuffers(1, &s.id)
		gl.GenRenderbuffers(1, &s.color)
		gl.GenRenderbuffers(1, &s.depth)
	}
	size := image.Pt(1, 1)
	if samples > 0 {
		size = image.Pt(t.Size())
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.id)
	attach(s.color, gl.COLOR_ATTACHMENT0, gl.RGBA8, samples, size)
	attach(s.depth, gl.DEPTH_STENCIL_ATTACHMENT, worldDepth, samples, size)
	return samples > 0 && (isComplete() || t.resizeSampled(0))
}

// present copies the world to the window.
func (d *device) present() {
	t := &d.target
	if t.merges {
		w, h := int32(t.world.size.X), int32(t.world.size.Y)
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.sampled.id)
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.world.id)
		gl.BlitFramebuffer(0, 0, w, h, 0, 0, w, h, gl.COLOR_BUFFER_BIT, gl.NEAREST)
	}
	t.quads = appendFramed(t.quads[:0], t.bounds(), d.frame.hidden)
	d.show(&t.world, t.bounds(), t.quads, false)
}

func (d *device) Picture() *image.RGBA {
	w, h := d.target.Width, d.target.Height
	picture := image.NewRGBA(image.Rect(0, 0, w, h))
	gl.ReadPixels(0, 0, int32(w), int32(h), gl.RGBA, gl.UNSIGNED_BYTE, pointer(picture.Pix))
	// OpenGL's first row is the bottom one, and its alpha here means nothing.
	for y := range h / 2 {
		top, bottom := picture.Pix[y*picture.Stride:][:picture.Stride], picture.Pix[(h-1-y)*picture.Stride:]
		saved := slices.Clone(top)
		copy(top, bottom)
		copy(bottom, saved)
	}
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0xFF
	}
	return picture
}
