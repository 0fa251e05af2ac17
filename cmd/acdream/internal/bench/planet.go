package bench

import (
	"cmp"
	"math"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"acdream/internal/outdoors/far"
	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
	"acdream/internal/outdoors/planet/geology"
	"acdream/messages"
)

// Tour is what the planet's scenario adds to a Result.
type Tour struct {
	FacesVisited int `json:"faces_visited"`
	// PatchesBeyondHorizon counts those sent to a loader although they failed the horizon test.
	PatchesBeyondHorizon int `json:"patches_beyond_horizon"`
	// FullDetailMS is the longest from stopping until nothing was left to load.
	FullDetailMS float64 `json:"full_detail_ms"`
	// These are of the same planet from the same place, before and after ten changes of seed.
	BeforeSeeds Memory `json:"before_seed_changes"`
	AfterSeeds  Memory `json:"after_seed_changes"`
}

// waypoint is a place on a route, and the seconds that it takes to get there.
type waypoint struct {
	dir     mgl64.Vec3
	height  float64 // above the ground
	seconds float64
}

// between moves round the planet evenly, and up or down by an even share of the height, as the keys do.
func (w waypoint) between(to waypoint, share float64) waypoint {
	turn := mgl64.QuatBetweenVectors(w.dir, to.dir)
	return waypoint{dir: mgl64.QuatSlerp(mgl64.QuatIdent(), turn, share).Rotate(w.dir), height: w.height * math.Pow(to.height/w.height, share)}
}

func (w waypoint) place() mgl64.Vec3 { return w.dir.Mul(planet.SeaRadius(w.dir) + w.height) }

// aim looks along a heading, and far enough down to fill most of the picture with ground.
func (w waypoint) aim(heading float32) messages.Aim {
	latitude, longitude := planet.Degrees(w.dir)
	return messages.Aim{
		Position: land.Position{Rotation: looking(heading, -float32(planet.Dip(w.height))-12)}, Clearance: float32(w.height),
		Planet: &messages.PlanetPlace{Latitude: latitude, Longitude: longitude, Altitude: w.height},
	}
}

// tourSeconds is the time of all the legs.
const tourSeconds = 58

// tour flies from Holtburg's street to orbit, over a corner of the cube, down on the far side, and home the other way.
func tour(r *Run) {
	const street, orbit = 2, 800_000
	r.result.Tour = new(Tour)
	r.result.Beside = map[string]Figures{"summit": r.lookRound(r.summit())}

	holtburg, _ := land.Parse("Holtburg")
	home := planet.FromMap(holtburg.Position.Block(), holtburg.Position.Origin).Normalize()
	landing := geology.New(r.Viewer.Options.PlanetSeed).Landing(mgl64.Vec3{0, 0, -1})
	out := []waypoint{{home, street, 0}, {home, orbit, 9}, {mgl64.Vec3{1, 1, 1}.Normalize(), orbit, 3}, {mgl64.Vec3{1, 0.2, -0.5}.Normalize(), orbit, 3}, {landing, orbit, 4}, {landing, street, 10}}
	back := []waypoint{{landing, street, 0}, {landing, orbit, 9}, {mgl64.Vec3{-1, -0.3, 0}.Normalize(), orbit, 5}, {home, orbit, 5}, {home, street, 10}}

	r.aim(out[0].jump())
	r.settle()
	f := flier{Run: r, faces: map[far.Face]bool{}}
	r.result.Figures = r.measure(func() {
		f.follow(out)
		f.follow(back)
	})
	r.result.FacesVisited = len(f.faces)

	r.aim(waypoint{dir: landing, height: street}.jump())
	r.result.Beside["far_side"] = r.stillFor(min(cmp.Or(r.Duration, time.Second), time.Second))
	r.aim(waypoint{dir: landing, height: 100_000}.jump())
	r.changeSeeds()
	r.wrapUp()
	r.result.PatchesBeyondHorizon = r.reading("stream.beyond_horizon")
}

func (w waypoint) jump() messages.Aim {
	m := w.aim(0)
	m.Jump = true
	return m
}

type flier struct {
	*Run
	heading float32
	faces   map[far.Face]bool
}

// follow flies a route, stops, and waits for full detail.
func (f *flier) follow(route []waypoint) {
	pace := cmp.Or(f.Duration.Seconds(), tourSeconds) / tourSeconds
	for i, to := range route[1:] {
		seconds := to.seconds * pace
		for start := time.Now(); time.Since(start).Seconds() < seconds; f.frame() {
			const moment = 1e-3
			share := time.Since(start).Seconds() / seconds
			f.pass(route[i].between(to, share), route[i].between(to, share+moment/seconds), moment)
		}
	}
	stopped := time.Now()
	f.aim(route[len(route)-1].aim(f.heading))
	f.frame() // the first may have been drawn before streaming heard
	f.settle()
	f.result.FullDetailMS = max(f.result.FullDetailMS, milliseconds(time.Since(stopped)))
}

// pass puts the camera at a point, facing the one that it will be at after so many seconds.
func (f *flier) pass(at, next waypoint, seconds float64) {
	velocity := planet.Narrow(planet.Frame(at.place()).Transpose().Mul3x1(next.place().Sub(at.place())).Mul(1 / seconds))
	if at.height == next.height {
		f.heading = land.HeadingOf(velocity)
	}
	m := at.aim(f.heading)
	m.Velocity = velocity
	f.aim(m)
	under, _, _ := planet.Locate(f.report.Place, far.FaceLevel)
	f.faces[under.Face] = true
}

// changeSeeds goes through ten planets, the last of which is the first again.
func (r *Run) changeSeeds() {
	first := r.Viewer.Options.PlanetSeed
	change := func(seed uint64) {
		r.Viewer.Options.PlanetSeed = seed
		r.hold(0)
		r.settle()
	}
	change(first + 1) // empties the cache of the tour's patches
	change(first)
	r.result.BeforeSeeds = r.memory()
	for i := uint64(1); i <= 10; i++ {
		change(first + i%10)
	}
	r.result.AfterSeeds = r.memory()
}
