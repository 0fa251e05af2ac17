package actors_test

import (
	"errors"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"acdream/actors"
	"acdream/dat"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/outdoors/land"
	"acdream/internal/sandbox"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/render"
)

// withScreens gives the viewer the screens, over the stage's files and login.
func (s *stage) withScreens() *state.State {
	log := slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	app := state.New(state.Config{Log: log})
	s.viewing = func(view *render.Config) {
		app.Stage = state.Stage{Plan: state.Plan{Login: state.SandboxLogin()}, Dats: s.config.Dats}
		view.Foyer = (*state.Foyer)(app)
	}
	return app
}

// awaitScreen waits until the last screen drawn is this one, and takes the keyboard.
func (s *stage) awaitScreen(name string) {
	s.t.Helper()
	s.until("the "+name+" screen", func() bool {
		log := s.log.String()
		last := log[max(0, strings.LastIndex(log, "msg=showing")):]
		return strings.HasPrefix(last, "msg=showing screen="+name+" ") && !strings.Contains(last, `focus=""`)
	})
}

func (s *stage) pressEnter() {
	s.input(render.Event{Kind: render.Press, Key: "Enter"}, render.Event{Kind: render.Release, Key: "Enter"})
}

func TestAPanicInLoadingTheCharacterTablesCostsThatScreen(t *testing.T) {
	withStage(t, func(s *stage) {
		s.withScreens()
		l := s.openLobby(sandbox.Scene{Start: town(0), CharGen: s.addHeritages(), EmptyAccounts: true})
		s.awaitScreen("characters")
		s.settle()

		// A file that was never opened has the reading of its first record panic.
		portal := s.config.Dats.Portal
		s.config.Dats.Portal = new(dat.File)
		s.probes.faulty = true
		s.pressEnter()
		s.until("the fault", func() bool { return s.logged("msg=problem", "tables for making characters") == 1 })
		s.config.Dats.Portal = portal

		s.awaitScreen("characters")
		expect(s, "panics inside the tables' code", s.logged("an actor panicked", "chargen.Load"), 1)
		expect(s, "restarts", s.gauge("actors.restarts"), 1)
		expect(s, "the link", l.now().Link.Phase, messages.Choosing)
		expect(s, "connections", l.now().Link.Connection, 1)
	})
}

func TestThePreviewComesThroughStreamingEvenIfThatRestarts(t *testing.T) {
	withStage(t, func(s *stage) {
		app, tables := s.withScreens(), s.addHeritages()
		s.openLobby(sandbox.Scene{Start: town(0), CharGen: tables, EmptyAccounts: true})
		s.awaitScreen("characters")
		asked := watch[messages.WantPreview](s, messages.RoleStreaming)
		crash[messages.WantPreview](s, messages.RoleStreaming, 1)
		s.pressEnter()
		s.until("the model, or why there is none", func() bool { return app.Preview().Model != nil || app.Preview().Err != nil })
		looks := asked()
		expect(s, "times asked", len(looks), 2)
		expect(s, "the look", looks[1].Look.Key(), tables.Look(tables.Default()).Key())
	})
}

func TestATaskEndsOnceWhateverBecomesOfIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := actors.Start(actors.Config{Log: slog.New(slog.DiscardHandler)})
		outcomes, tries := make(chan error, 9), 0
		run := func(work func() error) error {
			app.Send(messages.App, messages.RunTask{Name: "saving the settings", Work: work, Done: func(err error) { outcomes <- err }})
			return <-outcomes
		}
		err := run(func() error {
			tries++
			panic("a bug")
		})
		if err == nil || !strings.Contains(err.Error(), "saving the settings") {
			t.Errorf("a panic gave %v", err)
		}
		full := errors.New("the disk is full")
		if err := run(func() error { return full }); !errors.Is(err, full) {
			t.Errorf("an error became %v", err)
		}
		time.Sleep(time.Minute)
		app.Send(messages.App, messages.Quit{})
		if err := app.Run(t.Context()); err != nil || tries != 1 || len(outcomes) > 0 {
			t.Errorf("ended with %v after %d tries, with %d outcomes too many", err, tries, len(outcomes))
		}
	})
}

// atTheStart opens the start screen, for a player who has the stage's world installed.
func (s *stage) atTheStart() {
	log := slog.New(slog.NewTextHandler(&s.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	s.viewing = func(view *render.Config) {
		app := state.New(state.Config{
			Log: log,
			Override: func(to *settings.Settings) {
				to.DatDir = s.dir
				to.ServerList = filepath.Join(s.dir, "none.xml")
			},
		})
		s.t.Cleanup(app.Close)
		s.config.Dats = nil
		view.Foyer = (*state.Foyer)(app)
	}
	s.open()
}

func TestTheStartScreenComesFirstAndThenItsView(t *testing.T) {
	withStage(t, func(s *stage) {
		town, _ := land.Parse("Holtburg")
		ground := *s.world.Cell[uint32(testworld.Home)<<16|0xFFFF].(*dat.LandBlock)
		ground.ID = uint32(town.Block())<<16 | 0xFFFF
		s.world.Cell[ground.ID] = &ground
		s.atTheStart()
		streamed := watch[messages.StreamBackdrop](s, messages.RoleApp)
		s.frames(1)
		expect(s, "the first frame has the screen", s.screen.ui > 0, true)
		expect(s, "it began streaming", len(streamed()), 0)
		s.settle()
		expect(s, "times that streaming began", len(streamed()), 1)
		expect(s, "the world is drawn", s.screen.shown.triangles > 0, true)
		expect(s, "the camera's landblock", s.report.Camera.Block(), town.Block())
	})
}

func TestAWorldThatCannotBeShownLeavesTheStartScreenWorking(t *testing.T) {
	withStage(t, func(s *stage) {
		s.world.Portal[dat.RegionID] = nil
		s.atTheStart()
		s.until("the view is given up", func() bool { return s.logged("the start screen has no view") == 1 })
		s.awaitScreen("start")
		s.pressEnter()
		s.awaitScreen("servers")
	})
}
