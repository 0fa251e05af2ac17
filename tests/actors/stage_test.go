package actors_test

import (
	"context"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"acdream/actors"
	"acdream/internal/outdoors/land"
	"acdream/internal/testworld"
	"acdream/internal/testworld/dattest"
	"acdream/messages"
	"acdream/render"
	"acdream/telemetry"
)

// patience is how much virtual time a test waits for anything.
const patience = 30 * time.Second

// stage is the whole app on a tiny world, with a fake screen, in virtual time.
// A test changes the first group of fields, calls open, and then lets frames
// pass one by one. Between frames the main thread waits, so the test may touch
// the screen; the other actors go on.
type stage struct {
	*linkRig
	world   *testworld.World
	options render.Options
	config  actors.Config
	screen  screen
	probes  probes
	viewing func(*render.Config) // if set, has the last word on the viewer

	forged uint64 // counts the server messages that the test has made up
	dir    string // of the dats
	app    *actors.App
	report render.Report // the last frame's
	// eachFrame, if set, is called after every frame that the test lets pass.
	eachFrame func()

	turn        chan struct{} // the main thread's, to draw one frame; closed to let it run free
	drawn, done chan struct{}
	overdue     *time.Timer
	stop        context.CancelFunc
	err         error
}

// withStage runs a test. It fails if a goroutine outlives the app, or if an
// actor panics that no probe told to.
func withStage(t *testing.T, test func(*stage)) {
	t.Helper()
	withLink(t, func(r *linkRig) {
		s := &stage{
			linkRig: r, world: testworld.New(), options: render.DefaultOptions(),
			screen: screen{width: 640, height: 360, swapTime: frameTime},
			turn:   make(chan struct{}), drawn: make(chan struct{}), done: make(chan struct{}), overdue: time.NewTimer(patience),
		}
		s.options.Start = aimAt(testworld.Home)
		s.options.Disabled = render.Far
		s.options.AutoBias = false
		s.config = actors.Config{Budgets: actors.DefaultBudgets(), Intercept: s.probes.intercept, OnFrame: s.handOver}
		s.config.Log, s.config.Budgets.Loads = slog.New(slog.NewTextHandler(&r.log, nil)), 2
		s.record(telemetry.Config{})
		test(s)
	})
}

// record replaces the app's telemetry.
func (s *stage) record(config telemetry.Config) {
	var err error
	if s.config.Telemetry, err = telemetry.Start(config); err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(s.config.Telemetry.Shutdown)
}

// open starts the app, which draws nothing until a frame is asked for.
func (s *stage) open() {
	s.dir = dattest.Dir(s.t, s.world.Portal, s.world.Cell)
	s.config.Dats = dattest.Open(s.t, s.dir)
	view := render.Config{
		Window: &s.screen, Device: &s.screen, Options: s.options,
		Budgets: s.config.Budgets, Telemetry: s.config.Telemetry, Live: s.config.Login != nil,
	}
	if s.viewing != nil {
		s.viewing(&view)
	}
	s.config.Viewer = render.NewViewer(view)
	ctx, stop := context.WithCancel(context.Background())
	s.app, s.stop = actors.Start(s.config), stop
	go func() {
		defer close(s.done)
		s.probes.mainThread.Store(goroutine())
		<-s.turn
		s.err = s.app.Run(ctx)
	}()
	s.t.Cleanup(func() {
		stop()
		_ = s.finish() // a test that cares has asked already
		if got, want := s.gauge("actors.restarts"), s.probes.panics.Load(); got != want && !s.probes.faulty {
			s.t.Errorf("%d panics, of which the test caused %d", got, want)
		}
		if s.t.Failed() {
			s.t.Log(s.log.String())
		}
	})
	synctest.Wait()
}

func (s *stage) handOver(report *render.Report) {
	select {
	case <-s.turn: // closed
	default:
		s.report = *report
		s.drawn <- struct{}{}
		<-s.turn
	}
}

// step lets one frame pass, and reports false if the app has ended instead.
func (s *stage) step() bool {
	select {
	case s.turn <- struct{}{}:
	case <-s.done:
		return false
	}
	s.overdue.Reset(patience)
	select {
	case <-s.drawn:
	case <-s.overdue.C:
		s.t.Fatalf("no frame for %v", patience)
	case <-s.done:
		return false
	}
	synctest.Wait()
	if s.eachFrame != nil {
		s.eachFrame()
	}
	return true
}

func (s *stage) frames(n int) {
	s.t.Helper()
	for range n {
		if !s.step() {
			s.t.Fatalf("the app has ended: %v", s.err)
		}
	}
}

// until lets at least one frame pass, and more until done is true.
func (s *stage) until(what string, done func() bool) {
	s.t.Helper()
	start := time.Now()
	for s.frames(1); !done(); s.frames(1) {
		if time.Since(start) > patience {
			s.t.Fatalf("waited %v for %s; the last frame: %+v", patience, what, s.report)
		}
	}
}

// settle waits until nothing is loading and the fade has gone.
func (s *stage) settle() {
	s.t.Helper()
	s.until("the view to settle", func() bool { return s.report.Settled && !s.report.Fade })
}

// finish lets frames run free until the app ends, and returns why it did.
func (s *stage) finish() error {
	s.t.Helper()
	select {
	case <-s.done:
		return s.err
	default:
	}
	close(s.turn)
	select {
	case <-s.done:
	case <-time.After(patience):
		s.t.Error("the app did not end")
		s.stop()
		<-s.done
	}
	return s.err
}

func (s *stage) send(to messages.Address, m messages.Message) {
	s.app.Send(to, m)
	synctest.Wait()
}

// aimAt puts the camera over the middle of a landblock, looking north.
func aimAt(b land.Block) messages.Aim {
	return messages.Aim{Position: testworld.Middle(b), Clearance: 5}
}

// flyTo moves the camera with no fade, as flying would, and jumpTo with one.
func (s *stage) flyTo(b land.Block) { s.send(messages.Render, aimAt(b)) }

func (s *stage) jumpTo(b land.Block) {
	aim := aimAt(b)
	aim.Jump = true
	s.send(messages.Render, aim)
}

// input queues what the user does before the next frame.
func (s *stage) input(events ...render.Event) { s.screen.events = append(s.screen.events, events...) }

func (s *stage) gauge(name string) int64 {
	for _, reading := range s.config.Telemetry.AppendReadings(nil) {
		if reading.Name == name {
			return reading.Value
		}
	}
	s.t.Errorf("there is no gauge %s", name)
	return 0
}

// logged counts the lines of the log that have all the words.
func (s *stage) logged(words ...string) (n int) {
lines:
	for line := range strings.Lines(s.log.String()) {
		for _, word := range words {
			if !strings.Contains(line, word) {
				continue lines
			}
		}
		n++
	}
	return n
}

// near returns the landblock so many east and north of another.
func near(b land.Block, east, north int) land.Block {
	o, _ := land.BlockAt(b.X()+east, b.Y()+north)
	return o
}

func expect[T comparable](s *stage, what string, got, want T) {
	s.t.Helper()
	if got != want {
		s.t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
