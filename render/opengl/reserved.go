package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/render/internal/gpu"
)

func (d *device) Info() gpu.Info {
	info := d.info
	info.ReservedBytes = int64(d.reservedBytes())
	return info
}

// reservedBytes adds up what has been asked of the driver, which may round each thing up.
func (d *device) reservedBytes() (bytes int) {
	for i := range d.buffers {
		bytes += d.buffers[i].reserved
	}
	for _, t := range d.tables {
		bytes += len(t.contents)
	}
	for t := range d.textures {
		texel := 4
		switch formats[t].stored {
		case gl.R8:
			texel = 1
		case gl.RG8:
			texel = 2
		}
		size := d.textures[t].size
		for level := range size.Levels {
			bytes += texel * (size.Width >> level) * (size.Height >> level) * size.Layers
		}
	}
	for p, s := range d.passes {
		bytes += passFormats[p].texelBytes * s.width * s.height
	}
	const layerBytes, insetBytes = 4 + 2, 4 + 8 // of colour and depth
	bytes += layerBytes*d.layer.size.X*d.layer.size.Y + insetBytes*d.inset.size.X*d.inset.size.Y
	return bytes + d.target.bytes()
}

// bytes counts the window's two pictures too.
func (t *target) bytes() int {
	const colorBytes, depthBytes = 4, 8
	w, h := t.Size()
	perPixel := colorBytes + depthBytes
	if t.merges {
		perPixel = perPixel*t.Samples + colorBytes
	}
	return perPixel*w*h + 2*colorBytes*t.Width*t.Height
}
