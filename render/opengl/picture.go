package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/internal/ui/canvas"
)

// picture is a framebuffer whose colours are a texture, to be copied to the window.
type picture struct {
	id, texture, depth uint32
	size               image.Point
	complete           bool
}

// resize binds p, and reports whether the driver can draw on it. With a depth format of 0 it has no depth.
func (d *device) resize(p *picture, size image.Point, depth uint32) bool {
	if p.id == 0 {
		gl.GenFramebuffers(1, &p.id)
		gl.GenTextures(1, &p.texture)
		gl.GenRenderbuffers(1, &p.depth)
	}
	// Given no size, Mesa stores the bytes in the window's order, which llvmpipe copies several times faster.
	stored := int32(gl.RGBA8)
	if d.info.Software {
		stored = gl.RGBA
	}
	w, h := int32(size.X), int32(size.Y)
	p.bindTexture()
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	gl.TexImage2D(gl.TEXTURE_2D, 0, stored, w, h, 0, gl.BGRA, gl.UNSIGNED_BYTE, nil)
	gl.BindFramebuffer(gl.FRAMEBUFFER, p.id)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, p.texture, 0)
	switch depth {
	case 0:
		attach(p.depth, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT16, 0, image.Pt(1, 1)) // frees what it had
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_STENCIL_ATTACHMENT, gl.RENDERBUFFER, 0)
	case worldDepth:
		attach(p.depth, gl.DEPTH_STENCIL_ATTACHMENT, depth, 0, size)
	default:
		attach(p.depth, gl.DEPTH_ATTACHMENT, depth, 0, size)
	}
	p.size = size
	p.complete = isComplete()
	return p.complete
}

// attach gives the bound framebuffer a renderbuffer.
func attach(buffer, point, format uint32, samples int32, size image.Point) {
	gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
	gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, samples, format, int32(size.X), int32(size.Y))
	gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, point, gl.RENDERBUFFER, buffer)
}

func isComplete() bool { return gl.CheckFramebufferStatus(gl.FRAMEBUFFER) == gl.FRAMEBUFFER_COMPLETE }

func (p *picture) bindTexture() {
	gl.ActiveTexture(gl.TEXTURE0 + pictureUnit)
	gl.BindTexture(gl.TEXTURE_2D, p.texture)
}

// show stretches p over an area of the window. Quads choose parts of it, as if that area were the whole window.
func (d *device) show(p *picture, area image.Rectangle, quads []canvas.Vertex, blend bool) {
	filter := int32(gl.LINEAR)
	if p.size == area.Size() {
		filter = gl.NEAREST
	}
	p.bindTexture()
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter)
	gl.BindFramebuffer(gl.FRAMEBUFFER, 0)
	gl.Viewport(int32(area.Min.X), int32(d.target.Height-area.Max.Y), int32(area.Dx()), int32(area.Dy()))
	d.drawFlat(state{program: d.programs.get("copy", 0), blend: blend, depthTest: gl.ALWAYS}, quads)
}

// drawFlat draws quads that are given in the window's pixels, which the viewport stands for.
func (d *device) drawFlat(st state, quads []canvas.Vertex) {
	if len(quads) == 0 {
		return
	}
	st.array, st.twoSided = d.arrays.ui, true
	d.use(st)
	gl.Uniform4f(st.program.style, float32(d.target.Width), float32(d.target.Height), 0, 0)
	stream(d.arrays.corners, quads)
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(len(quads)/4*6), gl.UNSIGNED_SHORT, 0)
}

// appendRect adds a quad with no colour.
func appendRect(quads []canvas.Vertex, r image.Rectangle) []canvas.Vertex {
	x0, y0, x1, y1 := float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)
	return append(quads, canvas.Vertex{X: x0, Y: y0}, canvas.Vertex{X: x1, Y: y0}, canvas.Vertex{X: x1, Y: y1}, canvas.Vertex{X: x0, Y: y1})
}
