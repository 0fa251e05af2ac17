package viewer

import (
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/hud"
	"acdream/messages"
)

// globe is the viewer's side of the map's globe.
type globe struct {
	commands *commands
	clock    *clock
	// departure waits for world to let go of the player's body.
	departure *messages.Aim
}

// describe tells the map what there is of the planet.
func (g *globe) describe(to *hud.Planet, now time.Time) {
	e, loaded := g.commands.eye, *g.commands.windows.loaded
	to.Exists = e.hasPlanet && loaded != nil && loaded.Region() != nil
	if !to.Exists {
		return
	}
	to.Seed = g.commands.config.Options.PlanetSeed
	to.Eye = e.place()
	to.Away = e.flight.trip.Away && (planet.OffMap(to.Eye) > 0 || planet.Altitude(to.Eye) > 4*planet.HalfMapMetres)
	to.ToSun = planet.ToSun(g.clock.read(loaded.Region(), g.commands.world.serverSeconds(now)))
	to.Painted = loaded.HasGlobe()
}

// visit goes to the air over a place that has been picked on the globe.
func (g *globe) visit(latitude, longitude float64) {
	const clearanceMetres = 1200
	g.departure = &messages.Aim{
		Position:  land.Position{Rotation: land.HeadingQuat(g.commands.eye.Heading)},
		Planet:    &messages.PlanetPlace{Latitude: latitude, Longitude: longitude, Altitude: clearanceMetres},
		Clearance: clearanceMetres, Jump: true,
	}
	if g.commands.world.following() {
		g.commands.peers.Send(messages.World, messages.Fly{})
	}
	g.depart()
}

// depart is called with each snapshot.
func (g *globe) depart() {
	const pitchDegrees = -14
	if g.departure == nil || g.commands.world.following() {
		return
	}
	g.commands.aim(*g.departure)
	g.commands.eye.Pitch = pitchDegrees
	g.departure = nil
}
