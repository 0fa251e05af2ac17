package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"acdream/internal/app/settings"
	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

const firstPassword = "open sesame"

// newcomer has only the window.
type newcomer struct {
	walker
	screens
}

func (n *newcomer) launch() {
	n.t.Helper()
	n.screens = n.open("--size", "640x480")
	n.see("start")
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
			return regexp.MustCompile(want).MatchString(heard.String())
		})
	}
	until(n.t, "the bot is in", func() bool { return strings.Contains(heard.String(), `"in_world"`) })
	repeat("Hello, Bob", `"chat":"say","sender":"Mira Vale".*"text":"Hello, Bob"`)
	fmt.Fprintln(mouth, "/tell Mira Vale, Welcome")
	repeat("/reply Thank you", `"chat":"tell","sender":"Mira Vale".*"text":"Thank you"`)
}

func TestTheFirstTenMinutesNeedOnlyTheWindow(t *testing.T) {
	t.Parallel()
	n := &newcomer{walker: walker{newMachine(t).withDisplay(), newServer(t)}}
	address := n.server.Addr().String()
	n.launch()
	n.click("Settings")
	n.see("settings")
	n.tabTo("View distance")
	n.press("Right") // 500 m
	n.tabTo("Object distance")
	n.press("Left") // a radius of 1
	n.click("Done")
	n.see("start")

	n.click("Play online")
	n.see("folder")
	n.enter(`"` + demoDir + `"`)
	n.see("servers")
	n.enter(address)
	n.see("login")
	n.enter("ann")
	n.enter(firstPassword)
	n.see("characters")
	n.click("Create")
	n.see("create")
	n.enter("Mira Vale")
	n.seeFocus("create", "Go back") // the template leaves some skill credits
	n.click("Create anyway")
	n.see("characters")
	n.click("Enter the world")
	n.arrive(1)
	n.seeTitle("Mira Vale - acdream")

	n.chatWithBot()
	n.press("Escape") // the greeting of a new character
	doorstep, hall := places.Tour()[2].Position, places.Tour()[3].Position
	n.teleport(doorstep)
	n.walkTo(hall)
	if n.server.heard().position.Cell != hall.Cell {
		t.Fatalf("the door led to %v", n.server.heard().position)
	}
	nearPortal := places.DungeonPortal()
	nearPortal.Origin[1] -= 3 // nearer to it than to the shopkeeper
	n.teleport(nearPortal)
	arrivals := n.server.heard().arrivals
	n.press("r")
	if at := n.arrive(arrivals + 1); at.Block() != places.DungeonBlock {
		t.Fatalf("the portal led to %v", at)
	}

	n.press("Escape")
	n.see("menu")
	n.click("Log out")
	n.see("characters")
	n.seeTitle("acdream")
	n.press("Return")
	if at := n.arrive(arrivals + 2); at.Block() != places.DungeonBlock {
		t.Errorf("logged out in the dungeon, and came back at %v", at)
	}
	n.seeTitle("Mira Vale - acdream")
	n.press("Escape")
	n.see("menu")
	n.click("Back to the start")
	n.see("start")
	n.click("Quit")
	if status := n.game.wait(); status != 0 {
		t.Errorf("Quit gave exit status %d", status)
	}
	n.checkWhatWasKept(address)

	// The folder, the server and the account need no typing the second time.
	n.launch()
	n.seeFocus("start", "Continue as Mira Vale")
	n.press("Return")
	n.see("login")
	n.enter("a wrong password")
	n.seeFocus("link", "Back") // the refusal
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
