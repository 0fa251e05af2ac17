package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestTheExamplesBuildAndRunInAnotherModule(t *testing.T) {
	takeTurn(t)
	m := newMachine(t)
	buildExamples(t, m.home)

	out, err := m.command("./bin/dat", demoDir).CombinedOutput()
	if err != nil || !regexp.MustCompile(`^[1-9]\d* buildings, [1-9]\d* rooms`).Match(out) {
		t.Errorf("reading a dat: %v: %s", err, out)
	}

	address := newServer(t).Addr().String()
	m.env = append(m.env, "ACDREAM_PASSWORD=x")
	var heard output
	bot := m.command("./bin/actors", address, "ann")
	bot.Stdout, bot.Stderr = &heard, &heard
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	until(t, "the bot hears its own hello", func() bool { return strings.Contains(heard.String(), `"Hello, I am `) })
	m.start("goodbye\n", "bot", "--server", address, "--account", "bob").wait()
	if err := bot.Wait(); err != nil || !regexp.MustCompile(`(?s)^examined "\w.*"goodbye"`).MatchString(heard.String()) {
		t.Errorf("the bot ended with %v after:\n%s", err, &heard)
	}
}

// buildExamples makes dir a module, which Go keeps out of our internal packages.
// A workspace lends it ours, so that nothing has to be fetched or compiled again.
func buildExamples(t *testing.T, dir string) {
	t.Helper()
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range []string{"dat", "actors"} {
		if err := os.CopyFS(filepath.Join(dir, example), os.DirFS(filepath.Join(root, example, "example"))); err != nil {
			t.Fatal(err)
		}
	}
	for _, args := range [][]string{
		{"go", "mod", "init", "other"},
		{"go", "work", "init", ".", root},
		{"go", "build", "-o", "bin/", "./..."},
	} {
		cmd := exec.CommandContext(t.Context(), args[0], args[1:]...)
		cmd.Dir = dir
		cmd.Env = append(os.Environ(), "GOPROXY=off", "GOWORK="+filepath.Join(dir, "go.work"))
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%q: %v: %s", args, err, out)
		}
	}
}
