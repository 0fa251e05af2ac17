package far

import (
	"bytes"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/ground"
	"acdream/internal/outdoors/land"
)

// road is the road's place among the terrain types.
const road = ground.Types - 1

// groundBits are those of a terrain word that hold its road and its type.
const groundBits = 0x7F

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

	texels  [groundBits + 1][4]uint8 // colour and water, by the low bits of a terrain word
	heights *Heights
	wet     *[1 << RootLevel][1 << RootLevel]bool // by landblock
}

// NewPaint returns a map in the palette's first colour. Fill it with Set, then
// call Finish.
func NewPaint(palette *Palette) *Paint {
	p := &Paint{Color: [][]byte{make([]byte, 3*MapSize*MapSize)}, Water: [][]byte{make([]byte, MapSize*MapSize)}}
	for word := range land.Word(len(p.texels)) {
		texel := &p.texels[word]
		for c, value := range palette[word.Type()] {
			texel[c] = value
			if word.Road() { // a road is 10 m wide, and a vertex stands for 24
				texel[c] = uint8((10*int(palette[road][c]) + 14*int(value)) / land.CellSize)
			}
		}
		if word.Water() {
			texel[3] = 0xFF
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
		row, water := (*[3 * side]byte)(p.Color[0][3*first:]), (*[side]byte)(p.Water[0][first:])
		for vy, word := range (*[side]uint16)(words[vx*side:]) {
			texel := &p.texels[word&groundBits]
			*(*[3]uint8)(row[3*vy:]) = [3]uint8(texel[:])
			water[vy] = texel[3]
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

	p.paintOpenSea()

	p.heights = r.Heights
	p.findWater()
	p.Color, p.Water, p.Slope = Chain(p.Color[0], MapSize, 3), Chain(p.Water[0], MapSize, 1), Chain(r.slopes(), MapSize, 2)
}

// OpenSea marks a vertex, in Normal[0], that takes its colour from the maps' spare last corner. far.vert knows it too.
const OpenSea = math.MinInt8

// paintOpenSea fills that corner with the commonest water of the map's edge.
func (p *Paint) paintOpenSea() {
	const deepSea, side = 20 << 2, 4
	sea := [3]uint8(p.texels[deepSea][:])
	counts := map[[3]uint8]int{}
	for i := range lastVertex {
		for _, texel := range [...]int{i, i * MapSize, i*MapSize + lastVertex, lastVertex*MapSize + i} {
			color := [3]uint8(p.Color[0][3*texel:])
			counts[color] += int(p.Water[0][texel])
			if counts[color] > counts[sea] {
				sea = color
			}
		}
	}
	for i := range side * side {
		texel := (MapSize-1-i/side)*MapSize + MapSize - 1 - i%side
		copy(p.Color[0][3*texel:], sea[:])
		p.Water[0][texel] = 0xFF
	}
}

// Slim returns a finished paint without its images. Wet and Normal need none.
func (p *Paint) Slim() *Paint { return &Paint{heights: p.heights, wet: p.wet} }

// findWater marks the landblocks that have water on them, or near enough to colour them.
func (p *Paint) findWater() {
	const margin = 2 // vertices
	p.wet = new([1 << RootLevel][1 << RootLevel]bool)
	var water [MapSize]byte // of the rows that cross one column of landblocks
	for bx := range p.wet {
		clear(water[:])
		for x := max(bx*TileQuads-margin, 0); x <= min((bx+1)*TileQuads+margin, MapSize-1); x++ {
			row := (*[MapSize]byte)(p.Water[0][x*MapSize:])
			for y := 0; y < MapSize; y += 8 {
				le.PutUint64(water[y:], le.Uint64(water[y:])|le.Uint64(row[y:]))
			}
		}
		for by := range p.wet[bx] {
			p.wet[bx][by] = bytes.IndexByte(water[max(by*TileQuads-margin, 0):min((by+1)*TileQuads+margin+1, MapSize)], 0xFF) >= 0
		}
	}
}

// Wet reports whether there is water on a tile, or near enough to colour it.
func (p *Paint) Wet(t Tile) bool {
	const smallest = 4 // the level from which all is taken to be wet, as looking costs more than it saves
	if t.Level >= smallest {
		return true
	}
	side := 1 << t.Level
	for x := range side {
		if slices.Contains(p.wet[int(t.X)*side+x][int(t.Y)*side:][:side], true) {
			return true
		}
	}
	return false
}

// Normal returns the ground's unit normal at a vertex, as Slope has it.
func (p *Paint) Normal(x, y int) mgl32.Vec3 {
	h := p.heights
	sx, sy := slope(h.At(max(x-1, 0), y)-h.At(x+1, y), h.At(x, max(y-1, 0))-h.At(x, y+1))
	nx, ny := float32(sx)/levelSlope-1, float32(sy)/levelSlope-1
	return mgl32.Vec3{nx, ny, geom.Sqrt(max(0, 1-nx*nx-ny*ny))}
}

// Bytes is the memory that p holds.
func (p *Paint) Bytes() int64 {
	bytes := 1 << (2 * RootLevel)
	for _, texels := range slices.Concat(p.Color, p.Water, p.Slope) {
		bytes += len(texels)
	}
	return int64(bytes)
}

// levelSlope is a slope's texel on level ground.
const levelSlope = 127

// slope returns the texel of ground that falls so much over two cells, eastward and northward.
func slope(dx, dy float32) (x, y uint8) {
	const run = 2 * land.CellSize
	scale := levelSlope / geom.Sqrt(dx*dx+dy*dy+run*run)
	return uint8(levelSlope + 0.5 + dx*scale), uint8(levelSlope + 0.5 + dy*scale)
}

func (h *Heights) slopes() []byte {
	slopes := make([]byte, 2*MapSize*MapSize)
	for x := range MapSize {
		h.slopeRow((*[2 * MapSize]byte)(slopes[2*x*MapSize:]), x)
	}
	return slopes
}

func (h *Heights) slopeRow(row *[2 * MapSize]byte, x int) {
	west, here, east := (*[gridSide]uint8)(h.column(max(x-1, 0))), (*[gridSide]uint8)(h.column(x)), (*[gridSide]uint8)(h.column(x+1))
	south := here[0]
	for y := range MapSize {
		row[2*y], row[2*y+1] = levelSlope, levelSlope
		if west[y] != east[y] || south != here[y+1] { // half of the map is sea
			row[2*y], row[2*y+1] = slope(h.table[west[y]]-h.table[east[y]], h.table[south]-h.table[here[y+1]])
		}
		south = here[y]
	}
}
