package bench

import (
	"fmt"
	"image"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"acdream/telemetry"
)

// Figures describe one stretch of frames. Counts are medians unless they say otherwise.
type Figures struct {
	Frames     int                         `json:"frames"`
	FrameMS    telemetry.Spread            `json:"frame_ms"`
	PrepareMS  telemetry.Spread            `json:"prepare_ms"`
	UploadMS   telemetry.Spread            `json:"upload_ms"`
	GPUMS      telemetry.Spread            `json:"gpu_ms"` // 0 where the driver's timer is not trusted
	ScheduleMS telemetry.Spread            `json:"schedule_ms"`
	PhaseMS    map[string]telemetry.Spread `json:"phase_ms"`

	Draws            int     `json:"draws"`
	Instances        int     `json:"instances"`
	Impostors        int     `json:"impostors"` // of the instances; the most
	Triangles        int     `json:"triangles"`
	TerrainTriangles int     `json:"terrain_triangles"` // the most
	AllocsPerFrame   float64 `json:"allocs_per_frame"`  // the mean, over the whole process

	VoidFrames int `json:"void_frames"`
	FadeFrames int `json:"fade_frames"`
	LateFrames int `json:"late_frames"` // in which a landblock in view was not in yet
}

// Memory is what is in use at one moment.
type Memory struct {
	HeapMB float64 `json:"heap_mb"` // after a collection
	GPUMB  float64 `json:"gpu_mb"`  // of the GPU's budgets
	// GPUReservedMB is all that is allocated on the GPU, filled or not, render targets included.
	GPUReservedMB float64 `json:"gpu_reserved_mb"`
}

// Result is what a scenario found.
type Result struct {
	Scenario string `json:"scenario"`
	Renderer string `json:"gl_renderer"`
	Figures
	Memory

	LandblocksLoaded     int     `json:"landblocks_loaded"`
	ResidentLandblocks   int     `json:"resident_landblocks"`
	IncompleteLandblocks int     `json:"incomplete_landblocks"` // loaded with an object left out
	FirstFrameMS         float64 `json:"first_frame_ms"`        // from launch, with every landblock in view
	SettledMS            float64 `json:"settled_ms"`            // from launch, with nothing left to load
	Restarts             int     `json:"restarts"`

	// Beside holds other stretches, to compare with.
	Beside map[string]Figures `json:"beside,omitempty"`
	// AfterTenth is for teleport.
	AfterTenth *Memory `json:"after_tenth_jump,omitempty"`
	// DungeonMS is for teleport: from asking for the 4,000-cell dungeon to the end of its first frame.
	DungeonMS float64 `json:"dungeon_ms,omitempty"`
	// Crossings is for flight: each crossing's worst frame within a second, over
	// the median of the same stretch with everything resident.
	Crossings *telemetry.Spread `json:"crossing_ratio,omitempty"`
	// Tour is for planet.
	*Tour

	Picture image.Image `json:"-"`
}

// Print writes r as a table.
func (r *Result) Print(w io.Writer) error {
	names, columns := []string{r.Scenario}, []Figures{r.Figures}
	for _, name := range slices.Sorted(maps.Keys(r.Beside)) {
		names, columns = append(names, strings.ReplaceAll(name, "_", " ")), append(columns, r.Beside[name])
	}
	table := tabwriter.NewWriter(w, 0, 0, 3, ' ', 0)
	fmt.Fprintf(table, "\t%s\n", strings.Join(names, "\t"))
	for row, head := range columns[0].rows() {
		fmt.Fprint(table, head[0])
		for _, column := range columns {
			fmt.Fprint(table, "\t", column.rows()[row][1])
		}
		fmt.Fprintln(table)
	}
	fmt.Fprintf(table, "\nlandblocks: %d loaded, at most %d resident, %d incomplete\n", r.LandblocksLoaded, r.ResidentLandblocks, r.IncompleteLandblocks)
	fmt.Fprintf(table, "from launch: first complete frame %.0f ms, settled %.0f ms\n", r.FirstFrameMS, r.SettledMS)
	fmt.Fprintf(table, "memory: heap %.1f MB, GPU %.1f MB of %.1f reserved\n", r.HeapMB, r.GPUMB, r.GPUReservedMB)
	if m := r.AfterTenth; m != nil {
		fmt.Fprintf(table, "after the tenth jump: heap %.1f MB, GPU %.1f MB\n", m.HeapMB, m.GPUMB)
	}
	if r.DungeonMS > 0 {
		fmt.Fprintf(table, "first jump into the dungeon: %.0f ms\n", r.DungeonMS)
	}
	if r.Crossings != nil {
		fmt.Fprintf(table, "worst frame of a crossing, in resident frames (p50 / p99 / max): %s\n", spread(*r.Crossings))
	}
	if t := r.Tour; t != nil {
		fmt.Fprintf(table, "planet: %d faces visited, %d patches beyond the horizon, full detail %.0f ms after stopping\n", t.FacesVisited, t.PatchesBeyondHorizon, t.FullDetailMS)
		fmt.Fprintf(table, "over ten changes of seed: heap %.1f to %.1f MB, GPU %.1f to %.1f MB\n", t.BeforeSeeds.HeapMB, t.AfterSeeds.HeapMB, t.BeforeSeeds.GPUMB, t.AfterSeeds.GPUMB)
	}
	fmt.Fprintf(table, "restarts: %d\nrenderer: %s\n", r.Restarts, r.Renderer)
	return table.Flush()
}

func (f *Figures) rows() [][2]string {
	return [][2]string{
		{"frames", strconv.Itoa(f.Frames)},
		{"frame ms (p50 / p99 / max)", spread(f.FrameMS)},
		{"prepare ms", spread(f.PrepareMS)},
		{"upload ms", spread(f.UploadMS)},
		{"schedule ms", spread(f.ScheduleMS)},
		{"draws", strconv.Itoa(f.Draws)},
		{"instances", strconv.Itoa(f.Instances)},
		{"of them impostors (most)", strconv.Itoa(f.Impostors)},
		{"triangles", strconv.Itoa(f.Triangles)},
		{"terrain triangles (most)", strconv.Itoa(f.TerrainTriangles)},
		{"allocations a frame", fmt.Sprintf("%.1f", f.AllocsPerFrame)},
		{"void / fade / late frames", fmt.Sprintf("%d / %d / %d", f.VoidFrames, f.FadeFrames, f.LateFrames)},
	}
}

func spread(s telemetry.Spread) string { return fmt.Sprintf("%.2f / %.2f / %.2f", s.P50, s.P99, s.Max) }
