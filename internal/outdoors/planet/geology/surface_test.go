package geology

import (
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestResultsDoNotDependOnOrder(t *testing.T) {
	whole, random := wholePlanet(), seeded()
	for range 3 {
		middle := randomWhere(random, whole, onLand)
		dirs := square(middle, -8, -8, 17, 9000)
		near := whole.World.FieldsNear(middle, 0.12)
		fresh := &Surface{World: New(1)}
		for _, i := range random.Perm(MaxFields) {
			if near>>i&1 == 0 {
				continue
			}
			fresh.Fields[i], _ = fresh.World.Erode(t.Context(), i)
			if !reflect.DeepEqual(fresh.Fields[i], whole.Fields[i]) {
				t.Fatalf("field %d differs the second time", i)
			}
		}
		if !reflect.DeepEqual(mustPaint(t, fresh, dirs, 17, 9000), mustPaint(t, whole, dirs, 17, 9000)) {
			t.Errorf("the texels about %v differ", middle)
		}
	}
	if New(1).Landing(home) == New(2).Landing(home) {
		t.Error("two seeds have the same nearest coast")
	}
}

// steepestAlong walks a line, and then homes in on its steepest step. A jump
// would stay as high however short the step became.
func steepestAlong(s *Surface, from, to mgl64.Vec3) float64 {
	const steps = 24
	for {
		metres, rise := chord(&from, &to)/steps, -1.0
		start, along := from, to.Sub(from).Mul(1.0/steps)
		last, lastHeight := from, s.Height(from)
		for i := 1; i <= steps; i++ {
			dir := start.Add(along.Mul(float64(i))).Normalize()
			height := s.Height(dir)
			if math.Abs(height-lastHeight) > rise {
				rise, from, to = math.Abs(height-lastHeight), last, dir
			}
			last, lastHeight = dir, height
		}
		if metres < 0.01 {
			return rise / metres
		}
	}
}

func TestHeightIsContinuous(t *testing.T) {
	s, random := wholePlanet(), seeded()
	places := map[string]func(mgl64.Vec3, *sample) bool{
		"land":   func(mgl64.Vec3, *sample) bool { return true },
		"coast":  func(_ mgl64.Vec3, at *sample) bool { return at.shore < 3000 },
		"valley": func(_ mgl64.Vec3, at *sample) bool { return at.bank < noBank },
		"border": func(dir mgl64.Vec3, _ *sample) bool {
			var at place
			s.World.plates.locate(&dir, &at)
			return at.margin < 2*blendMetres
		},
	}
	for _, name := range []string{"land", "coast", "valley", "border"} {
		for walked := 0; walked < 600; {
			from := randomDirection(random)
			if at := s.at(from); at.height == 0 || !places[name](from, &at) {
				continue
			}
			walked++
			slope := steepestAlong(s, from, moved(from, 1500*random.NormFloat64(), 1500*random.NormFloat64()))
			if !(slope < 15) {
				t.Fatalf("%s: a slope of %.1f near %v", name, slope, from)
			}
		}
	}
}

func TestMostLandIsWalkableAndSomeIsHigh(t *testing.T) {
	s, random := wholePlanet(), seeded()
	const trials = 20_000
	steep, highest := 0, 0.0
	for range trials {
		dir := randomWhere(random, s, onLand)
		height := s.Height(dir)
		highest = max(highest, height)
		if math.Hypot(s.Height(moved(dir, 1.5, 0))-height, s.Height(moved(dir, 0, 1.5))-height) > 1.5 {
			steep++
		}
	}
	if steep > trials/20 || highest < 3200 || highest > MaxHeight {
		t.Errorf("%d of %d places are steeper than 45°, and the highest is %.0f m", steep, trials, highest)
	}
}

func TestUnseenBoundsWhatTexelsMiss(t *testing.T) {
	s, random := wholePlanet(), seeded()
	for spacing := 0.4; spacing < 30_000; spacing *= 2 {
		worst := 0.0
		for trial := range 120 {
			corner := randomWhere(random, s, func(at *sample) bool { return at.height > 0 && at.rugged >= 0.25*float64(trial%4) })
			const side = 5
			heights := mustPaint(t, s, square(corner, 0, 0, side, spacing), side, spacing).Heights
			for range 40 {
				x, y := (side-1)*random.Float64(), (side-1)*random.Float64()
				i := int(y)*side + int(x)
				about := []float32{heights[i], heights[i+1], heights[i+side], heights[i+side+1]}
				height := s.Height(moved(corner, x*spacing, y*spacing))
				worst = max(worst, height-float64(slices.Max(about)), float64(slices.Min(about))-height)
			}
		}
		if bound := Unseen(spacing); worst > bound || spacing > 20 && worst < bound/10 {
			t.Errorf("texels %g m apart miss %.2f m, and Unseen says %.2f", spacing, worst, bound)
		}
	}
}
