// Package canvas draws the text and shapes of the interface. It needs no
// GL: a Canvas turns them into one batch of quads over one glyph atlas.
//
// A Canvas is reused from frame to frame, and allocates nothing once it has
// grown to its largest frame. It belongs to one goroutine.
package canvas

import (
	"image"
	"math"
	"slices"
)

// MaxQuads is the most that a frame holds, so that 16-bit indices are enough.
// Later ones are dropped.
const MaxQuads = 1 << 14

// Color is red, green, blue and straight (not premultiplied) alpha.
type Color = [4]uint8

// IconSheetPx is the side of the texture that holds the icons, in colour.
const IconSheetPx = 1088

// One of these is added to U, to tell the shader what to read in place of a coverage.
const (
	iconU    = 2
	reliefU  = 4 // the glyphs' texture, as a brightness
	terrainU = 6 // the far terrain's picture of the whole world
)

// Vertex is a corner of a quad. A quad's four go round it, from the top left
// clockwise for an upright one, so its triangles are 0 1 2 and 0 2 3.
type Vertex struct {
	X, Y  float32 // framebuffer pixels from the top left
	U, V  float32 // 0 to 1 across the glyphs, from the first row; more for other pictures
	Color Color
}

// OnTerrain reports whether a vertex is of the picture of the world, which costs more to draw.
func (p Vertex) OnTerrain() bool { return p.U > terrainU-0.5 }

// Opaque reports whether a vertex is of an upright relief that hides all behind it, such as a window's background.
func (p Vertex) Opaque() bool { return p.Color[3] == 0xFF && p.U > reliefU-0.5 && !p.OnTerrain() }

// Canvas collects a frame's quads, to be blended in order.
type Canvas struct {
	atlas    *Atlas
	perTexel [2]float32 // of U and V
	screen   image.Rectangle
	clip     image.Rectangle
	vertices []Vertex
	portrait portrait
}

// Reset empties the canvas for a framebuffer of the given size, which is to be
// drawn with atlas. The zero Canvas is ready for it.
func (c *Canvas) Reset(atlas *Atlas, width, height int) {
	c.atlas = atlas
	size := atlas.Image.Rect.Max
	c.perTexel = [2]float32{1 / float32(size.X), 1 / float32(size.Y)}
	c.screen = image.Rect(0, 0, width, height)
	c.vertices = c.vertices[:0]
	c.clip = c.screen
	c.portrait = portrait{}
}

// Screen is the whole framebuffer.
func (c *Canvas) Screen() image.Rectangle { return c.screen }

// Clip confines all but Line and Quad to r, within the present clip, which it returns
// for Unclip. With an empty clip nothing at all is drawn.
func (c *Canvas) Clip(r image.Rectangle) (previous image.Rectangle) {
	previous = c.clip
	c.clip = c.clip.Intersect(r)
	return previous
}

// Unclip undoes Clip.
func (c *Canvas) Unclip(previous image.Rectangle) { c.clip = previous }

// Vertices returns four vertices for each quad, valid until the next Reset.
func (c *Canvas) Vertices() []Vertex { return c.vertices }

// Rect fills r.
func (c *Canvas) Rect(r image.Rectangle, color Color) {
	c.sprite(r.Intersect(c.clip), c.atlas.white.Inset(1), color)
}

// Line draws a line of the given width between two points, all in pixels.
func (c *Canvas) Line(x0, y0, x1, y1, width float32, color Color) {
	length := math.Hypot(float64(x1-x0), float64(y1-y0))
	if length == 0 || math.IsNaN(length) || math.IsInf(length, 0) {
		return
	}
	half := width / 2 / float32(length)
	dx, dy := (y0-y1)*half, (x1-x0)*half
	u, v := c.uv(c.atlas.white.Inset(1).Min)
	c.quad(
		Vertex{x0 - dx, y0 - dy, u, v, color}, Vertex{x1 - dx, y1 - dy, u, v, color},
		Vertex{x1 + dx, y1 + dy, u, v, color}, Vertex{x0 + dx, y0 + dy, u, v, color},
	)
}

// Icon draws a part of the icon sheet over dst, multiplied by tint.
func (c *Canvas) Icon(dst, src image.Rectangle, tint Color) {
	const texel = 1.0 / IconSheetPx
	u0, v0 := iconU+float32(src.Min.X)*texel, float32(src.Min.Y)*texel
	u1, v1 := iconU+float32(src.Max.X)*texel, float32(src.Max.Y)*texel
	c.textured(dst, u0, v0, u1, v1, tint)
}

// Terrain draws a part of the world map over dst. The edges go from 0 at the
// map's west and south to 1. The far terrain must be on the GPU.
func (c *Canvas) Terrain(dst image.Rectangle, west, north, east, south float32) {
	c.textured(dst, terrainU+west, north, terrainU+east, south, Color{255, 255, 255, 255})
}

// Shows reports whether anything drawn in r would be seen.
func (c *Canvas) Shows(r image.Rectangle) bool { return r.Overlaps(c.clip) }

// sprite draws the atlas's src over dst.
func (c *Canvas) sprite(dst, src image.Rectangle, color Color) {
	u0, v0 := c.uv(src.Min)
	u1, v1 := c.uv(src.Max)
	c.textured(dst, u0, v0, u1, v1, color)
}

// textured draws as much of dst as the clip lets it.
func (c *Canvas) textured(dst image.Rectangle, u0, v0, u1, v1 float32, color Color) {
	x0, y0 := max(dst.Min.X, c.clip.Min.X), max(dst.Min.Y, c.clip.Min.Y)
	x1, y1 := min(dst.Max.X, c.clip.Max.X), min(dst.Max.Y, c.clip.Max.Y)
	n := len(c.vertices)
	if color[3] == 0 || x0 >= x1 || y0 >= y1 || n >= 4*MaxQuads {
		return
	}
	if x1-x0 != dst.Dx() || y1-y0 != dst.Dy() {
		du, dv := (u1-u0)/float32(dst.Dx()), (v1-v0)/float32(dst.Dy())
		u0, u1 = u0+du*float32(x0-dst.Min.X), u1-du*float32(dst.Max.X-x1)
		v0, v1 = v0+dv*float32(y0-dst.Min.Y), v1-dv*float32(dst.Max.Y-y1)
	}
	// Nearly every quad comes this way. Writing in place spares a copy.
	c.vertices = slices.Grow(c.vertices, 4)[:n+4]
	q := (*[4]Vertex)(c.vertices[n:])
	q[0].set(x0, y0, u0, v0, color)
	q[1].set(x1, y0, u1, v0, color)
	q[2].set(x1, y1, u1, v1, color)
	q[3].set(x0, y1, u0, v1, color)
}

func (p *Vertex) set(x, y int, u, v float32, color Color) {
	p.X, p.Y = float32(x), float32(y)
	p.U, p.V = u, v
	p.Color = color
}

func (c *Canvas) quad(v0, v1, v2, v3 Vertex) {
	if len(c.vertices) < 4*MaxQuads && !c.clip.Empty() {
		c.vertices = append(c.vertices, v0, v1, v2, v3)
	}
}

func (c *Canvas) uv(texel image.Point) (u, v float32) {
	return float32(texel.X) * c.perTexel[0], float32(texel.Y) * c.perTexel[1]
}

// Px turns a size in points into whole pixels, never less than one.
func (c *Canvas) Px(pt int) int { return c.atlas.px(pt) }

// Pt turns pixels into the nearest whole points.
func (c *Canvas) Pt(px int) int { return int(math.Round(float64(px) / c.atlas.pxPerPt)) }

// rect is a rectangle by its size. Unlike image.Rect, it leaves one of
// negative size empty, which is what a window too small for a panel needs.
func rect(x, y, width, height int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+width, y+height)}
}
