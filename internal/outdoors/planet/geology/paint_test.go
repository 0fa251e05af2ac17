package geology

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func TestPatchesAgreeAlongTheirEdges(t *testing.T) {
	s, random := wholePlanet(), seeded()
	const side = 9
	for spacing := 0.4; spacing < 30_000; spacing *= 3 {
		corner := randomWhere(random, s, onLand)
		west := mustPaint(t, s, square(corner, 0, 0, side, spacing), side, spacing)
		// Its neighbour's rows run the other way, as across an edge of the cube.
		dirs := square(corner, side-1, 0, side, spacing)
		for y := range side + 2 {
			for x := range y {
				a, b := y*(side+2)+x, x*(side+2)+y
				dirs[a], dirs[b] = dirs[b], dirs[a]
			}
		}
		east := mustPaint(t, s, dirs, side, spacing)
		for i := range side {
			w, e := i*side+side-1, i
			if west.Heights[w] != east.Heights[e] ||
				!slices.Equal(west.Colors[4*w:][:4], east.Colors[4*e:][:4]) ||
				!slices.Equal(west.Slopes[4*w:][:4], east.Slopes[4*e:][:4]) {
				t.Errorf("%g m apart: texel %d of the shared edge differs", spacing, i)
			}
		}
	}
}

func TestNormalsAndWaterFollowTheHeights(t *testing.T) {
	s, random := wholePlanet(), seeded()
	for range 300 {
		dir := randomWhere(random, s, func(at *sample) bool { return at.shore > -5000 })
		if s.World.packIce(&dir, 0) > -1000 {
			continue
		}
		texel := mustPaint(t, s, square(dir, 0, 0, 1, 0.4), 1, 0.4)
		at := s.at(dir)
		if wet := at.shore < 0 || at.bank < 0; wet != (texel.Colors[3] >= 128) {
			t.Errorf("water is %d at %+v", texel.Colors[3], at)
		}
		east, north := tangents(dir)
		want := dir.Mul(0.8).
			Sub(east.Mul(s.Height(moved(dir, 0.4, 0)) - s.Height(moved(dir, -0.4, 0)))).
			Sub(north.Mul(s.Height(moved(dir, 0, 0.4)) - s.Height(moved(dir, 0, -0.4)))).Normalize()
		got := mgl64.Vec3{float64(texel.Slopes[0])/127.5 - 1, float64(texel.Slopes[1])/127.5 - 1, float64(texel.Slopes[2])/127.5 - 1}
		if got.Sub(want).Len() > 0.015 {
			t.Errorf("the normal at %v is %v, want %v", dir, got, want)
		}
	}
}

func TestClimatesFollowLatitudeAndHeight(t *testing.T) {
	s, random := wholePlanet(), seeded()
	share := func(where func(latitude, height float64) bool, types ...uint8) float64 {
		const trials = 200
		found := 0
		for tried := 0; tried < trials; {
			dir := randomDirection(random)
			latitude := mgl64.RadToDeg(math.Asin(math.Abs(dir[1])))
			if height := s.Height(dir); where(latitude, height) {
				tried++
				if slices.Contains(types, mustPaint(t, s, square(dir, 0, 0, 1, 100), 1, 100).Slopes[3]) {
					found++
				}
			}
		}
		return float64(found) / trials
	}
	lowland := func(from, to float64) func(latitude, height float64) bool {
		return func(latitude, height float64) bool {
			return latitude > from && latitude < to && height > 0 && height < 800
		}
	}
	sands := []uint8{yellowSand, rockySand, patchyDirt}
	for _, c := range []struct {
		name             string
		got, least, most float64
	}{
		{"ice at the poles", share(func(latitude, _ float64) bool { return latitude > 78 }, snow, ice), 0.9, 1},
		{"green at the equator", share(lowland(0, 10), grassland, lushGrass, marsh), 0.7, 1},
		{"desert at the equator", share(lowland(0, 10), sands...), 0, 0.1},
		{"desert in the tropics", share(lowland(17, 33), sands...), 0.3, 0.9},
		{"snow on temperate plains", share(lowland(35, 50), snow, ice), 0, 0.01},
		{"snow on temperate peaks", share(func(latitude, height float64) bool {
			return latitude > 35 && latitude < 50 && height > 2800
		}, snow, ice), 0.5, 1},
	} {
		if c.got < c.least || c.got > c.most {
			t.Errorf("%s: %.2f, want %.2f to %.2f", c.name, c.got, c.least, c.most)
		}
	}
}
