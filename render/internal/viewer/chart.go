package viewer

import (
	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/worldmap"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

const townSnapPt = 6

var chartBackground = mgl32.Vec3{0.04, 0.05, 0.08}

// chart is the world map, which takes the place of the picture while it is open.
type chart struct {
	config  *Config
	surface *surface
	towns   *worldmap.Chart

	allowed, open bool
}

// allow says whether there is a map, which is drawn from the far terrain.
func (c *chart) allow(allowed bool) {
	c.allowed = allowed
	c.open = c.open && allowed
}

// toggle reports false if there is no map to open.
func (c *chart) toggle() bool {
	c.open = c.allowed && !c.open
	return c.allowed
}

func (c *chart) sheet() worldmap.Sheet {
	screen := c.surface.canvas.Screen()
	return worldmap.Fit(screen.Dx(), screen.Dy())
}

func (c *chart) destination(pixel mgl32.Vec2) (p land.Position, onMap bool) {
	return c.towns.Destination(c.sheet(), pixel, townSnapPt*c.surface.scale())
}

func (c *chart) list(s *scene.Scene, list *gpu.List) scene.Stats {
	list.Target.Scale = 1
	list.Clear = chartBackground
	return s.Chart(list, c.sheet().ToClip())
}

func (c *chart) draw(here land.Position, pointer mgl32.Vec2) {
	c.towns.Draw(&c.surface.canvas, worldmap.View{
		Here: here, Pointer: pointer, CloseKey: input.Key(c.config.Options.Keys.Hint(keymap.ShowMap)), Travel: !c.config.Live,
	})
}
