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
	f.cover = f.cover[:0]
	if d.info.Software {
		// Stretching the world reads a pixel further. The empty quad has the shader warmed with the others.
		margin := 1 + int(1.5/list.Target.Scale)
		f.cover = appendOpaque(appendRect(f.cover, image.Rectangle{}), list.UI, margin)
	}
}

// cover gives those pixels of the world the nearest depth, so that nothing is shaded there.
func (d *device) cover() {
	d.drawFlat(state{program: d.programs.get("depth", flat), depthTest: gl.ALWAYS, noColor: true}, d.frame.cover, d.target.world.size)
}

// appendOpaque adds the large rectangles that some quads hide, less a margin. A
// window's background comes as rows of tiles, which it joins.
func appendOpaque(dst, quads []canvas.Vertex, margin int) []canvas.Vertex {
	const leastPx = 64
	var row, rows image.Rectangle
	endRow := func() {
		if rows.Min.X == row.Min.X && rows.Max.X == row.Max.X && rows.Max.Y == row.Min.Y {
			rows.Max.Y = row.Max.Y
			return
		}
		if min(rows.Dx(), rows.Dy()) >= leastPx {
			dst = appendRect(dst, rows.Inset(margin))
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
