package geology

import (
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// course returns the direction that wind and meander take to a place on a reach.
func course(f *Field, a, b *riverPoint, along float64) (dir mgl64.Vec3, found bool) {
	toX, toY := mix(float64(a.x), float64(b.x), along), mix(float64(a.y), float64(b.y), along)
	bent := func(x, y float64) mgl64.Vec2 {
		p := probe{x: x, y: y}
		f.interpolate(&p)
		x, y = f.wind(x, y)
		x, y = f.meander(x, y, p.rugged, 0)
		return mgl64.Vec2{x - toX, y - toY}
	}
	// Newton's method, in short steps.
	x, y := toX, toY
	for range 60 {
		miss := bent(x, y)
		if miss.Len() < 1e-6 {
			return f.direction(x, y), true
		}
		slope := mgl64.Mat2FromCols(bent(x+1e-5, y).Sub(miss), bent(x, y+1e-5).Sub(miss)).Mul(1e5)
		move := slope.Inv().Mul2x1(miss)
		move = move.Mul(min(1, 0.03/move.Len()))
		x, y = x-move[0], y-move[1]
	}
	return dir, false
}

func TestRiversOnlyFallAndEndInTheSea(t *testing.T) {
	s, random := wholePlanet(), seeded()
	reaches, followed, lost := 0, 0, 0
	for field, f := range s.Fields {
		if f == nil {
			continue
		}
		points := f.rivers.points
		reaches += len(points)
		for i := range points {
			a := &points[i]
			b := &points[a.next]
			if b.level > a.level {
				t.Fatalf("field %d: point %d is at %g m, and flows to %g m", field, i, a.level, b.level)
			}
			if a == b {
				if at := s.at(f.direction(float64(a.x), float64(a.y))); a.level != 0 || at.shore > coveMetres {
					t.Fatalf("field %d: point %d is a mouth at %g m, in %+v", field, i, a.level, at)
				}
			}
			// Follow some reaches on the finished surface.
			if a == b || a.half == 0 || random.IntN(12) > 0 {
				continue
			}
			last := float64(a.level)
			for along := 0.0; along <= 1; along += 0.25 {
				dir, found := course(f, a, b, along)
				if !found {
					lost++
					continue
				}
				followed++
				at := s.at(dir)
				if at.height > last+0.02 || at.height < float64(b.level)-0.02 || at.bank > 0 && at.shore > 0 {
					t.Errorf("field %d, %g along reach %d, which falls from %g to %g m: %+v", field, along, i, last, b.level, at)
				}
				last = at.height
			}
		}
	}
	if reaches < 20_000 || lost > followed/20 {
		t.Errorf("%d reaches, with %d places followed and %d not found", reaches, followed, lost)
	}
}
