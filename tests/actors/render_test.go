package actors_test

import (
	"errors"
	"image"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/dat"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/render"
)

func TestRenderRunsOnlyOnTheMainThread(t *testing.T) {
	withStage(t, func(s *stage) {
		var checked, astray atomic.Int64
		check := func() {
			checked.Add(1)
			if goroutine() != s.probes.mainThread.Load() {
				astray.Add(1)
			}
		}
		s.screen.onCall = check
		standIn(s, messages.RoleRender, func(messages.Message) bool {
			check()
			return true
		})
		s.options.Radius, s.options.Still = 1, true
		s.open()
		s.settle()
		crash[messages.Frame](s, messages.RoleRender, 2) // the second restart comes from a timer
		s.settle()
		s.stop()
		expect(s, "the app's error", s.finish(), nil)
		if checked.Load() == 0 || astray.Load() > 0 {
			s.t.Errorf("%d of %d calls and messages were on another thread", astray.Load(), checked.Load())
		}
	})
}

func TestTheFadeCoversUntilTheNearestNineAreIn(t *testing.T) {
	withStage(t, func(s *stage) {
		s.config.Budgets.Loads = 1
		slowLoads(s, 50*time.Millisecond)
		s.open()
		for _, when := range []string{"at the start", "after a jump"} {
			frames, start, loaded := 0, time.Now(), 0
			s.until("the world to show", func() bool {
				frames, loaded = frames+1, loaded+s.report.Loaded
				expect(s, when+", faded", s.report.Fade, true)
				return s.report.Triangles > 0
			})
			expect(s, when+", landblocks in when it lifts", loaded, 9)
			if each := time.Since(start) / time.Duration(frames); each > 2*frameTime {
				s.t.Errorf("%s, a frame of the fade took %v", when, each)
			}
			s.settle()
			s.jumpTo(near(testworld.Home, 10, 0))
		}
	})
}

func TestASoftwareRendererShowsFewFramesOfTheFade(t *testing.T) {
	withStage(t, func(s *stage) {
		s.screen.software, s.config.Budgets.Loads = true, 1
		slowLoads(s, 100*time.Millisecond)
		s.open()
		start, frames := time.Now(), 0
		s.until("the world to show", func() bool {
			frames++
			return s.report.Triangles > 0
		})
		// Four a second, the first, and the world's.
		if quarters := int(time.Since(start) / (time.Second / 4)); s.screen.swaps < quarters || s.screen.swaps > quarters+2 || frames < 10*quarters {
			s.t.Errorf("%d swaps in %d frames and %v", s.screen.swaps, frames, time.Since(start))
		}
		expect(s, "the world is on the screen", s.screen.shown.triangles > 0, true)
	})
}

func TestFlyingHasNoVoidNoFadeAndNoPileOfLandblocks(t *testing.T) {
	withStage(t, func(s *stage) {
		const speed, radius = 100, 2
		s.screen.swapTime = time.Second / 10
		slowLoads(s, 200*time.Millisecond) // a row takes half a second
		s.open()
		s.settle()
		aim := aimAt(testworld.Home)
		aim.Velocity = mgl32.Vec3{0, speed, 0}
		for aim.Position.Block() != near(testworld.Home, 0, 10) {
			aim.Position.Origin[1] += speed / 10
			aim.Position, _ = aim.Position.Normalize()
			s.send(messages.Render, aim)
			s.frames(1)
			if r := s.report; r.Void || r.Fade || r.Landblocks > (2*radius+3)*(2*radius+3) {
				s.t.Fatalf("at %v: %+v", aim.Position, r)
			}
		}
	})
}

// uploadARow flies into a row that has more than a frame's worth in one
// landblock, and returns the most that a frame uploaded and took over it.
func (s *stage) uploadARow() (bytes int, took time.Duration) {
	for i := range uint32(100) {
		id := dat.GfxObjBase + 0x1000 + i
		s.world.AddBox(id, mgl32.Vec3{}, mgl32.Vec3{1, 1, 1})
		s.world.Place(near(testworld.Home, 3, 0), id, testworld.At(50, 50, testworld.GroundMetres))
	}
	s.open()
	s.settle()
	s.eachFrame = func() { bytes, took = max(bytes, s.screen.shown.uploadedBytes), max(took, s.report.Total-frameTime) }
	s.flyTo(near(testworld.Home, 1, 0))
	s.settle()
	expect(s, "landblocks", s.report.Landblocks, 30)
	return bytes, took
}

func TestAFramesUploadsKeepToTheirBytes(t *testing.T) {
	withStage(t, func(s *stage) {
		const budget, largestAsset = 8 << 10, 4 << 10
		s.config.Budgets.UploadBytes = budget
		if most, _ := s.uploadARow(); most < budget || most > budget+largestAsset {
			s.t.Errorf("%d bytes in one frame", most)
		}
	})
}

func TestAFramesUploadsKeepToTheirTime(t *testing.T) {
	withStage(t, func(s *stage) {
		const budget, write, writesInAnAsset = time.Millisecond, 100 * time.Microsecond, 3
		s.config.Budgets.UploadTime, s.screen.writeTime = budget, write
		if _, most := s.uploadARow(); most < budget || most > budget+writesInAnAsset*write {
			s.t.Errorf("%v in one frame", most)
		}
	})
}

func TestAStillCameraSendsAndAllocatesNothing(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		s.frames(60)
		streaming, world := watch[messages.Message](s, messages.RoleStreaming), watch[messages.Message](s, messages.RoleWorld)
		// A mailbox makes a node for the Frame and a closure to run it.
		if allocs := testing.AllocsPerRun(100, func() { s.frames(1) }); allocs > 2 {
			s.t.Errorf("%v allocations in a frame", allocs)
		}
		expect(s, "messages", len(streaming())+len(world()), 0)
		expect(s, "bytes uploaded", s.screen.shown.uploadedBytes, 0)
	})
}

func TestAWindowOutOfFocusDrawsTenFramesASecond(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		tenFrames := func(e render.Event) time.Duration {
			s.input(e)
			s.frames(1)
			start := time.Now()
			s.frames(10)
			return time.Since(start)
		}
		expect(s, "ten frames out of focus", tenFrames(render.Event{Kind: render.Blur}), time.Second)
		expect(s, "ten frames in focus", tenFrames(render.Event{Kind: render.Focus}), 10*frameTime)
	})
}

func TestTinyAndMinimisedWindows(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		before := s.screen.shown
		for _, size := range []image.Point{{1, 1}, {1, 4000}, {4000, 1}, {0, 0}, {0, 360}} {
			s.screen.width, s.screen.height = size.X, size.Y
			s.frames(3)
			if target := s.screen.shown.target; target.X < 1 || target.Y < 1 {
				s.t.Errorf("a window of %v is drawn at %v", size, target)
			}
		}
		expect(s, "triangles while minimised", s.report.Triangles, 0)
		expect(s, "resting while minimised", s.report.Rest > 0, true)
		s.screen.width, s.screen.height = 640, 360
		s.settle()
		expect(s, "the picture", s.screen.shown, before)
	})
}

func TestADeviceOutOfMemoryEndsTheAppWithAdvice(t *testing.T) {
	withStage(t, func(s *stage) {
		s.screen.allocErr = errors.New("out of memory")
		s.open()
		if err := s.finish(); !errors.Is(err, s.screen.allocErr) || !strings.Contains(err.Error(), "gpu-textures") {
			s.t.Errorf("ended with %v", err)
		}
	})
}

func TestADeliveryOfAnOldEpochIsIgnored(t *testing.T) {
	withStage(t, func(s *stage) {
		deliveries := watch[messages.Deliver](s, messages.RoleRender)
		s.open()
		s.settle()
		old := deliveries()
		s.send(messages.Render, messages.Resync{})
		s.jumpTo(near(testworld.Home, 10, 0))
		s.settle()
		for _, m := range old {
			s.send(messages.Render, m)
			s.frames(1)
		}
		expect(s, "landblocks", s.report.Landblocks, 25)
	})
}
