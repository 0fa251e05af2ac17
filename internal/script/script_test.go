package script_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/internal/script"
	"acdream/messages/play"
)

// host stands in for the actor and the world. It refuses each Use, and does all else.
type host struct {
	*script.Script
	now   time.Time
	views play.Views
	done  []play.Command
}

func start(t *testing.T, folder, source string) *host {
	h := &host{now: time.Unix(1e9, 0)}
	h.views.Objects = &play.Objects{Others: []play.Object{{GUID: 0x80000001, Name: "Door", Kind: play.KindDoor}}}
	h.Script = script.Start(h.now, script.Config{Name: "test.lua", Source: []byte(source), Folder: folder, Character: "../Ann", Clock: func() time.Time { return h.now }})
	t.Cleanup(h.Close)
	h.wait(time.Second)
	return h
}

func (h *host) wait(d time.Duration) {
	for end := h.now.Add(d); h.now.Before(end); h.now = h.now.Add(5 * time.Millisecond) {
		for r, ok := h.Take(); ok; r, ok = h.Take() {
			switch r.Command.(type) {
			case nil:
				h.Show(r.ID, h.views)
			case play.Use:
				h.Finish(r.ID, play.Refusal("It is locked."))
			default:
				h.done = append(h.done, r.Command)
				h.Finish(r.ID, nil)
			}
		}
		h.Advance(h.now)
	}
}

func (h *host) printed() string {
	var lines []string
	for _, c := range h.done {
		if p, ok := c.(play.Print); ok {
			lines = append(lines, p.Text)
		}
	}
	return strings.Join(lines, "|")
}

func TestAScriptWaitsForResultsAndViews(t *testing.T) {
	h := start(t, "", `
		local door = game.view("objects")[1]
		print(door.name, door.kind, pcall(game.use, door.guid))
		print(game.tell{name = "Bo", text = "hi"}, game.select_next{})`)
	if want := "Door door true false It is locked.|true true"; h.printed() != want || h.Err() != nil || !h.Finished() {
		t.Errorf("printed %q, want %q; %v", h.printed(), want, h.Err())
	}
	if !slices.ContainsFunc(h.done, func(c play.Command) bool { return reflect.DeepEqual(c, play.Tell{Name: "Bo", Text: "hi"}) }) {
		t.Errorf("it did %v", h.done)
	}
}

func TestAHandlerTakesItsEventsInTurnWhileTimersRun(t *testing.T) {
	h := start(t, "", `
		game.on("heard", function(e) print(e.line.text) script.sleep(2) end)
		local left = 2
		script.every(1.2, function() print("tick") left = left - 1 return left > 0 end)
		script.command("Go", function(text) print("go " .. text) end)
		script.window("Test", {"a line", {"Push", function() print("pushed") end}})`)
	h.Hear(play.Heard{Line: play.Line{Text: "one"}})
	h.Hear(play.Heard{Line: play.Line{Text: "two"}})
	h.wait(5 * time.Second)
	h.Hear(play.Commanded{Owner: "test.lua", Command: "go", Text: "north"})
	h.Hear(play.Pressed{Owner: "other.lua", Button: "Push"})
	h.Hear(play.Pressed{Owner: "test.lua", Button: "Push"})
	h.wait(time.Second)
	shown := play.Publish{Owner: "test.lua", Commands: []string{"go"}, Title: "Test", Lines: []string{"a line"}, Buttons: []string{"Push"}}
	if want := "one|tick|tick|two|go north|pushed"; h.printed() != want || !reflect.DeepEqual(h.done[0], shown) || h.Finished() {
		t.Errorf("printed %q, want %q; first did %+v; %v", h.printed(), want, h.done[0], h.Err())
	}
}

func TestAnErrorNamesTheFileAndLine(t *testing.T) {
	for source, want := range map[string]string{
		"local x = = 1":                       "syntax error near =",
		"if true then\n":                      "at the end of the file",
		"break":                               "no loop to break",
		"error({})":                           "table",
		"error('100%s', 0)":                   "100%s",
		"game.say{txet = 'hi'}":               `say: it has no field "txet"; it has text`,
		"game.use(-1)":                        "guid: -1 is out of range",
		"game.use('door')":                    "guid: it must be a number",
		"game.view('pack')":                   `no view called "pack"`,
		"game.on('hear', print)":              `no event called "hear"`,
		"script.sleep(0/0)":                   "from 0 to a year",
		"local t = {} t.t = t script.save(t)": "holds itself",
		"if true then":                        "at the end of the file",
		"print(“hi”)":                         "curly quote",
		"print('Ren\xe9e')":                   "save the file as UTF-8",
		"p\x00r\x00":                          "save the file as UTF-8",
		"game.sya('hi')":                      `game has no "sya"`,
		"script.wait(1)":                      `script has no "wait"`,
		"game:say('hi')":                      "write game.say, with a dot",
		"math.random(#{})":                    "there is no number from 1 to 0",
		"script.save{0/0}":                    "a number in it is infinite or undefined",
		"script.save{('é'):sub(1, 1)}":        "a string in it is not UTF-8",
		"script.command('scripts', print)":    "/scripts cannot be replaced",
		"for i = 1, 99 do script.after(9, print) end":                         "more than 64",
		"local s = ('x'):rep(3000) s:gsub('x', s) ":                           "a string of over 1 MB",
		"local function f() end script.window('T', {{'Buy', f}, {'Buy', f}})": `two buttons are called "Buy"`,
		"local s = ('x'):rep(2e5) s:gsub('x', 'y')":                           "too many matches",
		"script.after(0, function() return x.y end)":                          "attempt to index",
		"local function f() return 1 + f() end f()":                           "stack overflow",
		"while true do pcall(function() while true do end end) end":           "ran too long",
		"local s = 'x' while true do s = s .. s end":                          "a string of over 1 MB",
		"local s = ('x'):rep(1e10)":                                           "a string of over 1 MB",
		"local t, s = {}, ('x'):rep(1e5) for i = 1, 1e5 do t[i] = s .. i end": "more than 32 MB",
		"local t = {} for i = 1, 1e4 do t[i] = {} t[i][2e5] = 1 end":          "more than 32 MB",
	} {
		err := fmt.Sprint(start(t, t.TempDir(), "-- the first line\n"+source).Err())
		if !strings.HasPrefix(err, "test.lua:2:") || !strings.Contains(err, want) {
			t.Errorf("%q gave %q, want line 2 and %q", source, err, want)
		}
	}
}

func TestALoopOfCommandsIsPaced(t *testing.T) {
	h := start(t, "", `for i = 1, 8 do script.after(0, function() while true do game.say("spam") end end) end`)
	if said := len(h.done); said < 30 || said > 50 || h.Err() != nil {
		t.Errorf("%d commands in a second; %v", said, h.Err())
	}
}

func TestAScriptReachesOnlyItsOwnFolder(t *testing.T) {
	dir := t.TempDir()
	folder := filepath.Join(dir, "test")
	h := start(t, folder, `
		print(io, os, require, load, loadstring, dofile, loadfile, debug, package, getfenv)
		local data = script.load() data.prices = {10, 20.5} script.save(data)`)
	if want := strings.TrimSpace(strings.Repeat("nil ", 10)); h.printed() != want || h.Err() != nil {
		t.Fatalf("printed %q; %v", h.printed(), h.Err())
	}
	secret := filepath.Join(dir, "secret")
	if err := errors.Join(os.WriteFile(secret, []byte("hunter2"), 0o600), os.Symlink(secret, filepath.Join(folder, "link")),
		os.WriteFile(filepath.Join(folder, "list.txt"), []byte("\uFEFFmine"), 0o600)); err != nil {
		t.Fatal(err)
	}
	h = start(t, folder, `print(script.load().prices[2], (script.read("list.txt")), (script.read("link")), script.read("../secret"))`)
	if want := "20.5 mine nil nil ../secret is outside the script's folder"; h.printed() != want {
		t.Errorf("printed %q, want %q; %v", h.printed(), want, h.Err())
	}
}

func TestDamagedDataIsNeverReplaced(t *testing.T) {
	for text, want := range map[string]string{
		`{"version": 1, "data": [1,`:             "it is damaged",
		``:                                       "it is damaged",
		`{"Bo": 3}`:                              "it is damaged",
		`{"version": 1, "data": 3}`:              "it is damaged",
		`{"version": 2, "data": []}`:             "from a later acdream",
		"{\"version\": 1, \"data\": [\"\xe9\"]}": "line 1 is not UTF-8",
	} {
		folder := t.TempDir()
		path := filepath.Join(folder, "data-..%2FAnn.json")
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		h := start(t, folder, `script.save(script.load())`)
		if kept, _ := os.ReadFile(path); !strings.Contains(fmt.Sprint(h.Err()), want) || string(kept) != text {
			t.Errorf("%q is now %q; got %v, want %q", text, kept, h.Err(), want)
		}
	}
}

func TestWhatIsSlowIsStoppedByTheClock(t *testing.T) {
	for source, want := range map[string]string{
		"for i = 1, 1e4 do local s = ('x'):rep(9) end":         "it ran too long",
		"pcall(string.find, ('a'):rep(40), 'a-a-a-a-b') x = 1": `the pattern "a-a-a-a-b" took too long`,
		"string.gsub(('a'):rep(40), 'a-a-a-a-b', '')":          `the pattern "a-a-a-a-b" took too long`,
	} {
		now := time.Unix(1e9, 0)
		racing := func() time.Time {
			now = now.Add(time.Minute)
			return now
		}
		s := script.Start(now, script.Config{Name: "test.lua", Source: []byte(source), Clock: racing})
		if !strings.Contains(fmt.Sprint(s.Err()), "test.lua:1: "+want) {
			t.Errorf("%s ended with %v", source, s.Err())
		}
		s.Close()
	}
}

func TestRehearsedPatternsGiveTheirUsualResults(t *testing.T) {
	h := start(t, "", `
		local text, pattern = ("key = 12; "):rep(20), "(%a+)%s*=%s*(%d+)"
		local sum = 0
		for _, n in text:gmatch(pattern) do sum = sum + n end
		print(sum, text:find(pattern, 4), select(2, text:gsub(pattern, string.upper)), text:match(pattern))`)
	if h.printed() != "240 11 20 key 12" {
		t.Errorf("printed %q; %v", h.printed(), h.Err())
	}
}

// The game tidies what it shows, and answers with the tidied names.
func TestUntidyNamesStillReachTheirHandlers(t *testing.T) {
	h := start(t, "", `
		script.command(" /Go ", function() print("went") end)
		script.window("T", {{"Buy\t1\r", function() print("bought") end}})`)
	h.Hear(play.Commanded{Owner: "test.lua", Command: "go"})
	h.Hear(play.Pressed{Owner: "test.lua", Button: "Buy 1"})
	h.wait(time.Second)
	if h.printed() != "went|bought" {
		t.Errorf("printed %q; %v", h.printed(), h.Err())
	}
}

func TestAScriptsFolderIsNeverItsFile(t *testing.T) {
	for path, want := range map[string]string{"a/greet.lua": "a/greet", "GREET.LUA": "GREET", "a.b/greet": "a.b/greet-files", "a/.lua": "a/.lua-files"} {
		if got := script.FolderOf(path); got != want {
			t.Errorf("%s has the folder %s, want %s", path, got, want)
		}
	}
}
