package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/outdoors/ground"
	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
)

const (
	instanceBytes      = int(unsafe.Sizeof(gpu.Instance{}))
	firstInstanceInput = 4
	lastInstanceInput  = 9
	lastStyleInput     = 12
	extraInput         = 13
	styleBytes         = int(unsafe.Sizeof(gpu.Style{}))
)

// vertexArrays tell the shaders' inputs where to read, and own the buffers
// that are filled anew each frame.
type vertexArrays struct {
	mesh, styled, ground, opening, ui uint32
	parts                             uint32 // of meshes, with no instances
	quads, impostors                  uint32 // with no vertices: their shaders make them
	instances, openings, corners      uint32
}

func (a *vertexArrays) init(d *device) {
	var quads uint32
	for _, buffer := range []*uint32{&a.instances, &a.openings, &a.corners, &quads} {
		gl.GenBuffers(1, buffer)
	}

	a.mesh, a.styled = newMeshArray(d, lastInstanceInput), newMeshArray(d, lastStyleInput)

	a.parts = newMeshArray(d, firstInstanceInput-1)

	a.impostors = newArray(0, d.buffers[gpu.GroundIndices].id, 0)
	a.quads = newArray(0, 0, 0)
	enableInstances(lastInstanceInput)

	var g ground.Vertex
	a.ground = newArray(d.buffers[gpu.GroundVertices].id, d.buffers[gpu.GroundIndices].id, 4)
	stride := int32(unsafe.Sizeof(g))
	gl.VertexAttribPointerWithOffset(0, 2, gl.SHORT, false, stride, unsafe.Offsetof(g.X))
	gl.VertexAttribPointerWithOffset(1, 1, gl.FLOAT, false, stride, unsafe.Offsetof(g.Z))
	gl.VertexAttribPointerWithOffset(2, 4, gl.BYTE, false, stride, unsafe.Offsetof(g.Normal))
	gl.VertexAttribPointerWithOffset(3, 4, gl.UNSIGNED_BYTE, false, stride, unsafe.Offsetof(g.Texture))

	a.opening = newArray(a.openings, 0, 1)
	gl.VertexAttribPointerWithOffset(0, 3, gl.FLOAT, false, int32(unsafe.Sizeof(mgl32.Vec3{})), 0)

	var u canvas.Vertex
	a.ui = newArray(a.corners, quads, 2)
	stride = int32(unsafe.Sizeof(u))
	gl.VertexAttribPointerWithOffset(0, 4, gl.FLOAT, false, stride, unsafe.Offsetof(u.X))
	gl.VertexAttribPointerWithOffset(1, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(u.Color))
	stream(quads, gpu.QuadIndices(canvas.MaxQuads))
}

func newMeshArray(d *device, lastInput uint32) uint32 {
	var v model.Vertex
	array := newArray(d.buffers[gpu.MeshVertices].id, d.buffers[gpu.MeshIndices].id, lastInput+1)
	stride := int32(unsafe.Sizeof(v))
	gl.VertexAttribPointerWithOffset(0, 3, gl.FLOAT, false, stride, unsafe.Offsetof(v.Position))
	gl.VertexAttribPointerWithOffset(1, 2, gl.FLOAT, false, stride, unsafe.Offsetof(v.UV))
	// Slot is read with the normal: some GPUs are slow at an input that is not aligned.
	gl.VertexAttribIPointerWithOffset(2, 4, gl.BYTE, stride, unsafe.Offsetof(v.Normal))
	gl.VertexAttribPointerWithOffset(3, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(v.Light))
	if lastInput >= firstInstanceInput {
		enableInstances(lastInput)
	}
	return array
}

func enableInstances(lastInput uint32) {
	for input := uint32(firstInstanceInput); input <= extraInput; input++ {
		if input <= lastInput || input == extraInput {
			gl.EnableVertexAttribArray(input)
			gl.VertexAttribDivisor(input, 1)
		}
	}
}

// newArray leaves the array and its vertex buffer bound.
func newArray(vertices, indices, inputs uint32) (array uint32) {
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.BindBuffer(gl.ARRAY_BUFFER, vertices)
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices)
	for input := range inputs {
		gl.EnableVertexAttribArray(input)
	}
	return array
}

// stream replaces a buffer's storage, so that it never waits for a frame that
// is still reading the old.
func stream[T any](buffer uint32, values []T) {
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer)
	gl.BufferData(gl.COPY_WRITE_BUFFER, len(gpu.Bytes(values)), pointer(values), gl.STREAM_DRAW)
}

// pointAtInstance stands in for the base instance that OpenGL 3.3 lacks. The
// mesh array and the instance buffer must be bound.
func pointAtInstance(index int) {
	var i gpu.Instance
	const stride = int32(instanceBytes)
	at := uintptr(index * instanceBytes)
	for row := range uintptr(len(i.Rows)) {
		gl.VertexAttribPointerWithOffset(firstInstanceInput+uint32(row), 4, gl.FLOAT, false, stride, at+row*unsafe.Sizeof(i.Rows[0]))
	}
	gl.VertexAttribIPointerWithOffset(7, 1, gl.UNSIGNED_INT, stride, at+unsafe.Offsetof(i.Skin))
	gl.VertexAttribIPointerWithOffset(extraInput, 4, gl.BYTE, stride, at+unsafe.Offsetof(i.Dissolve))
	at += unsafe.Offsetof(i.Lamp)
	gl.VertexAttribPointerWithOffset(8, 4, gl.BYTE, true, stride, at+unsafe.Offsetof(i.Lamp.Toward))
	gl.VertexAttribPointerWithOffset(9, 4, gl.UNSIGNED_BYTE, true, stride, at+unsafe.Offsetof(i.Lamp.Color))
}

// pointAtStyle is pointAtInstance for the styled array's further inputs.
func pointAtStyle(offset int) {
	var s gpu.Style
	const stride = int32(styleBytes)
	at := uintptr(offset)
	gl.VertexAttribIPointerWithOffset(10, 2, gl.UNSIGNED_INT, stride, at+unsafe.Offsetof(s.Lights))
	gl.VertexAttribPointerWithOffset(11, 2, gl.UNSIGNED_SHORT, true, stride, at+unsafe.Offsetof(s.Scroll))
	gl.VertexAttribPointerWithOffset(12, 4, gl.UNSIGNED_BYTE, true, stride, at+unsafe.Offsetof(s.Luminosity))
}
