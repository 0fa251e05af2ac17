// Package item models what can be held, carried, opened or cast in the demo world, under the ids of package cast.
package item

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
)

type vec = mgl32.Vec3

// Colours that several things share.
const (
	steel     = 0xC8D0D8
	iron      = 0x585C64
	brass     = 0xC8A048
	gold      = 0xF0C040
	wood      = 0x74502C
	leather   = 0x8C6038
	darkHide  = 0x4C3420
	parchment = 0xE4D4A8
	crimson   = 0x9C3028
)

const visibleM = 60

// A workshop is the catalog being filled.
type workshop struct{ *kit.Catalog }

// Build adds every item to a catalog.
func Build(c *kit.Catalog) {
	w := workshop{c}
	w.meleeWeapons()
	w.missileWeapons()
	w.casters()
	w.provisions()
	w.valuables()
	w.papers()
	w.tools()
	w.components()
	w.chest()
	w.markers()
	w.bolts()
}

// A pen draws in plain colours.
type pen struct {
	kit.Pen
	catalog *kit.Catalog
}

func (p pen) in(hex uint32) pen { return p.placed(p.With(p.catalog.Surface(kit.Finish{Color: hex}))) }

func (p pen) glowing(hex uint32) pen {
	return p.placed(p.With(p.catalog.Surface(kit.Finish{Color: hex, Luminosity: 0.7})))
}

func (p pen) placed(moved kit.Pen) pen  { return pen{moved, p.catalog} }
func (p pen) move(x, y, z float32) pen  { return p.placed(p.Move(x, y, z)) }
func (p pen) scale(x, y, z float32) pen { return p.placed(p.Scale(x, y, z)) }
func (p pen) turn(degrees float32) pen  { return p.placed(p.Turn(degrees)) }
func (p pen) pitch(degrees float32) pen { return p.placed(p.Pitch(degrees)) }
func (p pen) roll(degrees float32) pen  { return p.placed(p.Roll(degrees)) }

// lathe turns a profile, bottom first, given as radius, z, radius, z and so on.
func (p pen) lathe(sides int, profile ...float32) {
	points := make([]mgl32.Vec2, len(profile)/2)
	for i := range points {
		points[i] = mgl32.Vec2(profile[2*i:])
	}
	p.Lathe(sides, points...)
}

// rod is a closed cylinder along z.
func (p pen) rod(radius, from, to float32) {
	p.lathe(6, 0, from, radius, from, radius, from, radius, to, radius, to, 0, to)
}

// ball is centred on the origin.
func (p pen) ball(r float32) { p.lathe(8, 0, -r, 0.7*r, -0.7*r, r, 0, 0.7*r, 0.7*r, 0, r) }

// hoop lies flat round the origin.
func (p pen) hoop(radius, thick float32) {
	p.lathe(12, radius, -thick, radius+thick, 0, radius, thick, radius-thick, 0, radius, -thick)
}

// crystal is a faceted spindle that stands on the origin.
func (p pen) crystal(radius, height float32) {
	girdle := kit.Circle(6, radius)
	for i, a := range girdle {
		b := girdle[(i+1)%len(girdle)]
		p.Face(b.Vec3(0.4*height), a.Vec3(0.4*height), vec{})
		p.Face(a.Vec3(0.4*height), b.Vec3(0.4*height), vec{0, 0, height})
	}
}

func (w workshop) part(draw func(p pen)) uint32 {
	var m kit.Mesh
	draw(pen{m.Pen(0), w.Catalog})
	return w.GfxObj(kit.Shape{Mesh: &m, MaxM: visibleM})
}

// thing adds a model of one part. It gets a sphere, without which a server cannot throw or shoot it.
func (w workshop) thing(id uint32, draw func(p pen)) *dat.Setup {
	const radiusM = 0.1
	setup := w.SetupAs(id, dat.Stab{ID: w.part(draw), Frame: kit.Frame(0, 0, 0, 0)})
	setup.Spheres = []dat.Sphere{{Center: vec{0, 0, radiusM}, Radius: radiusM}}
	return setup
}

// place gives a model of one part another placement.
func place(setup *dat.Setup, placement uint32, origin vec, rotation mgl32.Quat) {
	frame := dat.Frame{Origin: origin, Rotation: rotation}
	setup.PlacementFrames = append(setup.PlacementFrames, dat.Pair[uint32, dat.AnimFrame]{
		Key: placement, Value: dat.AnimFrame{Frames: []dat.Frame{frame}},
	})
}

func quarterTurn(axis vec) mgl32.Quat { return mgl32.QuatRotate(mgl32.DegToRad(90), axis) }
