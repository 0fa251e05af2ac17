package viewer

import (
	"strconv"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/geom"
	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet"
	"acdream/internal/stream"
	"acdream/internal/stream/bundle"
	"acdream/internal/ui/canvas"
)

// outlinePatches outlines the planet's finest patches in the colours of their states, and writes each one's level in it.
func (d borders) outlinePatches(states map[bundle.Key]stream.State) {
	screen := d.surface.canvas.Screen()
	projection := d.eye.Projection(float32(screen.Dx()) / float32(screen.Dy()))
	eye := planet.NewEye(d.eye.place(), geom.NewFrustum(projection))
	for key, state := range states {
		t := key.Tile()
		if t.IsRoot() || state == stream.Visible && allWanted(states, t) {
			continue
		}
		// A patch that has yet to be made is outlined on its parent's ground.
		parent := d.scene.PlanetPatch(t.Parent())
		if parent == nil || !eye.Sees(&parent.Children[t.Quarter()]) {
			continue
		}
		toClip := func(x, y int) mgl32.Vec4 {
			vertex := &parent.Vertices[t.Quarter()*far.TileVertices+x*(far.TileQuads+1)+y]
			return projection.Mul4x1(planet.Narrow(vertex.Metres().Sub(d.eye.place())).Vec4(1))
		}
		const last, middle, step = far.TileQuads, far.TileQuads / 2, 2
		for i := 0; i < last; i += step {
			for _, side := range [...]int{0, last} {
				d.line(toClip(i, side), toClip(i+step, side), stateColors[state])
				d.line(toClip(side, i), toClip(side, i+step), stateColors[state])
			}
		}
		d.label(toClip(middle, middle), toClip(0, 0), toClip(last, 0), strconv.Itoa(int(t.Level)), stateColors[state])
	}
}

func allWanted(states map[bundle.Key]stream.State, t far.Tile) bool {
	for i := range 4 {
		if _, wanted := states[bundle.PatchKey(t.Child(i))]; !wanted {
			return false
		}
	}
	return true
}

// label writes at a point in clip space, if two corners are far enough above or below it to leave room.
func (d borders) label(at, corner, other mgl32.Vec4, text string, color canvas.Color) {
	c := &d.surface.canvas
	w, h := float32(c.Screen().Dx())/2, float32(c.Screen().Dy())/2
	rise := func(p mgl32.Vec4) float32 { return geom.Abs(p[1]/p[3]-at[1]/at[3]) * h }
	if line := c.LineHeight(canvas.Small); at.W() > 0 && max(rise(corner), rise(other)) > float32(line) {
		c.Shadowed(int(w*(1+at[0]/at[3])), int(h*(1-at[1]/at[3]))-line/2, canvas.Style{Font: canvas.Small, Color: color}, text)
	}
}
