package flora

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
)

// Small plants are bare GfxObjs with nothing to collide with, so one walks through them.

func (g *garden) bush(leaves uint32, radius float32) uint32 {
	var m kit.Mesh
	for i := range 3 {
		lobe := around(float32(i)/3, radius*0.5, radius*g.between(0.35, 0.7))
		g.mass(m.Pen(leaves), lobe, radius*0.7, 5, rounded(vec{0, 0, radius * 0.2}))
	}
	return g.GfxObj(kit.Shape{Mesh: &m, MaxM: 20, Far: []kit.Level{{Mesh: g.portray(&m).card(), Mode: kit.Upright, MaxM: 120}}})
}

func (g *garden) fern(frond uint32) uint32 {
	var m kit.Mesh
	g.rosette(m.Pen(frond), vec{}, 1.7, 7, 0.6)
	return g.GfxObj(kit.Shape{Mesh: &m, MaxM: 25})
}

// tufts is a patch of grass, flowers or reeds.
func (g *garden) tufts(stalks uint32, height float32) uint32 {
	var m kit.Mesh
	for i := range 9 {
		at := around(float32(i)*goldenTurn, 0.55*sqrt(float32(i)), -0.15)
		side, up := around(g.random.Float32(), 0.65, 0), vec{0, 0, height * g.between(0.8, 1.2)}
		corners := [4]vec{at.Sub(side), at.Add(side), at.Add(side).Add(up), at.Sub(side).Add(up)}
		sheet(m.Pen(stalks), corners, window(0, 0, 1, 1), func(vec) vec { return vec{0, 0, 1} })
	}
	return g.GfxObj(kit.Shape{Mesh: &m, MaxM: 30})
}

// rock is a dented ball, partly buried. Like some of the game's scenery, it has no degrade table.
func (g *garden) rock(surface uint32, size vec) uint32 {
	const sides, rings = 7, 4
	var points [rings + 1][sides]vec
	for r := range points {
		meridian := around(float32(r)/rings*0.36-0.11, 1, 0)
		for s := range sides {
			at := around((float32(s)+0.5*float32(r))/sides, meridian[0], meridian[1]).Add(g.anyDirection().Mul(0.17))
			if r == rings {
				at = vec{0.1, 0, 0.95}
			}
			points[r][s] = vec{at[0] * size[0], at[1] * size[1], at[2] * size[2]}
		}
	}
	var m kit.Mesh
	pen := m.Pen(surface).Tile(2.5, 2.5)
	for r := range rings {
		for s := range sides {
			next := (s + 1) % sides
			pen.Patch(points[r][s], points[r][next], points[r+1][s])
			if r < rings-1 {
				pen.Patch(points[r][next], points[r+1][next], points[r+1][s])
			}
		}
	}
	setup := g.Setup(dat.Stab{ID: g.GfxObj(kit.Shape{Mesh: &m}), Frame: kit.Frame(0, 0, 0, 0)})
	setup.CylSpheres = []dat.CylSphere{{Origin: vec{0, 0, -size[2]}, Radius: 0.85 * min(size[0], size[1]), Height: 1.85 * size[2]}}
	return setup.ID
}

// cactus is a column with two raised arms.
func (g *garden) cactus(skin uint32) uint32 {
	var m kit.Mesh
	column := func(p kit.Pen, radius, bottom, top float32) {
		p.Lathe(6, mgl32.Vec2{radius * 0.8, bottom}, mgl32.Vec2{radius, top - radius}, mgl32.Vec2{radius * 0.6, top - radius/4}, mgl32.Vec2{0, top})
	}
	pen := m.Pen(skin).Tile(1.5, 3)
	column(pen, 0.3, -0.5, 4.2)
	for _, elbow := range []vec{{0.85, 0, 1.9}, {-0.8, 0.2, 2.4}} {
		pen.Tube(5, vec{0, 0, elbow.Z() - 0.4}, elbow.Add(vec{0, 0, 0.1}), 0.16, 0.17)
		column(pen.Move(elbow.Elem()), 0.2, -0.05, 1.3)
	}
	setup := g.Setup(dat.Stab{ID: g.GfxObj(kit.Shape{Mesh: &m, MaxM: 150}), Frame: kit.Frame(0, 0, 0, 0)})
	setup.CylSpheres = []dat.CylSphere{{Radius: 0.35, Height: 4}}
	return setup.ID
}
