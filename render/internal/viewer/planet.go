package viewer

import (
	"github.com/go-gl/mathgl/mgl64"

	"acdream/dat"
	"acdream/internal/outdoors/planet"
	"acdream/internal/stream"
	"acdream/internal/ui/camera"
	"acdream/render/internal/gpu"
	"acdream/render/internal/scene"
)

// hasPlanet reports whether there is one to fly to. With a server nobody flies, and only package opengl can draw it.
func hasPlanet(c *Config, device gpu.Info) bool {
	return !c.Live && device.Enhanced && c.Options.Disabled&(scene.Planet|scene.Far) == 0
}

// place returns where the camera is, from the planet's centre.
func (e *eye) place() mgl64.Vec3 {
	if e.flight.trip.Away {
		return e.flight.trip.Place
	}
	return planet.FromMap(e.Block(), e.Origin)
}

// aloft reports whether the camera is too high, or too far out, to see what stands on Dereth.
func (e *eye) aloft() bool {
	const offshoreMetres = 1000
	place := e.place()
	return e.flight.trip.Away && (planet.OffMap(place) > offshoreMetres || planet.Altitude(place) > 2*offshoreMetres)
}

// seesPlanet reports whether more than Dereth and its apron is drawn.
func (e *eye) seesPlanet() bool {
	return e.hasPlanet && !e.Position().Indoors() && planet.Feather(e.place()) > 0
}

// viewDistance lifts the player's limit on the way to the planet, which would otherwise be all fog.
func (e *eye) viewDistance(o *Options) float32 {
	distance := viewDistance(o)
	if !e.hasPlanet || e.Position().Indoors() {
		return distance
	}
	return distance + (worldMetres-distance)*planet.Leaving(e.place())
}

// viewPlanet adds the planet to a view, if it shows.
func (e *eye) viewPlanet(view *scene.View) {
	if !e.seesPlanet() {
		return
	}
	place := e.place()
	view.Planet = scene.PlanetView{Shown: true, Place: place}
	view.Distance = 2 * camera.HighestMetres
	if e.aloft() {
		view.Radius = -1 // not even the landblock below
	}
	if eye := planet.NewEye(place, view.Frustum); !eye.SeesDereth() {
		view.Look = scene.Look{}
	}
	// With only 24 bits of depth, the near plane must keep up with what is seen. A wide screen's corners lie further out.
	const nearShare = 4
	view.Projection[14] = max(view.Projection[14], float32(planet.Room(place))/nearShare)
}

// focusPlanet adds the planet to what streaming is told.
func (e *eye) focusPlanet(f *stream.Focus, o *Options) {
	f.Seed = o.PlanetSeed
	f.Globe = e.showsGlobe
	const leadSeconds = 4 // the first face takes a while to erode
	soon := e.place().Add(planet.Widen(f.Velocity).Mul(leadSeconds))
	if f.Planet = e.hasPlanet && !f.Indoors && (planet.Needed(e.place()) || planet.Needed(soon)); !f.Planet {
		return
	}
	f.Place = e.place()
	f.Clearance = float32(e.flight.trip.Clearance)
	if f.Aloft = e.aloft(); f.Aloft {
		f.Far.Distance = 2 * camera.HighestMetres
		f.Far.Rings = -2 // none, even with the ring of margin
		f.ImpostorMetres = 0
	}
}

// lightPlanet gives a view the light and the local time of where the camera is.
func lightPlanet(view *scene.View, region *dat.RegionDesc) {
	if view.Planet.Shown {
		view.Planet.Daylight = planet.NewDaylight(region, view.Clock, view.Planet.Place)
		view.Clock = view.Planet.Clock
		view.Light = view.Planet.Dereth
	}
}

// thinFog turns the Region's fog into the planet's haze, which from above is only a thin layer.
func thinFog(fog gpu.Fog, light *planet.Daylight) gpu.Fog {
	const endMetres, haze = 110_000, 1.6
	mix := func(ground, space float32) float32 { return ground + (space-ground)*light.Space }
	return gpu.Fog{Start: mix(fog.Start, 0) / light.Density, End: mix(fog.End, endMetres) / light.Density, Haze: mix(fog.Haze, haze)}
}
