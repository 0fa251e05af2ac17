package far

import (
	"bytes"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
)

// road is the road's place among the terrain types.
const road = ground.Types - 1

// Palette is the mean colour of each terrain type's texture, and the road's.
type Palette [ground.Types][3]uint8

// Paint is what the shader adds to the tiles: the ground's colour and slope at
// every vertex of the map. Neither depends on a tile's level, so a change of
// level moves a silhouette and nothing else.
//
// All are mip chains from MapSize square, a row for each X.
type Paint struct {
	Color [][]byte // R, G, B
	Water [][]byte // 255 where it is water
	Slope [][]byte // the unit normal's x and y, from -1 at 0 to 1 at 254

	colors [2 * road][3]uint8 // by terrain type, then the same with a road
}

// NewPaint returns a map in the palette's first colour. Fill it with Set, then
// call Finish.
func NewPaint(palette *Palette) *Paint {
	p := &Paint{Color: [][]byte{make([]byte, 3*MapSize*MapSize)}, Water: [][]byte{make([]byte, MapSize*MapSize)}}
	for t := range road {
		p.colors[t] = palette[t]
		for c, paving := range palette[road] {
			// A road is 10 m wide, and a vertex stands for 24.
			p.colors[road+t][c] = uint8((10*int(paving) + 14*int(palette[t][c])) / land.CellSize)
		}
	}
	repeat(p.Color[0], copy(p.Color[0], palette[0][:]))
	return p
}

// repeat fills b with its first n bytes.
func repeat(b []byte, n int) {
	for ; n < len(b); n *= 2 {
		copy(b[n:], b[:n])
	}
}

// Set colours a landblock by its terrain words.
func (p *Paint) Set(b land.Block, words *[81]uint16) {
	const side = land.BlockCells + 1
	for vx := range side {
		first := (b.X()*land.BlockCells+vx)*MapSize + b.Y()*land.BlockCells
		row, water := p.Color[0][3*first:], p.Water[0][first:]
		for vy, raw := range words[vx*side:][:side] {
			word := land.Word(raw)
			i := word.Type()
			if word.Road() {
				i += road
			}
			if word.Water() {
				water[vy] = 0xFF
			}
			*(*[3]uint8)(row[3*vy:]) = p.colors[i]
		}
	}
}

// Finish adds the slopes and the smaller levels. Then p is immutable.
func (p *Paint) Finish(r *Relief) {
	const rowBytes = 3 * MapSize
	for x := range lastVertex + 1 {
		repeat(p.Color[0][x*rowBytes:][3*lastVertex:rowBytes], 3)
		repeat(p.Water[0][x*MapSize:][lastVertex:MapSize], 1)
	}
	repeat(p.Color[0][lastVertex*rowBytes:], rowBytes)
	repeat(p.Water[0][lastVertex*MapSize:], MapSize)

	p.Color, p.Water, p.Slope = Chain(p.Color[0], MapSize, 3), Chain(p.Water[0], MapSize, 1), Chain(r.slopes(), MapSize, 2)
}

// Chain returns a square image and all its smaller levels.
func Chain(texels []byte, side, channels int) [][]byte {
	levels := [][]byte{texels}
	for ; side > 1; side /= 2 {
		levels = append(levels, halve(levels[len(levels)-1], side, channels))
	}
	return levels
}

// Wet reports whether there is water on a tile, or near enough to colour it.
func (p *Paint) Wet(t Tile) bool {
	const margin, smallest = 2, 4 // vertices; and the level from which all is taken to be wet, as looking costs more than it saves
	if t.Level >= smallest {
		return true
	}
	side := TileQuads << t.Level
	x0, y0 := int(t.X)*side, int(t.Y)*side
	for x := max(x0-margin, 0); x <= min(x0+side+margin, MapSize-1); x++ {
		if bytes.IndexByte(p.Water[0][x*MapSize:][max(y0-margin, 0):min(y0+side+margin+1, MapSize)], 0xFF) >= 0 {
			return true
		}
	}
	return false
}

// Normal returns the ground's unit normal at a vertex.
func (p *Paint) Normal(x, y int) mgl32.Vec3 {
	slope := p.Slope[0][2*(x*MapSize+y):]
	nx, ny := float32(slope[0])/127-1, float32(slope[1])/127-1
	return mgl32.Vec3{nx, ny, geom.Sqrt(max(0, 1-nx*nx-ny*ny))}
}

// Bytes is the memory that p holds.
func (p *Paint) Bytes() int64 { return (3 + 2 + 1) * MapSize * MapSize * 4 / 3 }

func halve(src []byte, side, channels int) []byte {
	rowBytes := side * channels
	dst := make([]byte, 0, len(src)/4)
	for row := 0; row < side; row += 2 {
		a, b := src[row*rowBytes:][:rowBytes], src[(row+1)*rowBytes:][:rowBytes]
		for i := 0; i < rowBytes; i += 2 * channels {
			for c := i; c < i+channels; c++ {
				dst = append(dst, uint8((uint(a[c])+uint(a[c+channels])+uint(b[c])+uint(b[c+channels])+2)/4))
			}
		}
	}
	return dst
}

func (h *Heights) slopes() []byte {
	const run = 2 * land.CellSize
	slopes := make([]byte, 2*MapSize*MapSize)
	for x := range MapSize {
		west, here, east := h.column(max(x-1, 0)), h.column(x), h.column(x+1)
		row := slopes[2*x*MapSize:][:2*MapSize]
		for y := range MapSize {
			dx, dy := h.table[west[y]]-h.table[east[y]], h.table[here[max(y-1, 0)]]-h.table[here[y+1]]
			scale := 127 / geom.Sqrt(dx*dx+dy*dy+run*run)
			row[2*y], row[2*y+1] = uint8(127.5+dx*scale), uint8(127.5+dy*scale)
		}
	}
	return slopes
}
