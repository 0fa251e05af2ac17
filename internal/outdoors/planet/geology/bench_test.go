package geology

import (
	"fmt"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

func BenchmarkNew(b *testing.B) {
	for b.Loop() {
		New(1)
	}
}

func BenchmarkFieldsNear(b *testing.B) {
	w := New(1)
	for i := 0; b.Loop(); i++ {
		w.FieldsNear(surveyDirs[i%surveyPoints], 0.001)
	}
}

func BenchmarkAllFields(b *testing.B) {
	var s *Surface
	for b.Loop() {
		s = surfaceNear(New(1), home, 4)
	}
	var bytes int64
	for _, f := range s.Fields {
		if f != nil {
			bytes += f.Bytes()
		}
	}
	b.ReportMetric(float64(bytes)/1e6, "MB")
}

func BenchmarkLargestField(b *testing.B) {
	s, largest, bytes := wholePlanet(), 0, int64(0)
	for i, f := range s.Fields {
		if f != nil && f.Bytes() > bytes {
			largest, bytes = i, f.Bytes()
		}
	}
	for b.Loop() {
		if _, err := s.World.Erode(b.Context(), largest); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkGlobe(b *testing.B) {
	for b.Loop() {
		if _, err := New(1).Globe(b.Context(), &testPalette); err != nil {
			b.Fatal(err)
		}
	}
}

// patches returns squares of land, each with a surface that has only its own fields.
func patches(spacing float64, wanted func(*sample) bool) (surfaces [16]*Surface, dirs [16][]mgl64.Vec3) {
	s, random := wholePlanet(), seeded()
	for i := range dirs {
		middle := randomWhere(random, s, wanted)
		surfaces[i] = s.only(s.World.FieldsNear(middle, 48*spacing/Radius))
		dirs[i] = square(middle, -32, -32, 65, spacing)
	}
	return surfaces, dirs
}

func BenchmarkHeight(b *testing.B) {
	surfaces, dirs := patches(50, onLand)
	for i := 0; b.Loop(); i++ {
		patch := i / 4096 % len(dirs)
		surfaces[patch].Height(dirs[patch][i%4096])
	}
}

func BenchmarkPaint(b *testing.B) {
	run := func(name string, spacing float64, wanted func(*sample) bool) {
		b.Run(fmt.Sprintf("%s/%gm", name, spacing), func(b *testing.B) {
			surfaces, dirs := patches(spacing, wanted)
			for i := 0; b.Loop(); i++ {
				mustPaint(b, surfaces[i%len(dirs)], dirs[i%len(dirs)], 65, spacing)
			}
		})
	}
	for _, spacing := range []float64{0.4, 25, 1600, 25_000} {
		run("land", spacing, onLand)
	}
	run("sea", 25, func(s *sample) bool { return s.shore <= -shelfMetres })
}
