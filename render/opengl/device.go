// Package opengl is a render.Window made with GLFW, and the render.Device that
// draws on it with OpenGL 3.3 core. It needs cgo.
//
// Everything here must be called on the process's main thread, which the
// program locks with runtime.LockOSThread in an init function.
package opengl

import (
	"fmt"
	"strings"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"acdream/render/internal/gpu"
)

// device implements gpu.Device.
type device struct {
	info          gpu.Info
	clipControl   bool // depth runs from 0 to 1, so that floats resolve the far end
	maxAnisotropy float32

	programs programs
	arrays   vertexArrays
	buffers  [gpu.BufferCount]buffer
	tables   map[gpu.Buffer]*table // in place of those buffers
	textures [gpu.TextureCount]struct {
		id   uint32
		size gpu.Extent
	}
	staging uint32 // the buffer that writes go through

	target target
	layer  layer
	inset  picture
	atlas  atlasUse
	passes [passCount]surface
	timer  timer
	frame  frameState
	planet planetState
}

func newDevice() (*device, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("loading OpenGL: %w", err)
	}
	d := &device{info: describe(gl.GoStr(gl.GetString(gl.RENDERER))), programs: programs{}, tables: newTables()}
	d.info.Enhanced = true
	if err := d.programs.check(); err != nil {
		return nil, err
	}
	if d.clipControl = glfw.ExtensionSupported("GL_ARB_clip_control"); d.clipControl {
		gl.ClipControl(gl.LOWER_LEFT, gl.ZERO_TO_ONE)
	}
	// llvmpipe's anisotropic filter has no bound: one frame of a distant view took minutes.
	if !d.info.Software && glfw.ExtensionSupported("GL_EXT_texture_filter_anisotropic") {
		gl.GetFloatv(gl.MAX_TEXTURE_MAX_ANISOTROPY, &d.maxAnisotropy)
	}
	for i := range d.buffers {
		gl.GenBuffers(1, &d.buffers[i].id)
	}
	for i := range d.textures {
		gl.GenTextures(1, &d.textures[i].id)
	}
	gl.GenBuffers(1, &d.staging)
	d.arrays.init(d)
	d.planet.init(d)
	gl.GenBuffers(1, &d.frame.blockBuffer)
	// llvmpipe's timer answers 0.0 ms for a 17 ms frame, with no error.
	d.timer.init(!d.info.Software)

	gl.PixelStorei(gl.UNPACK_ALIGNMENT, 1)
	gl.PolygonOffset(-1.5, 0) // for casters, away from the sun
	gl.ClearDepth(0)
	gl.Enable(gl.PROGRAM_POINT_SIZE)
	return d, glError("setting up")
}

func describe(renderer string) gpu.Info {
	info := gpu.Info{Renderer: renderer, Integrated: integrated(renderer)}
	for _, name := range []string{"llvmpipe", "softpipe", "swiftshader", "software", "basic render"} {
		info.Software = info.Software || strings.Contains(strings.ToLower(renderer), name)
	}
	return info
}

func glError(doing string) error {
	switch code := gl.GetError(); code {
	case gl.NO_ERROR:
		return nil
	case gl.OUT_OF_MEMORY:
		return fmt.Errorf("%s: the GPU is out of memory", doing)
	default:
		return fmt.Errorf("%s: OpenGL error %#x", doing, code)
	}
}

// forgetErrors keeps an earlier call's error from being blamed on the next.
func forgetErrors() {
	const kinds = 8 // a driver keeps one of each, but a lost context may answer for ever
	for range kinds {
		gl.GetError()
	}
}
