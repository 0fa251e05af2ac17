package opengl

import (
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
)

// findCover notes where the interface's windows will hide the world. Only a software renderer gains by that.
func (d *device) findCover(list *gpu.List) {
	f := &d.frame
	f.hidden, f.cover = f.hidden[:0], f.cover[:0]
	if !d.info.Software {
		return
	}
	f.hidden = appendOpaque(f.hidden, list.UI)
	f.cover = appendRect(f.cover, image.Rectangle{}) // has the shader warmed with the others
	margin := 1 + int(1.5/list.Target.Scale)         // stretching the world reads a pixel further
	for _, r := range f.hidden {
		f.cover = appendRect(f.cover, r.Inset(margin))
	}
}

// cover gives those pixels of the world the nearest depth, so that nothing is shaded there.
func (d *device) cover() {
	d.drawFlat(state{program: d.programs.get("depth", flat), depthTest: gl.ALWAYS, noColor: true}, d.frame.cover)
}

// appendOpaque adds the large rectangles that some quads hide. A window's
// background comes as rows of tiles, which it joins.
func appendOpaque(dst []image.Rectangle, quads []canvas.Vertex) []image.Rectangle {
	const leastPx = 64
	var row, rows image.Rectangle
	endRow := func() {
		if rows.Min.X == row.Min.X && rows.Max.X == row.Max.X && rows.Max.Y == row.Min.Y {
			rows.Max.Y = row.Max.Y
			return
		}
		if min(rows.Dx(), rows.Dy()) >= leastPx {
			dst = append(dst, rows)
		}
		rows = row
	}
	for q := range slices.Chunk(quads, 4) {
		if !q[0].Opaque() {
			continue
		}
		r := image.Rect(int(q[0].X), int(q[0].Y), int(q[2].X), int(q[2].Y))
		if r.Min.Y == row.Min.Y && r.Max.Y == row.Max.Y && r.Min.X == row.Max.X {
			row.Max.X = r.Max.X
			continue
		}
		endRow()
		row = r
	}
	endRow()
	row = image.Rectangle{}
	endRow()
	return dst
}

// appendUncovered adds quads for what some holes leave of r.
func appendUncovered(quads []canvas.Vertex, r image.Rectangle, holes []image.Rectangle) []canvas.Vertex {
	if r.Empty() {
		return quads
	}
	i := slices.IndexFunc(holes, r.Overlaps)
	if i < 0 {
		return appendRect(quads, r)
	}
	for _, side := range around(r, holes[i].Intersect(r)) {
		quads = appendUncovered(quads, side, holes[i+1:])
	}
	return quads
}

// around returns the four sides of r that surround a rectangle within it.
func around(r, in image.Rectangle) [4]image.Rectangle {
	return [4]image.Rectangle{
		image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y),
		image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y),
		image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y),
		image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y),
	}
}
