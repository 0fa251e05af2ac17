package geology

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// testPalette has a colour of its own for every type.
var testPalette = func() (palette [33][3]uint8) {
	for i := range palette {
		palette[i] = [3]uint8{uint8(40 + 6*i), uint8(220 - 5*i), uint8(60 + 37*i%150)}
	}
	return palette
}()

// wholePlanet is eroded once, for all tests.
var wholePlanet = sync.OnceValue(func() *Surface { return surfaceNear(New(1), home, 4) })

func surfaceNear(w *World, dir mgl64.Vec3, radians float64) *Surface {
	s := &Surface{World: w}
	for set := w.FieldsNear(dir, radians); set != 0; set &= set - 1 {
		i := bits.TrailingZeros64(uint64(set))
		field, err := w.Erode(context.Background(), i)
		if err != nil {
			panic(err)
		}
		s.Fields[i] = field
	}
	return s
}

// only returns a surface with no more than the given fields.
func (s *Surface) only(set FieldSet) *Surface {
	some := &Surface{World: s.World}
	for i := range s.Fields {
		if set>>i&1 != 0 {
			some.Fields[i] = s.Fields[i]
		}
	}
	return some
}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(18, 18)) }

// randomWhere returns a random direction whose sample passes a test.
func randomWhere(random *rand.Rand, s *Surface, wanted func(*sample) bool) mgl64.Vec3 {
	for {
		dir := randomDirection(random)
		if at := s.at(dir); wanted(&at) {
			return dir
		}
	}
}

func onLand(s *sample) bool { return s.height > 0 }

// moved is so many metres east and north of a direction.
func moved(dir mgl64.Vec3, x, y float64) mgl64.Vec3 {
	east, north := tangents(dir)
	return dir.Add(east.Mul(x / Radius)).Add(north.Mul(y / Radius)).Normalize()
}

// square returns the directions that Paint takes, with the first texel at (x, y) texels from a corner.
func square(corner mgl64.Vec3, x, y, side int, spacing float64) []mgl64.Vec3 {
	var dirs []mgl64.Vec3
	for row := y - 1; row <= y+side; row++ {
		for column := x - 1; column <= x+side; column++ {
			dirs = append(dirs, moved(corner, float64(column)*spacing, float64(row)*spacing))
		}
	}
	return dirs
}

func mustPaint(t testing.TB, s *Surface, dirs []mgl64.Vec3, side int, spacing float64) Texels {
	t.Helper()
	texels, err := s.Paint(t.Context(), dirs, side, spacing, &testPalette)
	if err != nil {
		t.Fatal(err)
	}
	return texels
}
