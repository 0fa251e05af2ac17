package viewer

import (
	"math"
	"testing"

	"acdream/internal/outdoors/land"
	"acdream/internal/outdoors/planet"
	"acdream/internal/ui/camera"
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
