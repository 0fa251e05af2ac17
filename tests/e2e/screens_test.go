package e2e

import (
	"regexp"
	"strings"
)

// screens drives a window's menus by the names of their controls, so that it
// holds for any skin and layout. It acts only on what has been drawn: a key that
// comes before a screen does is not for that screen.
type screens struct {
	on   *machine
	game *process
}

// open starts acdream with the log that says what it shows.
func (m *machine) open(args ...string) screens {
	m.t.Helper()
	return screens{m, m.start("", append([]string{"--verbose"}, args...)...)}
}

// shown is a screen as last drawn: the control with the keyboard, and its middle in pixels.
type shown struct{ screen, focus, x, y string }

var shownLine = regexp.MustCompile(`msg=showing screen=(\S+) focus=(.*) x=(-?\d+) y=(-?\d+)\n`)

func (s screens) shown() shown {
	lines := shownLine.FindAllStringSubmatch(s.game.stderr.String(), -1)
	if len(lines) == 0 {
		return shown{}
	}
	last := lines[len(lines)-1]
	return shown{last[1], strings.Trim(last[2], `"`), last[3], last[4]}
}

// see waits until a screen takes the keyboard.
func (s screens) see(screen string) {
	s.on.t.Helper()
	until(s.on.t, "the screen is "+screen, func() bool {
		now := s.shown()
		return now.screen == screen && now.focus != ""
	})
}

func (s screens) seeFocus(screen, control string) {
	s.on.t.Helper()
	until(s.on.t, "the "+screen+" screen offers "+control, func() bool {
		now := s.shown()
		return now.screen == screen && now.focus == control
	})
}

// tabTo moves the keyboard to a control, waiting for each step to show.
func (s screens) tabTo(control string) shown {
	s.on.t.Helper()
	const mostControls = 100
	now := s.shown()
	for tabs := 0; now.focus != control; tabs++ {
		if tabs == mostControls {
			s.on.t.Fatalf("the %s screen has no %q", now.screen, control)
		}
		from := now.focus
		s.press("Tab")
		until(s.on.t, "Tab leaves "+from, func() bool {
			now = s.shown()
			return now.focus != from
		})
	}
	return now
}

// click finds a control with the keyboard, and presses it with the mouse.
func (s screens) click(control string) {
	s.on.t.Helper()
	at := s.tabTo(control)
	s.on.xdotool("mousemove", "--window", s.on.window(), at.x, at.y)
	s.on.xdotool("click", "1") // chained, it would be sent to the window and not played
}

func (s screens) press(keys ...string) { s.on.xdotool(append([]string{"key"}, keys...)...) }

func (s screens) enter(text string) {
	s.on.xdotool("type", "--delay", "4", "--", text)
	s.press("Return")
}
