package viewer

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/sky"
	"acdream/messages/play"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

const (
	// worldMetres is the map's diagonal.
	worldMetres = 70_000
	// retailFogMetres is where the game's fog ends on a clear day.
	retailFogMetres = 2400
	// fullHaze takes a fifth of the colour at 4 km, and leaves a seventh at 40.
	fullHaze    = 3.5
	caveAmbient = 0.2
	// daysPerSecond is how fast the keys turn the clock.
	daysPerSecond = 0.08
)

// clock keeps the time of day, and the time that animation runs on.
type clock struct {
	last    time.Time
	seconds float64
	// With stopped, shift is the time of day. Otherwise it is added to that.
	stopped bool
	shift   float64
}

func newClock(timeOfDay float64) clock {
	return clock{stopped: timeOfDay >= 0, shift: max(timeOfDay, 0)}
}

// tick returns the seconds since the last frame, or fewer after a stall.
func (c *clock) tick(now time.Time, still bool) float32 {
	const longest = 250 * time.Millisecond
	elapsed := min(now.Sub(c.last), longest).Seconds()
	c.last = now
	if !still {
		c.seconds += elapsed
	}
	return float32(elapsed)
}

// turn moves the time of day by a key held for so long, or back if that is negative.
func (c *clock) turn(seconds float32) { c.shift += float64(daysPerSecond * seconds) }

// read returns the game's time. serverSeconds is 0 when there is no server.
func (c *clock) read(region *dat.RegionDesc, serverSeconds float64) sky.Clock {
	now := sky.ClockAt(region, cmp.Or(serverSeconds, c.seconds))
	if c.stopped {
		now = sky.Clock{Day: sky.ClockAt(region, 0).Day}
	}
	days := math.Floor(now.Fraction + c.shift)
	return sky.Clock{Day: now.Day + int(days), Fraction: now.Fraction + c.shift - days}
}

func viewDistance(o *Options) float32 {
	return min(cmp.Or(o.ViewDistance, worldMetres), worldMetres)
}

// light gives a list its light and its fog.
func light(list *gpu.List, s *scene.Scene, distance float32, view *scene.View) {
	if !s.Outdoors() {
		list.Light = sky.Light{ObjectAmbient: mgl32.Vec3{caveAmbient, caveAmbient, caveAmbient}}
		list.Fog, list.Clear = gpu.NoFog, mgl32.Vec3{}
		return
	}
	list.Light = view.Light
	list.Clear = list.Light.FogColor
	if !s.HasFar() {
		// The window's edge is never nearer than its radius. The margin gives a
		// new row time to load.
		const margin, least = 16, 60
		distance = min(distance, retailFogMetres, float32(max(view.Radius*land.BlockSize-margin, least)))
	}
	list.Fog = fogFor(&list.Light, distance)
	if view.Planet.Shown {
		list.Fog = thinFog(list.Fog, &view.Planet.Daylight)
	}
}

// fogFor fits the Region's fog to a view distance. Up to retail's it only
// closes in. Beyond, it stretches into a haze, in which night and dawn are still
// thicker than day.
func fogFor(light *sky.Light, distance float32) gpu.Fog {
	start, end := float32(retailFogMetres/2), float32(retailFogMetres)
	if light.Fog && light.FogMax > 1 {
		start, end = light.FogMin, light.FogMax
	}
	var haze float64
	if distance > retailFogMetres {
		haze = math.Log(float64(distance)/retailFogMetres) / math.Log(worldMetres/retailFogMetres)
		end = distance * float32(math.Pow(float64(min(end/retailFogMetres, 1)), 1-0.7*haze))
	}
	end = min(end, distance)
	return gpu.Fog{Start: min(start, end/2), End: end, Haze: float32(fullHaze * haze)}
}

// daylit returns noon in place of a time, if the character has the option for that.
func (w *world) daylit(now sky.Clock) sky.Clock {
	if w.snapshot != nil && w.views.Options.On(play.OptionAlwaysDay) {
		now.Fraction = 0.5
	}
	return now
}
