package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// runWhere runs the command on some input, and returns its stdout and exit status.
func runWhere(t *testing.T, args, stdin string) (string, int) {
	t.Helper()
	dir := t.TempDir()
	redirect := func(stream **os.File, name, content string) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		file, err := os.OpenFile(path, os.O_RDWR, 0)
		if err != nil {
			t.Fatal(err)
		}
		original := *stream
		*stream = file
		t.Cleanup(func() {
			*stream = original
			if err := file.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	redirect(&os.Stdin, "stdin", stdin)
	redirect(&os.Stdout, "stdout", "")
	redirect(&os.Stderr, "stderr", "")
	status := run(append([]string{"where"}, strings.Fields(args)...))
	stdout, err := os.ReadFile(filepath.Join(dir, "stdout"))
	if err != nil {
		t.Fatal(err)
	}
	return string(stdout), status
}

func TestWhere(t *testing.T) {
	const holtburg = `{"cell":"0xA9B40019","x":84,"y":7.1,"z":94,"map":"42.1N, 33.6E"}` + "\n"
	for _, c := range []struct {
		name, args, stdin, want string
		status                  int
	}{
		{"a town", "--json holtburg", "", holtburg, 0},
		{"unquoted /loc text", "0xA9B40019 [84 7.1 94] 0.996917 0 0 -0.078459 --json", "", holtburg, 0},
		{"indoors", "--json 0x01E901C2 1 -2 3", "", `{"cell":"0x01E901C2","x":1,"y":-2,"z":3,"map":""}` + "\n", 0},
		{"as text", "42.1N, 33.6E", "", "0xA9B40019 [84.000000 12.000000 0.000000] 1.000000 0.000000 0.000000 0.000000\t42.1N, 33.6E\n", 0},
		{"a bad position", "nowhere", "", "", exitFailed},
		{
			"a bad line among good ones", "--json", "\uFEFFHoltburg\r\nHoltberg\r\nHOLTBURG",
			holtburg + `{"error":"line 2: position \"Holtberg\": no town has that name: did you mean Holtburg?"}` + "\n" + holtburg, exitFailed,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			if got, status := runWhere(t, c.args, c.stdin); got != c.want || status != c.status {
				t.Errorf("printed %q with status %d, want %q with %d", got, status, c.want, c.status)
			}
		})
	}
}
