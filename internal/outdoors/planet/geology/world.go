// Package geology generates a planet's surface from a seed.
//
// It works at three scales. A World is a formula for continents, ranges and
// rainfall, and a division of the sphere into plates. A Field is one plate,
// eroded on a grid of its own, with its rivers. A Surface adds what is finer
// than that grid: gullies, meanders, coves and colours.
//
// Directions are unit vectors: +Z is Dereth, +Y the north pole and +X east of
// Dereth. Everything is immutable once made, so any goroutine may call
// anything, and no result depends on the order of calls.
package geology

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// The planet's measures, in metres.
const (
	Radius    = 1_000_000
	MaxHeight = 5000
	// HomeSeaMetres is how far from Dereth there is only deep sea, and hardly a cloud.
	HomeSeaMetres = 260_000
)

const (
	landShare    = 0.385
	surveyPoints = 800
)

var (
	home       = mgl64.Vec3{0, 0, 1}
	surveyDirs = spiral(surveyPoints)
)

// A World is a planet before erosion.
type World struct {
	plates   plates
	coasts   warp
	seaLevel float64 // of the continents' noise, in metres inland
	gulfs    []gulf
	weather  weather

	continents, raggedness, belts, faults, peaks, plateaus, rain, warmth, ice, detail noise
}

// New returns the planet of a seed.
func New(seed uint64) *World {
	random := rand.New(rand.NewPCG(seed, 0x706c616e6574))
	w := &World{plates: newPlates(random), coasts: newWarp(random, 1.6, 0.2), weather: newWeather(random)}
	for _, n := range []*noise{
		&w.continents, &w.raggedness, &w.belts, &w.faults, &w.peaks, &w.plateaus, &w.rain, &w.warmth, &w.ice, &w.detail,
	} {
		*n = noise(random.Uint32())
	}

	points := w.survey()
	w.sinkEmptyPlates(points)
	w.openGulfs(points)
	return w
}

// A surveyPoint is one of the few places that New looks at.
type surveyPoint struct {
	dir    mgl64.Vec3
	place  place
	inland float64
}

// survey sets the sea level so that every seed has the same share of land.
func (w *World) survey() []surveyPoint {
	points := make([]surveyPoint, surveyPoints)
	levels := make([]float64, surveyPoints)
	var at place
	for i, dir := range surveyDirs {
		bent := w.coasts.bend(&dir)
		w.plates.locate(&dir, &at)
		points[i] = surveyPoint{dir, at, w.mass(&dir, &bent) + w.ragged(&bent, 2)}
		levels[i] = points[i].inland
	}
	slices.Sort(levels)
	w.seaLevel = levels[int(math.Round(surveyPoints*(1-landShare)))]
	for i := range points {
		points[i].inland -= w.seaLevel
	}
	return points
}

// sinkEmptyPlates makes open sea of the plates with no land to speak of, so that they need no field.
func (w *World) sinkEmptyPlates(points []surveyPoint) {
	var land FieldSet
	for _, p := range points {
		if p.inland > -shelfMetres {
			land |= 1 << p.place.plate
		}
	}
	w.plates.land = land
}

// openGulfs lets the sea into each landlocked plate, for its rivers cannot cross its border.
func (w *World) openGulfs(points []surveyPoint) {
	var lowest [plateCount]*surveyPoint
	for i := range points {
		p := &points[i]
		if low := lowest[p.place.plate]; p.place.margin > 2*divideMetres && (low == nil || p.inland < low.inland) {
			lowest[p.place.plate] = p
		}
	}
	for _, head := range lowest {
		if head == nil || head.inland < -shelfMetres/2 {
			continue
		}
		mouth, nearest := head, math.Inf(1)
		for i := range points {
			if p := &points[i]; p.inland < -shelfMetres && chord(&p.dir, &head.dir) < nearest {
				mouth, nearest = p, chord(&p.dir, &head.dir)
			}
		}
		w.gulfs = append(w.gulfs, newGulf(w.coasts.bend(&head.dir), w.coasts.bend(&mouth.dir)))
	}
}

// Landing returns the nearest spot that is known to be dry without a field: one
// well inland on a divide, where no river runs. It is a few hundred kilometres
// at most from any large land, and takes milliseconds to find.
func (w *World) Landing(near mgl64.Vec3) mgl64.Vec3 {
	const probes = 160_000 // in a spiral that covers the sphere
	east, north := tangents(near)
	var at place
	for i := range probes {
		up := 1 - 2*float64(i)/probes
		out := math.Sqrt(1 - up*up)
		sin, cos := math.Sincos(float64(i) * goldenAngle)
		dir := near.Mul(up).Add(east.Mul(out * cos)).Add(north.Mul(out * sin))
		w.plates.locate(&dir, &at)
		if at.margin > divideMetres/5 {
			continue
		}
		if inland, _ := w.outline(&dir, &at); inland > shelfMetres/2 {
			return dir
		}
	}
	panic("geology: a third of the planet is land, and none of it on a divide")
}

// tangents returns two axes of the plane that touches the sphere at a direction.
func tangents(dir mgl64.Vec3) (east, north mgl64.Vec3) {
	pole := mgl64.Vec3{0, 1, 0}
	if math.Abs(dir[1]) > 0.99 {
		pole = home
	}
	east = pole.Cross(dir).Normalize()
	return east, dir.Cross(east)
}
