// Package budget names the limits that streaming and drawing keep to, and
// reads them from text.
package budget

import (
	"fmt"
	"math"
	"runtime"
	"strconv"
	"strings"
	"time"
)

const mb = 1 << 20

// Set is one value for every budget.
type Set struct {
	Loads    int64 // jobs being worked on at once
	Uploads  int64 // bundles sent to the renderer and not yet shown: its credits
	Prefetch int64 // landblocks loaded ahead of the window
	Patches  int64 // patches of far terrain in use

	Emitters  int64 // of particles, running near the camera
	Particles int64 // that those can have at once
	Voices    int64 // sounds playing at once

	CacheBytes   int64 // bundles that have left the window
	AssetBytes   int64 // meshes and textures that loaders share
	TexelBytes   int64 // landblocks' textures that loaders share; with 0, no bundle gives up its texels
	TextureBytes int64 // the GPU's atlas of object textures
	MeshBytes    int64 // the GPU's object meshes
	TerrainBytes int64 // the GPU's terrain meshes
	UploadBytes  int64 // sent to the GPU in one frame

	UploadTime   time.Duration // spent on uploads in one frame
	ScheduleTime time.Duration // spent choosing what to load, for each 60th of a second
}

// Default returns the budgets for this machine.
func Default() Set {
	return Set{
		// With every core loading, the main thread wakes milliseconds late.
		Loads:   int64(max(1, runtime.GOMAXPROCS(0)-1)),
		Uploads: 256, Prefetch: 128, Patches: 2048,
		Emitters: 512, Particles: 8192, Voices: 32,
		CacheBytes: 256 * mb, AssetBytes: 256 * mb,
		TextureBytes: 192 * mb, MeshBytes: 48 * mb, TerrainBytes: 64 * mb, UploadBytes: 4 * mb,
		UploadTime: time.Millisecond, ScheduleTime: 500 * time.Microsecond,
	}
}

// Lean is Default for a program that never looks at a landblock's texels itself.
func Lean() Set {
	s := Default()
	s.TexelBytes = 16 * mb
	s.CacheBytes = 64 * mb // without their texels, landblocks are that much smaller
	return s
}

// unit is how a budget's value is written.
type unit struct {
	example  string
	suffixes map[string]float64
	format   func(int64) string
}

var (
	count = unit{"8", map[string]float64{"": 1}, func(n int64) string { return strconv.FormatInt(n, 10) }}
	size  = unit{"64MB", map[string]float64{
		"b": 1, "k": 1 << 10, "kb": 1 << 10, "kib": 1 << 10, "m": mb, "mb": mb, "mib": mb, "g": 1 << 30, "gb": 1 << 30, "gib": 1 << 30,
	}, func(n int64) string { return strconv.FormatFloat(float64(n)/mb, 'g', -1, 64) + "MB" }}
	span = unit{"1.5ms", map[string]float64{"us": 1e3, "µs": 1e3, "ms": 1e6, "s": 1e9},
		func(n int64) string { return time.Duration(n).String() }}
)

type field struct {
	name        string
	value       *int64
	unit        *unit
	least, most int64
}

func (s *Set) fields() []field {
	return []field{
		{"loads", &s.Loads, &count, 1, 64},
		{"uploads", &s.Uploads, &count, 1, 4096},
		{"prefetch", &s.Prefetch, &count, 0, 128},
		{"patches", &s.Patches, &count, 21, 16384},
		{"emitters", &s.Emitters, &count, 0, 16384},
		{"particles", &s.Particles, &count, 0, 262144},
		{"voices", &s.Voices, &count, 0, 256},
		{"cache", &s.CacheBytes, &size, 0, 16384 * mb},
		{"assets", &s.AssetBytes, &size, 0, 16384 * mb},
		{"texels", &s.TexelBytes, &size, 0, 16384 * mb},
		{"gpu-textures", &s.TextureBytes, &size, 24 * mb, 2000 * mb},
		{"gpu-meshes", &s.MeshBytes, &size, mb, 1024 * mb},
		{"gpu-terrain", &s.TerrainBytes, &size, 4 * mb, 1024 * mb},
		{"upload-bytes", &s.UploadBytes, &size, mb / 16, 1024 * mb},
		{"upload-time", (*int64)(&s.UploadTime), &span, int64(100 * time.Microsecond), int64(time.Second)},
		{"schedule-time", (*int64)(&s.ScheduleTime), &span, int64(10 * time.Microsecond), int64(time.Second)},
	}
}

// Apply changes one budget, given as NAME=VALUE, such as "cache=64MB".
func (s *Set) Apply(text string) error {
	name, value, _ := strings.Cut(strings.ToLower(text), "=")
	name = strings.ReplaceAll(strings.TrimSpace(name), "_", "-")
	var names []string
	for _, f := range s.fields() {
		if f.name == name {
			return f.parse(strings.TrimSpace(value))
		}
		names = append(names, f.name)
	}
	return fmt.Errorf("there is no budget %q; the budgets are %s", name, strings.Join(names, ", "))
}

func (f field) parse(text string) error {
	digits := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyzµ ")
	number, err := strconv.ParseFloat(digits, 64)
	scale, known := f.unit.suffixes[strings.TrimSpace(text[len(digits):])]
	if err != nil || !known && number != 0 || f.unit == &count && number != math.Trunc(number) {
		return fmt.Errorf("budget %s: cannot read %q; write it like %s=%s", f.name, text, f.name, f.unit.example)
	}
	if number *= scale; number < float64(f.least) || number > float64(f.most) {
		return fmt.Errorf("budget %s: %q is outside %s to %s", f.name, text, f.unit.format(f.least), f.unit.format(f.most))
	}
	*f.value = int64(number)
	return nil
}
