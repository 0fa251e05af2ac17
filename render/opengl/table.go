package opengl

import "github.com/go-gl/gl/v3.3-core/gl"

const texelBytes = 16

// table is a buffer that shaders read as a flat texture, since OpenGL 3.3
// promises a texture buffer only 65,536 texels, but this kind 1,024 each way.
type table struct {
	unit, given, kind uint32
	stored            int32
	rowTexels         int // the shaders know it too

	id uint32
	// contents is whole rows, as far as they have been written. It refills the texture when that grows.
	contents []byte
}

func (t *table) write(offset int, data []byte) {
	gl.ActiveTexture(gl.TEXTURE0 + t.unit)
	rowBytes := t.rowTexels * texelBytes
	if end := offset + len(data); end > len(t.contents) {
		const stepRows = 32
		t.grow(((end-1)/rowBytes/stepRows + 1) * stepRows)
	}
	copy(t.contents[offset:], data)
	for len(data) > 0 {
		row, within := offset/rowBytes, offset%rowBytes
		size := min(len(data), rowBytes-within)
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(within/texelBytes), int32(row), int32(size/texelBytes), 1, t.given, t.kind, pointer(data))
		offset += size
		data = data[size:]
	}
}

func (t *table) grow(rows int) {
	if t.id == 0 {
		gl.GenTextures(1, &t.id)
		gl.BindTexture(gl.TEXTURE_2D, t.id)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST)
		gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, gl.NEAREST)
	}
	grown := make([]byte, rows*t.rowTexels*texelBytes)
	copy(grown, t.contents)
	t.contents = grown
	gl.TexImage2D(gl.TEXTURE_2D, 0, t.stored, int32(t.rowTexels), int32(rows), 0, t.given, t.kind, pointer(grown))
}
