package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

// pass is a picture that steps draw on. All but the world's are textures for later steps.
type pass uint8

const (
	worldPass pass = iota
	shadowPass
	lampPass
	mirrorPass
	passCount
)

// mirrorShrink is how much smaller than the world's picture the mirrored sky is. Ripples blur it anyway.
const mirrorShrink = 4

var passFormats = [passCount]struct {
	unit, attachment, given uint32
	stored                  int32
	texelBytes              int
}{
	shadowPass: {shadowUnit, gl.DEPTH_ATTACHMENT, gl.DEPTH_COMPONENT, gl.DEPTH_COMPONENT16, 2},
	lampPass:   {lampUnit, gl.COLOR_ATTACHMENT0, gl.RGBA, gl.RGBA16F, 8},
	mirrorPass: {mirrorUnit, gl.COLOR_ATTACHMENT0, gl.RGBA, gl.RGBA8, 4},
}

func passOf(op gpu.Op) pass {
	switch op {
	case gpu.Cast:
		return shadowPass
	case gpu.Lamp:
		return lampPass
	case gpu.Mirror:
		return mirrorPass
	}
	return worldPass
}

// surface is where a pass draws.
type surface struct {
	framebuffer, texture uint32
	width, height        int
}

// clearPasses readies the textures that a frame's effects use.
func (d *device) clearPasses(list *gpu.List) {
	e := gpu.EffectsOf(list)
	if size := e.Shadows.Size; size > 0 {
		d.passes[shadowPass].bind(shadowPass, gpu.Cascades*size, size)
		gl.Clear(gl.DEPTH_BUFFER_BIT)
	}
	if e.Water {
		w, h := list.Target.Size()
		d.passes[mirrorPass].bind(mirrorPass, 1+w/mirrorShrink, 1+h/mirrorShrink)
		gl.Clear(gl.COLOR_BUFFER_BIT)
	}
	if e.Lamps {
		d.passes[lampPass].bind(lampPass, 2*gpu.LampMapSize, gpu.LampMapSize)
		gl.ClearColor(0, 0, 0, 0)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		gl.ClearColor(list.Clear[0], list.Clear[1], list.Clear[2], 1)
	}
}

// bind makes s the framebuffer, at this size.
func (s *surface) bind(p pass, width, height int) {
	if s.framebuffer == 0 {
		gl.GenFramebuffers(1, &s.framebuffer)
		gl.GenTextures(1, &s.texture)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	if s.width == width && s.height == height {
		return
	}
	s.width, s.height = width, height
	f := &passFormats[p]
	gl.ActiveTexture(gl.TEXTURE0 + f.unit)
	gl.BindTexture(gl.TEXTURE_2D, s.texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	gl.TexImage2D(gl.TEXTURE_2D, 0, f.stored, int32(width), int32(height), 0, f.given, gl.FLOAT, nil)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, f.attachment, gl.TEXTURE_2D, s.texture, 0)
	if p == shadowPass {
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_COMPARE_FUNC, gl.GEQUAL)
		gl.DrawBuffer(gl.NONE)
		gl.ReadBuffer(gl.NONE)
	}
}

// enter sends the steps that follow to a pass.
func (d *device) enter(p pass) {
	d.frame.pass = p
	s := &d.passes[p]
	gl.BindFramebuffer(gl.FRAMEBUFFER, s.framebuffer)
	gl.Viewport(0, 0, int32(s.width), int32(s.height))
	setPassState(p)
}

func setPassState(p pass) {
	// The cascades lie side by side, and these planes keep each caster within its own.
	enable(gl.CLIP_DISTANCE0, p == shadowPass)
	enable(gl.CLIP_DISTANCE1, p == shadowPass)
	enable(gl.POLYGON_OFFSET_FILL, p == shadowPass)
	front, kept := uint32(gl.CCW), uint32(gl.ONE_MINUS_SRC_ALPHA)
	switch p {
	case mirrorPass:
		front = gl.CW
	case lampPass:
		kept = gl.ONE
	}
	gl.FrontFace(front)
	gl.BlendFunc(gl.ONE, kept)
}
