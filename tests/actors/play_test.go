package actors_test

import (
	"testing"
	"time"

	"acdream/internal/game"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/render"
)

// follow returns what gives the last snapshot that render has had. From now on
// the test fails if a frame shows the world without the player.
func (s *stage) follow() func() *game.Snapshot {
	latest := new(game.Snapshot)
	standIn(s, messages.RoleRender, func(m messages.Snapshot) bool {
		latest = m.WorldSnapshot
		return true
	})
	s.eachFrame = func() {
		if s.report.Triangles > 0 && !s.report.Player && latest.Position.Block() != testworld.Corrupt {
			s.t.Fatalf("the fade is up and there is no player at %v", latest.Position)
		}
	}
	return func() *game.Snapshot { return latest }
}

// walk opens the app on foot, with no server.
func (s *stage) walk() func() *game.Snapshot {
	s.options.Walk = true
	world := s.follow()
	s.open()
	s.settle()
	return world
}

func TestAKeyPressShowsWithinTwoFramesAndAStep(t *testing.T) {
	withStage(t, func(s *stage) {
		s.walk()
		for wait := range 4 { // at each phase of the step
			s.frames(60 + wait)
			still, pressed := s.report.Camera.Origin, time.Now()
			s.input(render.Event{Kind: render.Press, Key: "W"})
			s.until("the camera to move", func() bool { return s.report.Camera.Origin != still })
			if took := time.Since(pressed); took > 2*frameTime+physics.Tick {
				s.t.Errorf("it took %v", took)
			}
			s.input(render.Event{Kind: render.Release, Key: "W"})
		}
	})
}

func TestARunnerStopsWhenTheKeysAreLost(t *testing.T) {
	release := render.Event{Kind: render.Release, Key: "W"}
	for name, lose := range map[string]func(*stage){
		"the window loses focus": func(s *stage) { s.input(render.Event{Kind: render.Blur}) },
		"render restarts": func(s *stage) {
			crash[messages.Frame](s, messages.RoleRender, 1)
			s.input(release)
		},
	} {
		t.Run(name, func(t *testing.T) {
			withStage(t, func(s *stage) {
				world := s.walk()
				start := world().Position
				s.input(render.Event{Kind: render.Press, Key: "W"})
				s.frames(20)
				lose(s)
				s.frames(30)
				stopped := world().Position
				s.frames(30)
				expect(s, "it ran", stopped != start, true)
				expect(s, "the player", world().Position, stopped)
			})
		})
	}
}

func TestRunningTenLandblocksEachWayWithNoVoidAndNoFall(t *testing.T) {
	withStage(t, func(s *stage) {
		s.world.SetPace(16) // four times a person's, which leaves loaders less time
		s.screen.swapTime, s.options.Still = time.Second/5, true
		slowLoads(s, 100*time.Millisecond)
		world := s.walk()
		for i, way := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
			start := testworld.Middle(testworld.Home)
			start.Rotation = land.HeadingQuat(float32(90 * i))
			s.send(messages.World, messages.Place{Position: start})
			s.frames(2)
			s.settle()
			s.input(render.Event{Kind: render.Press, Key: "W"})
			for step := 1; step <= 10; step++ {
				s.until("the next landblock", func() bool {
					at := world().Position
					if z := at.Origin[2]; s.report.Void || s.report.Fade || z < testworld.GroundMetres-2.1 || z > testworld.GroundMetres+2 {
						s.t.Fatalf("at %v: %+v", at, s.report)
					}
					return at.Block() == near(testworld.Home, step*way[0], step*way[1])
				})
			}
			s.input(render.Event{Kind: render.Release, Key: "W"})
		}
	})
}

func TestNeitherWorldNorRenderReadsADat(t *testing.T) {
	withStage(t, func(s *stage) {
		// World hears nothing from streaming until the dats are empty, and render draws nothing.
		var held []messages.Message
		holding := true
		standIn(s, messages.RoleWorld, func(m messages.Message) bool {
			switch m.(type) {
			case messages.Surroundings, messages.ModelLoaded:
				if holding {
					held = append(held, m)
					return false
				}
			}
			return true
		})
		attached, world := watch[messages.Attach](s, messages.RoleStreaming), s.follow()
		room := testworld.InHouse(testworld.Home, testworld.Front)
		s.options.Start, s.eachFrame = messages.Aim{Position: room}, nil
		s.open()
		s.send(messages.World, messages.Place{Position: room})
		s.until("render to ask", func() bool { return len(attached()) > 0 })
		expect(s, "landblocks on the GPU before the dats are emptied", s.report.Landblocks, 0)

		s.cutShort()
		holding = false
		for _, m := range held {
			s.send(messages.World, m)
		}
		s.settle()
		s.input(render.Event{Kind: render.Press, Key: "W"})
		s.until("the back room", func() bool { return world().Position.Cell == testworld.Home.Cell(testworld.Back) })
		expect(s, "landblocks", s.report.Landblocks, 25)
		expect(s, "the player is drawn", s.report.Player, true)
		expect(s, "the log", s.log.String(), "")
	})
}
