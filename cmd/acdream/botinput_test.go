package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// runFed is runPiped with some input.
func runFed(t *testing.T, input string, args ...string) (lines []map[string]any, status int) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "stdin")
	if err := os.WriteFile(path, []byte(input), 0o600); err != nil {
		t.Fatal(err)
	}
	printed, status := runFrom(t, path, args...)
	for line := range strings.Lines(printed) {
		var fields map[string]any
		if err := json.Unmarshal([]byte(line), &fields); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		lines = append(lines, fields)
	}
	return lines, status
}

func TestEachJSONRequestGetsOneResult(t *testing.T) {
	lines, status := runFed(t, "\uFEFF"+`{"id": "a", "do": "say", "text": "héllo"}`+"\r\n"+`
		{"id": 2, "do": "view", "of": "player"}
		{"id": 3, "do": "use", "guid": 7}
		{"id": 4, "do": "fly"}
		{"id": 5, "do": "view", "of": "objects", "wait": false}
		{"id": 6, "do": "go_to", "place": "42.1N, 33.6E", "within": 50}
		not JSON`, "bot", "--server", "sandbox", "--input", "json")
	results := map[string]string{}
	for _, line := range lines {
		if line["event"] == "result" {
			results[fmt.Sprint(line["id"])] += fmt.Sprint(line["ok"], " ", line["error"], " ", line["value"])
		}
	}
	for id, want := range map[string]string{
		"a": "^true <nil> <nil>$", "2": "^true .* name:Player ", "3": "^false There is no such thing", "4": `^false .*no command called "fly"`,
		"5": `^true <nil> \[`, "6": "^true ", "<nil>": "^false the line is not one JSON object",
	} {
		if !regexp.MustCompile(want).MatchString(results[id]) || status != 0 {
			t.Errorf("request %s ended as %q, want %q; status %d", id, results[id], want, status)
		}
	}
}

func TestALineThatGoesNowhereIsReportedAndCostsNoOther(t *testing.T) {
	file := filepath.Join(t.TempDir(), "sessions.jsonl")
	if err := os.WriteFile(file, []byte(`{"account": "ann"}`+"\n"+`{"account": "bob", "character": "Nobody"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	input := "ann: Ren\xe9e\ncy: hello\n" + strings.Repeat("bob: lost\n", 300) + "ann: still here\n"
	lines, status := runFed(t, input, "bot", "--server", "sandbox", "--sessions", file)
	seen := map[string]int{}
	for _, line := range lines {
		seen[fmt.Sprint(line["event"], " ", line["text"])]++
	}
	if status != exitFailed || seen["undelivered ann: Ren\uFFFDe"] != 1 || seen["undelivered cy: hello"] != 1 ||
		seen["undelivered lost"] != 300 || seen["chat still here"] != 1 {
		t.Errorf("status %d, events %v", status, seen)
	}
}

func TestRequestsThatDoNotWaitKeepTheirOrder(t *testing.T) {
	var input, want, said string
	for i := range 20 {
		input += fmt.Sprintf(`{"do": "say", "text": "%d", "wait": false}`+"\n", i)
		want += fmt.Sprint(i, " ")
	}
	lines, _ := runFed(t, input+`{"do": "say", "text": "not mine", "account": "bob"}`, "bot", "--server", "sandbox", "--input", "json")
	for _, line := range lines {
		if line["chat"] == "say" {
			said += fmt.Sprint(line["text"], " ")
		}
	}
	if said != want {
		t.Errorf("it said %s", said)
	}
}
