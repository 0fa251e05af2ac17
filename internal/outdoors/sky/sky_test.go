package sky

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

const (
	dome  = 0x01000001
	sun   = 0x01000002
	comet = 0x01000003
)

// testRegion has a dome all day and a sun from 0.25 to 0.75, which a comet replaces after that.
func testRegion() *dat.RegionDesc {
	return &dat.RegionDesc{
		GameTime: dat.GameTime{ZeroTimeOfYear: 3600, DayLength: 7620, ZeroYear: 10, DaysPerYear: 360},
		Sky: dat.Sky{DayGroups: []dat.DayGroup{{
			SkyObjects: []dat.SkyObject{
				{DefaultGfxObjectID: dome, TexVelocityX: 0.5, Properties: uint32(AtViewerHeight)},
				{DefaultGfxObjectID: sun, BeginTime: 0.25, EndTime: 0.75, EndAngle: 180},
			},
			SkyTime: []dat.SkyTime{
				{
					AmbColor: 0xFFFFFF, WorldFog: 1, MaxWorldFog: 400,
					SkyObjReplace: []dat.SkyReplace{{Luminosity: 20, Transparent: -1}},
				},
				{
					Begin: 0.5, DirBright: 1, DirHeading: 180, DirPitch: 60, DirColor: 0xFF0000, AmbBright: 0.6, AmbColor: 0xFFFFFF,
					WorldFog: 1, MinWorldFog: 200, MaxWorldFog: 2400, WorldFogColor: 0x0000FF,
					SkyObjReplace: []dat.SkyReplace{{Luminosity: 100, Transparent: 40, Rotate: 90}},
				},
				{
					Begin: 0.75, AmbBright: 0.4, AmbColor: 0xFFFFFF,
					SkyObjReplace: []dat.SkyReplace{{Transparent: 80}, {ObjectIndex: 1, GfxObjID: comet}},
				},
			},
		}}},
	}
}

func nearly(a, b mgl32.Vec3) bool { return a.Sub(b).Len() < 1e-5 }

func TestClock(t *testing.T) {
	region := testRegion()
	c := ClockAt(region, 0)
	if text := c.Date(region).String(); c.Day != 3600 || math.Abs(c.Fraction-0.472) > 0.001 || text != "Morntide-and-Half, Morningthaw 1, 10 P.Y." {
		t.Errorf("time 0 is %+v: %s", c, text)
	}
	for _, seconds := range []float64{math.NaN(), math.Inf(1), 1e30, -1e30} {
		if got := ClockAt(region, seconds); got != (Clock{Day: 3600}) {
			t.Errorf("time %v is %+v", seconds, got)
		}
	}
	if got := ClockAt(&dat.RegionDesc{}, 1.5*defaultDaySeconds); got != (Clock{1, 0.5}) {
		t.Errorf("with no calendar it is %+v", got)
	}
}

func TestWeatherFollowsTheDay(t *testing.T) {
	region := &dat.RegionDesc{Sky: dat.Sky{DayGroups: make([]dat.DayGroup, 20)}}
	for day := 3600; day < 3700; day++ {
		want := int(20 * float64((1782775218*int64(day)-1967253934)%(1<<32)) / (1 << 32))
		if weather(region, Clock{Day: day}) != &region.Sky.DayGroups[want] {
			t.Errorf("day %d does not have group %d", day, want)
		}
	}
}

func TestLightBetweenKeyframes(t *testing.T) {
	got := LightAt(testRegion(), Clock{Fraction: 0.25})
	// Half way: brightness 0.5, due east, 30° up.
	if !nearly(got.Sun, mgl32.Vec3{0.4330127, 0, 0.25}) || !nearly(got.SunColor, mgl32.Vec3{0.5, 0, 0}) ||
		!nearly(got.TerrainAmbient, mgl32.Vec3{0.3, 0.3, 0.3}) || !nearly(got.ObjectAmbient, mgl32.Vec3{0.4, 0.4, 0.4}) ||
		!got.Fog || got.FogMin != 100 || got.FogMax != 1400 || !nearly(got.FogColor, mgl32.Vec3{0, 0, 0.5}) {
		t.Errorf("got %+v", got)
	}
}

func TestLightRunsOnToMidnight(t *testing.T) {
	got := LightAt(testRegion(), Clock{Fraction: 0.9375})
	if got.Fog || got.FogMax != 300 || !nearly(got.TerrainAmbient, mgl32.Vec3{minAmbient, minAmbient, minAmbient}) {
		t.Errorf("got %+v", got)
	}
}

func TestNoSkyIsDaylight(t *testing.T) {
	for _, region := range []*dat.RegionDesc{{}, {Sky: dat.Sky{DayGroups: make([]dat.DayGroup, 1)}}} {
		if light := LightAt(region, Clock{}); light.Sun[2] < 0.5 || len(AppendObjects(nil, region, Clock{})) != 0 {
			t.Errorf("got %+v", light)
		}
	}
}

func TestObjects(t *testing.T) {
	east, up := mgl32.Vec3{1, 0, 0}, mgl32.Vec3{0, 0, 1}
	for _, c := range []struct {
		fraction            float64
		ids                 []uint32
		luminosity, opacity float32 // of the dome
	}{
		{0.25, []uint32{dome}, 0.6, 0.2}, // as transparent as the evening left it
		{0.625, []uint32{dome, sun}, 1, 0.4},
		{0.9, []uint32{dome, comet}, 1, 0.2},
	} {
		objects := AppendObjects(nil, testRegion(), Clock{Fraction: c.fraction})
		if !slices.EqualFunc(objects, c.ids, func(o Object, id uint32) bool { return o.ID == id }) {
			t.Fatalf("at %v: %+v, want %x", c.fraction, objects, c.ids)
		}
		if o := objects[0]; !nearly(mgl32.Vec3{o.Luminosity, o.Opacity, o.Brightness}, mgl32.Vec3{c.luminosity, c.opacity, 1}) ||
			o.UVVelocity[0] != 0.5 || o.Properties != AtViewerHeight {
			t.Errorf("at %v the dome is %+v", c.fraction, o)
		}
	}
	noon := AppendObjects(nil, testRegion(), Clock{Fraction: 0.5})
	if !nearly(noon[1].Rotation.Rotate(east), up) || !nearly(noon[0].Rotation.Rotate(east), mgl32.Vec3{0, -1, 0}) {
		t.Errorf("at noon the sun is not overhead, or the dome not turned: %+v", noon)
	}
	if got := ModelIDs(testRegion()); !slices.Equal(got, []uint32{dome, sun, comet}) {
		t.Errorf("ModelIDs = %x", got)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	region, objects := testRegion(), make([]Object, 0, 4)
	allocs := testing.AllocsPerRun(10, func() {
		c := ClockAt(region, 100)
		LightAt(region, c)
		objects = AppendObjects(objects[:0], region, c)
	})
	if allocs != 0 {
		t.Errorf("%v allocations", allocs)
	}
}
