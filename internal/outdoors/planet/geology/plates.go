package geology

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl64"
)

// MaxFields is the most fields that a planet has.
const MaxFields = 64

// A FieldSet has a bit for each field.
type FieldSet uint64

const (
	plateCount = MaxFields
	// blendMetres is the margin, either side of a border, in which two fields are mixed.
	blendMetres = 12_000
	// divideMetres is the margin that rivers keep out of, so that only one field has a say in them.
	divideMetres = 30_000
)

// plates divide the sphere into the cells of a warped Voronoi diagram. Each is
// a drainage province: its borders are divides, or lie at sea.
type plates struct {
	sites [plateCount]mgl64.Vec3
	near  [plateCount][]uint8 // the plates that matter to a place in each, itself among them
	warp  warp
	land  FieldSet // the others are open sea
}

var evenSites = spiral(plateCount)

func newPlates(random *rand.Rand) plates {
	p := plates{warp: newWarp(random, 0.7, 0.17), land: math.MaxUint64}
	spin := mgl64.QuatRotate(random.Float64()*2*math.Pi, randomDirection(random))
	for i, site := range evenSites {
		p.sites[i] = spin.Rotate(site).Add(randomDirection(random).Mul(0.08)).Normalize()
	}
	for i := range p.sites {
		p.near[i] = make([]uint8, 0, 24)
		for j := range p.sites {
			if chord(&p.sites[i], &p.sites[j]) < 1.05*Radius {
				p.near[i] = append(p.near[i], uint8(j))
			}
		}
	}
	return p
}

// A place is where a direction lies among the plates. Margins are differences
// between the distances to two sites, so about twice the distance to a border.
type place struct {
	bent      mgl64.Vec3
	plate     int
	distance  float64 // to the plate's site
	margin    float64 // to the nearest other plate
	seaMargin float64 // to the nearest plate of open sea; 0 in one
}

// locate moves a place to a direction. The search starts from the plate that it was in.
func (p *plates) locate(dir *mgl64.Vec3, at *place) {
	at.bent = p.warp.bend(dir)
	var first, second, sea float64
	for from := -1; from != at.plate; {
		from = at.plate
		first, second, sea = -2, -2, -2
		for _, i := range p.near[from] {
			d := dot(&at.bent, &p.sites[i%plateCount])
			if p.land>>(i%plateCount)&1 == 0 && d > sea {
				sea = d
			}
			switch {
			case d > first:
				first, second, at.plate = d, first, int(i)
			case d > second:
				second = d
			}
		}
	}
	squares := dot(&at.bent, &at.bent) + 1
	metres := func(d float64) float64 { return Radius * math.Sqrt(math.Abs(squares-2*d)) }
	at.distance = metres(first)
	at.margin = metres(second) - at.distance
	at.seaMargin = metres(sea) - at.distance
}

// marginIn is the place's margin within a given plate, and negative outside it.
func (p *plates) marginIn(plate int, at *place) float64 {
	if at.plate == plate {
		return at.margin
	}
	return at.distance - chord(&at.bent, &p.sites[plate])
}

// FieldsNear returns every field that a sample within an angle of dir can
// read, and perhaps more. Open sea needs none.
func (w *World) FieldsNear(dir mgl64.Vec3, radians float64) FieldSet {
	if math.Acos(mgl64.Clamp(dir[2], -1, 1))+radians <= HomeSeaMetres/float64(Radius) {
		return 0
	}
	// Bound where the warp can take the cap: by its stretch if the cap is small, else by its reach.
	p := &w.plates
	radians += 2.5 * cellMetres / Radius // a sample reads the cells about it
	reach := radians + p.warp.farthest
	if stretched := radians * p.warp.stretch; stretched < reach {
		dir, reach = p.warp.bend(&dir), stretched
	}
	var distances [plateCount]float64
	nearest := math.Inf(1)
	for i := range p.sites {
		distances[i] = chord(&dir, &p.sites[i])
		if distances[i] < nearest {
			nearest = distances[i]
		}
	}
	var near FieldSet
	for i := range distances {
		if distances[i] <= nearest+2*reach*Radius+blendMetres {
			near |= 1 << i
		}
	}
	return near & p.land
}
