package interior

import (
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/geom"
)

// Light is the light of one of a cell's statics.
type Light struct {
	model.PointLight
	Cells []Index // those within its range, through portals
}

// StaticLights returns the lights of the cells' statics. setup returns a
// static's Setup, or nil if it has none.
func StaticLights(g *Graph, setup func(id uint32) *dat.Setup) (lights []Light) {
	for i := range g.Cells {
		for _, static := range g.Cells[i].Record.StaticObjects {
			s := setup(static.ID)
			if s == nil {
				continue
			}
			for j := range s.Lights {
				record := &s.Lights[j].Value
				light := model.NewPointLight(record, static.Frame.Origin.Add(static.Frame.Rotation.Rotate(record.Frame.Origin)))
				if light.Falloff > 0 {
					lights = append(lights, Light{light, g.litBy(&light, Index(i))})
				}
			}
		}
	}
	return lights
}

func (g *Graph) litBy(light *model.PointLight, from Index) []Index {
	reached := g.AppendReach(nil, from, geom.BoxAround(light.Position, light.Range()))
	return slices.DeleteFunc(reached, func(cell Index) bool {
		return cell == Outside || g.Cells[cell].Bounds.Distance(light.Position) >= light.Range()
	})
}

// WallLights returns, by Index, the lights to bake into each cell, in that cell's own space.
func WallLights(g *Graph, lights []Light) [][]model.PointLight {
	byCell := make([][]model.PointLight, len(g.Cells))
	for i := range lights {
		light := &lights[i]
		for _, cell := range light.Cells {
			if c := &g.Cells[cell]; c.Bounds.Distance(light.Position) < light.BakedRange() {
				local := light.PointLight
				local.Position = c.local(light.Position)
				byCell[cell] = append(byCell[cell], local)
			}
		}
	}
	return byCell
}

// Lights is WallLights of StaticLights.
func (g *Graph) Lights(setup func(id uint32) *dat.Setup) [][]model.PointLight {
	return WallLights(g, StaticLights(g, setup))
}

// local returns a point in the cell's own space.
func (c *Cell) local(p mgl32.Vec3) mgl32.Vec3 {
	frame := c.Record.Position
	return frame.Rotation.Conjugate().Rotate(p.Sub(frame.Origin))
}
