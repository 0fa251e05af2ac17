// Package gpu is the hand-over between deciding what to draw and drawing it:
// the Device, and the List that it is given once a frame.
//
// A Device owns a fixed handful of large buffers and textures, and knows
// nothing of what lies where in them. So nothing is created or deleted while
// playing, and a renderer that restarts leaks nothing by forgetting it all.
package gpu

import (
	"image"
	"time"
	"unsafe"
)

// Buffer is one of a Device's buffers.
type Buffer uint8

// The buffers, and what each holds.
const (
	MeshVertices   Buffer = iota // model.Vertex
	MeshIndices                  // uint16
	GroundVertices               // ground.Vertex
	GroundIndices                // uint16
	Materials                    // Material
	Impostors                    // Impostor
	PlanetVertices               // planet.Vertex
	BufferCount
)

// Texture is one of a Device's textures.
type Texture uint8

// The textures.
const (
	Atlas         Texture = iota // RGBA array: every object's images
	TerrainColors                // RGBA array, by terrain type
	TerrainMasks                 // one channel, array
	FarColor                     // RGB, the whole map
	FarSlope                     // two channels, the whole map
	Glyphs                       // one channel
	Icons                        // RGBA, premultiplied
	FarWater                     // one channel, the whole map
	FarShade                     // one channel, every second vertex of the map
	Canopy                       // RGBA, premultiplied, likewise
	Grain                        // RGBA noise that repeats
	PlanetColors                 // RGBA: each patch's ground, and its water
	PlanetSlopes                 // RGBA: its normals, and its terrain types
	Globe                        // RGBA: the whole planet, and its clouds
	FarMorph                     // one channel: a far.Morph's Shares
	TextureCount
)

// Extent is the size of a texture.
type Extent struct{ Width, Height, Layers, Levels int }

// Area is a rectangle in one level and layer of a texture.
type Area struct{ Level, Layer, X, Y, Width, Height int }

// Info describes a Device.
type Info struct {
	Renderer string // the driver's name for itself
	Software bool   // it draws on the CPU
	// Integrated GPUs share the CPU's memory, and are short of bandwidth.
	Integrated bool
	// Enhanced says that it draws the enhanced look, as only package opengl can.
	// Any other is given the classic one, and no buffer, texture or op of the rest.
	Enhanced bool
	// ReservedBytes is all that it has allocated on the GPU, filled or not, if it knows.
	ReservedBytes int64
}

// Device draws. All its methods are called on the main thread.
type Device interface {
	Info() Info
	// AllocBuffer and AllocTexture can take many milliseconds, unless the size
	// is the one that it has. The contents are then undefined.
	AllocBuffer(b Buffer, bytes int) error
	AllocTexture(t Texture, size Extent) error
	// WriteBuffer and WriteTexture keep no reference to data. Rows are not padded.
	WriteBuffer(b Buffer, offset int, data []byte)
	WriteTexture(t Texture, area Area, data []byte)
	// Begin starts a frame, Draw does some of its steps, and End adds the UI.
	// The frame is then ready for the window's swap.
	Begin(list *List)
	Draw(steps []Step)
	End(list *List)
	// Picture returns the frame that has just ended, before its swap.
	Picture() *image.RGBA
	// Time is how long the GPU took over a recent frame, or 0 if the driver's
	// timer cannot be trusted.
	Time() time.Duration
}

// Bytes returns the memory of a slice of plain values, for WriteBuffer.
func Bytes[T any](values []T) []byte {
	var one T
	return unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(values))), len(values)*int(unsafe.Sizeof(one)))
}

// QuadIndices returns the triangles of so many quads, each cut from its first
// corner to its third.
func QuadIndices(quads int) []uint16 {
	indices := make([]uint16, 0, 6*quads)
	for q := range quads {
		v := uint16(4 * q)
		indices = append(indices, v, v+1, v+2, v, v+2, v+3)
	}
	return indices
}
