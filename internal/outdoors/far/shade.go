package far

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/land"
)

// HalfSize is the side of the maps that have every second vertex.
const HalfSize = MapSize / 2

// Shade returns how much of the sun, from 0 to 255, the terrain lets reach every
// second vertex, with a row for each X. toward points at the sun, from above the horizon.
//
// It sweeps the map once from the sun's side, carrying the top of the shadow
// from each line of vertices to the next, so a range shades a valley at any distance.
func (h *Heights) Shade(toward mgl32.Vec3) []byte {
	// The ground may lie this far under the top of a shadow before it darkens, and then so much more.
	const clearM, edgeM = 1, 14
	along, across := 0, 1
	if geom.Abs(toward[1]) > geom.Abs(toward[0]) {
		along, across = 1, 0
	}
	run := max(geom.Abs(toward[along]), 1e-3)
	drop, slant := 2*land.CellSize*toward[2]/run, geom.Abs(toward[across])/run
	side := 1
	if toward[across] < 0 {
		side = -1
	}

	lit := make([]byte, HalfSize*HalfSize)
	// Each has a place beyond either end, where no shadow comes from.
	tops, next := make([]float32, HalfSize+2), make([]float32, HalfSize+2)
	for i := range tops {
		tops[i], next[i] = math.MinInt16, math.MinInt16
	}
	for line := range HalfSize {
		if toward[along] > 0 {
			line = HalfSize - 1 - line
		}
		for i := range HalfSize {
			x, y := line, i
			if along == 1 {
				x, y = i, line
			}
			top, z := tops[i+1]+slant*(tops[i+1+side]-tops[i+1])-drop, h.At(2*x, 2*y)
			next[i+1], lit[x*HalfSize+y] = z, 0xFF
			if top > z {
				next[i+1], lit[x*HalfSize+y] = top, uint8(0xFF*mgl32.Clamp(1-(top-z-clearM)/edgeM, 0, 1))
			}
		}
		tops, next = next, tops
	}
	return lit
}
