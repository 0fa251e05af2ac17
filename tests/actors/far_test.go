package actors_test

import (
	"math"
	"testing"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/testworld"
	"acdream/messages"
)

// One test, because the far terrain is slow to build under the race detector.
func TestFarTerrainLeavesNoVoidAtAnySpeedOrAfterARestart(t *testing.T) {
	t.Parallel()
	withStage(t, func(s *stage) {
		s.options.Disabled, s.options.Radius = 0, 1
		slowLoads(s, 5*time.Millisecond)
		s.open()
		s.settle()
		s.eachFrame = func() {
			if r := s.report; r.Void || r.Fade || r.TerrainTriangles == 0 {
				s.t.Fatalf("%+v", r)
			}
		}
		for i := range 40 { // two landblocks in each frame, with sudden half turns
			aim := aimAt(near(testworld.Home, 2*i, i))
			aim.Position.Rotation = land.HeadingQuat(float32(i / 5 * 180))
			s.send(messages.Render, aim)
			s.frames(1)
			if i == 20 {
				crash[messages.Loaded](s, messages.RoleStreaming, 1)
			}
		}
		s.flyTo(testworld.Corrupt)
		s.settle()

		still := watch[messages.Message](s, messages.RoleStreaming)
		s.frames(30)
		expect(s, "messages from a still camera", len(still()), 0)
		expect(s, "restarts", s.gauge("actors.restarts"), 1)

		// In a ditch the relief guesses the ground too high.
		const ditchMetres, eyeMetres = 8.5, 1.7
		s.eachFrame = nil
		ditch := testworld.Middle(testworld.Home)
		ditch.Cell = testworld.Home.OutdoorCell(6, 96)
		ditch.Origin[0] = 6
		ditch.Origin[2] = 0
		s.send(messages.Render, messages.Aim{Position: ditch, Jump: true})
		s.settle()
		if z := s.report.Camera.Origin[2]; math.Abs(float64(z)-ditchMetres-eyeMetres) > 0.01 {
			s.t.Errorf("after a jump into a ditch the eye is at %v m", z)
		}
	})
}
