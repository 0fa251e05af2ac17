package opengl

import (
	"image"
	"log/slog"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

// target is where the world is drawn before it is copied to the window, which
// has neither a floating-point depth buffer nor a size of our choosing.
type target struct {
	gpu.Target
	world    framebuffer
	resolved framebuffer // the world's samples merged, with MSAA
	merges   bool        // MSAA was asked for, and granted
}

type framebuffer struct{ id, color, depth uint32 }

func (d *device) retarget(want gpu.Target) {
	t := &d.target
	if t.Target == want {
		return
	}
	t.Target = want
	// Only RGBA8 need be renderable, but llvmpipe copies RGB8 to the window as it is.
	format := uint32(gl.RGBA8)
	if d.info.Software {
		format = gl.RGB8
	}
	var most int32
	gl.GetIntegerv(gl.MAX_SAMPLES, &most)
	if !t.resize(format, min(int32(want.Samples), most)) && !t.resize(format, 0) {
		slog.Error("the GPU cannot draw a picture of this size", "width", want.Width, "height", want.Height)
	}
	for texture := range gpu.TextureCount {
		d.bind(texture)
		d.filter(texture)
	}
}

// resize reports whether the driver can draw at the target's size in this way.
func (t *target) resize(format uint32, samples int32) bool {
	w, h := t.Size()
	t.merges = samples > 0
	return t.world.resize(int32(w), int32(h), samples, format, true) &&
		(!t.merges || t.resolved.resize(int32(w), int32(h), 0, format, false))
}

func (f *framebuffer) resize(w, h, samples int32, color uint32, depth bool) (complete bool) {
	if f.id == 0 {
		gl.GenFramebuffers(1, &f.id)
		gl.GenRenderbuffers(1, &f.color)
		gl.GenRenderbuffers(1, &f.depth)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, f.id)
	attach := func(buffer, format, point uint32) {
		gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, w, h)
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer)
	}
	attach(f.color, color, gl.COLOR_ATTACHMENT0)
	if depth {
		attach(f.depth, gl.DEPTH32F_STENCIL8, gl.DEPTH_STENCIL_ATTACHMENT)
	}
	return gl.CheckFramebufferStatus(gl.FRAMEBUFFER) == gl.FRAMEBUFFER_COMPLETE
}

// present copies the world to the window, and leaves the window bound.
func (t *target) present() {
	sw, sh := t.Size()
	w, h := int32(sw), int32(sh)
	gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.world.id)
	if t.merges {
		gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, t.resolved.id)
		gl.BlitFramebuffer(0, 0, w, h, 0, 0, w, h, gl.COLOR_BUFFER_BIT, gl.NEAREST)
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, t.resolved.id)
	}
	filter := uint32(gl.LINEAR)
	if sw == t.Width && sh == t.Height {
		filter = gl.NEAREST
	}
	gl.BindFramebuffer(gl.DRAW_FRAMEBUFFER, 0)
	gl.BlitFramebuffer(0, 0, w, h, 0, 0, int32(t.Width), int32(t.Height), gl.COLOR_BUFFER_BIT, filter)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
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
