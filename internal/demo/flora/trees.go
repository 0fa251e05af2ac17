package flora

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/demo/kit"
)

// rootM is how far a trunk goes into the ground, so that it never floats on a slope.
const rootM = 1.2

// A tree's measures, in metres.
type tree struct {
	bark, leaves    uint32 // surfaces
	height, spread  float32
	bole, thickness float32 // the bare trunk's height and radius
}

func (t tree) trunk(p kit.Pen, top float32) {
	p.Lathe(6, mgl32.Vec2{t.thickness * 1.9, -rootM}, mgl32.Vec2{t.thickness * 1.05, 0.7},
		mgl32.Vec2{t.thickness * 0.8, t.bole}, mgl32.Vec2{t.thickness * 0.15, top})
}

// broadleaf grows a crown of lobes, each at the end of a limb.
func (g *garden) broadleaf(t tree) uint32 {
	const lobes, sheetsPerLobe = 7, 8
	var m kit.Mesh
	wood := m.Pen(t.bark).Tile(1.6, 2.5)
	depth := t.height - t.bole
	centre := vec{0, 0, t.bole + depth*0.42}
	radius := 0.27*t.spread + 0.1*depth
	t.trunk(wood, t.height-radius)
	for i := range lobes {
		up := float32(i) / (lobes - 1)
		out := (t.spread - radius) * (1 - up*up*up) * g.between(0.8, 1.05)
		lobe := around(float32(i)*goldenTurn, out, t.bole+radius*0.8+(depth-radius*2)*up*(0.4+0.6*up))
		if i < lobes-1 {
			wood.Tube(3, vec{0, 0, t.bole*0.75 + depth*0.3*up}, lobe, t.thickness*0.55, t.thickness*0.15)
		}
		g.mass(m.Pen(t.leaves), lobe, radius, sheetsPerLobe, func(at vec) vec {
			return rounded(centre)(at).Add(at.Sub(lobe).Normalize().Mul(0.6))
		})
	}
	return g.plantTree(t, &m)
}

// mass scatters sheets of leaves over a ball, each facing roughly outward.
func (g *garden) mass(p kit.Pen, centre vec, radius float32, sheets int, normal func(at vec) vec) {
	for i := range sheets {
		z := 0.9 - 1.5*(float32(i)+0.5)/float32(sheets)
		out := around(float32(i)*goldenTurn+centre.Z(), sqrt(1-z*z), z)
		facing := out.Add(g.anyDirection().Mul(0.6)).Normalize()
		half := radius * g.between(0.8, 1)
		right := vec{0.01, 0, 1}.Cross(facing).Normalize().Mul(half)
		up := facing.Cross(right)
		at := centre.Add(out.Mul(radius * 0.55))
		sheet(p, [4]vec{at.Sub(right).Sub(up), at.Add(right).Sub(up), at.Add(right).Add(up), at.Sub(right).Add(up)}, window(0, 0, 1, 1), normal)
	}
}

// conifer hangs boughs in a spiral, ever shorter and steeper toward the top.
func (g *garden) conifer(t tree) uint32 {
	const boughs = 58
	var m kit.Mesh
	t.trunk(m.Pen(t.bark).Tile(1.6, 2.5), t.height-1)
	normal := func(at vec) vec { return vec{at[0], at[1], 0.6*at.Vec2().Len() + 0.35} }
	for i := range boughs {
		up := float32(i) / (boughs - 1)
		up *= 0.7 + 0.3*up
		reach := (0.55 + t.spread*(1-up)) * g.between(0.85, 1.1)
		drop := 1.3 + reach*g.between(0.45, 0.7)
		root := vec{0, 0, t.bole + t.spread*0.6 + (t.height-t.bole-t.spread*0.6)*up}
		turn := float32(i) * goldenTurn
		tip := root.Add(around(turn, reach, -drop))
		side := around(turn+0.25, 0.35+reach*0.5, reach*g.between(-0.12, 0.12))
		sheet(m.Pen(t.leaves), [4]vec{tip.Sub(side), tip.Add(side), root.Add(side), root.Sub(side)}, window(0, 0, 1, 1), normal)
	}
	return g.plantTree(t, &m)
}

// palm bends a bare trunk and tops it with fronds.
func (g *garden) palm(t tree) uint32 {
	const joints = 5
	var m kit.Mesh
	top := vec{0, 0, -rootM}
	for i := range joints {
		up := float32(i+1) / joints
		next := vec{1.6 * up * up, 0, t.bole * up}
		m.Pen(t.bark).Tile(1.6, 2).Tube(5, top.Sub(vec{0, 0, 0.08}), next, t.thickness*(1.3-0.5*up), t.thickness*(1.2-0.5*up))
		top = next
	}
	g.rosette(m.Pen(t.leaves), top, t.spread, 15, -0.25)
	return g.plantTree(t, &m)
}

// rosette spreads arching fronds from a point. The lowest leaves it at the given slope.
func (g *garden) rosette(p kit.Pen, from vec, length float32, fronds int, lowest float32) {
	const joints = 3
	for i := range fronds {
		turn := float32(i) * goldenTurn
		rise := lowest + 1.9*float32(i)/float32(fronds)
		side := around(turn-0.25, length*0.2, g.between(-0.05, 0.05)*length)
		at := from
		for j := range joints {
			next := at.Add(around(turn, 1, rise-0.75*float32(j)+0.3).Normalize().Mul(length / joints))
			uv := window(0, 1-float32(j+1)/joints, 1, 1-float32(j)/joints)
			sheet(p, [4]vec{at.Sub(side), at.Add(side), next.Add(side), next.Sub(side)}, uv, rounded(from.Sub(vec{0, 0, length / 3})))
			at = next
		}
	}
}

// plantTree adds a tree with the game's three levels of detail, and a trunk to collide with.
func (g *garden) plantTree(t tree, full *kit.Mesh) uint32 {
	far := g.portray(full)
	setup := g.Setup(dat.Stab{Frame: kit.Frame(0, 0, 0, 0), ID: g.GfxObj(kit.Shape{
		Mesh: full, MaxM: 50,
		Far: []kit.Level{{Mesh: far.crossed(g.fromAbove(full, far)), MaxM: 100}, {Mesh: far.card(), Mode: kit.Upright, MaxM: 200}},
	})})
	setup.CylSpheres = []dat.CylSphere{{Origin: vec{0, 0, -rootM}, Radius: t.thickness * 1.15, Height: rootM + t.height*0.7}}
	return setup.ID
}
