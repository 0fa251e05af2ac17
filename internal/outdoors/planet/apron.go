package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet/geology"
)

const (
	apronSectors = 64
	apronMetres  = geology.HomeSeaMetres
	// ApronFlatQuads is how many of the apron's first quads lie on the flat.
	ApronFlatQuads = apronSectors
	// patchesFrom is the altitude at which the planet's patches start to load, well before they show.
	patchesFrom = 900
)

// apronRings are the radii of the apron's circles, in metres. The last is short of all invented land.
var apronRings = [...]float64{RimMetres, 52_000, 64_000, 82_000, 110_000, 150_000, 200_000, apronMetres}

// Apron returns the quads of the sea from the map's edges to beyond its horizon,
// in the map's own cells. So on Dereth's ground nothing of the planet is generated.
func Apron(seaLevel float32) []ground.Vertex {
	// It starts a little under the map, so that no crack shows between them.
	const overlapMetres, belowMetres = 2 * land.CellSize, 0.25
	corner := func(ring, sector int) ground.Vertex {
		sin, cos := math.Sincos(float64(sector%apronSectors) * 2 * math.Pi / apronSectors)
		radius, z := (HalfMapMetres-overlapMetres)/max(math.Abs(sin), math.Abs(cos)), 0.0
		if ring > 0 {
			radius = apronRings[ring-1]
			z = math.Sqrt(Radius*Radius-radius*radius) - flatZ
		}
		cell := func(share float64) int16 { return int16(math.Round((HalfMapMetres + radius*share) / land.CellSize)) }
		return ground.Vertex{X: cell(cos), Y: cell(sin), Z: seaLevel - belowMetres + float32(z)}
	}
	var quads []ground.Vertex
	for ring := range apronRings {
		for sector := range apronSectors {
			quads = append(quads, corner(ring, sector), corner(ring+1, sector), corner(ring+1, sector+1), corner(ring, sector+1))
		}
	}
	return quads
}

// Feather returns how far the apron has given way to the planet's own sea, from 0 to 1, for an eye at a place.
func Feather(place mgl64.Vec3) float32 {
	return float32(max(smoothstep(2000, 3500, Altitude(place)), smoothstep(3000, 12_000, OffMap(place))))
}

// Needed reports whether an eye at a place needs the planet's patches, or soon may.
func Needed(place mgl64.Vec3) bool { return Altitude(place) > patchesFrom || OffMap(place) > 0 }

// SeesOnlyApron reports whether the apron reaches to the horizon all round.
func (e *Eye) SeesOnlyApron() bool {
	return math.Acos(e.dir[2])+math.Acos(e.cos) < math.Asin(float64(apronMetres)/Radius)
}
