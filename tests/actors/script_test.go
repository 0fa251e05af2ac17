package actors_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/actors"
	"acdream/messages/play"
	"acdream/render"
)

func writeScript(t *testing.T, path, source string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// driveScripted logs in a bot that runs scripts.
func (r *linkRig) driveScripted(account string, scripts ...string) driver {
	app := actors.Start(actors.Config{Log: slog.New(slog.DiscardHandler), Bots: []actors.Bot{r.bot(account).Bot}, Scripts: scripts})
	r.background(app.Run)
	return driver{r.t, app.Player(1)}
}

func running(n int) func(play.Views) bool {
	return func(v play.Views) bool { return len(v.Scripts.Running) == n }
}

func TestAScriptFailsAloneReloadsAndStops(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		dir := r.t.TempDir()
		echo := writeScript(r.t, filepath.Join(dir, "echo.lua"), `
			script.command("echo", function(text) game.say("echo: " .. text) end)
			script.window("Echo", {{"Wave", function() game.emote("waves") end}})`)
		spin := writeScript(r.t, filepath.Join(dir, "spin.lua"), "\nwhile true do end")
		ann := r.driveScripted("ann", echo, spin)
		ann.hears("spin.lua:2: it ran too long")
		ann.until("one script", running(1))
		ann.do(play.Type{Line: "/ECHO one"})
		ann.hears(`You say, "echo: one"`)
		ann.do(play.Press{Owner: "echo.lua", Button: "Wave"})
		ann.hears("waves")

		writeScript(r.t, spin, `print("mended") script.sleep(1000)`)
		ann.hears("mended")
		ann.do(play.StopScripts{})
		ann.until("no script", running(0))
		writeScript(r.t, spin, `print("changed while stopped") script.sleep(1000)`)
		time.Sleep(5 * time.Second)
		ann.until("still no script", running(0))
		ann.do(play.Type{Line: "/scripts start"})
		ann.until("both scripts", running(2))
		ann.do(play.StopScripts{})
		ann.until("no script again", running(0))
		ann.do(play.StartScripts{})
		ann.until("both again", running(2))
	})
}

// The manual's first script is run as it is printed.
func TestTheManualsScriptAnswersATell(t *testing.T) {
	manual, err := os.ReadFile("../../docs/scripts.md")
	if err != nil {
		t.Fatal(err)
	}
	_, source, _ := strings.Cut(string(manual), "```lua\n")
	source, _, _ = strings.Cut(source, "```")
	withLink(t, func(r *linkRig) {
		r.serve()
		ann := r.driveScripted("ann", writeScript(r.t, filepath.Join(r.t.TempDir(), "greet.lua"), source))
		bob := r.drive("bob")
		ann.until("the script", running(1))
		for _, want := range []string{"visit 1", "visit 2"} {
			bob.do(play.Tell{Name: "Ann", Text: "hello"})
			bob.hears(want)
		}
		ann.do(play.LogOff{})
		bob.until("Ann to leave", func(v play.Views) bool {
			return !slices.ContainsFunc(v.Objects.Others, func(o play.Object) bool { return o.Name == "Ann" })
		})
	})
}

func TestTheStopKeyStopsAScriptAndTheCharacter(t *testing.T) {
	withStage(t, func(s *stage) {
		s.config.Scripts = []string{writeScript(s.t, filepath.Join(s.t.TempDir(), "run.lua"), `game.move{forward = 1} script.sleep(1000)`)}
		world := s.playAmong()
		start := world().Position
		s.until("the script to run the player", func() bool { return world().Position.Origin.Sub(start.Origin).Len() > 3 })
		s.input(render.Event{Kind: render.Press, Key: `\`})
		s.frames(60)
		stopped := world().Position
		s.frames(60)
		expect(s, "position", world().Position, stopped)
		expect(s, "scripts", len(world().Views.Scripts.Running), 0)
	})
}
