package kit

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/kit/bsp"
)

// Pen adds polygons to a mesh. It is a value: the methods that return a Pen
// leave the one they were called on as it was.
type Pen struct {
	mesh     *Mesh
	surface  uint32
	place    mgl32.Mat4
	tileM    mgl32.Vec2
	twoSided bool
	tiled    bool
	portal   bool
	pane     bool
}

// Pen returns a pen that draws in a surface, repeating its image every metre.
func (m *Mesh) Pen(surface uint32) Pen {
	return Pen{mesh: m, surface: surface, place: mgl32.Ident4(), tileM: mgl32.Vec2{1, 1}}
}

// With returns a pen that draws in another surface.
func (p Pen) With(surface uint32) Pen { p.surface = surface; return p }

// Tile returns a pen whose image repeats every so many metres across and down.
func (p Pen) Tile(acrossM, downM float32) Pen { p.tileM = mgl32.Vec2{acrossM, downM}; return p }

// TwoSided returns a pen whose polygons are seen from behind too.
func (p Pen) TwoSided() Pen { p.twoSided = true; return p }

// Portal returns a pen whose polygons are openings. They need an untextured surface.
func (p Pen) Portal() Pen { p.portal = true; return p }

// Pane returns a pen whose polygons are openings that show their image.
func (p Pen) Pane() Pen { p.portal, p.pane = true, true; return p }

// At returns a pen that draws in a space placed within this pen's. It must not mirror.
func (p Pen) At(place mgl32.Mat4) Pen { p.place = p.place.Mul4(place); return p }

// Move returns a pen whose origin is at a point.
func (p Pen) Move(x, y, z float32) Pen { return p.At(mgl32.Translate3D(x, y, z)) }

// Turn returns a pen turned counter-clockwise about its z axis.
func (p Pen) Turn(degrees float32) Pen { return p.At(mgl32.HomogRotate3DZ(mgl32.DegToRad(degrees))) }

// Pitch returns a pen turned about its x axis, from y towards z.
func (p Pen) Pitch(degrees float32) Pen { return p.At(mgl32.HomogRotate3DX(mgl32.DegToRad(degrees))) }

// Roll returns a pen turned about its y axis, from z towards x.
func (p Pen) Roll(degrees float32) Pen { return p.At(mgl32.HomogRotate3DY(mgl32.DegToRad(degrees))) }

// Scale returns a pen that draws larger or smaller along each axis.
func (p Pen) Scale(x, y, z float32) Pen { return p.At(mgl32.Scale3D(x, y, z)) }

// Poly adds a polygon. One with no area is left out.
func (p Pen) Poly(corners ...Corner) {
	placed := make([]Corner, len(corners))
	for i, c := range corners {
		placed[i] = Corner{At: p.place.Mul4x1(c.At.Vec4(1)).Vec3(), UV: c.UV}
		if c.Normal != (mgl32.Vec3{}) {
			placed[i].Normal = p.place.Mat3().Inv().Transpose().Mul3x1(c.Normal).Normalize()
		}
	}
	same := func(a, b Corner) bool { return a.At.Sub(b.At).LenSqr() < 1e-10 }
	placed = slices.CompactFunc(placed, same)
	if n := len(placed); n > 1 && same(placed[0], placed[n-1]) {
		placed = placed[:n-1]
	}
	polygon := Polygon{Corners: placed, Surface: p.surface, TwoSided: p.twoSided, Tiled: p.tiled, Portal: p.portal, Pane: p.pane}
	normal := polygon.outline().Normal()
	if normal == (mgl32.Vec3{}) {
		return
	}
	for i := range placed {
		if placed[i].Normal == (mgl32.Vec3{}) {
			placed[i].Normal = normal
		}
	}
	p.mesh.Polygons = append(p.mesh.Polygons, polygon)
}

// Quad adds a polygon that shows the whole image once. The corners are the
// image's bottom left, bottom right, top right and top left.
func (p Pen) Quad(a, b, c, d mgl32.Vec3) {
	p.Poly(Corner{At: a, UV: mgl32.Vec2{0, 1}}, Corner{At: b, UV: mgl32.Vec2{1, 1}},
		Corner{At: c, UV: mgl32.Vec2{1, 0}}, Corner{At: d})
}

// Card adds an upright Quad that stands on the origin and faces -y.
func (p Pen) Card(width, height float32) {
	x := width / 2
	p.Quad(mgl32.Vec3{-x, 0, 0}, mgl32.Vec3{x, 0, 0}, mgl32.Vec3{x, 0, height}, mgl32.Vec3{-x, 0, height})
}

// Face adds a tiled polygon. The image's bottom left is at the first point,
// and its bottom edge runs towards the second.
func (p Pen) Face(points ...mgl32.Vec3) {
	across := points[1].Sub(points[0]).Normalize()
	p.project(points[0], across, bsp.Polygon(points).Normal().Cross(across), points)
}

// Patch adds a tiled polygon whose image is upright and anchored at the pen's
// origin, so that patches in one plane join without a seam.
func (p Pen) Patch(points ...mgl32.Vec3) {
	normal := bsp.Polygon(points).Normal()
	across := mgl32.Vec3{1, 0, 0}
	if level := (mgl32.Vec3{-normal.Y(), normal.X(), 0}); level.Len() > 1e-3 {
		across = level.Normalize()
	}
	p.project(mgl32.Vec3{}, across, normal.Cross(across), points)
}

func (p Pen) project(origin, across, up mgl32.Vec3, points []mgl32.Vec3) {
	p.tiled = true
	corners := make([]Corner, len(points))
	for i, at := range points {
		d := at.Sub(origin)
		corners[i] = Corner{At: at, UV: mgl32.Vec2{d.Dot(across) / p.tileM[0], 1 - d.Dot(up)/p.tileM[1]}}
	}
	p.Poly(corners...)
}
