package hud

import "github.com/go-gl/mathgl/mgl64"

// Planet is what the map's globe shows and can do. Directions are in the planet's axes.
type Planet struct {
	// Exists is false with a server, and with the planet switched off.
	Exists bool
	Seed   uint64
	// Eye is where the camera is, from the centre.
	Eye mgl64.Vec3
	// Away says that Dereth's own map could not show that.
	Away  bool
	ToSun mgl64.Vec3

	// Wanted is set by the map in each frame that shows the globe. Painted
	// follows, once a canvas can draw it.
	Wanted, Painted bool

	// Visit goes to the air over a place at once, and GoHome to Holtburg.
	Visit  func(latitude, longitude float64)
	GoHome func()
}
