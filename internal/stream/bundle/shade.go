package bundle

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// sunSteps is how many steps of heading or pitch make a turn. The sun takes about a second over one.
const sunSteps = 4096

// RoundSun returns the sun's heading and pitch in steps. It is never the zero value, nor below the horizon.
func RoundSun(toward mgl32.Vec3) [2]int16 {
	const lowest = sunSteps / 360 * 2
	steps := func(y, x float32) int16 {
		return int16(math.Round(math.Atan2(float64(y), float64(x)) / (2 * math.Pi) * sunSteps))
	}
	return [2]int16{steps(toward[0], toward[1]), max(lowest, steps(toward[2], toward.Vec2().Len()))}
}

// TowardSun is the unit vector of a RoundSun.
func TowardSun(steps [2]int16) mgl32.Vec3 {
	sinH, cosH := math.Sincos(float64(steps[0]) / sunSteps * 2 * math.Pi)
	sinP, cosP := math.Sincos(float64(steps[1]) / sunSteps * 2 * math.Pi)
	return mgl32.Vec3{float32(sinH * cosP), float32(cosH * cosP), float32(sinP)}
}

// Shade is where the terrain keeps the sun off itself, over the whole map.
type Shade struct {
	Lit []byte // see far.Heights.Shade
	key Key
}

// ShadeKey names the shade of a RoundSun.
func ShadeKey(sun [2]int16) Key {
	return Key(KindShade)<<kindShift | Key(uint16(sun[0]))<<16 | Key(uint16(sun[1]))
}

// Key implements Bundle.
func (s *Shade) Key() Key { return s.key }

// Bytes implements Bundle.
func (s *Shade) Bytes() int64 { return int64(len(s.Lit)) }

func (l *load) shade(key Key, relief *Relief) *Shade {
	defer timed(&l.cost.Terrain)()
	return &Shade{relief.Shade(TowardSun([2]int16{int16(key >> 16), int16(key)})), key}
}
