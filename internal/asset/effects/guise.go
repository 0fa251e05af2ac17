package effects

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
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

// rampOf returns a hook's change of a share, which runs from 0 to 1.
func rampOf(h *model.Hook, now float64) ramp {
	return ramp{clamp(h.Start, 0, 1), clamp(h.End, 0, 1), now, float64(h.Time)}
}

// byPart is a value for a whole object, which single parts may have their own of.
type byPart[T ramp | mgl32.Vec2 | *model.Shape] struct {
	whole T
	parts []T // nil until a part differs
}

func (b *byPart[T]) of(part int) T {
	if part < len(b.parts) {
		return b.parts[part]
	}
	return b.whole
}

// set gives the value to the whole object, or to the part that the hook names.
// It leaves the old list as it is, for the copies that hold it.
func (b *byPart[T]) set(h *model.Hook, parts int, value T) {
	switch h.Type {
	case dat.HookTransparent, dat.HookLuminous, dat.HookDiffuse, dat.HookTextureVelocity:
		*b = byPart[T]{whole: value}
	default:
		if uint64(h.PartIndex) < uint64(parts) {
			values := slices.Repeat([]T{b.whole}, parts)
			copy(values, b.parts)
			values[h.PartIndex] = value
			b.parts = values
		}
	}
}

// Guise is what hooks have done to an object's looks. The zero Guise changes
// nothing, and a copy never changes.
type Guise struct {
	changes int // counts the hooks that have set any of the next six
	undrawn bool
	fade    byPart[ramp]
	glow    byPart[ramp]
	dim     byPart[ramp]
	scroll  byPart[mgl32.Vec2] // image widths a second
	shapes  byPart[*model.Shape]

	scale ramp // none while it leads to 0

	turned mgl32.Quat // by an earlier omega
	omega  mgl32.Vec3
	since  float64
}

// apply takes a hook of an object that has so many parts and a scale of its own.
func (g *Guise) apply(h *model.Hook, now float64, parts int, scale float32) {
	const leastScale, mostScale, mostOmega = 0.001, 100, 1000
	switch h.Type {
	case dat.HookScale:
		g.scale = ramp{g.Scale(now, scale), clamp(h.End, leastScale, mostScale), now, float64(h.Time)}
	case dat.HookSetOmega:
		if h.Axis.Len() < mostOmega && h.Axis != g.omega {
			g.turned, g.omega, g.since = g.Turn(now), h.Axis, now
		}
	default:
		g.applyToParts(h, now, parts)
	}
}

func (g *Guise) applyToParts(h *model.Hook, now float64, parts int) {
	const mostScroll = 1000
	switch h.Type {
	case dat.HookNoDraw:
		g.undrawn = h.NoDraw != 0
	case dat.HookTransparent, dat.HookTransparentPart:
		g.fade.set(h, parts, rampOf(h, now))
	case dat.HookLuminous, dat.HookLuminousPart:
		g.glow.set(h, parts, rampOf(h, now))
	case dat.HookDiffuse, dat.HookDiffusePart:
		kept := rampOf(h, now)
		g.dim.set(h, parts, ramp{1 - kept.from, 1 - kept.to, kept.start, kept.seconds})
	case dat.HookTextureVelocity, dat.HookTextureVelocityPart:
		if velocity := (mgl32.Vec2{h.USpeed, h.VSpeed}); velocity.Len() < mostScroll {
			g.scroll.set(h, parts, velocity)
		}
	case dat.HookReplaceObject:
		if h.Shape != nil {
			g.shapes.set(h, parts, h.Shape)
		}
	default:
		return
	}
	g.changes++
}

// ChangesParts reports whether Opacity, ShadingOf or Replacements may have anything to tell.
func (g *Guise) ChangesParts() bool { return g.changes > 0 }

// Opacity returns how much of a part shows, from 0 to 1.
func (g *Guise) Opacity(now float64, part int) float32 {
	if g.undrawn {
		return 0
	}
	fade := g.fade.of(part)
	return 1 - fade.at(now)
}

// Shading is how hooks have changed a part's surfaces. The zero Shading changes nothing.
type Shading struct {
	// Luminosity is that of the surfaces which have none of their own.
	Luminosity float32
	// Dim is the share of the sun and of point lights that the part loses.
	Dim float32
	// Scroll is how fast its images move, in widths and heights a second.
	Scroll mgl32.Vec2
}

// ShadingOf returns that of a part in a guise.
func ShadingOf(g *Guise, now float64, part int) Shading {
	glow, dim := g.glow.of(part), g.dim.of(part)
	return Shading{Luminosity: glow.at(now), Dim: dim.at(now), Scroll: g.scroll.of(part)}
}

// Replacements returns, by part, what is drawn in place of the model's own shape,
// or nil. The list is empty if no part is replaced, and must not be changed.
func (g *Guise) Replacements() []*model.Shape { return g.shapes.parts }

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
