package actors_test

import (
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/outdoors/land"
	"acdream/internal/stream/bundle"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/render"
)

func TestEachLandblockOfTheWindowIsLoadedOnce(t *testing.T) {
	withStage(t, func(s *stage) {
		loads := watchLoads(s)
		s.open()
		s.settle()
		if got, want := loads(), slices.Collect(testworld.Home.Window(2)); !slices.Equal(got, want) {
			s.t.Errorf("loaded %v, want %v", got, want)
		}
		expect(s, "landblocks", s.report.Landblocks, 25)
		expect(s, "whole", s.report.Whole, true)
		expect(s, "warnings", s.logged("level=WARN"), 0)
		if shown := s.screen.shown; s.report.TerrainTriangles == 0 || shown.instances == 0 {
			s.t.Errorf("the picture is %+v", shown)
		}
	})
}

func TestComingBackLoadsNothingAndLooksTheSame(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		before := s.screen.shown
		s.jumpTo(near(testworld.Home, 10, 0))
		s.settle()
		loads := watchLoads(s)
		s.jumpTo(testworld.Home)
		s.settle()
		expect(s, "loads", len(loads()), 0)
		expect(s, "the picture", s.screen.shown, before)
	})
}

func TestKeysChangeTheRadius(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		tap := func(key render.Key) {
			s.input(render.Event{Kind: render.Press, Key: key}, render.Event{Kind: render.Release, Key: key})
			s.settle()
		}
		tap("]")
		expect(s, "landblocks at radius 3", s.report.Landblocks, 7*7)
		for range 4 {
			tap("[")
		}
		expect(s, "landblocks at radius 0, with the ring that is kept", s.report.Landblocks, 3*3)
	})
}

func TestAnAbsentLandblockIsNoError(t *testing.T) {
	withStage(t, func(s *stage) {
		notices := watch[messages.Notice](s, messages.RoleRender)
		s.options.Start = aimAt(near(testworld.Absent, 0, -1))
		s.open()
		s.settle()
		expect(s, "landblocks", s.report.Landblocks, 24)
		expect(s, "void", s.report.Void, false)
		expect(s, "notices", len(notices()), 0)
		expect(s, "the log", s.log.String(), "")
	})
}

func TestABadLandblockFailsAloneUntilItHasLeftTheWindow(t *testing.T) {
	withStage(t, func(s *stage) {
		notices := watch[messages.Notice](s, messages.RoleRender)
		failures := func() int { return s.logged("a load failed", "2A3AFFFF") }
		s.options.Start = aimAt(testworld.Corrupt)
		s.open()
		s.settle()
		expect(s, "landblocks", s.report.Landblocks, 24)
		if n := notices(); len(n) != 1 || !strings.Contains(n[0].Text, "2A3A") {
			s.t.Errorf("the player was told %v", n)
		}
		for _, east := range []int{1, 3, 0} {
			s.flyTo(near(testworld.Corrupt, east, 0))
			s.settle()
			expect(s, "failures while it stays within r+1", failures(), 1)
		}
		s.flyTo(near(testworld.Corrupt, 4, 0))
		s.settle()
		s.flyTo(testworld.Corrupt)
		s.settle()
		expect(s, "failures after coming back", failures(), 2)
	})
}

func TestALandblockThatDoesNotFitTheGPUFailsAlone(t *testing.T) {
	withStage(t, func(s *stage) {
		const terrainBytes = 64 * 4 * 16
		s.config.Budgets.TerrainBytes = 20 * terrainBytes
		s.open()
		s.settle()
		expect(s, "landblocks", s.report.Landblocks, 20)
		expect(s, "failures that name the budget", s.logged("a load failed", "gpu-terrain"), 5)
	})
}

func TestWithNoRegionTheAppEndsAndSaysWhy(t *testing.T) {
	withStage(t, func(s *stage) {
		delete(s.world.Portal, dat.RegionID)
		s.open()
		if err := s.finish(); !errors.Is(err, dat.ErrNotFound) || !strings.Contains(err.Error(), "13000000") {
			s.t.Errorf("ended with %v", err)
		}
	})
}

func TestStaleResultsAreIgnored(t *testing.T) {
	withStage(t, func(s *stage) {
		loaded := watch[messages.Loaded](s, messages.RoleStreaming)
		s.open()
		s.settle()
		old := loaded()
		s.jumpTo(near(testworld.Home, 10, 0))
		s.settle()
		before, deliveries := s.screen.shown, watch[messages.Deliver](s, messages.RoleRender)
		for _, m := range old {
			s.send(messages.Streaming, m)
			s.send(messages.Streaming, messages.LoadFailed{Ticket: m.Ticket, Err: errors.New("late")})
		}
		s.send(messages.Streaming, messages.Refocus{Epoch: 1, Seq: 99})
		s.frames(3)
		expect(s, "stale results", s.gauge("stream.stale"), int64(2*len(old)))
		expect(s, "deliveries", len(deliveries()), 0)
		expect(s, "the picture", s.screen.shown, before)
	})
}

func TestAJumpCancelsLoadsAndDoesNotWaitForThem(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		abandoned, wanted := near(testworld.Home, -10, 0), near(testworld.Home, 10, 0)
		stuck, release := true, make(chan struct{})
		standIn(s, messages.RoleLoader, func(messages.Started) bool {
			if stuck {
				<-release
			}
			return true
		})
		loads := watchLoads(s)
		s.jumpTo(abandoned)
		s.frames(5)
		stuck = false
		s.jumpTo(wanted)
		s.settle()
		close(release)
		s.frames(5)
		if got := loads(); !slices.Equal(got, slices.Collect(wanted.Window(2))) {
			s.t.Errorf("loaded %v", got)
		}
	})
}

// level is a count that remembers its peak.
type level struct {
	mu        sync.Mutex
	now, most int
}

// add returns true, so that a probe can end with it.
func (l *level) add(n int) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.now += n
	l.most = max(l.most, l.now)
	return true
}

func TestLoadsAndUploadsKeepToTheirCredits(t *testing.T) {
	withStage(t, func(s *stage) {
		s.config.Budgets.Loads, s.config.Budgets.Uploads = 3, 2
		var loaders, uploads level
		standIn(s, messages.RoleLoader, func(messages.Started) bool { return loaders.add(1) })
		standIn(s, messages.RoleStreaming, func(messages.Loaded) bool { return loaders.add(-1) })
		standIn(s, messages.RoleRender, func(m messages.Deliver) bool { return uploads.add(len(m.Uploads)) })
		standIn(s, messages.RoleStreaming, func(m messages.Uploaded) bool { return uploads.add(-len(m.Receipts)) })
		slowLoads(s, 2*time.Millisecond)
		started, stopped := watch[messages.Started](s, messages.RoleLoader), watch[messages.Stopping](s, messages.RoleLoader)
		s.open()
		s.settle()
		expect(s, "most loads at once", loaders.most, 3)
		expect(s, "most bundles with render at once", uploads.most, 2)
		expect(s, "credits still out", uploads.now, 0)
		expect(s, "loaders that have stopped", len(stopped()), len(started()))
		expect(s, "landblocks", s.report.Landblocks, 25)
	})
}

func TestAStalledRendererIsSentOneDelivery(t *testing.T) {
	withStage(t, func(s *stage) {
		slowLoads(s, 10*time.Millisecond)
		s.open()
		s.settle()
		s.jumpTo(near(testworld.Home, 10, 0))
		s.frames(1)
		deliveries := watch[messages.Deliver](s, messages.RoleRender)
		time.Sleep(time.Minute)
		s.screen.swapTime = 0 // so that nothing more is loaded during the frame
		s.frames(1)
		if n := len(deliveries()); n > 2 {
			s.t.Errorf("%d deliveries had piled up", n)
		}
		s.screen.swapTime = frameTime
		s.settle()
		expect(s, "landblocks", s.report.Landblocks, 25)
	})
}

func TestInADungeonOnlyItsLandblockIsLoaded(t *testing.T) {
	withStage(t, func(s *stage) {
		loads := watchLoads(s)
		eye := testworld.InDungeon(testworld.Front)
		eye.Origin[2] += 1.5
		s.options.Start = messages.Aim{Position: eye}
		s.open()
		s.settle()
		s.frames(60)
		if got := loads(); !slices.Equal(got, []land.Block{testworld.Dungeon}) {
			s.t.Errorf("loaded %v", got)
		}
		expect(s, "the camera's cell, 1 km from its landblock", s.report.Camera.Cell, eye.Cell)
		expect(s, "terrain", s.report.TerrainTriangles, 0)
		expect(s, "two rooms, the table and the crate", s.screen.shown.instances, 4)
	})
}

func TestWorldIsGivenModelsAndSurroundings(t *testing.T) {
	withStage(t, func(s *stage) {
		models, surroundings := watch[messages.ModelLoaded](s, messages.RoleWorld), watch[messages.Surroundings](s, messages.RoleWorld)
		s.open()
		good, bad := messages.Look{ID: testworld.Crane}, messages.Look{ID: dat.SetupBase + 0xBAD}
		s.send(messages.Streaming, messages.WantModel{Look: good})
		s.send(messages.Streaming, messages.WantModel{Look: bad})
		if m := models(); len(m) != 2 || m[0].Key != good.Key() || len(m[0].Model.Parts) != 2 || !errors.Is(m[1].Err, dat.ErrNotFound) {
			s.t.Errorf("the answers were %+v", m)
		}
		expect(s, "failures logged", s.logged("a load failed", bundle.ModelKey(bad).ID()), 1)

		s.send(messages.Streaming, messages.Follow{Position: testworld.Middle(near(testworld.Corrupt, 1, 0))})
		all := surroundings()
		last := all[len(all)-1]
		expect(s, "complete", last.Complete, true)
		expect(s, "good landblocks of the 3×3", len(last.Landblocks), 8)
	})
}
