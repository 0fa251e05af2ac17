package budget_test

import (
	"strings"
	"testing"
	"time"

	"acdream/internal/stream/budget"
)

func TestApplyReadsWhatPeopleType(t *testing.T) {
	const mb = 1 << 20
	for text, change := range map[string]func(*budget.Set){
		"loads=3":             func(s *budget.Set) { s.Loads = 3 },
		"uploads=1":           func(s *budget.Set) { s.Uploads = 1 },
		"prefetch=0":          func(s *budget.Set) { s.Prefetch = 0 },
		"patches=500":         func(s *budget.Set) { s.Patches = 500 },
		"cache=64MB":          func(s *budget.Set) { s.CacheBytes = 64 * mb },
		"Cache  =  64 mib":    func(s *budget.Set) { s.CacheBytes = 64 * mb },
		"cache=0":             func(s *budget.Set) { s.CacheBytes = 0 },
		"assets=1.5G":         func(s *budget.Set) { s.AssetBytes = 1536 * mb },
		"GPU_TEXTURES=100m":   func(s *budget.Set) { s.TextureBytes = 100 * mb },
		"gpu-meshes=2048kb":   func(s *budget.Set) { s.MeshBytes = 2 * mb },
		"gpu-terrain=8MB":     func(s *budget.Set) { s.TerrainBytes = 8 * mb },
		"upload-bytes=65536B": func(s *budget.Set) { s.UploadBytes = 65536 },
		"upload-time=1.5ms":   func(s *budget.Set) { s.UploadTime = 1500 * time.Microsecond },
		"schedule-time=250µs": func(s *budget.Set) { s.ScheduleTime = 250 * time.Microsecond },
	} {
		got, want := budget.Default(), budget.Default()
		change(&want)
		if err := got.Apply(" " + text + " "); err != nil || got != want {
			t.Errorf("%q: got %+v, %v; want %+v", text, got, err, want)
		}
	}
}

func TestApplyRefusesWithTheCauseAndChangesNothing(t *testing.T) {
	for text, cause := range map[string]string{
		"":               "the budgets are loads, uploads",
		"cash=1MB":       `no budget "cash"`,
		"cache":          "like cache=64MB",
		"cache=64":       "like cache=64MB", // bytes or megabytes?
		"cache=1,5GB":    "like cache=64MB",
		"cache=64ms":     "like cache=64MB",
		"cache=NaN":      "like cache=64MB",
		"cache=+Inf":     "like cache=64MB",
		"cache=-1MB":     "outside 0MB to 16384MB",
		"cache=1e300GB":  "outside 0MB to 16384MB",
		"loads=0":        "outside 1 to 64",
		"loads=1.5":      "like loads=8",
		"patches=20":     "outside 21 to",
		"upload-time=2":  "like upload-time=1.5ms",
		"upload-time=2s": "outside 100µs to 1s",
		"\x1b[2J=1":      `"\x1b[2j"`,
	} {
		got := budget.Default()
		if err := got.Apply(text); err == nil || !strings.Contains(err.Error(), cause) || got != budget.Default() {
			t.Errorf("%q: got %+v, %v; want an error with %q", text, got, err, cause)
		}
	}
}

func FuzzApply(f *testing.F) {
	f.Add("cache=64MB")
	f.Add("upload-time=1e3us")
	f.Fuzz(func(t *testing.T, text string) {
		s := budget.Default()
		if err := s.Apply(text); err != nil && s != budget.Default() || s.Loads < 1 || s.CacheBytes < 0 || s.ScheduleTime <= 0 {
			t.Errorf("%q gave %+v, %v", text, s, err)
		}
	})
}
