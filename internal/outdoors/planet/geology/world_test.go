package geology

import (
	"context"
	"errors"
	"math"
	"math/bits"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestEverySeedHasContinents(t *testing.T) {
	dirs := spiral(3000)
	for seed := range uint64(30) {
		w, land := New(seed), 0
		for _, dir := range dirs {
			if w.inland(dir) > 0 {
				land++
			}
		}
		if share := float64(land) / float64(len(dirs)); share < 0.32 || share > 0.42 {
			t.Errorf("seed %d is %.0f%% land", seed, 100*share)
		}
	}
}

func TestTheHomeSeaIsEmpty(t *testing.T) {
	s := wholePlanet()
	const spacing = 8000
	dirs := square(home, -33, -33, 67, spacing)
	texels := mustPaint(t, s, dirs, 67, spacing)
	deep := append(testPalette[deepSea][:], 255)
	for i := range texels.Heights {
		dir := dirs[(i/67+1)*69+i%67+1]
		if chord(&dir, &home) > HomeSeaMetres {
			continue
		}
		if color := texels.Colors[4*i:][:4]; s.Height(dir) != 0 || !slices.Equal(color, deep) || texels.Slopes[4*i+3] != deepSea {
			t.Fatalf("%v: height %g, colour %v, want deep sea %v", dir, s.Height(dir), color, deep)
		}
	}
	for seed := range uint64(30) {
		w := New(seed)
		if near := w.FieldsNear(home, 0.99*HomeSeaMetres/Radius); near != 0 {
			t.Errorf("seed %d needs the fields %b at home", seed, near)
		}
		for turn := 0.0; turn < 2*math.Pi; turn += 0.05 {
			edge := moved(home, HomeSeaMetres*math.Cos(turn), HomeSeaMetres*math.Sin(turn))
			if inland, cloud := w.inland(edge), w.weather.cover(edge); inland > -shelfMetres || cloud > 0.1 {
				t.Fatalf("seed %d, the home sea's edge: %.0f m inland, cloud %.2f", seed, inland, cloud)
			}
		}
	}
}

func TestFieldsNearNamesAllThatASampleReads(t *testing.T) {
	s, random := wholePlanet(), seeded()
	named, empty := 0, 0
	const trials = 30_000
	for range trials {
		middle, metres := randomDirection(random), math.Pow(10, 6*random.Float64())
		sin, cos := math.Sincos(2 * math.Pi * random.Float64())
		dir := moved(middle, metres*cos, metres*sin)
		near := s.World.FieldsNear(middle, metres/Radius)
		if got, want := s.only(near).at(dir), s.at(dir); got != want && want.shore > -shelfMetres+1 {
			t.Fatalf("%.0f m from %v, with the fields %b: %+v, but with all: %+v", metres, middle, near, got, want)
		}
		near = s.World.FieldsNear(middle, 0)
		named += bits.OnesCount64(uint64(near))
		if near == 0 {
			empty++
		}
	}
	if named > 1.6*trials || empty < trials/20 {
		t.Errorf("%d points named %d fields, and %d named none", trials, named, empty)
	}
}

func TestAGridHoldsItsWholePlate(t *testing.T) {
	dirs := spiral(20_000)
	for seed := range uint64(6) {
		p := &New(seed).plates
		var grids [plateCount]grid
		for i := range grids {
			grids[i] = p.gridOf(i)
		}
		var at place
		for _, dir := range dirs {
			p.locate(&dir, &at)
			for _, i := range p.near[at.plate] {
				if p.marginIn(int(i), &at) < -blendMetres {
					continue
				}
				g := &grids[i]
				if x, y := g.project(&dir); x < 3 || y < 3 || x > float64(g.width-4) || y > float64(g.height-4) {
					t.Fatalf("seed %d: plate %d reaches (%.1f, %.1f) of a grid of %d by %d", seed, i, x, y, g.width, g.height)
				}
			}
		}
	}
}

func TestLandingIsDry(t *testing.T) {
	s, random := wholePlanet(), seeded()
	for range 150 {
		near := randomDirection(random)
		spot := s.World.Landing(near)
		if at := s.at(spot); at.shore < 1000 || at.bank < 1000 || at.height <= 0 {
			t.Fatalf("near %v: %+v", near, at)
		}
		if s.World.inland(near) > 4*shelfMetres && chord(&spot, &near) > 350_000 {
			t.Errorf("%v is inland, but its landing is %.0f m away", near, chord(&spot, &near))
		}
	}
	for seed := range uint64(4) {
		w := New(seed + 2)
		spot := w.Landing(mgl64.Vec3{0, 0, -1})
		if at := surfaceNear(w, spot, 0).at(spot); at.shore < 1000 || at.bank < 1000 {
			t.Errorf("seed %d, the far side: %+v", seed+2, at)
		}
	}
}

func TestWorkHeedsItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	s := &Surface{World: New(1)}
	_, erode := s.World.Erode(ctx, 0)
	_, globe := s.World.Globe(ctx, &testPalette)
	_, paint := s.Paint(ctx, square(home, 0, 0, 3, 1), 3, 1, &testPalette)
	for _, err := range []error{erode, globe, paint} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	}
}

func TestBadArgumentsAreRefused(t *testing.T) {
	s := &Surface{World: New(1)}
	if _, err := s.World.Erode(t.Context(), MaxFields); err == nil {
		t.Error("eroded a field past the last")
	}
	if _, err := s.Paint(t.Context(), square(home, 0, 0, 3, 1), 4, 1, &testPalette); err == nil {
		t.Error("painted with too few directions")
	}
}

func TestTheGlobeIsAMapOfTheSurface(t *testing.T) {
	s := wholePlanet()
	pixels, err := s.World.Globe(t.Context(), &testPalette)
	if err != nil || len(pixels) != 4*GlobeWidth*GlobeHeight {
		t.Fatal(len(pixels), err)
	}
	dirs, cloud, wrong := spiral(10_000), 0.0, 0
	for _, dir := range dirs {
		column := int((math.Atan2(dir[0], dir[2])/(2*math.Pi) + 0.5) * GlobeWidth)
		row := int((math.Asin(dir[1])/math.Pi + 0.5) * GlobeHeight)
		pixel := pixels[4*(row*GlobeWidth+column%GlobeWidth):][:4]
		cloud += float64(pixel[3]) / 255 / float64(len(dirs))
		deep := [3]uint8(pixel) == testPalette[deepSea]
		if at := s.at(dir); deep && at.height > 0 || !deep && at.shore <= -shelfMetres+1 && math.Abs(dir[1]) < 0.85 {
			wrong++
		}
	}
	if wrong > 10 {
		t.Errorf("%d of %d places are land on one and deep sea on the other", wrong, len(dirs))
	}
	if cloud < 0.28 || cloud > 0.42 {
		t.Errorf("cloud covers %.0f%%", 100*cloud)
	}
}
