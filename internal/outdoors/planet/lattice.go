package planet

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet/geology"
)

// Every vertex and texel of every level lies on one lattice over the cube, whose
// steps are the finest texels. Steps span equal angles, so they are much of a size.
const (
	quadTexels = 4
	tileTexels = far.TileQuads * quadTexels
	halfFace   = tileTexels << far.FaceLevel / 2
	faceMetres = Radius * math.Pi / 2
)

// Side returns the length of a tile's side in metres, in the middle of a face.
func Side(level uint8) float64 { return faceMetres / float64(int(1)<<(far.FaceLevel-level)) }

// warp returns how far along the cube a line of the lattice is, from -1 to 1.
func warp(steps int) float64 { return math.Tan(float64(steps) * (math.Pi / 4 / halfFace)) }

var outward = warp(halfFace)

// direction gives the same bits for a point whichever face asks, so faces meet with no crack.
func direction(face far.Face, x, y float64) (dir mgl64.Vec3) {
	axes := far.AxesOf(face)
	for i := range dir {
		dir[i] = x*float64(axes[0][i]) + y*float64(axes[1][i]) + outward*float64(axes[2][i])
	}
	return dir.Normalize()
}

// grid returns the directions of the corners of a tile's squares, with so many to
// a side, and of a border of further ones. X is the major index.
func grid(t far.Tile, squares, border int) []mgl64.Vec3 {
	side, step := squares+1+2*border, tileTexels<<t.Level/squares
	x0, y0 := corner(t)
	ys := make([]float64, side)
	for j := range ys {
		ys[j] = warp(y0 + (j-border)*step)
	}
	dirs := make([]mgl64.Vec3, 0, side*side)
	for i := range side {
		x := warp(x0 + (i-border)*step)
		for _, y := range ys {
			dirs = append(dirs, direction(t.Face, x, y))
		}
	}
	return dirs
}

// corner returns a tile's first lines of the lattice.
func corner(t far.Tile) (x, y int) {
	return int(t.X)*tileTexels<<t.Level - halfFace, int(t.Y)*tileTexels<<t.Level - halfFace
}

func middle(t far.Tile) mgl64.Vec3 {
	x, y := corner(t)
	half := tileTexels << t.Level / 2
	return direction(t.Face, warp(x+half), warp(y+half))
}

// reach returns an angle from a tile's middle within which all of it lies. Tiles at the cube's corners are diamonds.
func reach(level uint8) float64 {
	const diamond, wholeFace = 0.83, 0.956
	return min(diamond*Side(level)/Radius, wholeFace)
}

// Locate returns the tile of a level that lies under a place, and how far across it the place is, from 0 to 1.
func Locate(place mgl64.Vec3, level uint8) (t far.Tile, x, y float64) {
	along := func(face far.Face, axis int) float64 {
		a := far.AxesOf(face)[axis]
		return place.Dot(mgl64.Vec3{float64(a[0]), float64(a[1]), float64(a[2])})
	}
	face := far.Home
	for _, root := range far.CubeRoots {
		if along(root.Face, 2) > along(face, 2) {
			face = root.Face
		}
	}
	tiles := float64(int(1) << (far.FaceLevel - level))
	split := func(axis int) (uint32, float64) {
		at := (math.Atan2(along(face, axis), along(face, 2))*2/math.Pi + 0.5) * tiles
		whole := mgl64.Clamp(math.Floor(at), 0, tiles-1)
		return uint32(whole), mgl64.Clamp(at-whole, 0, 1)
	}
	t = far.Tile{Face: face, Level: level}
	t.X, x = split(0)
	t.Y, y = split(1)
	return t, x, y
}

// Fields returns those that must be eroded before anything of a tile can be made.
func Fields(world *geology.World, t far.Tile) geology.FieldSet {
	const withBorder = 1.05
	return world.FieldsNear(middle(t), withBorder*reach(t.Level))
}
