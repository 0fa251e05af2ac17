package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

func newTables() map[gpu.Buffer]*table {
	const materialTexels = int(unsafe.Sizeof(gpu.Material{})) / texelBytes
	return map[gpu.Buffer]*table{
		gpu.Materials: {unit: materialsUnit, given: gl.RGBA, kind: gl.FLOAT, stored: gl.RGBA32F, rowTexels: 256 * materialTexels},
		gpu.Impostors: {unit: impostorsUnit, given: gl.RGBA_INTEGER, kind: gl.UNSIGNED_INT, stored: gl.RGBA32UI, rowTexels: 1024},
	}
}

// growthBytes is how much of a buffer is reserved at first, and the least that it grows by.
const growthBytes = 4 << 20

// buffer reserves only as far as it has been written. The store fills from the start.
type buffer struct {
	id              uint32
	limit, reserved int // bytes
}

func (d *device) AllocBuffer(b gpu.Buffer, bytes int) error {
	buffer := &d.buffers[b]
	if t := d.tables[b]; t != nil {
		t.write(0, make([]byte, texelBytes))
		return nil
	}
	if buffer.limit == origin(b)+bytes {
		return nil
	}
	buffer.limit, buffer.reserved = 0, 0
	forgetErrors()
	first := origin(b) + min(bytes, growthBytes)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, buffer.id)
	gl.BufferData(gl.COPY_WRITE_BUFFER, first, nil, gl.STATIC_DRAW)
	if err := glError("allocating a buffer"); err != nil {
		return err
	}
	buffer.limit, buffer.reserved = origin(b)+bytes, first
	return nil
}

// grow keeps the buffer's name, which the vertex arrays hold, by moving its contents out and back.
func (b *buffer) grow(needed int, staging uint32) {
	gl.BindBuffer(gl.COPY_READ_BUFFER, b.id)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, staging)
	gl.BufferData(gl.COPY_WRITE_BUFFER, b.reserved, nil, gl.STREAM_COPY)
	gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, b.reserved)
	size := min(b.limit, needed+max(growthBytes, needed/4))
	gl.BindBuffer(gl.COPY_READ_BUFFER, staging)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, b.id)
	gl.BufferData(gl.COPY_WRITE_BUFFER, size, nil, gl.STATIC_DRAW)
	gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, 0, b.reserved)
	b.reserved = size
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
	if t := d.tables[b]; t != nil {
		t.write(offset, data)
		return
	}
	if end := origin(b) + offset + len(data); end > d.buffers[b].reserved {
		d.buffers[b].grow(end, d.staging)
	}
	gl.BindBuffer(gl.COPY_READ_BUFFER, d.staging)
	gl.BufferData(gl.COPY_READ_BUFFER, len(data), pointer(data), gl.STREAM_DRAW)
	gl.BindBuffer(gl.COPY_WRITE_BUFFER, d.buffers[b].id)
	gl.CopyBufferSubData(gl.COPY_READ_BUFFER, gl.COPY_WRITE_BUFFER, 0, origin(b)+offset, len(data))
}
