package interior

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
)

const (
	// nearPortal is how close, in metres, the eye may come to a portal before
	// its outline on screen stops being a safe bound on what lies behind it.
	nearPortal = 0.25
	// eyeDepth is where polygons are cut off in front of the eye. It is well inside any near plane.
	eyeDepth = 0.01
	// windowMargin covers the rounding of the rasteriser: about a pixel.
	windowMargin = 0.002
)

// Window is a rectangle of the screen, which runs from -1 to 1 each way.
type Window struct{ Left, Bottom, Right, Top float32 }

// FullScreen returns the window that hides nothing.
func FullScreen() Window { return Window{-1, -1, 1, 1} }

// Empty reports whether nothing shows through w, as with the zero Window.
func (w Window) Empty() bool { return !(w.Left < w.Right && w.Bottom < w.Top) }

func (w Window) intersect(o Window) Window {
	return Window{max(w.Left, o.Left), max(w.Bottom, o.Bottom), min(w.Right, o.Right), min(w.Top, o.Top)}
}

func (w Window) union(o Window) Window {
	if w.Empty() {
		return o
	}
	return Window{min(w.Left, o.Left), min(w.Bottom, o.Bottom), max(w.Right, o.Right), max(w.Top, o.Top)}
}

// add returns w grown to hold a point in front of the eye.
func (w Window) add(clip mgl32.Vec4) Window {
	// Far off screen the margin would be lost in rounding.
	x, y := mgl32.Clamp(clip[0]/clip[3], -2, 2), mgl32.Clamp(clip[1]/clip[3], -2, 2)
	return w.union(Window{x - windowMargin, y - windowMargin, x + windowMargin, y + windowMargin})
}

// Camera is a point of view in a graph's coordinates.
type Camera struct {
	Eye            mgl32.Vec3
	ViewProjection mgl32.Mat4 // a perspective one, from the graph's coordinates to clip space
}

// through returns the part of w in which the far side of a portal can show.
func (c *Camera) through(p *Portal, w Window) Window {
	distance := p.Plane.Distance(c.Eye)
	if geom.Abs(distance) < nearPortal && p.Bounds.Overlaps(geom.BoxAround(c.Eye, nearPortal)) {
		return w
	}
	if distance < -slack {
		return Window{}
	}
	var outline Window
	from := c.ViewProjection.Mul4x1(p.Polygon[len(p.Polygon)-1].Vec4(1))
	for _, corner := range p.Polygon {
		to := c.ViewProjection.Mul4x1(corner.Vec4(1))
		if (from[3] >= eyeDepth) != (to[3] >= eyeDepth) {
			cut := from.Add(to.Sub(from).Mul((eyeDepth - from[3]) / (to[3] - from[3])))
			cut[3] = eyeDepth
			outline = outline.add(cut)
		}
		if to[3] >= eyeDepth {
			outline = outline.add(to)
		}
		from = to
	}
	return outline.intersect(w)
}
