package stream

import (
	"iter"
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/planet/geology"
	"acdream/internal/stream/bundle"
)

// planetState is what the controller knows of the planet, besides its bundles.
type planetState struct {
	seed    uint64
	world   *geology.World // nil until it is first wanted
	terrain planet.Terrain // of the last round that wanted it
	patches int
	fields  int
	// beyondHorizon counts the patches that went to a loader although the horizon hid them.
	beyondHorizon int
}

// reseed throws away everything of the old planet, if the viewer has asked for another.
func (c *Controller) reseed() {
	if c.focus.Seed == c.planet.seed {
		return
	}
	c.planet.seed, c.planet.world = c.focus.Seed, nil
	for _, key := range c.keys() {
		if bundle.OfPlanet(key) {
			c.discard(key)
		}
	}
}

func (c *Controller) planetWorld() *geology.World {
	if c.planet.world == nil {
		c.planet.world = geology.New(c.planet.seed)
	}
	return c.planet.world
}

// selectWithPlanet asks for the ground under the viewer, and chooses the patches of Dereth and the planet.
func (c *Controller) selectWithPlanet(dereth far.Terrain) []far.Want {
	f, last := &c.focus, c.planet.terrain
	next := f.heading()
	for t := range planet.ContactsFor(f.Place, next, float64(f.Clearance)) {
		c.wantWithFields(bundle.ContactKey(t), essential, float32(t.Level))
	}
	frustum := f.Frustum.Within(f.Eye)
	c.planet.terrain = planet.Terrain{
		Eye: planet.NewEye(f.Place, frustum), Next: planet.NewEye(next, frustum), Later: planet.NewEye(f.course(), frustum),
		Tolerance: f.Far.Tolerance, Patches: int(c.budgets.Patches), Patch: c.planetPatch,
	}
	moved := c.planet.terrain.Eye != last.Eye
	if jumped := moved && f.Afresh; !jumped {
		c.planet.terrain.Coarseness = last.Coarseness
	}
	return c.planet.terrain.Select(&c.selector, dereth, moved)
}

// heading returns where the viewer will be in a second, short of the ground and not far beyond sight.
func (f *Focus) heading() mgl64.Vec3 {
	step, room := planet.Widen(f.Velocity), float64(f.Clearance)
	const leastMetres = 60
	share := min(1, (2*room+leastMetres)/max(step.Len(), 1))
	if drop := -step.Dot(f.Place.Normalize()); drop > 1 {
		share = min(share, 0.7*room/drop)
	}
	return f.Place.Add(step.Mul(share))
}

// course returns where the viewer will be in the seconds that a face takes to erode. A climb speeds up as it goes.
func (f *Focus) course() mgl64.Vec3 {
	const seconds, highest = 3, 1.5 * planet.Radius
	up, velocity := f.Place.Normalize(), planet.Widen(f.Velocity)
	climb, altitude := velocity.Dot(up), max(planet.Altitude(f.Place), 1)
	if climb > 0 {
		altitude = max(altitude, min(altitude*math.Exp(seconds*climb/altitude), highest))
	}
	level := velocity.Sub(up.Mul(climb)).Mul(seconds)
	return f.Place.Add(level).Normalize().Mul(planet.SeaRadius(up) + altitude)
}

func (c *Controller) planetPatch(t far.Tile) *planet.Patch {
	if e := c.entries[bundle.PatchKey(t)]; e != nil && e.bundle != nil {
		return e.bundle.(*bundle.PlanetPatch).Patch
	}
	// The cache is asked too, or a turn of the head would bring back only one level in each round.
	if e := c.cache.peek(bundle.PatchKey(t)); e != nil {
		return e.bundle.(*bundle.PlanetPatch).Patch
	}
	return nil
}

// wantWithFields wants a patch or a contact and, until that is made, the fields that it is made from.
func (c *Controller) wantWithFields(key bundle.Key, u urgency, rank float32) {
	e := c.want(key, u, rank)
	if e.state != Requested && e.state != Generating {
		return
	}
	if !e.surveyed {
		e.fields, e.surveyed = planet.Fields(c.planetWorld(), key.Tile()), true
	}
	for i := range indices(e.fields) {
		if c.want(bundle.FieldKey(i), u, rank).state == Failed {
			c.move(e, Failed)
			return
		}
	}
}

func indices(set geology.FieldSet) iter.Seq[int] {
	return func(yield func(int) bool) {
		for set != 0 && yield(bits.TrailingZeros64(uint64(set))) {
			set &= set - 1
		}
	}
}

// lacksFields reports whether e must wait for erosion.
func (c *Controller) lacksFields(e *entry) bool {
	for i := range indices(e.fields) {
		if field := c.entries[bundle.FieldKey(i)]; field == nil || field.bundle == nil {
			return true
		}
	}
	return false
}

// Planet returns what a loader needs for a bundle that has just begun Generating, or nil if that is not of the planet.
func (c *Controller) Planet(key bundle.Key) *bundle.Planet {
	e := c.entries[key]
	if !bundle.OfPlanet(key) || e == nil {
		return nil
	}
	of := &bundle.Planet{Seed: c.planet.seed, Surface: geology.Surface{World: c.planetWorld()}}
	for i := range indices(e.fields) {
		of.Fields[i] = c.entries[bundle.FieldKey(i)].bundle.(*bundle.Field).Field
	}
	return of
}

// audit counts a patch that should never have reached a loader.
func (c *Controller) audit(e *entry) {
	if e.Key.Kind() == bundle.KindPatch && bundle.OfPlanet(e.Key) && c.planet.terrain.Hidden(e.Key.Tile()) {
		c.planet.beyondHorizon++
	}
}
