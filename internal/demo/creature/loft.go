package creature

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit"
)

// A ring is a cross-section of a limb: its height, its half-width and half-depth, and how far forward it lies.
type ring struct{ z, width, depth, forward float32 }

// A chisel carves a part at one level of detail.
type chisel struct {
	kit.Pen
	coarse bool
}

func (c chisel) with(surface uint32) chisel   { c.Pen = c.With(surface); return c }
func (c chisel) move(x, y, z float32) chisel  { c.Pen = c.Move(x, y, z); return c }
func (c chisel) pitch(degrees float32) chisel { c.Pen = c.Pitch(degrees); return c }

// loft skins rings, lowest first. The image goes once round, with its middle at the front.
func (c chisel) loft(sides int, rings ...ring) {
	if c.coarse {
		sides = max(4, sides/2)
	}
	last := len(rings) - 1
	at := func(side, i int) vec {
		r, turn := rings[min(max(i, 0), last)], float32(side)/float32(sides)
		return vec{r.width * sin(turn), r.forward - r.depth*cos(turn), r.z}
	}
	corner := func(side, i int) kit.Corner {
		r, turn := rings[i], float32(side)/float32(sides)
		round := vec{(r.width + 1e-4) * cos(turn), (r.depth + 1e-4) * sin(turn), 0}
		return kit.Corner{
			At: at(side, i), Normal: round.Cross(at(side, i+1).Sub(at(side, i-1))),
			UV: mgl32.Vec2{turn, (rings[last].z - r.z) / (rings[last].z - rings[0].z)},
		}
	}
	for i := range last {
		for s := range sides {
			c.Poly(corner(s, i), corner(s+1, i), corner(s+1, i+1), corner(s, i+1))
		}
	}
}

// limb is a closed, tapering shape that hangs from its joint, and reaches past both ends to cover them when bent.
func (c chisel) limb(sides int, length, top, bottom float32) {
	c.loft(sides, ring{z: -length - 0.7*bottom}, ring{-length, bottom, bottom, 0}, ring{-0.1 * length, top, top * 1.08, 0}, ring{z: 0.7 * top})
}

// spike is a cone from the origin to a point: an ear, a tusk, a tine.
func (c chisel) spike(to vec, radius float32) { c.Tube(4, vec{}, to, radius, 0) }

// How far a body's parts are drawn, as for the game's human. Trimmings go sooner.
const (
	fineM     = 10
	bodyM     = 84
	trimmingM = 30
)

// part carves a shape at two levels of detail.
func (s studio) part(surface uint32, maxM float32, carve func(c chisel)) uint32 {
	var fine, coarse kit.Mesh
	carve(chisel{fine.Pen(surface), false})
	carve(chisel{coarse.Pen(surface), true})
	return s.GfxObj(kit.Shape{Mesh: &fine, MaxM: fineM, Far: []kit.Level{{Mesh: &coarse, MaxM: maxM}}})
}
