package gpu

import (
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/planet"
)

// The planet's patches lie in slots. A slot's number gives the place of its
// vertices in their buffer, and of its pictures in their textures.
const (
	PlanetAtlasSize = 2048
	PlanetSlotsWide = PlanetAtlasSize / planet.PatchTexels
)

// Planet is what the planet's steps need to know of a frame.
type Planet struct {
	Eye mgl64.Vec3
	planet.Daylight
	// Feather is how far a blended Far step fades out beyond the map, from 0 to 1.
	Feather float32
	// Seconds moves the waves.
	Seconds float32
}
