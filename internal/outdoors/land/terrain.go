package land

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
)

// sideVertices is the number of vertices along a landblock's side. Neighbours
// repeat their shared edge.
const sideVertices = BlockCells + 1

// How far a body sinks below the ground of a cell with water in it, in metres.
const (
	openWaterDepth = 0.9  // all four corners are water
	nearWaterDepth = 0.45 // the nearest corner is
	shoreDepth     = 0.1  // only another is
)

// Terrain is the ground of one landblock, and is immutable. Vertices (vx, vy)
// run from 0 to 8 and cells (cx, cy) from 0 to 7. Points are landblock-local;
// one that is outside the landblock is taken to be in the nearest cell.
type Terrain struct {
	Block   Block
	heights [sideVertices * sideVertices]float32
	words   [sideVertices * sideVertices]uint16
}

// NewTerrain returns the terrain of a record, given the Region's height table.
func NewTerrain(record *dat.LandBlock, heightTable *[256]float32) *Terrain {
	t := &Terrain{Block: Block(record.ID >> 16), words: record.Terrain}
	for i, index := range record.Height {
		t.heights[i] = heightTable[index]
	}
	return t
}

// Height returns the height of a vertex.
func (t *Terrain) Height(vx, vy int) float32 { return t.heights[vx*sideVertices+vy] }

// Word returns what covers the ground at a vertex.
func (t *Terrain) Word(vx, vy int) Word { return Word(t.words[vx*sideVertices+vy]) }

// SplitsSWNE is the function of that name for one of t's cells.
func (t *Terrain) SplitsSWNE(cx, cy int) bool {
	return SplitsSWNE(t.Block.X()*BlockCells+cx, t.Block.Y()*BlockCells+cy)
}

func (t *Terrain) vertex(vx, vy int) mgl32.Vec3 {
	return mgl32.Vec3{float32(vx * CellSize), float32(vy * CellSize), t.Height(vx, vy)}
}

func (t *Terrain) corners(cx, cy int) [4]Word {
	return [4]Word{t.Word(cx, cy), t.Word(cx+1, cy), t.Word(cx+1, cy+1), t.Word(cx, cy+1)}
}

// Triangles returns the two halves of a cell, counter-clockwise from above.
func (t *Terrain) Triangles(cx, cy int) [2][3]mgl32.Vec3 {
	sw, se, ne, nw := t.vertex(cx, cy), t.vertex(cx+1, cy), t.vertex(cx+1, cy+1), t.vertex(cx, cy+1)
	if t.SplitsSWNE(cx, cy) {
		return [2][3]mgl32.Vec3{{sw, se, ne}, {sw, ne, nw}}
	}
	return [2][3]mgl32.Vec3{{sw, se, nw}, {ne, nw, se}}
}

// Ground returns the height and the unit normal of the triangle under a point.
func (t *Terrain) Ground(x, y float32) (z float32, normal mgl32.Vec3) {
	cx, cy := cellIndex(x), cellIndex(y)
	east, north := x/CellSize-float32(cx), y/CellSize-float32(cy)
	sw, se, ne, nw := t.Height(cx, cy), t.Height(cx+1, cy), t.Height(cx+1, cy+1), t.Height(cx, cy+1)

	// The plane's height at the south-west corner, and its rise across the cell.
	var base, riseEast, riseNorth float32
	switch swne := t.SplitsSWNE(cx, cy); {
	case swne && east >= north:
		base, riseEast, riseNorth = sw, se-sw, ne-se
	case swne:
		base, riseEast, riseNorth = sw, ne-nw, nw-sw
	case east+north <= 1:
		base, riseEast, riseNorth = sw, se-sw, nw-sw
	default:
		base, riseEast, riseNorth = se+nw-ne, ne-nw, ne-se
	}
	return base + east*riseEast + north*riseNorth, mgl32.Vec3{-riseEast, -riseNorth, CellSize}.Normalize()
}

// VertexNormal returns the unit normal by which a vertex is lit. As in the
// game, it knows nothing of the neighbouring landblocks.
func (t *Terrain) VertexNormal(vx, vy int) mgl32.Vec3 {
	v := t.vertex(vx, vy)
	var sum mgl32.Vec3
	for cx := max(vx-1, 0); cx <= min(vx, BlockCells-1); cx++ {
		for cy := max(vy-1, 0); cy <= min(vy, BlockCells-1); cy++ {
			for _, tri := range t.Triangles(cx, cy) {
				if tri[0] == v || tri[1] == v || tri[2] == v {
					sum = sum.Add(tri[1].Sub(tri[0]).Cross(tri[2].Sub(tri[0])).Normalize())
				}
			}
		}
	}
	return sum.Normalize()
}

// WaterDepth returns how far below the ground a body stands at a point.
func (t *Terrain) WaterDepth(x, y float32) float32 {
	cx, cy := cellIndex(x), cellIndex(y)
	wet := 0
	for _, corner := range t.corners(cx, cy) {
		if corner.Water() {
			wet++
		}
	}
	switch {
	case wet == 0:
		return 0
	case wet == 4:
		return openWaterDepth
	case t.Word(nearestVertex(cx, x), nearestVertex(cy, y)).Water():
		return nearWaterDepth
	default:
		return shoreDepth
	}
}

func nearestVertex(cell int, metres float32) int {
	if metres-float32(cell*CellSize) >= CellSize/2 {
		return cell + 1
	}
	return cell
}

// AllWater reports whether the landblock is open sea, which nobody can walk into.
func (t *Terrain) AllWater() bool {
	for _, w := range t.words {
		if !Word(w).Water() {
			return false
		}
	}
	return true
}

// PalCode packs the terrain types and roads at a cell's corners into the number
// from which Blend picks its textures.
func (t *Terrain) PalCode(cx, cy int) uint32 {
	code := uint32(palCodeMark)
	for corner, w := range t.corners(cx, cy) {
		code |= w.roadBits()<<roadShift(corner) | uint32(w.Type())<<typeShift(corner)
	}
	return code
}
