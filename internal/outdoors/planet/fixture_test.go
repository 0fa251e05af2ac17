package planet

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet/geology"
)

func seeded() *rand.Rand { return rand.New(rand.NewPCG(18, 1)) }

func anyDirection(random *rand.Rand) mgl64.Vec3 {
	return mgl64.Vec3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Normalize()
}

// seams returns a direction on each of the cube's 12 edges, and its 8 corners.
func seams(random *rand.Rand) (dirs []mgl64.Vec3) {
	for i := range 27 {
		p := mgl64.Vec3{float64(i%3 - 1), float64(i/3%3 - 1), float64(i/9 - 1)}
		if p.LenSqr() < 2 {
			continue
		}
		for axis := range p {
			if p[axis] == 0 {
				p[axis] = 2*random.Float64() - 1
			}
		}
		dirs = append(dirs, p.Normalize())
	}
	return dirs
}

// maker erodes fields as they are first needed.
type maker struct {
	t       *testing.T
	surface geology.Surface
}

func newMaker(t *testing.T, seed uint64) *maker {
	return &maker{t, geology.Surface{World: geology.New(seed)}}
}

func (m *maker) erode(t far.Tile) *geology.Surface {
	m.t.Helper()
	for i, needed := 0, Fields(m.surface.World, t); i < geology.MaxFields; i++ {
		if needed&(1<<i) == 0 || m.surface.Fields[i] != nil {
			continue
		}
		var err error
		if m.surface.Fields[i], err = m.surface.World.Erode(m.t.Context(), i); err != nil {
			m.t.Fatal(err)
		}
	}
	return &m.surface
}

func (m *maker) patch(t far.Tile) *Patch {
	m.t.Helper()
	var palette far.Palette
	for i := range palette {
		palette[i] = [3]uint8{uint8(7 * i), uint8(200 - 5*i), 90}
	}
	p, err := NewPatch(m.t.Context(), m.erode(t), &palette, t)
	if err != nil {
		m.t.Fatal(err)
	}
	return p
}

// level returns the bounds of a patch of a planet with no relief, which cost nothing to make.
func level(t far.Tile) *Patch {
	p := new(Patch)
	for i := range p.Children {
		b := Widest(t.Child(i))
		b.low, b.high, b.Error = SeaRadius(b.axis)-1, Radius+1, float32(Side(t.Level-1)/48)
		p.Children[i] = b
	}
	return p
}

// looking returns the frustum of a wide screen.
func looking(along mgl64.Vec3) geom.Frustum {
	return geom.NewFrustum(mgl32.Perspective(math.Pi/3, 16.0/9, 1, 2).Mul4(mgl32.LookAtV(mgl32.Vec3{}, Narrow(along), mgl32.Vec3{0.6, 0, 0.8})))
}

// blocked reports whether the line between two places passes under the sea.
func blocked(from, to mgl64.Vec3) bool {
	const steps = 400
	for i := 1; i < steps; i++ {
		if Altitude(from.Add(to.Sub(from).Mul(float64(i)/steps))) < 0 {
			return true
		}
	}
	return false
}
