package opengl

import "github.com/go-gl/gl/v3.3-core/gl"

// Objects asks the driver how many objects the context holds. OpenGL cannot list
// them, but drivers number each kind from 1, so it tries names until a long gap.
func (*device) Objects() (count int) {
	const gap = 1024
	for _, exists := range []func(uint32) bool{
		gl.IsBuffer, gl.IsTexture, gl.IsVertexArray, gl.IsFramebuffer, gl.IsRenderbuffer, gl.IsProgram, gl.IsShader, gl.IsQuery,
	} {
		for name, last := uint32(1), uint32(0); name <= last+gap; name++ {
			if exists(name) {
				count, last = count+1, name
			}
		}
	}
	return count
}
