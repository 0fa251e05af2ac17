package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

// The materials are in a flat texture, since OpenGL 3.3 promises a texture
// buffer only 65,536 texels, but this kind 1,024 each way. mesh.vert knows the row.
const (
	texelBytes       = 16
	materialRowBytes = 256 * int(unsafe.Sizeof(gpu.Material{}))
)

func (d *device) AllocBuffer(b gpu.Buffer, bytes int) error {
	buffer := &d.buffers[b]
	if buffer.bytes == bytes {
		return nil
	}
	buffer.bytes = 0
	forgetErrors()
	if b == gpu.Materials {
		d.allocMaterials(bytes)
	} else {
		gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer.id)
		gl.BufferData(gl.COPY_WRITE_BUFFER, origin(b)+bytes, nil, gl.STATIC_DRAW)
	}
	if err := glError("allocating a buffer"); err != nil {
		return err
	}
	buffer.bytes = bytes
	return nil
}

// origin is where a buffer's contents begin. go-gl takes an instanced draw's
// offset as a pointer, and Go ends the process if it moves a stack that holds a
// pointer into the first page of memory.
func origin(b gpu.Buffer) (bytes int) {
	if b == gpu.MeshIndices {
		return 4096
	}
	return 0
}

// WriteBuffer has the GPU copy from a fresh buffer. Writing straight into one
// that a frame is reading makes Apple's driver wait for that frame.
func (d *device) WriteBuffer(b gpu.Buffer, offset int, data []byte) {
	if b == gpu.Materials {
		d.writeMaterials(offset, data)
		return
	}
	gl.BindBuffer(gl.COPY_READ_BUFFER, d.staging)
	gl.BufferData(gl.COPY_READ_BUFFER, len(data), pointer(data), gl.STREAM_DRAW)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, d.buffers[b].id)
	gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, origin(b)+offset, len(data))
}

func (d *device) bindMaterials() {
	gl.ActiveTexture(gl.TEXTURE0 + uint32(gpu.TextureCount))
	gl.BindTexture(gl.TEXTURE_2D, d.materials)
}

func (d *device) allocMaterials(bytes int) {
	d.bindMaterials()
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	rows := (bytes + materialRowBytes - 1) / materialRowBytes
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA32F, int32(materialRowBytes/texelBytes), int32(rows), 0, gl.RGBA, gl.FLOAT, nil)
}

func (d *device) writeMaterials(offset int, data []byte) {
	d.bindMaterials()
	for len(data) > 0 {
		row, within := offset/materialRowBytes, offset%materialRowBytes
		size := min(len(data), materialRowBytes-within)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(within/texelBytes), int32(row), int32(size/texelBytes), 1, gl.RGBA, gl.FLOAT, pointer(data))
		offset += size
		data = data[size:]
	}
}
