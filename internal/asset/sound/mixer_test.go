package sound

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
)

const (
	home land.Block = 0xA9B4
	// level is what a flat wave comes out as at full volume.
	level = 0.5 * headroom
)

func at(x, y, heading float32) land.Position {
	return land.Position{Cell: home.Cell(1), Origin: mgl32.Vec3{x, y, 0}, Rotation: land.HeadingQuat(heading)}
}

// flat returns a wave that stays at half of full scale.
func flat(seconds float64) *Wave {
	return &Wave{1000, slices.Repeat([]int16{0x4000}, int(1000*seconds))}
}

func listening(voices int, around Surroundings) *Mixer {
	m := NewMixer(voices)
	m.Listen(at(0, 0, 0), around)
	return m
}

// tape records each ear, mixing a little at a time.
func tape(m *Mixer, seconds float64) (left, right []float32) {
	chunk := make([]float32, Channels*Rate/100)
	for range int(math.Round(100 * seconds)) {
		m.Mix(chunk)
		for frame := range slices.Chunk(chunk, Channels) {
			left, right = append(left, frame[0]), append(right, frame[1])
		}
	}
	return left, right
}

func about(got, want float32) bool { return math.Abs(float64(got-want)) < 1e-3 }

// onsets returns the frames at which silence ends.
func onsets(samples []float32) (frames []int) {
	for i, sample := range samples {
		if sample != 0 && (i == 0 || samples[i-1] == 0) {
			frames = append(frames, i)
		}
	}
	return frames
}

func TestASoundIsPlacedByDistanceAndSide(t *testing.T) {
	next, _ := at(-5, 0, 0).Normalize()
	for name, c := range map[string]struct {
		from        land.Position
		heading     float32
		left, right float32
	}{
		"here":                  {at(0, 0, 0), 0, 1, 1},
		"5 m ahead":             {at(0, 5, 0), 0, 1, 1},
		"10 m ahead":            {at(0, 10, 0), 0, 0.25, 0.25},
		"east, facing north":    {at(5, 0, 0), 0, 0.3, 1},
		"east, facing south":    {at(5, 0, 0), 180, 1, 0.3},
		"in the next landblock": {next, 0, 1, 0.3},
		"out of earshot":        {at(0, 100, 0), 0, 0, 0},
		"nowhere":               {at(float32(math.NaN()), 0, 0), 0, 0, 0},
	} {
		m := NewMixer(1)
		m.Listen(at(0, 0, c.heading), Surroundings{})
		m.Play(Cue{flat(1), 1, c.from})
		if left, right := tape(m, 0.01); !about(left[9], c.left*level) || !about(right[9], c.right*level) {
			t.Errorf("%s: gains %v and %v, want %v and %v", name, left[9]/level, right[9]/level, c.left, c.right)
		}
	}
}

func TestAnyRateKeepsItsPitchAndLength(t *testing.T) {
	for _, rate := range []int{8000, 11025, 11127, 44100, 96000} {
		w := &Wave{rate, make([]int16, rate/2)}
		for i := range w.Samples {
			w.Samples[i] = int16(0x4000 * math.Sin(2*math.Pi*200*float64(i)/float64(rate)))
		}
		m := listening(1, Surroundings{})
		m.Play(Cue{w, 1, at(0, 0, 0)})
		left, _ := tape(m, 0.6)
		for i, got := range left {
			var want float64
			if i < Rate/2 {
				want = level * math.Sin(2*math.Pi*200*float64(i)/Rate)
			}
			if ending := i > Rate/2-10 && i < Rate/2; !ending && math.Abs(float64(got)-want) > 0.002 {
				t.Fatalf("%d Hz: frame %d is %v, want %v", rate, i, got, want)
			}
		}
		if !m.Idle() {
			t.Errorf("%d Hz: still playing", rate)
		}
	}
}

func TestVolumeSlidesWithoutAClick(t *testing.T) {
	m := listening(1, Surroundings{})
	m.Play(Cue{flat(1), 1, at(0, 0, 0)})
	m.Volume = 0.5
	left, _ := tape(m, 0.02)
	if !about(left[0], level) || !about(left[len(left)-1], level/4) {
		t.Errorf("from %v to %v", left[0], left[len(left)-1])
	}
	for i := range left[1:] {
		if !about(left[i], left[i+1]) {
			t.Fatalf("a step from %v to %v", left[i], left[i+1])
		}
	}
	m.Volume = 0
	if tape(m, 0.01); !m.Idle() {
		t.Error("still mixing at volume 0")
	}
}

func TestTheQuietestGivesWayAndTheSumNeverClips(t *testing.T) {
	m := listening(2, Surroundings{})
	for _, volume := range []float32{0.1, 0.4, 0.3, 0.2} {
		m.Play(Cue{flat(1), volume, at(0, 0, 0)})
	}
	left, _ := tape(m, 0.01)
	if playing, dropped := m.Voices(); playing != 2 || dropped != 2 || !about(left[0], 0.7*level) {
		t.Errorf("%d playing and %d dropped, at a gain of %v", playing, dropped, left[0]/level)
	}
	m = listening(32, Surroundings{})
	for range 32 {
		m.Play(Cue{flat(1), 9, at(0, 0, 0)})
	}
	if left, _ := tape(m, 0.01); left[0] < 0.9 || left[0] > 1 {
		t.Errorf("32 loud sounds add up to %v", left[0])
	}
}

func TestARefrainKeepsTime(t *testing.T) {
	source := Source{At: at(0, 0, 0), Refrains: []Refrain{{flat(0.1), 1, 0.505, 0.25}}, Ahead: 10}
	m := listening(4, Surroundings{Sources: []Source{source}})
	left, _ := tape(m, 1)
	got := onsets(left)
	for i, frame := range got {
		if want := Rate * (0.005 + 0.25*float64(i)); math.Abs(float64(frame)-want) > 1 {
			t.Errorf("it started at frame %d, want %v", frame, want)
		}
	}
	if len(got) != 4 {
		t.Errorf("it played %d times", len(got))
	}
	if m.Listen(at(150, 0, 0), Surroundings{Sources: []Source{source}}); !m.Idle() {
		t.Error("it keeps the mixer busy from out of earshot")
	}
}

// shore returns a landblock whose west half has one ambient sound, and whose east half is quiet.
func shore(s dat.AmbientSound, wave *Wave, openness float32) Surroundings {
	record := &dat.LandBlock{ID: home.Cell(dat.LandBlockSuffix)}
	for i := 4 * 9; i < len(record.Terrain); i++ {
		record.Terrain[i] = 1 << 11
	}
	record.Terrain[0], record.Terrain[80] = 31<<11, 31<<2 // which the Region lacks
	region := &dat.RegionDesc{TerrainTypes: []dat.TerrainType{{SceneTypes: []uint32{0, 1}}}, SceneTypes: []dat.SceneType{{StbIndex: 0}, {StbIndex: 1}}}
	return Surroundings{
		Ambience: &Ambience{region, [][]Ambient{{{s, Table{0: {{wave, 1, 1}}}}}, nil}},
		Terrains: []*land.Terrain{land.NewTerrain(record, &[256]float32{})}, Openness: openness,
	}
}

func TestAContinuousSoundIsAsLoudAsItsShareOfTheCountry(t *testing.T) {
	gain := func(x, openness float32) float32 {
		m := NewMixer(4)
		m.Listen(at(x, 96, 0), shore(dat.AmbientSound{Volume: 1, MinRate: 0.5}, flat(0.5), openness))
		left, right := tape(m, 1.3)
		if !about(left[9], left[len(left)-1]) || left[9] != right[9] {
			t.Errorf("at x = %v it went from %v and %v to %v", x, left[9], right[9], left[len(left)-1])
		}
		return left[9] / level
	}
	west, border, east := gain(10, 1), gain(84, 1), gain(190, 1)
	if west < 0.85 || border < 0.45 || border > 0.55 || east != 0 {
		t.Errorf("the gain is %v in the west, %v on the border and %v in the east", west, border, east)
	}
	if house, dungeon := gain(10, 0.5), gain(10, 0); !about(house, west/2) || dungeon != 0 {
		t.Errorf("the gain is %v in a house and %v in a dungeon", house, dungeon)
	}
}

func TestCallsComeNowAndThenFromTheirSide(t *testing.T) {
	m, around := NewMixer(4), shore(dat.AmbientSound{Volume: 1, BaseChance: 1, MinRate: 0.1, MaxRate: 0.3}, flat(0.01), 1)
	var calls, onTheLeft int
	for range 100 { // listening again must not put off what is due
		m.Listen(at(84, 96, 0), around)
		left, right := tape(m, 0.1)
		for _, frame := range onsets(left) {
			if calls++; left[frame] > right[frame] {
				onTheLeft++
			}
		}
	}
	if calls < 15 || calls > 40 || onTheLeft < calls*3/4 {
		t.Errorf("%d calls of about 50 chances at a half each, %d of them on the left", calls, onTheLeft)
	}
}

func BenchmarkMix32Voices(b *testing.B) {
	m, wave, second := listening(32, Surroundings{}), flat(0.99), make([]float32, Channels*Rate)
	b.ReportAllocs()
	for b.Loop() {
		for range 32 {
			m.Play(Cue{wave, 0.1, at(3, 3, 0)})
		}
		m.Mix(second)
	}
}

func TestEffectsAndSurroundingsHaveTheirOwnVolumes(t *testing.T) {
	fountain := Source{At: at(0, 0, 0), Refrains: []Refrain{{Wave: flat(1), Volume: 0.5, Period: 1}}}
	for balance, want := range map[[2]float32]float32{{1, 1}: 1.5, {0, 1}: 0.5, {1, 0}: 1, {0.5, 0}: 0.25} {
		m := listening(4, Surroundings{Sources: []Source{fountain}})
		m.Effects, m.Ambient = balance[0], balance[1]
		m.Play(Cue{flat(1), 1, at(0, 0, 0)})
		if left, _ := tape(m, 0.1); !about(left[len(left)-1], want*level) {
			t.Errorf("at %v the level is %v, want %v", balance, left[len(left)-1], want*level)
		}
	}
}
