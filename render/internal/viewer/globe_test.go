package viewer

import (
	"math"
	"testing"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/camera"
	"acdream/internal/ui/input"
	"acdream/messages"
)

func TestAVisitWaitsForTheBodyToBeLetGo(t *testing.T) {
	s := newSeat(t)
	s.Live = false
	s.globe.visit(20, -100)
	s.publish()
	if s.do(); len(told[messages.Fly](s)) != 1 || s.eye.flight.trip.Away {
		t.Fatalf("on foot, it sent %v, and the trip is %+v", s.sent, s.eye.flight.trip)
	}
	s.state.Position = land.Position{}
	s.publish()
	if latitude, longitude := planet.Degrees(s.eye.place()); math.Abs(latitude-20)+math.Abs(longitude+100) > 1e-6 || !s.fade.covers() {
		t.Errorf("the camera is at %g, %g; the fade covers it: %v", latitude, longitude, s.fade.covers())
	}
}

// over puts a flying camera so many metres above the planet's sea.
func over(t *testing.T, latitude float64, metres float32) *seat {
	s := newSeat(t)
	s.Live = false
	s.state.Position = land.Position{}
	s.publish()
	s.Handle(messages.Aim{
		Position: land.Position{Rotation: land.HeadingQuat(0)}, Clearance: metres,
		Planet: &messages.PlanetPlace{Latitude: latitude, Altitude: float64(metres)},
	}, s)
	s.do()
	return s
}

// fall lets twenty seconds pass, or less if the camera is given a body.
func (s *seat) fall() {
	for i := 0; i < 400 && len(told[messages.Place](s)) == 0; i++ {
		s.placeCamera(time.Now(), 0.05)
	}
}

func TestLandingOnDerethFromAboveAsksForABody(t *testing.T) {
	s := over(t, 0, 50_000)
	s.eye.flight.ascent.rising = true
	s.do(tap(input.Tab))
	s.fall()
	if s.do(); len(told[messages.Place](s)) != 1 || s.eye.flight.ascent.rising {
		t.Errorf("it sent %v, and the flight is %+v", s.sent, s.eye.flight)
	}
}

func TestTakingOffAgainStartsFromTheGround(t *testing.T) {
	s := over(t, 60, 1200)
	s.do(tap(input.Tab))
	s.fall()
	if s.do(tap(input.Tab)); s.eye.flight.trip.OnFoot || s.eye.flight.trip.Clearance > 2 {
		t.Errorf("the trip is %+v", s.eye.flight.trip)
	}
}

func TestANewPlanetLoadsBehindTheFadeOnlyWhereItShows(t *testing.T) {
	for metres, fades := range map[float32]bool{100: false, 50_000: true} {
		s := over(t, 0, metres)
		if s.commands.nextPlanet(); s.fade.covers() != fades {
			t.Errorf("%v m up, the fade covers the picture: %v", metres, !fades)
		}
	}
}

func TestAShortViewDistanceLiftsOnTheWayToThePlanet(t *testing.T) {
	short := Options{ViewDistance: 500}
	for metres, want := range map[float32]float32{100: 500, 2500: worldMetres} {
		if got := over(t, 0, metres).eye.viewDistance(&short); got != want {
			t.Errorf("%v m up one sees %v m, want %v", metres, got, want)
		}
	}
}

func TestTheAscentEndsInOrbitLookingDown(t *testing.T) {
	const frameSeconds = 1.0 / 30
	var c camera.Camera
	a, clearance, seconds := ascent{rising: true}, 14.0, 0.0
	for ; a.rising && seconds < 60; seconds += frameSeconds {
		before := c
		clearance += float64(a.step(&c, clearance, frameSeconds)[2]) * frameSeconds
		if before.Pitch-c.Pitch > 1 || c.Heading-before.Heading > 1 {
			t.Fatalf("the camera jerks from %+v to %+v", before, c)
		}
	}
	if seconds < 20 || seconds > 45 || clearance > 1.01*orbitMetres || c.Pitch > -85 {
		t.Errorf("after %.0f s the camera is %.0f m up, at %g°", seconds, clearance, c.Pitch)
	}
}
