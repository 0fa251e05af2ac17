package e2e

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"testing"

	"acdream/internal/app/settings"
	"acdream/internal/testworld/xvfb"
)

var wholeScreen = image.Rect(0, 0, xvfb.Width, xvfb.Height)

// tool runs a program on the machine's display, and returns what it printed.
func (m *machine) tool(name string, args ...string) string {
	m.t.Helper()
	out, err := m.command(name, args...).CombinedOutput()
	if err != nil {
		m.t.Fatalf("%s %q: %v: %s", name, args, err, out)
	}
	return string(out)
}

func (m *machine) seeWindowAt(want image.Rectangle) {
	m.t.Helper()
	shell := fmt.Sprintf("X=%d\nY=%d\nWIDTH=%d\nHEIGHT=%d\n", want.Min.X, want.Min.Y, want.Dx(), want.Dy())
	until(m.t, "the window is at "+want.String(), func() bool {
		// The window is hidden for a moment as it changes mode.
		out, _ := m.command("xdotool", "search", "--onlyvisible", "--name", "acdream", "getwindowgeometry", "--shell").Output()
		return strings.Contains(string(out), shell)
	})
}

func TestTheWindowHasAnIconRemembersItsPlaceAndAnswersAltEnter(t *testing.T) {
	takeTurn(t)
	m := newMachine(t).withDisplay()
	s := m.open()
	s.see("start")
	m.seeWindowAt(image.Rect(0, 40, 1280, 760))
	if icon := m.tool("xprop", "-id", m.window(), "-f", "_NET_WM_ICON", "32c", " $0 $1", "_NET_WM_ICON"); !strings.HasSuffix(icon, " 16 16") {
		t.Errorf("the icon is %q", icon)
	}
	left := image.Rect(200, 100, 900, 600)
	m.xdotool("windowsize", m.window(), "700", "500", "windowmove", m.window(), "200", "100", "mousemove", "300", "300")
	m.seeWindowAt(left)
	s.tabTo("Settings") // by which it has heard of the move
	s.press("alt+Return")
	m.seeWindowAt(wholeScreen)
	s.game.interrupt()

	s = m.open()
	s.see("start")
	m.seeWindowAt(wholeScreen)
	s.press("alt+Return")
	m.seeWindowAt(left)
	s.see("start") // and no button was pressed
	s.game.interrupt()

	// Its monitor is unplugged.
	err := settings.Update(filepath.Join(m.home, ".config", "acdream", "settings.toml"), func(s *settings.Settings) { s.Window.X = 5000 })
	if err != nil {
		t.Fatal(err)
	}
	s = m.open()
	m.seeWindowAt(image.Rect(290, 150, 990, 650))
	s.game.interrupt()
}

func TestOnAHiDPIScreenTheWindowIsLargerAndThePointerHits(t *testing.T) {
	takeTurn(t)
	m := newMachine(t).withDisplay()
	m.tool("xprop", "-root", "-format", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", "Xft.dpi: 192")
	s := m.open()
	s.see("start")
	m.seeWindowAt(wholeScreen) // twice 1280x720 does not fit
	s.click("Settings")
	s.see("settings")
	s.game.interrupt()
}

func TestCtrlAIsWhereAFrenchKeyboardHasItsA(t *testing.T) {
	takeTurn(t)
	m := newMachine(t).withDisplay()
	m.tool("setxkbmap", "fr")
	s := m.open("--size", "640x480", "--dat-dir", demoDir)
	s.see("start")
	s.click("Play online")
	s.see("servers")
	s.tabTo("Address")
	m.xdotool("type", "not an address")
	s.press("ctrl+a")
	s.enter(newServer(t).Addr().String())
	s.see("login")
	s.game.interrupt()
}
