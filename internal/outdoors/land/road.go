package land

import "github.com/go-gl/mathgl/mgl32"

// roadHalfWidth is how far a road reaches from the line between its vertices, in metres.
const roadHalfWidth = 5

// OnRoad reports whether a landblock-local point is on a road.
func (t *Terrain) OnRoad(x, y float32) bool {
	cx, cy := cellIndex(x), cellIndex(y)
	east, north := x-float32(cx*CellSize), y-float32(cy*CellSize)
	west, south := CellSize-east, CellSize-north
	const sw, se, ne, nw = 1 << southWest, 1 << southEast, 1 << northEast, 1 << northWest

	mask := roadMask(t.PalCode(cx, cy))
	switch mask {
	case allCorners:
		return true
	case sw:
		return east+north < roadHalfWidth
	case se:
		return west+north < roadHalfWidth
	case ne:
		return west+south < roadHalfWidth
	case nw:
		return east+south < roadHalfWidth
	case sw | ne:
		return mgl32.Abs(east-north) < roadHalfWidth
	case se | nw:
		return mgl32.Abs(west-north) < roadHalfWidth
	}
	// What is left runs along each side that has road at both ends.
	along := func(side uint32, distance float32) bool { return mask&side == side && distance < roadHalfWidth }
	return along(sw|se, north) || along(se|ne, west) || along(ne|nw, south) || along(nw|sw, east)
}
