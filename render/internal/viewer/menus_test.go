package viewer

import (
	"image"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"

	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/stream/budget"
	"acdream/internal/testworld/dattest"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/render/internal/gpu/gputest"
)

// pane is a desk that keeps what the menus ask of a window.
type pane struct {
	*desk
	scale float32
	title string
	mode  input.Mode
}

func (p *pane) Scale() float32          { return p.scale }
func (p *pane) SetTitle(title string)   { p.title = title }
func (p *pane) SetMode(mode input.Mode) { p.mode = mode }

// withMenus is a seat in the world, whose viewer has the screens.
func withMenus(t *testing.T) (*seat, *pane) {
	t.Helper()
	f := state.New(state.Config{Log: slog.New(slog.DiscardHandler)})
	t.Cleanup(f.Close)
	if err := f.Open(state.Plan{Dir: dattest.Dir(t, nil, nil), Login: state.SandboxLogin()}, nil); err != nil {
		t.Fatal(err)
	}
	s := newSeat(t)
	window := &pane{desk: &s.desk, scale: 1}
	s.Viewer = New(Config{Window: window, Device: gputest.New(t), Options: DefaultOptions(), Budgets: budget.Default(), Live: true, Foyer: (*state.Foyer)(f)})
	s.state.Link.Character = "Hero"
	s.start()
	return s, window
}

func TestGameKeysDoNothingOnAScreenButStillComeUp(t *testing.T) {
	s, window := withMenus(t)
	s.do(down("W"), tap(input.Escape))
	s.wantKeys("with the menu just open", messages.Keys{Forward: 1})
	s.do(up("W"), down("X"), tap("R"), tap("M"), write("hi"),
		mouse(input.Press, input.MouseRight, image.Pt(5, 5)), mouse(input.Release, input.MouseRight, image.Pt(90, 5)))
	s.wantKeys("in the menu", messages.Keys{})
	if len(done[play.Use](s)) > 0 || s.shows("Dereth") || s.grabbed || window.title != "Hero - acdream" {
		t.Errorf("sent %v; the title is %q", s.sent, window.title)
	}
	s.do(tap(input.Escape), down("W"))
	s.wantKeys("back in the game", messages.Keys{Forward: 1})

	s.do(up("W"))
	s.state.Link = login.Status{Phase: login.Connecting}
	s.publish()
	s.do(down("W"), tap("/"), write("secret"), tap(input.Enter))
	s.wantKeys("while logging in", messages.Keys{})
	s.wantSaid()
}

func TestAScreenOutlastsAnySizeOfWindowAndARestart(t *testing.T) {
	s, window := withMenus(t)
	s.do(tap(input.Escape))
	for _, size := range []image.Point{{1, 1}, {}, {800, 600}} {
		s.size = size
		s.do(clicked(image.Point{}))
	}
	s.start()
	everywhere := image.Rect(0, 0, 9999, 9999)
	plain := s.painted(canvas.Color{82, 60, 38, 255}, everywhere) // the buttons

	s.size, window.scale = image.Pt(1600, 1200), 2
	s.do()
	if doubled := s.painted(canvas.Color{82, 60, 38, 255}, everywhere); plain.Empty() || doubled != (image.Rectangle{plain.Min.Mul(2), plain.Max.Mul(2)}) {
		t.Errorf("the buttons are at %v, and at double scale %v", plain, doubled)
	}
	s.do(clicked(plain.Min.Add(image.Pt(20, 60)).Mul(2))) // the second
	if len(told[messages.LogOff](s)) != 1 {
		t.Errorf("a click on Log out sent %v", s.sent)
	}
}

func TestSettingsTakeEffectAtOnce(t *testing.T) {
	s, window := withMenus(t)
	s.do(tap("]"))
	s.Foyer.Change(func(to *settings.Settings) {
		to.Window, to.Keys["forward"] = settings.Window{Fullscreen: true, UIScale: 125}, []string{"I"}
	})
	s.do(down("I"))
	s.wantKeys("with a new key down", messages.Keys{Forward: 1})
	if window.mode != (input.Mode{Fullscreen: true}) || s.surface.scale() != 1.25 || s.Options.Radius != 3 {
		t.Errorf("mode %+v, scale %v, radius %d", window.mode, s.surface.scale(), s.Options.Radius)
	}
	s.Foyer.Change(func(to *settings.Settings) { to.Graphics.Quality = "low" })
	if s.do(); s.Options.Quality != Low {
		t.Errorf("the quality is %v", s.Options.Quality)
	}
}

func TestFramesAreCappedAndFewOutOfFocus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, _ := withMenus(t)
		s.Foyer.Change(func(to *settings.Settings) { to.Window.FrameCap = 50 })
		if s.do(); s.report.Rest != time.Second/50 {
			t.Errorf("a capped frame rests %v", s.report.Rest)
		}
		if s.do([]input.Event{{Kind: input.Blur}}); s.report.Rest != time.Second/10 || !s.Foyer.Blurred {
			t.Errorf("out of focus a frame rests %v", s.report.Rest)
		}
	})
}

func TestUIScale(t *testing.T) {
	for _, c := range []struct {
		display                float32
		percent, width, height int
		want                   float32
	}{
		{1, 0, 800, 600, 1}, {1, 0, 1920, 1080, 1.25}, {1, 0, 3840, 2160, 2.5}, {2, 0, 2560, 1440, 2}, {1.1, 0, 1280, 720, 1.1},
		{1, 200, 1920, 1080, 2}, {1, 200, 800, 600, 1.25}, {2, 75, 2560, 1440, 1.5}, {1, 75, 1, 1, 0.75}, {2, 0, 0, 0, 1},
	} {
		if got := uiScale(c.display, c.percent, c.width, c.height); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
