package bundle

import (
	"slices"

	"acdream/dat"
	"acdream/internal/asset/model"
	"acdream/internal/interior"
)

// addLights tells each room which of the landblock's lights reach it.
func (a *arranger) addLights(lights []interior.Light) {
	open := make([]bool, len(a.Rooms))
	for i := range a.graph.Cells {
		open[i] = a.graph.Cells[i].SeenOutside
	}
	for i := range a.graph.Buildings {
		for _, room := range a.graph.Buildings[i].Cells {
			open[room] = true
		}
	}
	for i, light := range lights {
		a.Lights = append(a.Lights, light.PointLight)
		for _, cell := range light.Cells {
			room := &a.Rooms[cell]
			room.Lights = append(room.Lights, light.PointLight)
			room.LightIndices = append(room.LightIndices, int32(i))
		}
		if slices.ContainsFunc(light.Cells, func(room interior.Index) bool { return open[room] }) {
			a.OpenLights = append(a.OpenLights, int32(i))
		}
	}
}

func (a *arranger) addLamps(setup *dat.Setup, stance *Stance) {
	for i := range setup.Lights {
		record := &setup.Lights[i].Value
		if light := model.NewPointLight(record, stance.Point(record.Frame.Origin)); light.Falloff > 0 {
			a.Lamps = append(a.Lamps, light)
		}
	}
}
