package interior

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
)

// lightRange is how many times its falloff a light carries over a cell's walls.
const lightRange = 1.3

// Lights returns, by Index, the point lights that reach each cell through
// portals, in that cell's own space. They are those of the cells' statics:
// setup returns a static's Setup, or nil if it has none.
func (g *Graph) Lights(setup func(id uint32) *dat.Setup) [][]model.PointLight {
	lights := make([][]model.PointLight, len(g.Cells))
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
						lights[cell] = append(lights[cell], pointLight(light, g.Cells[cell].local(at)))
					}
				}
			}
		}
	}
	return lights
}

func pointLight(l dat.Light, at mgl32.Vec3) model.PointLight {
	color := mgl32.Vec3{float32(uint8(l.Color >> 16)), float32(uint8(l.Color >> 8)), float32(uint8(l.Color))}
	return model.PointLight{Position: at, Color: color.Mul(1.0 / 255), Intensity: l.Intensity, Falloff: l.Falloff}
}

// local returns a point in the cell's own space.
func (c *Cell) local(p mgl32.Vec3) mgl32.Vec3 {
	frame := c.Record.Position
	return frame.Rotation.Conjugate().Rotate(p.Sub(frame.Origin))
}
