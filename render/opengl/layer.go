package opengl

import (
	"hash/maphash"
	"image"
	"slices"

	"github.com/go-gl/gl/v3.3-core/gl"

	"acdream/internal/ui/canvas"
	"acdream/render/internal/gpu"
)

// tilePx is the side of the squares in which the layer is kept up to date.
const tilePx = 32

// layer is the interface's picture, premultiplied. Windows lie many deep and seldom
// change, so it is kept from frame to frame, and only the tiles that differ are drawn again.
type layer struct {
	picture
	grid image.Point // in tiles
	// A tile's sum is a hash of the quads that touch it, or 0 for none.
	sums, drawn []uint64
	stale       bool // a texture that quads read has been written
	seed        maphash.Seed
	quads       []canvas.Vertex
}

// readByUI reports whether the interface's shader reads a texture.
func readByUI(t gpu.Texture) bool {
	return t == gpu.Glyphs || t == gpu.Icons || t == gpu.FarColor || t == gpu.FarSlope || t == gpu.Globe
}

// drawUI lays a list's UI over the window, with a hole for its inset.
func (d *device) drawUI(list *gpu.List) {
	if len(list.UI) == 0 {
		return
	}
	l := &d.layer
	if size := d.target.bounds().Size(); l.size != size {
		d.resize(&l.picture, size, gl.DEPTH_COMPONENT16)
		l.grid = size.Add(image.Pt(tilePx-1, tilePx-1)).Div(tilePx)
		l.sums, l.drawn = make([]uint64, l.grid.X*l.grid.Y), make([]uint64, l.grid.X*l.grid.Y)
		l.seed = maphash.MakeSeed()
	}
	under, over, hole := list.UI, list.UI[:0], image.Rectangle{}
	if list.Inset != nil {
		under, over, hole = list.UI[:list.InsetAfter], list.UI[list.InsetAfter:], list.InsetArea
	}
	if l.stale {
		clear(l.drawn)
	}
	clear(l.sums)
	l.sum(under)
	l.quads = appendRect(l.quads[:0], hole)
	l.sum(l.quads)
	l.sum(over)
	d.redrawLayer(under, hole, over)
	copy(l.drawn, l.sums)
	l.stale = false

	l.quads = l.appendTiles(l.quads[:0], l.bounds(), func(i int) bool { return l.sums[i] != 0 })
	d.show(&l.picture, l.bounds(), l.quads, true)
}

func (d *device) redrawLayer(under []canvas.Vertex, hole image.Rectangle, over []canvas.Vertex) {
	l := &d.layer
	if l.quads = l.appendTiles(l.quads[:0], l.bounds(), l.differs); len(l.quads) == 0 {
		return
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, l.id)
	gl.Viewport(0, 0, int32(l.size.X), int32(l.size.Y))
	gl.DepthMask(true)
	gl.Clear(gl.DEPTH_BUFFER_BIT)
	gl.Enable(gl.DEPTH_TEST)
	d.frame.state = state{}
	// Wiping a tile also marks its depth, and the quads land only on that mark.
	wipe := state{program: d.programs.get("ui", 0), depthTest: gl.ALWAYS}
	d.drawFlat(wipe, l.quads)
	d.drawDiffering(under)
	l.quads = l.appendTiles(l.quads[:0], hole, l.differs)
	d.drawFlat(wipe, l.quads)
	d.drawDiffering(over)
	gl.Disable(gl.DEPTH_TEST)
}

// drawDiffering draws those of some quads that touch a tile which differs.
func (d *device) drawDiffering(quads []canvas.Vertex) {
	l := &d.layer
	l.quads = l.quads[:0]
	for quad := range slices.Chunk(quads, 4) {
		if l.anyDiffers(l.tilesOf(quad)) {
			l.quads = append(l.quads, quad...)
		}
	}
	ui := d.programs.get("ui", mapped.when(slices.ContainsFunc(l.quads, canvas.Vertex.OnTerrain)))
	d.drawFlat(state{program: ui, blend: true, depthTest: gl.LEQUAL}, l.quads)
}

func (l *layer) bounds() image.Rectangle { return image.Rectangle{Max: l.size} }

// differs is false of a tile that has emptied: it is not shown, and will differ when it is next used.
func (l *layer) differs(tile int) bool { return l.sums[tile] != l.drawn[tile] && l.sums[tile] != 0 }

func (l *layer) anyDiffers(tiles image.Rectangle) bool {
	for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
		for x := tiles.Min.X; x < tiles.Max.X; x++ {
			if l.differs(y*l.grid.X + x) {
				return true
			}
		}
	}
	return false
}

func (l *layer) sum(quads []canvas.Vertex) {
	const prime = 0x9E3779B97F4A7C15 // so that the order counts
	for quad := range slices.Chunk(quads, 4) {
		tiles, hash := l.tilesOf(quad), maphash.Bytes(l.seed, gpu.Bytes(quad))
		for y := tiles.Min.Y; y < tiles.Max.Y; y++ {
			row := l.sums[y*l.grid.X:]
			for x := tiles.Min.X; x < tiles.Max.X; x++ {
				row[x] = row[x]*prime + hash
			}
		}
	}
}

// tilesOf returns the tiles that a quad may touch.
func (l *layer) tilesOf(q []canvas.Vertex) image.Rectangle {
	// A corner may be too far off the screen for an int.
	tile := func(px float32, tiles int) int { return int(min(max(px/tilePx, 0), float32(tiles))) }
	const up = tilePx - 0.25 // rounds up, unless no pixel's middle is reached
	return image.Rectangle{
		Min: image.Pt(tile(min(q[0].X, q[1].X, q[2].X, q[3].X), l.grid.X), tile(min(q[0].Y, q[1].Y, q[2].Y, q[3].Y), l.grid.Y)),
		Max: image.Pt(tile(max(q[0].X, q[1].X, q[2].X, q[3].X)+up, l.grid.X), tile(max(q[0].Y, q[1].Y, q[2].Y, q[3].Y)+up, l.grid.Y)),
	}.Intersect(image.Rectangle{Max: l.grid})
}

// appendTiles adds a quad for each run of chosen tiles, cut to an area.
func (l *layer) appendTiles(quads []canvas.Vertex, area image.Rectangle, chosen func(tile int) bool) []canvas.Vertex {
	for y := range l.grid.Y {
		for x := 0; x < l.grid.X; x++ {
			first := x
			for x < l.grid.X && chosen(y*l.grid.X+x) {
				x++
			}
			if run := image.Rect(first*tilePx, y*tilePx, x*tilePx, (y+1)*tilePx).Intersect(area); !run.Empty() {
				quads = appendRect(quads, run)
			}
		}
	}
	return quads
}
