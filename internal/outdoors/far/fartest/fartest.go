// Package fartest makes a mountainous map, and views of it, for tests.
package fartest

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
)

// Table is a height table that steepens, as the game's does, up to 700 m.
func Table() *[256]float32 {
	var table [256]float32
	for i := range table {
		table[i] = float32(i) * (1 + 1.75*float32(i)/255)
	}
	return &table
}

// Indices returns a landblock's heights: ranges, hills and rough ground.
func Indices(b land.Block) *[81]uint8 {
	const side = land.BlockCells + 1
	// A triangle wave from 0 to 1, which has ridges and valleys and needs no sines.
	wave := func(at, period int) float32 { return geom.Abs(float32(at%period)/float32(period)*2 - 1) }
	var indices [81]uint8
	for i := range indices {
		x, y := b.X()*land.BlockCells+i/side, b.Y()*land.BlockCells+i%side
		ranges, hills := wave(x+y/3, 311)*wave(y+x/5, 227), wave(x+y/2, 41)*wave(y, 29)
		indices[i] = uint8(190*ranges + 55*hills + float32((x*x*7+y*y*13+x*y)%5))
	}
	return &indices
}

// Relief returns the whole map. It takes a moment.
func Relief() *far.Relief {
	heights := far.NewHeights(Table())
	for b := range land.Block(0).Window(land.Blocks) {
		heights.Set(b, Indices(b))
	}
	return far.NewRelief(heights)
}

// View looks from an eye along a heading and a pitch, in degrees, with a wide screen.
func View(b land.Block, eye mgl32.Vec3, heading, pitch float32) far.View {
	sin, cos := math.Sincos(float64(mgl32.DegToRad(heading)))
	ahead := mgl32.Vec3{float32(sin), float32(cos), float32(math.Tan(float64(mgl32.DegToRad(pitch))))}
	clip := mgl32.Perspective(math.Pi/3, 16.0/9, 1, 2).Mul4(mgl32.LookAtV(eye, eye.Add(ahead), mgl32.Vec3{0, 0, 1}))
	return far.View{Block: b, Eye: eye, Frustum: geom.NewFrustum(clip)}
}

// RandomView is from up to so many metres above a vertex. One in four is at the map's edge.
func RandomView(random *rand.Rand, r *far.Relief, aboveMetres float32) far.View {
	coordinate := func() int {
		if random.IntN(8) == 0 {
			return random.IntN(2) * (land.Blocks - 1)
		}
		return random.IntN(land.Blocks)
	}
	b, _ := land.BlockAt(coordinate(), coordinate())
	vx, vy := random.IntN(land.BlockCells), random.IntN(land.BlockCells)
	z := r.At(b.X()*land.BlockCells+vx, b.Y()*land.BlockCells+vy) + 2 + aboveMetres*random.Float32()
	eye := mgl32.Vec3{float32(vx*land.CellSize) + 0.5, float32(vy*land.CellSize) + 0.25, z}
	return View(b, eye, 360*random.Float32(), 40*random.Float32()-25)
}

// Members returns the tiles that a cover draws.
func Members(c *far.Cover, under far.Tile) (tiles []far.Tile) {
	if !c.Split(under) {
		return []far.Tile{under}
	}
	for i := range 4 {
		tiles = append(tiles, Members(c, under.Child(i))...)
	}
	return tiles
}
