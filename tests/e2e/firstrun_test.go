package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"acdream/internal/app/settings"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

const firstPassword = "open sesame"

// newcomer has only the window, in which they know where things are.
type newcomer struct {
	walker
	game *process
}

func (n *newcomer) launch() {
	n.t.Helper()
	n.game = n.start("", "--verbose", "--size", "640x480")
	n.see("start")
}

// see waits until a screen has been drawn.
func (n *newcomer) see(screen string) {
	n.t.Helper()
	until(n.t, "the screen is "+screen, func() bool {
		log := n.game.stderr.String()
		last := strings.LastIndex(log, "screen=")
		return last >= 0 && strings.HasPrefix(log[last:], "screen="+screen+"\n")
	})
}

func (n *newcomer) click(x, y int) {
	n.xdotool("mousemove", strconv.Itoa(x), strconv.Itoa(y), "click", "1")
}

func (n *newcomer) press(keys ...string) { n.xdotool(append([]string{"key"}, keys...)...) }

func (n *newcomer) enter(text string) {
	n.xdotool("type", "--delay", "4", "--", text)
	n.press("Return")
}

func (n *newcomer) say(line string) {
	n.press("Return")
	n.enter(line)
}

func (n *newcomer) seeTitle(want string) {
	n.t.Helper()
	until(n.t, "the title is "+want, func() bool {
		title, err := n.command("xdotool", "getwindowname", n.window()).Output()
		return err == nil && string(title) == want+"\n"
	})
}

// teleport is a short cut that the sandbox offers.
func (n *newcomer) teleport(to land.Position) {
	n.t.Helper()
	arrivals := n.server.heard().arrivals
	n.say("@teleloc " + to.String())
	n.arrive(arrivals + 1)
}

// chatWithBot has a bot hear a greeting, and the answer to its own tell.
func (n *newcomer) chatWithBot() {
	n.t.Helper()
	var heard output
	bot := n.command(binary, "bot", "--server", n.server.Addr().String(), "--account", "bob")
	bot.Env, bot.Stdout = append(bot.Env[:len(bot.Env):len(bot.Env)], "ACDREAM_PASSWORD=secret"), &heard
	mouth, err := bot.StdinPipe()
	if err == nil {
		err = bot.Start()
	}
	if err != nil {
		n.t.Fatal(err)
	}
	n.t.Cleanup(func() { _ = bot.Wait() }) // the test's context has ended it
	// The player cannot see when a line has arrived, so says theirs until it is heard.
	repeat := func(line, want string) {
		var said time.Time
		until(n.t, "the bot hears "+want, func() bool {
			if time.Since(said) > 2*time.Second {
				n.say(line)
				said = time.Now()
			}
			return strings.Contains(heard.String(), want)
		})
	}
	until(n.t, "the bot is in", func() bool { return strings.Contains(heard.String(), `"in_world"`) })
	repeat("Hello, Bob", `"chat":"say","sender":"Mira Vale","text":"Hello, Bob"`)
	fmt.Fprintln(mouth, "/tell Mira Vale, Welcome")
	repeat("/reply Thank you", `"chat":"tell","sender":"Mira Vale","text":"Thank you"`)
}

func TestTheFirstTenMinutesNeedOnlyTheWindow(t *testing.T) {
	t.Parallel()
	n := &newcomer{walker: walker{newMachine(t).withDisplay(), newServer(t)}}
	address := n.server.Addr().String()
	n.launch()
	n.click(320, 320) // Settings
	n.see("settings")
	n.press("Tab", "Tab", "Right", "Tab", "Left") // a view of 500 m, and a radius of 1
	n.click(520, 436)                             // Done
	n.see("start")

	n.click(320, 182) // Play online
	n.see("folder")
	n.enter(`"` + demoDir + `"`)
	n.see("servers")
	n.enter(address)
	n.see("login")
	n.enter("ann")
	n.enter(firstPassword)
	n.see("characters")
	n.click(100, 392) // Create
	n.see("create")
	n.enter("Mira Vale")
	n.see("characters")
	n.click(180, 348) // Enter the world
	n.arrive(1)
	n.seeTitle("Mira Vale - acdream")

	n.chatWithBot()
	doorstep, hall := places.Tour()[2].Position, places.Tour()[3].Position
	n.teleport(doorstep)
	if n.walkTo(hall); n.server.heard().position.Cell != hall.Cell {
		t.Fatalf("the door led to %v", n.server.heard().position)
	}
	nearPortal := places.DungeonPortal()
	nearPortal.Origin[1] -= 4
	n.teleport(nearPortal)
	arrivals := n.server.heard().arrivals
	n.press("r")
	if at := n.arrive(arrivals + 1); at.Block() != places.DungeonBlock {
		t.Fatalf("the portal led to %v", at)
	}

	n.press("Escape")
	n.see("menu")
	n.click(320, 263) // Log out
	n.see("characters")
	n.seeTitle("acdream")
	n.press("Return")
	if at := n.arrive(arrivals + 2); at.Block() != places.DungeonBlock {
		t.Errorf("logged out in the dungeon, and came back at %v", at)
	}
	n.seeTitle("Mira Vale - acdream")
	n.press("Escape")
	n.see("menu")
	n.click(320, 309) // Back to the start
	n.see("start")
	n.click(320, 366) // Quit
	if status := n.game.wait(); status != 0 {
		t.Errorf("Quit gave exit status %d", status)
	}
	n.checkWhatWasKept(address)

	// The folder, the server and the account need no typing the second time.
	n.launch()
	n.press("Return")
	n.see("servers")
	n.press("Return")
	n.see("login")
	n.enter("a wrong password")
	until(t, "the server refuses", func() bool { return strings.Contains(n.game.stderr.String(), "phase=failed") })
	n.press("Escape")
	n.see("login")
	n.game.interrupt()
}

func (n *newcomer) checkWhatWasKept(address string) {
	n.t.Helper()
	file := filepath.Join(n.home, ".config", "acdream", "settings.toml")
	kept, err := settings.Load(file)
	if g := kept.Graphics; err != nil || g.Radius != 1 || g.ViewDistance != 500 || kept.DatDir != demoDir || kept.Servers[address].Account != "ann" {
		n.t.Errorf("the settings are %+v: %v", kept, err)
	}
	text, err := os.ReadFile(file)
	if err != nil || strings.Contains(string(text)+n.game.stderr.String(), firstPassword) {
		n.t.Errorf("the password is in the settings or the log: %v\n%s", err, text)
	}
}
