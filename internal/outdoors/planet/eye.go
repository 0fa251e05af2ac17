package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet/geology"
)

// cone is the directions within an angle of a unit axis.
type cone struct {
	axis     mgl64.Vec3
	sin, cos float64
}

// Bounds is what is known of a tile once its parent's patch has been made. It
// holds the tile's mesh, and those of all the tiles below it.
type Bounds struct {
	cone
	low, high float64 // metres from the planet's centre
	// Error is how far the tile's mesh or its picture is out, in metres.
	Error   float32
	Wetness Wetness
}

// reaches holds the sine and cosine of each level's reach.
var reaches = func() (all [far.FaceLevel + 1]cone) {
	for level := range all {
		all[level].sin, all[level].cos = math.Sincos(reach(uint8(level)))
	}
	return all
}()

// Widest returns bounds that hold a tile whatever the seed.
func Widest(t far.Tile) Bounds {
	b := Bounds{cone: reaches[t.Level], low: flatZ, high: Radius + geology.MaxHeight}
	b.axis = middle(t)
	return b
}

// Eye tests bounds against a camera. No test ever rejects what can be seen.
type Eye struct {
	place, dir mgl64.Vec3
	radius     float64
	frustum    geom.Frustum
	// The sphere that hides things, and the angle from the eye to its horizon.
	ball, sin, cos float64
}

// NewEye returns the eye at a place. Its frustum is measured from there.
func NewEye(place mgl64.Vec3, frustum geom.Frustum) Eye {
	e := Eye{place: place, dir: place.Normalize(), radius: place.Len(), frustum: frustum}
	// The flat cuts into the sphere, so with that in sight only a smaller one is sure to hide.
	e.hideBehind(flatZ)
	if e.Hides(&flat) {
		e.hideBehind(Radius)
	}
	return e
}

// derethHeight is above all that stands on the map, in metres.
const derethHeight = 1000

// flat bounds the flat, with Dereth's mountains on it.
var flat = Bounds{cone: cone{mgl64.Vec3{0, 0, 1}, RimMetres / float64(Radius), flatZ / Radius}, low: flatZ, high: Radius + derethHeight}

// SeesDereth reports whether any of the flat may be above the horizon.
func (e *Eye) SeesDereth() bool { return !e.Hides(&flat) }

func (e *Eye) hideBehind(ball float64) {
	e.ball = ball
	e.cos = min(1, ball/e.radius)
	e.sin = math.Sqrt(1 - e.cos*e.cos)
}

// gap returns the cosine of the angle from the eye to the nearest direction of a cone.
func (e *Eye) gap(c *cone) float64 {
	cos := e.dir.Dot(c.axis)
	if cos >= c.cos {
		return 1
	}
	return cos*c.cos + math.Sqrt(max(0, 1-cos*cos))*c.sin
}

// Hides reports whether all of b is beyond the horizon.
func (e *Eye) Hides(b *Bounds) bool {
	gap := e.gap(&b.cone)
	if facesEye := gap >= e.cos; facesEye {
		return false
	}
	// The sphere faces away there, but high ground may still stand above it.
	cos := min(1, e.ball/b.high)
	return gap < e.cos*cos-e.sin*math.Sqrt(1-cos*cos)
}

// HidesTile reports whether all of a tile is beyond the horizon, whatever the seed.
func (e *Eye) HidesTile(t far.Tile) bool {
	return !anyPart(t, func(b Bounds) bool { return !e.Hides(&b) })
}

// SeesTile reports whether any of a tile may be in view, whatever the seed.
func (e *Eye) SeesTile(t far.Tile) bool { return anyPart(t, func(b Bounds) bool { return e.Sees(&b) }) }

// anyPart tests the largest tiles in parts, as a cone fits them loosely.
func anyPart(t far.Tile, test func(Bounds) bool) bool {
	const snug = far.FaceLevel - 3
	if !test(Widest(t)) {
		return false
	}
	for i := 0; i < 4 && t.Level > snug; i++ {
		if anyPart(t.Child(i), test) {
			return true
		}
	}
	return t.Level <= snug
}

// Sees reports whether any of b may be both in the frustum and above the horizon.
func (e *Eye) Sees(b *Bounds) bool {
	bottom := b.low * b.cos
	across, half := b.high*b.sin, (b.high-bottom)/2
	center := Narrow(b.axis.Mul(bottom + half).Sub(e.place))
	return e.frustum.Sees(&center, float32(math.Sqrt(across*across+half*half))) && !e.Hides(b)
}

// Distance returns how far the nearest point of b is, in metres.
func (e *Eye) Distance(b *Bounds) float32 {
	gap := e.gap(&b.cone)
	nearest := mgl64.Clamp(e.radius*gap, b.low, b.high)
	rise := e.radius - nearest
	return float32(math.Sqrt(rise*rise + 2*e.radius*nearest*max(0, 1-gap)))
}

// Nearest returns which of a patch's children lies most nearly under the eye.
// Taking them as Nearest^0, ^1, ^2, ^3 goes from front to back.
func (e *Eye) Nearest(p *Patch) (nearest int) {
	for i := range p.Children {
		if e.dir.Dot(p.Children[i].axis) > e.dir.Dot(p.Children[nearest].axis) {
			nearest = i
		}
	}
	return nearest
}
