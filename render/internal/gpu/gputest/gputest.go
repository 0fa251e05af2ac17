// Package gputest is a Device that keeps what is written to it, so that a test
// can read back what a step would draw.
package gputest

import (
	"image"
	"testing"
	"time"
	"unsafe"

	"acdream/render/internal/gpu"
)

// Device fails its test on a write outside what has been allocated.
type Device struct {
	tb       testing.TB
	sizes    [gpu.BufferCount]int
	buffers  [gpu.BufferCount][]byte // as far as they have been written
	extents  [gpu.TextureCount]gpu.Extent
	pages    map[int]*image.RGBA // the atlas's first level
	Received int                 // bytes
}

// New returns a device with nothing allocated.
func New(tb testing.TB) *Device { return &Device{tb: tb, pages: map[int]*image.RGBA{}} }

// Read returns an element of a buffer.
func Read[T any](d *Device, b gpu.Buffer, index int) (element T) {
	size := int(unsafe.Sizeof(element))
	copy(gpu.Bytes(unsafe.Slice(&element, 1)), d.buffers[b][index*size:(index+1)*size])
	return element
}

// Texel returns the atlas's RGBA at a place in a material's image.
func (d *Device) Texel(m gpu.Material, u, v float32) [4]byte {
	page, side := d.pages[int(m.Page)], float32(d.extents[gpu.Atlas].Width)
	return [4]byte(page.Pix[page.PixOffset(int((m.Rect[0]+u*m.Rect[2])*side), int((m.Rect[1]+v*m.Rect[3])*side)):])
}

// AllocBuffer implements gpu.Device.
func (d *Device) AllocBuffer(b gpu.Buffer, bytes int) error {
	d.sizes[b] = bytes
	return nil
}

// AllocTexture implements gpu.Device.
func (d *Device) AllocTexture(t gpu.Texture, size gpu.Extent) error {
	d.extents[t] = size
	return nil
}

// WriteBuffer implements gpu.Device.
func (d *Device) WriteBuffer(b gpu.Buffer, offset int, data []byte) {
	end := offset + len(data)
	if offset < 0 || end > d.sizes[b] {
		d.tb.Fatalf("bytes %d to %d written to buffer %d, which has %d", offset, end, b, d.sizes[b])
	}
	d.buffers[b] = append(d.buffers[b], make([]byte, max(0, end-len(d.buffers[b])))...)
	d.Received += copy(d.buffers[b][offset:], data)
}

// WriteTexture implements gpu.Device.
func (d *Device) WriteTexture(t gpu.Texture, a gpu.Area, data []byte) {
	e := d.extents[t]
	channels := [gpu.TextureCount]int{gpu.Atlas: 4, gpu.TerrainColors: 4, gpu.TerrainMasks: 1, gpu.FarColor: 3, gpu.FarSlope: 2, gpu.Glyphs: 1, gpu.Icons: 4,
		gpu.FarWater: 1, gpu.FarMorph: 1, gpu.FarShade: 1, gpu.Canopy: 4, gpu.Grain: 4, gpu.PlanetColors: 4, gpu.PlanetSlopes: 4, gpu.Globe: 4}[t]
	inside := image.Rect(a.X, a.Y, a.X+a.Width, a.Y+a.Height).In(image.Rect(0, 0, e.Width>>a.Level, e.Height>>a.Level))
	if !inside || a.Layer >= e.Layers || a.Level >= e.Levels || len(data) != channels*a.Width*a.Height {
		d.tb.Fatalf("%d bytes written to %+v of texture %d, which is %+v", len(data), a, t, e)
	}
	if d.Received += len(data); t != gpu.Atlas || a.Level > 0 {
		return
	}
	if d.pages[a.Layer] == nil {
		d.pages[a.Layer] = image.NewRGBA(image.Rect(0, 0, e.Width, e.Height))
	}
	for page, y := d.pages[a.Layer], 0; y < a.Height; y++ {
		copy(page.Pix[page.PixOffset(a.X, a.Y+y):], data[4*y*a.Width:][:4*a.Width])
	}
}

// Info implements gpu.Device.
func (*Device) Info() gpu.Info { return gpu.Info{Renderer: "none", Enhanced: true} }

// Begin implements gpu.Device.
func (*Device) Begin(*gpu.List) {}

// Draw implements gpu.Device.
func (*Device) Draw([]gpu.Step) {}

// End implements gpu.Device.
func (*Device) End(*gpu.List) {}

// Picture implements gpu.Device.
func (*Device) Picture() *image.RGBA { return new(image.RGBA) }

// Time implements gpu.Device.
func (*Device) Time() time.Duration { return 0 }
