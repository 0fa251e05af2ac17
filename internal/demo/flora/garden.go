// Package flora grows the demo world's trees, bushes and rocks, and writes the Scenes that scatter them.
package flora

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/kit/paint"
)

type vec = mgl32.Vec3

// A garden is the catalog being filled, and the paintings behind its surfaces, from which far views are made.
type garden struct {
	*kit.Catalog
	paintings map[uint32]*paint.Canvas
	random    *rand.Rand
}

func newGarden(c *kit.Catalog) *garden {
	return &garden{c, map[uint32]*paint.Canvas{}, rand.New(rand.NewPCG(2, 0))}
}

func (g *garden) between(low, high float32) float32 { return low + (high-low)*g.random.Float32() }

// anyDirection returns a random unit vector.
func (g *garden) anyDirection() vec {
	z := g.between(-1, 1)
	return around(g.random.Float32(), sqrt(1-z*z), z)
}

// around returns the point at a radius and height, a number of whole turns round the z axis.
func around(turns, radius, z float32) vec {
	sin, cos := math.Sincos(2 * math.Pi * float64(turns))
	return vec{radius * float32(cos), radius * float32(sin), z}
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }

// goldenTurn spaces any number of branches evenly round a stem.
const goldenTurn = 0.382

func (g *garden) solid(canvas *paint.Canvas, format dat.PixelFormat) uint32 {
	id := g.Surface(kit.Finish{Texture: g.Texture(canvas, format)})
	g.paintings[id] = canvas
	return id
}

func (g *garden) cutOut(canvas *paint.Canvas, format dat.PixelFormat) uint32 {
	id := g.Surface(kit.Finish{Texture: g.Texture(canvas, format), Clip: true})
	g.paintings[id] = canvas
	return id
}

// sheet adds a quad of foliage, given as for kit.Pen.Quad, that is lit as part of a rounded mass.
// Its back is a polygon of its own, because the game's two-sided polygons reverse the normals there.
func sheet(p kit.Pen, corners [4]vec, uv [4]mgl32.Vec2, normal func(at vec) vec) {
	var c [4]kit.Corner
	for i, at := range corners {
		c[i] = kit.Corner{At: at, Normal: normal(at), UV: uv[i]}
	}
	p.Poly(c[0], c[1], c[2], c[3])
	p.Poly(c[0], c[3], c[2], c[1])
}

// window returns the texture coordinates of a rectangle of an image, in the order of sheet's corners.
func window(left, top, right, bottom float32) [4]mgl32.Vec2 {
	return [4]mgl32.Vec2{{left, bottom}, {right, bottom}, {right, top}, {left, top}}
}

// rounded gives the normals of a mass about a centre. They lean upward, as leaves let light through.
func rounded(centre vec) func(at vec) vec {
	return func(at vec) vec { return at.Sub(centre).Normalize().Add(vec{0, 0, 0.7}) }
}
