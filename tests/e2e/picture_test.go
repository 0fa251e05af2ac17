package e2e

import (
	"image"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"acdream/internal/demo/places"
)

// valley is at the foot of the demo's highest range, facing it.
const valley = "0xA5C60001 [96 96 0] 0.707107 0 0 -0.707107"

// doorway is in Holtburg's street, facing a house whose floor lies exactly on the ground.
const doorway = "0xA9B4001A [84.5 25.5 95.7] 0.707107 0 0 0.707107"

func differing(a, b *image.RGBA) (pixels int) {
	for i := 0; i < len(a.Pix); i += 4 {
		if [4]byte(a.Pix[i:]) != [4]byte(b.Pix[i:]) {
			pixels++
		}
	}
	return pixels
}

func colors(picture *image.RGBA) int {
	seen := map[color.RGBA]bool{}
	for i := 0; i < len(picture.Pix); i += 4 {
		seen[color.RGBA{R: picture.Pix[i], G: picture.Pix[i+1], B: picture.Pix[i+2]}] = true
	}
	return len(seen)
}

func TestAnOptimisationChangesNoPixel(t *testing.T) {
	t.Parallel()
	tour := map[string]string{}
	for _, w := range places.Tour() {
		tour[w.Name] = w.String()
	}
	for _, c := range []struct{ name, at, switches string }{
		{"the fort", places.FortFacingTown().String(), "cull batching"},
		{"a valley", valley, "occlusion"},
		{"a doorway", doorway, "cull,batching"},
		{"out of a house", tour["hall"], "cull,batching"},
		{"a cellar", tour["cellar"], "cull"},
		{"the dungeon", places.DungeonArrival(places.DungeonBlock).String(), "cull"},
		{"among more lights than count", places.Catacomb(11).String(), "cull,batching"},
	} {
		t.Run(c.name, func(t *testing.T) {
			takeTurn(t)
			m := newMachine(t).withDisplay()
			want := m.screenshot("--at", c.at)
			if n := colors(want); n < 1000 {
				t.Errorf("it has only %d colours", n)
			}
			for off := range strings.FieldsSeq(c.switches) {
				if n := differing(want, m.screenshot("--at", c.at, "--disable", off)); n > 0 {
					t.Errorf("%d pixels differ with --disable %s", n, off)
				}
			}
		})
	}
}

func TestNoGrassShowsThroughAFloor(t *testing.T) {
	takeTurn(t)
	picture, green := newMachine(t).withDisplay().screenshot("--at", doorway), 0
	for y := 165; y < 180; y++ {
		for x := 170; x < 230; x++ {
			if c := picture.RGBAAt(x, y); c.G > c.R {
				green++
			}
		}
	}
	if green > 0 {
		t.Errorf("%d pixels of the floor are green", green)
	}
}

// The two drivers share a compiler but no rasteriser or sampler.
func TestASecondDriverDrawsAlike(t *testing.T) {
	takeTurn(t)
	m := newMachine(t).withDisplay()
	// At dusk over Holtburg there are shadows, lamps, impostors and water in one frame.
	view := []string{"--size", "96x54", "--quality", "low", "--time", "0.755", "--at", "0xA9B40001 [96 60 135] 0.9 -0.16 -0.07 0.4"}
	want := m.screenshot(view...)
	m.env = append(m.env, "GALLIUM_DRIVER=softpipe")
	got, sum := m.screenshot(view...), 0
	for i, value := range want.Pix {
		sum += max(int(value)-int(got.Pix[i]), int(got.Pix[i])-int(value))
	}
	if mean := float64(sum) / float64(len(want.Pix)); mean > 1.5 || differing(want, got) == 0 || colors(got) < 1000 {
		t.Errorf("softpipe's picture has %d colours, and differs by %.1f on average", colors(got), mean)
	}
}

// With the ambient alone this view has a mean grey of 29.
func TestTheViewersLightShowsARoomThatHasNoOther(t *testing.T) {
	takeTurn(t)
	picture := newMachine(t).withDisplay().screenshot("--at", places.Catacomb(6).String())
	var sum int
	for i := 0; i < len(picture.Pix); i += 4 {
		sum += int(picture.Pix[i]) + int(picture.Pix[i+1]) + int(picture.Pix[i+2])
	}
	if mean := sum / (len(picture.Pix) / 4 * 3); mean < 37 || mean > 50 {
		t.Errorf("the mean grey is %d", mean)
	}
}

type benchResult struct {
	Frames, Draws, Instances, Triangles, Restarts int
	VoidFrames                                    int `json:"void_frames"`
	FadeFrames                                    int `json:"fade_frames"`
	Loaded                                        int `json:"landblocks_loaded"`
	Resident                                      int `json:"resident_landblocks"`
	Incomplete                                    int `json:"incomplete_landblocks"`
	Faces                                         int `json:"faces_visited"`
	BeyondHorizon                                 int `json:"patches_beyond_horizon"`
	TerrainTriangles                              int `json:"terrain_triangles"`
	Beside                                        map[string]benchResult
}

func (m *machine) bench(scenario string, args ...string) benchResult {
	m.t.Helper()
	return decode[benchResult](m.t, m.run(append([]string{"bench", scenario, "--demo", "--json", "--size", "320x180", "--degrade-bias", "1"}, args...)...))
}

func TestAFlightHasNoVoidAndNoFade(t *testing.T) {
	takeTurn(t)
	got := newMachine(t).withDisplay().bench("flight", "--duration", "4s")
	if got.Frames == 0 || got.Loaded <= 25 || got.Resident > 49 || got.VoidFrames+got.FadeFrames+got.Incomplete+got.Restarts != 0 {
		t.Errorf("the flight gave %+v", got)
	}
}

// How many frames are void, and how many faces get one, depends on the machine's speed, so that is left to the benchmark.
func TestATourOfThePlanetLoadsOnlyWhatCanBeSeen(t *testing.T) {
	takeTurn(t)
	got := newMachine(t).withDisplay().bench("planet", "--duration", "4s", "--look", "classic", "--radius", "0", "--size", "160x90")
	if got.Faces < 2 || got.TerrainTriangles == 0 || got.TerrainTriangles > 200_000 || got.FadeFrames+got.BeyondHorizon+got.Restarts != 0 {
		t.Errorf("the tour gave %+v", got)
	}
}

func TestDegradeTamesTheFort(t *testing.T) {
	takeTurn(t)
	m := newMachine(t).withDisplay()
	town := func(look string) benchResult {
		return m.bench("town", "--duration", "1ms", "--radius", "4", "--quality", "medium", "--degrade-distance", "50", "--time", "0.35", "--look", look)
	}
	got := town("classic")
	if off := got.Beside["degrade_off"]; off.Instances < 24_000 || got.Triangles > min(150_000, off.Triangles/6) || got.Draws > 200 {
		t.Errorf("the fort gave %+v", got)
	}
	if enhanced := town("enhanced"); enhanced.Instances < 5*got.Instances || enhanced.Draws > 400 {
		t.Errorf("with the enhanced look it gave %+v", enhanced)
	}
}

func TestTheWindowSurvivesAnySizeAndCtrlC(t *testing.T) {
	takeTurn(t)
	m := newMachine(t).withDisplay()
	early := m.start("", "--demo", "--size", "320x180", "--radius", "8")
	m.window()
	early.interrupt() // in mid-load

	game := m.start("", "--demo", "--size", "320x180")
	window := m.window()
	// Each size is drawn at least once, as each screenshot proves.
	for taken, size := range [][2]string{{"1", "1"}, {"700", "40"}, {"320", "180"}} {
		m.xdotool("windowsize", "--sync", window, size[0], size[1], "mousemove", "0", "0", "key", "KP_Multiply")
		until(t, "a screenshot is saved", func() bool {
			saved, _ := filepath.Glob(filepath.Join(m.home, "Pictures", "acdream", "*.png"))
			return len(saved) > taken
		})
	}
	game.interrupt()
}
