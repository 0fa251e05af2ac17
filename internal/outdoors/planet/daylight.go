package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/dat"
	"acdream/internal/outdoors/sky"
)

const (
	// The Region's sky gives way to space between these altitudes, in metres.
	skyTop, spaceFloor = 3500, 10_000
	// AirMetres is the height in which the air thins to 1/e.
	AirMetres = 4000
	// CloudMetres is the altitude of the clouds, which clear every mountain.
	CloudMetres = 7000
)

// A Daylight holds so many tones, for sines of the sun's height from LowestSun to HighestSun.
const (
	Tones      = 8
	LowestSun  = -0.25
	HighestSun = 0.45
)

// Tone is the colours of the light at one height of the sun.
type Tone struct{ Ambient, Sun, Haze mgl32.Vec3 }

// Daylight is the planet's light as one eye sees it. On the ground it is the
// Region's at the local time, all round. From space each place has its own time.
type Daylight struct {
	// Clock is the local time under the eye.
	Clock sky.Clock
	// Space goes from 0 on the ground to 1 where the Region's sky is gone.
	Space float32
	// ToSun points at the sun from the planet.
	ToSun mgl32.Vec3
	Tones [Tones]Tone
	// Dereth is the light of all that is not the planet's: the map, and the Region's sky.
	Dereth sky.Light
	// Density is how much air there is on the way to Dereth, as a share of what there would be at sea level.
	Density float32
}

// ToSun returns the direction of the sun at a time in Dereth.
func ToSun(now sky.Clock) mgl64.Vec3 {
	sin, cos := math.Sincos((0.5 - now.Fraction) * 2 * math.Pi)
	return mgl64.Vec3{sin, 0, cos}
}

// NewDaylight returns the light for an eye at a place, at a time in Dereth.
func NewDaylight(region *dat.RegionDesc, now sky.Clock, place mgl64.Vec3) Daylight {
	toSun, frame := ToSun(now), Frame(place)
	d := Daylight{Clock: now, Space: float32(smoothstep(skyTop, spaceFloor, Altitude(place))), ToSun: Narrow(toSun)}

	// The Region has one path for its sun, so on the ground the latitude does not lower it.
	_, longitude := Degrees(frame.Col(2))
	d.Clock.Fraction = math.Mod(1+now.Fraction+longitude/360, 1)
	ground := sky.LightAt(region, d.Clock)
	noon := sky.LightAt(region, sky.Clock{Day: now.Day, Fraction: 0.5})
	local := Tone{ground.TerrainAmbient, ground.SunColor.Mul(ground.Sun.Len()), ground.FogColor}
	for i := range d.Tones {
		d.Tones[i] = local.mix(spaceTone(&noon, LowestSun+(HighestSun-LowestSun)*float64(i)/(Tones-1)), d.Space)
	}

	tone := local.mix(spaceTone(&noon, toSun[2]), d.Space)
	d.Dereth = ground
	d.Dereth.Sun = unit(mix(unit(Narrow(frame.Mul3x1(Widen(ground.Sun)))), d.ToSun, d.Space))
	d.Dereth.SunColor = tone.Sun
	d.Dereth.TerrainAmbient = tone.Ambient
	d.Dereth.ObjectAmbient = ground.ObjectAmbient.Add(tone.Ambient.Sub(local.Ambient))
	d.Dereth.FogColor = tone.Haze
	d.Density = 1 + d.Space*(density(place)-1)
	return d
}

// spaceTone is the light where the sine of the sun's height is as given.
func spaceTone(noon *sky.Light, height float64) Tone {
	var (
		starlight = mgl32.Vec3{0.045, 0.055, 0.11}
		nightHaze = mgl32.Vec3{0.005, 0.008, 0.025}
		duskHaze  = mgl32.Vec3{0.85, 0.5, 0.36}
		dayHaze   = mgl32.Vec3{0.56, 0.72, 0.96}
		duskSun   = mgl32.Vec3{1.5, 0.8, 0.45}
	)
	day := float32(smoothstep(-0.2, 0.2, height))
	risen := float32(smoothstep(-0.05, 0.3, height))
	return Tone{
		Ambient: mix(starlight, noon.TerrainAmbient, day),
		Sun:     mix(duskSun, noon.SunColor.Mul(noon.Sun.Len()), risen).Mul(float32(smoothstep(-0.08, 0.06, height))),
		Haze:    mix(nightHaze, mix(duskHaze, dayHaze, risen), day*day),
	}
}

// density mirrors airShare of planet.glsl, for the nearest point of the map.
func density(place mgl64.Vec3) float32 {
	nearest := mgl64.Vec3{mgl64.Clamp(place[0], -HalfMapMetres, HalfMapMetres), mgl64.Clamp(place[1], -HalfMapMetres, HalfMapMetres), flatZ}
	way := place.Sub(nearest)
	distance := max(way.Len(), 1)
	grazing := math.Sqrt(math.Pi * Radius / (2 * AirMetres))
	path := AirMetres * grazing / ((grazing-1)*max(way[2]/distance, 0) + 1)
	return float32(min(1, path/distance))
}

func (t Tone) mix(o Tone, share float32) Tone {
	return Tone{mix(t.Ambient, o.Ambient, share), mix(t.Sun, o.Sun, share), mix(t.Haze, o.Haze, share)}
}

func mix(a, b mgl32.Vec3, share float32) mgl32.Vec3 { return a.Add(b.Sub(a).Mul(share)) }

// unit leaves a sun with no brightness as it is.
func unit(v mgl32.Vec3) mgl32.Vec3 { return v.Mul(1 / max(v.Len(), 1e-6)) }
