package canvas

// globeU is added to U for the picture of the planet, as terrainU is for Dereth's.
const globeU = terrainU + 2

// Globe draws a quad of the planet's picture, which must be on the GPU. U goes
// east and V north, both from 0 to 1. Like Quad, it is not clipped.
func (c *Canvas) Globe(corners [4]Vertex) {
	for i := range corners {
		corners[i].U += globeU
	}
	c.quad(corners[0], corners[1], corners[2], corners[3])
}
