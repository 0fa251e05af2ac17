package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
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
	// They show from this altitude, or from so far off the map.
	featherFrom, featherOffshore = 2000, 3000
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
		return ground.Vertex{X: cell(cos), Y: cell(sin), Z: seaLevel - belowMetres + float32(z), Normal: [3]int8{far.OpenSea}}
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
	return float32(max(smoothstep(featherFrom, 3500, Altitude(place)), smoothstep(featherOffshore, 12_000, OffMap(place))))
}

// Leaving goes from 0 on Dereth to 1 at a place where the planet starts to show.
func Leaving(place mgl64.Vec3) float32 {
	return float32(max(smoothstep(patchesFrom/2, featherFrom, Altitude(place)), smoothstep(0, featherOffshore, OffMap(place))))
}

// Room returns a distance from a place within which there is surely no ground or sea.
func Room(place mgl64.Vec3) float64 {
	altitude := Altitude(place)
	offshore := min(altitude, max(OffMap(place), altitude-derethHeight))
	inHomeSea := geology.HomeSeaMetres - place.Normalize().Sub(flat.axis).Len()*Radius
	return max(altitude-geology.MaxHeight, min(offshore, inHomeSea), 0)
}

// Needed reports whether an eye at a place needs the planet's patches, or soon may.
func Needed(place mgl64.Vec3) bool { return Altitude(place) > patchesFrom || OffMap(place) > 0 }

// SeesOnlyApron reports whether the apron reaches to the horizon all round.
func (e *Eye) SeesOnlyApron() bool {
	return math.Acos(e.dir[2])+math.Acos(e.cos) < math.Asin(float64(apronMetres)/Radius)
}
