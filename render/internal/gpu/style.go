package gpu

// The most point lights in a frame, and on one instance. The numbers are the game's.
const (
	MaxMovingLights   = 7
	MaxStaticLights   = 40
	MaxLights         = MaxMovingLights + MaxStaticLights
	MaxInstanceLights = 8
)

// Style is what few instances need: point lights, and what hooks have done to
// them. It is apart from Instance so that a forest does not pay for it.
//
// Each light adds colour·intensity·max(0, N·L)/d to a vertex within its range,
// and only the sum of all light is clamped.
type Style struct {
	// Lights holds places in the List's Lights, counted from 1. A 0 ends them.
	Lights [MaxInstanceLights]uint8
	// Scroll moves the images, in 65,536ths. One that is moved wraps.
	Scroll [2]uint16
	// Luminosity, from 0 to 255, is that of surfaces which have none of their own.
	Luminosity uint8
	// Dim, from 0 to 255, is the share of the sun and the lights that is lost.
	Dim uint8
	_   [2]uint8 // some GPUs are slow at an input that is not aligned
}

// Detail is a grain over the opaque surfaces of a step. With L the light, it
// multiplies their colour by 1 + rgb·L - alpha.
type Detail struct {
	Image Material
	// Tiling is how often it repeats in a surface's own image. With 0 it is not drawn.
	Tiling float32
}
