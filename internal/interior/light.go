package interior

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/geom"
)

// lightRange is how many times its falloff a light carries over a cell's walls.
const lightRange = 1.3

// Lights returns, by Index, the point lights that reach each cell through
// portals, with their frames' origins in that cell's own space. They are those
// of the cells' statics: setup returns a static's Setup, or nil if it has none.
func (g *Graph) Lights(setup func(id uint32) *dat.Setup) [][]dat.Light {
	lights := make([][]dat.Light, len(g.Cells))
	var reached []Index
	for i := range g.Cells {
		for _, static := range g.Cells[i].Record.StaticObjects {
			s := setup(static.ID)
			if s == nil {
				continue
			}
			for _, pair := range s.Lights {
				light := pair.Value
				at := static.Frame.Origin.Add(static.Frame.Rotation.Rotate(light.Frame.Origin))
				reach := lightRange * light.Falloff
				reached = g.AppendReach(reached[:0], Index(i), geom.BoxAround(at, reach))
				for _, cell := range reached {
					if cell != Outside && g.Cells[cell].Bounds.Distance(at) < reach {
						light.Frame.Origin = g.Cells[cell].local(at)
						lights[cell] = append(lights[cell], light)
					}
				}
			}
		}
	}
	return lights
}

// local returns a point in the cell's own space.
func (c *Cell) local(p mgl32.Vec3) mgl32.Vec3 {
	frame := c.Record.Position
	return frame.Rotation.Conjugate().Rotate(p.Sub(frame.Origin))
}
