package far

import "acdream/internal/outdoors/ground"

// TileVertices is the number of vertices in one tile's mesh.
const TileVertices = (TileQuads + 1) * (TileQuads + 1)

// Vertices returns the meshes of t's four children, one after another.
func (r *Relief) Vertices(t Tile) []ground.Vertex {
	vertices := make([]ground.Vertex, 0, 4*TileVertices)
	for i := range 4 {
		c := t.Child(i)
		for vx := range TileQuads + 1 {
			for vy := range TileQuads + 1 {
				x, y := (int(c.X)*TileQuads+vx)<<c.Level, (int(c.Y)*TileQuads+vy)<<c.Level
				// The padding is folded flat against the map's edge.
				v := ground.Vertex{X: int16(min(x, lastVertex)), Y: int16(min(y, lastVertex)), Z: r.At(x, y)}
				r.setMorph(&v, x, y)
				vertices = append(vertices, v)
			}
		}
	}
	return vertices
}

// SeaLevel returns the height of the lowest vertex on the map's edge.
func (r *Relief) SeaLevel() float32 {
	z := r.At(0, 0)
	for i := range lastVertex + 1 {
		z = min(z, r.At(i, 0), r.At(i, lastVertex), r.At(0, i), r.At(lastVertex, i))
	}
	return z
}

// Indices returns the triangles of any tile's mesh. Along a stitched side they
// use every second vertex, which are the coarser neighbour's.
func Indices(stitched Edges) []uint16 {
	index := func(x, y int) uint16 {
		if x == 0 && stitched&West != 0 || x == TileQuads && stitched&East != 0 {
			y = snap(y, x)
		}
		if y == 0 && stitched&South != 0 || y == TileQuads && stitched&North != 0 {
			x = snap(x, y)
		}
		return uint16(x*(TileQuads+1) + y)
	}
	var indices []uint16
	for x := range TileQuads {
		for y := range TileQuads {
			sw, se, ne, nw := index(x, y), index(x+1, y), index(x+1, y+1), index(x, y+1)
			for _, t := range [][3]uint16{{sw, se, ne}, {sw, ne, nw}} {
				if t[0] != t[1] && t[1] != t[2] && t[2] != t[0] {
					indices = append(indices, t[:]...)
				}
			}
		}
	}
	return indices
}

// snap moves an odd vertex along its side, in the direction that the diagonals
// lean there, so that no triangle is left standing on edge.
func snap(along, side int) int {
	if side == 0 {
		return along &^ 1
	}
	return (along + 1) &^ 1
}
