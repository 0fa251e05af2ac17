// Package geom has the boxes and view frustums that culling, streaming and
// collision share.
package geom

import "github.com/go-gl/mathgl/mgl32"

// Frustum is the pyramid that a camera sees, with no near or far end. Its
// tests are conservative: they never reject what shows. The zero Frustum
// holds everything.
type Frustum struct {
	planes [4]mgl32.Vec4 // unit normals point inward
}

// slack keeps rounding from rejecting what just touches the frustum.
const slack = 0.05

// NewFrustum returns the frustum of a perspective view-projection matrix.
func NewFrustum(m mgl32.Mat4) Frustum {
	x, y, w := m.Row(0), m.Row(1), m.Row(3)
	var f Frustum
	for i, p := range [4]mgl32.Vec4{w.Add(x), w.Sub(x), w.Add(y), w.Sub(y)} {
		f.planes[i] = p.Mul(1 / p.Vec3().Len())
		f.planes[i][3] += slack
	}
	return f
}

// Within returns f for points measured from origin.
func (f Frustum) Within(origin mgl32.Vec3) Frustum {
	for i := range f.planes {
		f.planes[i][3] += f.planes[i].Vec3().Dot(origin)
	}
	return f
}

// Overlap is how much of a box is in a frustum.
type Overlap uint8

// The overlaps.
const (
	Outside Overlap = iota
	Partly
	Inside
)

// Overlap tests a box.
func (f *Frustum) Overlap(b *Box) Overlap {
	cx, cy, cz := (b.Min[0]+b.Max[0])/2, (b.Min[1]+b.Max[1])/2, (b.Min[2]+b.Max[2])/2
	hx, hy, hz := b.Max[0]-cx, b.Max[1]-cy, b.Max[2]-cz
	result := Inside
	for i := range f.planes {
		p := &f.planes[i]
		d := p[0]*cx + p[1]*cy + p[2]*cz + p[3]
		r := Abs(p[0])*hx + Abs(p[1])*hy + Abs(p[2])*hz
		if d < -r {
			return Outside
		}
		if d < r {
			result = Partly
		}
	}
	return result
}

// Sees reports whether any of a sphere may be in f.
func (f *Frustum) Sees(center *mgl32.Vec3, radius float32) bool {
	for i := range f.planes {
		p := &f.planes[i]
		if p[0]*center[0]+p[1]*center[1]+p[2]*center[2]+p[3] < -radius {
			return false
		}
	}
	return true
}
