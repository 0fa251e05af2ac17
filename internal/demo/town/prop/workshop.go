// Package prop builds everything in the demo's towns and dungeons that is not a
// house or a room. A prop stands on its origin and shows its front to -y.
package prop

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
	"acdream/internal/demo/town/material"
)

type (
	vec  = mgl32.Vec3
	vec2 = mgl32.Vec2
)

// A reach is how far a piece's near and far levels are drawn.
type reach struct{ nearM, farM float32 }

func small() reach  { return reach{12, 45} }
func medium() reach { return reach{25, 110} }
func large() reach  { return reach{64, 520} }

// A workshop makes props from a set of materials.
type workshop struct {
	*material.Set
	catalog *kit.Catalog
	stock   stock
}

// Props holds the ids of every prop.
type Props struct {
	Street
	Works
	Furniture
}

// New adds every prop to a catalog.
func New(catalog *kit.Catalog, set *material.Set) *Props {
	w := &workshop{Set: set, catalog: catalog}
	w.stock = w.newStock()
	return &Props{w.street(), w.works(), w.furniture()}
}

// A pen draws one degrade level of a piece, starting in dark timber.
type pen struct {
	kit.Pen
	near bool
}

// sides returns how many sides to give something round that has n up close.
func (p pen) sides(n int) int {
	if p.near {
		return n
	}
	return n/2 + 1
}

func (w *workshop) mesh(draw func(kit.Pen)) *kit.Mesh {
	if draw == nil {
		return nil
	}
	var m kit.Mesh
	draw(m.Pen(w.Beam))
	return &m
}

// piece adds a GfxObj with a near and a far level. Solid may be nil.
func (w *workshop) piece(r reach, solid func(kit.Pen), draw func(pen)) uint32 {
	level := func(near bool) *kit.Mesh { return w.mesh(func(p kit.Pen) { draw(pen{p, near}) }) }
	return w.catalog.GfxObj(kit.Shape{Mesh: level(true), Solid: w.mesh(solid), MaxM: r.nearM, Far: []kit.Level{{Mesh: level(false), MaxM: r.farM}}})
}

// plain adds a GfxObj with no degrade table. Solid may be nil.
func (w *workshop) plain(solid, draw func(kit.Pen)) uint32 {
	return w.catalog.GfxObj(kit.Shape{Mesh: w.mesh(draw), Solid: w.mesh(solid)})
}

// sprite adds a card, centred on its origin, that turns to face the camera.
func (w *workshop) sprite(surface, mode uint32, width, height float32) uint32 {
	card := w.mesh(func(p kit.Pen) { p.With(surface).Move(0, 0, -height/2).Card(width, height) })
	return w.catalog.GfxObj(kit.Shape{Mesh: card, Mode: mode, MaxM: small().farM})
}

func block(width, depth, height float32) func(kit.Pen) {
	return func(p kit.Pen) { p.Box(width, depth, height) }
}

func drum(sides int, radius, height float32) func(kit.Pen) {
	return func(p kit.Pen) { p.Prism(kit.Circle(sides, radius), 0, height) }
}

// slab draws a box with no bottom.
func slab(p kit.Pen, width, depth, z0, z1 float32) {
	p.Walls(kit.Rect(width, depth), z0, z1)
	p.Floor(kit.Rect(width, depth), z1)
}

// legs draws a post under each corner of a rectangle.
func legs(p kit.Pen, width, depth, height, thickness float32) {
	for _, at := range kit.Rect(width, depth) {
		p.Move(at[0], at[1], 0).Walls(kit.Rect(thickness, thickness), 0, height)
	}
}

// spire draws flat faces from a convex outline up to a point.
func spire(p kit.Pen, outline []vec2, z0, z1 float32) {
	for i, a := range outline {
		p.Face(a.Vec3(z0), outline[(i+1)%len(outline)].Vec3(z0), vec{0, 0, z1})
	}
}

// canopy draws a thin pitched roof with its ridge along x.
func canopy(p kit.Pen, width, depth, eaves, ridge float32) {
	x, y := width/2, depth/2
	for half := range 2 {
		p.TwoSided().Turn(180*float32(half)).Face(vec{-x, -y, eaves}, vec{x, -y, eaves}, vec{x, 0, ridge}, vec{-x, 0, ridge})
	}
}

func at(id uint32, x, y, z, turn float32) dat.Stab {
	return dat.Stab{ID: id, Frame: kit.Frame(x, y, z, turn)}
}

func (w *workshop) assemble(parts ...dat.Stab) uint32 { return w.catalog.Setup(parts...).ID }

// upright makes a Setup solid as one cylinder.
func upright(s *dat.Setup, radius, height float32) *dat.Setup {
	s.CylSpheres = []dat.CylSphere{{Radius: radius, Height: height}}
	return s
}

const firelight = 0xFFC078

// lit gives a Setup a point light, and returns its id.
func lit(s *dat.Setup, where vec, color uint32, intensity, falloffM float32) uint32 {
	light := dat.Light{Frame: kit.Frame(where[0], where[1], where[2], 0), Color: 0xFF<<24 | color, Intensity: intensity, Falloff: falloffM}
	s.Lights = dat.Map[uint32, dat.Light]{{Value: light}}
	return s.ID
}
