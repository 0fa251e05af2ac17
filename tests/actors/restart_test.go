package actors_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"acdream/dat"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/render"
)

const always = 1 << 30

// crashAt returns what has a role panic at its next M, twice.
func crashAt[M messages.Message](role messages.Role) func(*stage) {
	return func(s *stage) { crash[M](s, role, 2) }
}

func TestThePictureRecoversFromAPanicInMidLoad(t *testing.T) {
	faults := map[string]func(*stage){
		"streaming at Refocus":  crashAt[messages.Refocus](messages.RoleStreaming),
		"streaming at Loaded":   crashAt[messages.Loaded](messages.RoleStreaming),
		"streaming at Uploaded": crashAt[messages.Uploaded](messages.RoleStreaming),
		"streaming at anything": crashAt[messages.Message](messages.RoleStreaming),
		"streaming at Attach": func(s *stage) {
			crash[messages.Loaded](s, messages.RoleStreaming, 1)
			crash[messages.Attach](s, messages.RoleStreaming, 1)
		},
		"a loader":          crashAt[messages.Started](messages.RoleLoader),
		"render at Frame":   crashAt[messages.Frame](messages.RoleRender),
		"render at Deliver": crashAt[messages.Deliver](messages.RoleRender),
		"render and streaming": func(s *stage) {
			crash[messages.Deliver](s, messages.RoleRender, 2)
			crash[messages.Loaded](s, messages.RoleStreaming, 2)
		},
		"the device": func(s *stage) {
			s.screen.onCall = func() {
				if s.screen.written > 0 { // part of a bundle is in
					s.screen.onCall = nil
					s.probes.panics.Add(1)
					panic("a bug")
				}
			}
		},
		"app": func(s *stage) {
			s.frames(1) // its children's queues go with it
			crash[messages.Tick](s, messages.RoleApp, 1)
			s.send(messages.App, messages.Tick{})
		},
	}
	withStage(t, func(s *stage) {
		here, there := testworld.Home, near(testworld.Home, 10, 0)
		s.config.Budgets.CacheBytes = 0
		s.options.Radius = 1
		s.options.Still = true
		slowLoads(s, 10*time.Millisecond)
		s.open()
		s.settle()
		want := s.screen.shown
		for name, inject := range faults {
			s.jumpTo(there)
			s.settle()
			time.Sleep(time.Minute) // so that no actor is given up
			panics := s.probes.panics.Load()
			s.jumpTo(here)
			inject(s)
			s.frames(30)
			s.settle()
			expect(s, name+" panicked", s.probes.panics.Load() > panics, true)
			expect(s, name+": the picture", s.screen.shown, want)
			expect(s, name+": landblocks", s.report.Landblocks, 9)
		}
	})
}

func TestStreamingsRestartReloadsNothingAndNeverShows(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		before, loaded := s.screen.shown, watch[messages.Loaded](s, messages.RoleStreaming)
		crash[messages.Tick](s, messages.RoleStreaming, 1)
		s.send(messages.Streaming, messages.Tick{})
		s.eachFrame = func() { expect(s, "the picture", s.screen.shown, before) }
		s.frames(10)
		expect(s, "loads", len(loaded()), 0)
		expect(s, "settled", s.report.Settled, true)
	})
}

func TestAJobThatKeepsPanickingFailsAlone(t *testing.T) {
	withStage(t, func(s *stage) {
		s.config.Budgets.Loads = 1
		s.open()
		s.settle()
		crash[messages.Started](s, messages.RoleLoader, 3)
		s.flyTo(near(testworld.Home, 1, 0))
		s.settle()
		expect(s, "landblocks", s.report.Landblocks, 29)
		expect(s, "failures", s.logged("a load failed", "a bug"), 1)
	})
}

func TestGivingUpOnStreamingLeavesThePictureAndAMessage(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		before, notices := s.screen.shown, watch[messages.Notice](s, messages.RoleRender)
		crash[messages.Message](s, messages.RoleStreaming, always)
		s.send(messages.Streaming, messages.Tick{})
		s.until("a message", func() bool {
			told := notices()
			return len(told) > 0 && strings.Contains(told[0].Text, "streaming")
		})
		expect(s, "the picture", s.screen.shown, before)
	})
}

func TestGivingUpOnRenderEndsTheApp(t *testing.T) {
	withStage(t, func(s *stage) {
		crash[messages.Frame](s, messages.RoleRender, always)
		s.open()
		if err := s.finish(); err == nil || !strings.Contains(err.Error(), "render") {
			s.t.Errorf("ended with %v", err)
		}
	})
}

func TestEndingInMidLoadIsPromptAndLeaksNothing(t *testing.T) {
	for name, end := range map[string]func(*stage){
		"the window is closed": func(s *stage) { s.input(render.Event{Kind: render.Close}) },
		"Ctrl-C":               func(s *stage) { s.stop() },
	} {
		t.Run(name, func(t *testing.T) {
			defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
			withStage(t, func(s *stage) {
				const loadTime = time.Second
				slowLoads(s, loadTime)
				s.open()
				s.frames(5)
				expect(s, "loads in flight", s.gauge("stream.loads"), 2)
				start := time.Now()
				end(s)
				expect(s, "the app's error", s.finish(), nil)
				if took := time.Since(start); took > loadTime {
					s.t.Errorf("it took %v", took)
				}
				expect(s, "the log", s.log.String(), "")
			})
		})
	}
}

// cutShort empties the dats under the app. Whoever reads one from then on faults.
func (s *stage) cutShort() {
	for _, kind := range []dat.Kind{dat.Portal, dat.Cell} {
		if err := os.Truncate(filepath.Join(s.dir, kind.FileName()), 0); err != nil {
			s.t.Skipf("this system protects a mapped file: %v", err)
		}
	}
}

func TestADatCutShortWhileMappedCostsOnlyWhatIsNotLoaded(t *testing.T) {
	withStage(t, func(s *stage) {
		s.probes.faulty = true
		s.open()
		s.settle()
		before := s.screen.shown
		s.cutShort()
		s.flyTo(near(testworld.Home, 1, 0))
		s.settle()
		expect(s, "failures", s.logged("a load failed"), 5)
		s.flyTo(testworld.Home)
		s.settle()
		expect(s, "the picture", s.screen.shown, before)
	})
}

func TestTexelsThatWereGivenUpAreLoadedAgainAfterARestart(t *testing.T) {
	withStage(t, func(s *stage) {
		s.config.Budgets.TexelBytes = 1
		s.options.Radius = 1
		s.options.Still = true
		s.open()
		s.settle()
		want := s.screen.shown
		loads := watchLoads(s)
		crash[messages.Frame](s, messages.RoleRender, 1)
		s.frames(3)
		s.settle()
		expect(s, "home was loaded again", slices.Contains(loads(), testworld.Home), true)
		expect(s, "the picture", s.screen.shown, want)
		expect(s, "failures", s.logged("a load failed"), 0)
	})
}
