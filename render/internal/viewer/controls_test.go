package viewer

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/messages"
)

var (
	running, still = messages.Keys{Forward: 1}, messages.Keys{}
	openSky        = image.Pt(150, 200) // where there is nothing to click on
)

// focusStates are the things that may be open when a key comes up or the window is left.
func focusStates() map[string]func(*seat) {
	return map[string]func(*seat){
		"playing":   func(*seat) {},
		"typing":    func(s *seat) { s.do(tap(input.Enter), []input.Event{{Kind: input.Typed, Rune: 'x'}}) },
		"scrolling": func(s *seat) { s.hear("a line"); s.do(tap("Keypad9")) },
		"selecting": func(s *seat) { s.hear("a line"); s.do(mouse(input.Press, input.MouseLeft, lastRow)) },
		"dragging": func(s *seat) {
			s.do(mouse(input.Press, input.MouseLeft, openSky), mouse(input.Move, "", openSky.Mul(2)))
		},
		"prompted": func(s *seat) { s.ask(1) },
		"in portal space": func(s *seat) {
			s.state.PortalSpace = true
			s.hear()
		},
	}
}

func TestARunLastsUntilItsKeyComesUpOrTheWindowIsLeft(t *testing.T) {
	for state, enter := range focusStates() {
		for end, events := range map[string][]input.Event{"release": up("W"), "blur": {{Kind: input.Blur}}} {
			s := newSeat(t)
			s.do(down("W"))
			enter(s)
			s.wantKeys(state, running)
			s.do(events)
			s.wantKeys(state+" after a "+end, still)
			if end == "blur" && s.grabbed {
				t.Errorf("%s: the pointer is still held", state)
			}
		}
	}
}

func TestAKeyHeldAcrossARestartIsNeitherLostNorStuck(t *testing.T) {
	s := newSeat(t)
	s.do(down("W"))
	s.start()
	s.wantKeys("after a restart", running)

	// The release is in the same batch as the event that fails.
	s.panic = true
	func() {
		defer func() {
			if recover() == nil {
				t.Error("the frame did not fail")
			}
		}()
		s.do(tap(input.Enter), []input.Event{{Kind: input.Press, Key: "X"}, {Kind: input.Typed, Rune: 'x'}}, tap(input.Enter), up("W"))
	}()
	s.start()
	s.wantKeys("after a release during a restart", still)
}

func TestAKeyHeldAcrossATeleportOrNewBindingsKeepsItsPlace(t *testing.T) {
	s := newSeat(t)
	s.do(down("W"), down("A"))
	s.state.Arrival++
	s.publish()
	s.arrive()
	s.wantKeys("after a teleport", messages.Keys{Forward: 1, Turn: -1})
	var err error
	if s.Options.Keys, err = keymap.New("wasd", nil); err != nil {
		t.Fatal(err)
	}
	s.do()
	s.wantKeys("with the other preset", messages.Keys{Forward: 1, Sidestep: -1})
	s.do(up("A"), up("W"))
	s.wantKeys("after the releases", still)
}

func TestATapShorterThanAFrameJumps(t *testing.T) {
	s := newSeat(t)
	s.sent = nil
	s.do(tap(input.Space))
	if got, want := told[messages.Control](s), []messages.Control{{Keys: messages.Keys{Jump: true}}, {}}; !slices.Equal(got, want) {
		t.Errorf("world was told %+v", got)
	}
}

func TestAutorunOutlastsChatAndFocusButNotStop(t *testing.T) {
	s := newSeat(t)
	s.do(tap("Q"), tap(input.Enter), write("sx"), tap(input.Enter), []input.Event{{Kind: input.Blur}, {Kind: input.Focus}})
	s.wantKeys("in an autorun", running)
	s.do(tap("S"))
	s.wantKeys("after Stop", still)
}

func TestShortcutsAreNotGameKeys(t *testing.T) {
	s := newSeat(t)
	s.do(stroke(input.Press, "C", input.ModCtrl, 'c'), stroke(input.Press, "W", input.ModAlt, 'w'))
	s.wantKeys("with Ctrl+C and Alt+W held", still)
}

func TestALeftDragOrbitsAndARightDragSteers(t *testing.T) {
	const wantDegrees = 100 * dragDegrees
	to := openSky.Add(image.Pt(100, 0))
	s := newSeat(t)
	s.do(dragged(openSky, to))
	if faced := told[messages.Face](s); !mgl32.FloatEqual(s.eye.Heading, wantDegrees) || len(faced) > 0 {
		t.Errorf("after a left drag the camera looks along %v, and the body was told %v", s.eye.Heading, faced)
	}

	s.do(mouse(input.Press, input.MouseRight, openSky), mouse(input.Move, "", to), down("D"))
	faced := told[messages.Face](s)
	if len(faced) != 1 || !mgl32.FloatEqual(faced[0].Heading, 2*wantDegrees) || s.eye.Heading != faced[0].Heading || !s.grabbed {
		t.Errorf("in a right drag the camera looks along %v, and the body was told %v", s.eye.Heading, faced)
	}
	s.wantKeys("while steering", messages.Keys{Sidestep: 1})
	s.do(up(input.MouseRight))
	if s.wantKeys("after steering", messages.Keys{Turn: 1}); s.grabbed {
		t.Error("the pointer is still held")
	}
}

func TestInFirstPersonEitherButtonSteers(t *testing.T) {
	s := newSeat(t)
	s.do(tap("V"), mouse(input.Press, input.MouseLeft, openSky), mouse(input.Move, "", openSky.Add(image.Pt(50, 0))))
	if faced := told[messages.Face](s); len(faced) != 1 || !mgl32.FloatEqual(faced[0].Heading, 50*dragDegrees) {
		t.Errorf("the body was told %v", faced)
	}
}

func TestShiftEscapeLogsOutWhateverIsOpen(t *testing.T) {
	for state, enter := range focusStates() {
		s := newSeat(t)
		enter(s)
		s.do([]input.Event{{Kind: input.Press, Key: input.Escape, Mods: input.ModShift}})
		if got := told[messages.LogOff](s); !slices.Equal(got, []messages.LogOff{{ToList: true}}) || s.windows.typing() {
			t.Errorf("%s: world was told %v", state, got)
		}
	}
}

func TestABugReportsPictureShowsNoChat(t *testing.T) {
	s := newSeat(t)
	s.arrive()
	s.hear("a secret")
	s.events = tap("K")
	if report := s.Frame(); !report.BugReport || report.Picture == nil || len(s.list.UI) > 0 {
		t.Errorf("report %t, with %d vertices of interface", report.BugReport, len(s.list.UI))
	}
	if report := s.Frame(); report.BugReport || len(s.list.UI) == 0 {
		t.Error("the next frame is not as usual")
	}
}
