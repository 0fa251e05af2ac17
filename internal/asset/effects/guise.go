package effects

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// A ramp moves a value in a straight line. The zero ramp stays at 0.
type ramp struct {
	from, to       float32
	start, seconds float64
}

func (r *ramp) at(now float64) float32 {
	if !(now < r.start+r.seconds) {
		return r.to
	}
	return r.from + (r.to-r.from)*float32(clamp((now-r.start)/r.seconds, 0, 1))
}

func fading(h *dat.Hook, now float64) ramp {
	return ramp{clamp(h.Start, 0, 1), clamp(h.End, 0, 1), now, float64(h.Time)}
}

// Guise is what hooks have done to an object's looks. The zero Guise changes
// nothing, and a copy never changes.
type Guise struct {
	undrawn bool
	fade    ramp
	parts   []ramp // the fades of single parts, as far as any has one
	scale   ramp   // none while it leads to 0

	turned mgl32.Quat // by an earlier omega
	omega  mgl32.Vec3
	since  float64
}

// apply takes a hook of an object that has so many parts and a scale of its own.
func (g *Guise) apply(h *dat.Hook, now float64, parts int, scale float32) {
	const leastScale, mostScale, mostOmega = 0.001, 100, 1000
	switch h.Type {
	case dat.HookNoDraw:
		g.undrawn = h.NoDraw != 0
	case dat.HookTransparent:
		g.fade, g.parts = fading(h, now), nil
	case dat.HookTransparentPart:
		if uint64(h.PartIndex) < uint64(parts) {
			fades := slices.Repeat([]ramp{g.fade}, parts)
			copy(fades, g.parts)
			fades[h.PartIndex] = fading(h, now)
			g.parts = fades
		}
	case dat.HookScale:
		g.scale = ramp{g.Scale(now, scale), clamp(h.End, leastScale, mostScale), now, float64(h.Time)}
	case dat.HookSetOmega:
		if h.Axis.Len() < mostOmega && h.Axis != g.omega {
			g.turned, g.omega, g.since = g.Turn(now), h.Axis, now
		}
	}
}

// Opacity returns how much of a part shows, from 0 to 1.
func (g *Guise) Opacity(now float64, part int) float32 {
	switch {
	case g.undrawn:
		return 0
	case part < len(g.parts):
		return 1 - g.parts[part].at(now)
	}
	return 1 - g.fade.at(now)
}

// Scale returns the scale to draw an object at in place of its own.
func (g *Guise) Scale(now float64, own float32) float32 {
	if g.scale.to == 0 {
		return own
	}
	return g.scale.at(now)
}

// Turn returns how far the object has spun, about the world's axes.
func (g *Guise) Turn(now float64) mgl32.Quat {
	if g.turned == (mgl32.Quat{}) {
		return mgl32.QuatIdent()
	}
	return Spun(g.omega, now-g.since).Mul(g.turned)
}

// Spun returns the rotation after some seconds at omega radians a second.
func Spun(omega mgl32.Vec3, seconds float64) mgl32.Quat {
	return mgl32.QuatRotate(float32(math.Mod(float64(omega.Len())*seconds, 2*math.Pi)), unit(omega)).Normalize()
}
