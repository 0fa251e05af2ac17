package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// stderrOf runs a command line that must fail, and returns what it printed.
func stderrOf(t *testing.T, args ...string) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	stderr := os.Stderr
	defer func() { os.Stderr = stderr }()
	os.Stderr = file
	if _, status := runPiped(t, args...); status == 0 {
		t.Errorf("%q succeeded", args)
	}
	printed, err := os.ReadFile(file.Name())
	if err != nil {
		t.Fatal(err)
	}
	return string(printed)
}

func TestAMisplacedPasswordIsNeverPrinted(t *testing.T) {
	for commandLine, want := range map[string]string{
		"bot -a -v s3cret -h host":           "-a needs a value",
		"bot -a ann -h -v s3cret":            "-h needs a value",
		"bot -a ann -rodat -v s3cret":        "-rodat needs a value",
		"bot -h host -p -a ann:s3cret":       "-p needs a value",
		"bot -a ann -v open s3cret -h host":  "quotes",
		"bot -a ann -v open --s3cret":        "quotes",
		"bot -a ann:open s3cret -h host":     "quotes",
		"bot -a ann s3cret -h host":          "quotes",
		"bot --account -v s3cret -h host:1":  "quotes",
		"bot -a ann -v x -v s3cret -h host:": "port",
	} {
		if got := stderrOf(t, strings.Fields(commandLine)...); strings.Contains(got, "s3cret") || !strings.Contains(got, want) {
			t.Errorf("%q printed %q, want %q", commandLine, got, want)
		}
	}
}

func TestErrorsPassNoTerminalEscape(t *testing.T) {
	const hostile = "x\x1b[2J\x9b\u009b\u202e\ry"
	for _, args := range [][]string{{hostile}, {"--" + hostile}, {"replay", hostile}, {"dat", "ls", hostile}, {"bot", "--sessions", hostile}} {
		got := stderrOf(t, args...)
		if strings.ContainsAny(got, "\x1b\u009b\u202e\r") || strings.Contains(got, "\x9b") || !strings.Contains(got, "[2J") {
			t.Errorf("%q printed %q", args, got)
		}
	}
}

func TestOneHugeNameWidensOnlyItsOwnRow(t *testing.T) {
	atHome(t, "")
	list := "<ArrayOfServerItem>"
	for _, name := range []string{"Short", strings.Repeat("x", 100_000)} {
		list += "<ServerItem><name>" + name + "</name><emu>ACE</emu><connect_string>home.example.org:9010</connect_string></ServerItem>"
	}
	file := filepath.Join(t.TempDir(), "Servers.xml")
	if err := os.WriteFile(file, []byte(list+"</ArrayOfServerItem>"), 0o600); err != nil {
		t.Fatal(err)
	}
	printed, _ := runPiped(t, "servers", "--from", file)
	rows := strings.Split(printed, "\n")
	if len(rows) != 4 || len(rows[0]) > 120 || len(rows[1]) > 120 || !strings.Contains(rows[1], "home.example.org:9010") {
		t.Errorf("%d rows in %d bytes, starting %.300q", len(rows), len(printed), printed)
	}
}
