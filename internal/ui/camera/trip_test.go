package camera_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl32"
	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/planet/geology"
	"acdream/internal/ui/camera"
)

func TestALevelCourseGoesRoundThePlanetAndComesHome(t *testing.T) {
	for _, heading := range []float32{0, 90, 37} { // the first is over both poles
		c, trip := camera.Camera{Heading: heading}, camera.Trip{}
		trip.Go(&c, planet.FromMap(0x7F7F, mgl32.Vec3{96, 96, 2000}), nil)
		start, left := trip.Place, false
		const stride = 2000
		for range int(math.Round(2 * math.Pi * (planet.Radius + 2000) / stride)) {
			_, before, _ := c.Axes()
			_, ahead, _ := (&camera.Camera{Heading: c.Heading}).Axes()
			trip.Fly(&c, ahead.Mul(stride), nil)
			left = left || trip.Away
			if _, after, _ := c.Axes(); after.Sub(before).Len() > 0.01 || math.Abs(trip.Clearance-2000) > 0.1 {
				t.Fatalf("heading %v: at %s the view jumped from %v to %v, %v m up", heading, planet.Words(trip.Place), before, after, trip.Clearance)
			}
		}
		if off := trip.Place.Sub(start).Len(); !left || trip.Away || off > 2*stride {
			t.Errorf("heading %v: it ended %.0f m from where it began", heading, off)
		}
	}
}

func TestAStillCameraKeepsItsPlaceToTheBit(t *testing.T) {
	random := rand.New(rand.NewPCG(18, 3))
	for range 200 {
		c, trip := camera.Camera{}, camera.Trip{}
		dir := planet.Toward(180*random.Float64()-90, 360*random.Float64())
		trip.Go(&c, dir.Mul(planet.Radius*(1+random.Float64())), nil)
		before := trip
		if trip.Fly(&c, mgl32.Vec3{}, nil); trip.Place != before.Place {
			t.Fatalf("it drifted from %v to %v", before.Place, trip.Place)
		}
	}
}

func TestOneFallsLandsWalksAndJumpsOnThePlanet(t *testing.T) {
	surface := geology.Surface{World: geology.New(1)}
	place := surface.World.Landing(mgl64.Vec3{0, 0, -1}).Mul(planet.Radius)
	contacts := planet.Contacts{}
	for tile := range planet.ContactsFor(place, place, 2) {
		for i := range geology.MaxFields {
			if planet.Fields(surface.World, tile)&(1<<i) != 0 && surface.Fields[i] == nil {
				surface.Fields[i], _ = surface.World.Erode(t.Context(), i)
			}
		}
		contacts[tile] = planet.NewContact(&surface, tile)
	}
	var c camera.Camera
	var trip camera.Trip
	trip.Go(&c, place, contacts)
	trip.Fly(&c, mgl32.Vec3{0, 0, 20}, contacts)
	trip.OnFoot = true
	walk := func(frames int, by mgl32.Vec3, jump bool) (highest float64) {
		for range frames {
			trip.Walk(&c, by, jump, 1.0/60, contacts)
			highest = max(highest, trip.Clearance-camera.EyeHeight)
			jump = false
		}
		return highest
	}
	if walk(60, mgl32.Vec3{}, false); math.Abs(trip.Clearance-camera.EyeHeight-15) > 0.2 {
		t.Errorf("after falling for a second from 20 m the eye is %v m up", trip.Clearance)
	}
	walk(120, mgl32.Vec3{}, false)
	from := trip.Place
	if off := walk(60, mgl32.Vec3{0.1, 0, 0}, false); off > 0.01 || trip.Place.Sub(from).Len() < 5.9 {
		t.Errorf("a walk of 6 m went %v m, and left the ground by %v", trip.Place.Sub(from).Len(), off)
	}
	if top := walk(90, mgl32.Vec3{}, true); top < 1 || trip.Clearance > camera.EyeHeight+0.01 {
		t.Errorf("a jump rose %v m, and ended with the eye %v m up", top, trip.Clearance)
	}
	trip.Fly(&c, mgl32.Vec3{0, 0, planet.Radius}, contacts)
	if walk(20*60, mgl32.Vec3{}, false); trip.Clearance > camera.EyeHeight+0.01 {
		t.Errorf("after falling from orbit for 20 s the eye is %v m up", trip.Clearance)
	}
	walk(3000, mgl32.Vec3{0.1, 0, 0}, false)
	if _, exact := contacts.Ground(trip.Place); !exact {
		t.Error("it walked on beyond the ground that is known")
	}
}
