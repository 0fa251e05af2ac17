package crashlog

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"
	"time"
)

const endingEnv, dirEnv = "CRASHLOG_ENDING", "CRASHLOG_DIR"

// TestMain lets the test binary play both the program and its watcher.
func TestMain(m *testing.M) {
	switch ending := os.Getenv(endingEnv); {
	case IsWatcher():
		Watch(func(text string) { fmt.Println("alert:", text) })
		fmt.Println("watched")
	case ending != "":
		program(ending)
	default:
		m.Run()
	}
}

func program(ending string) {
	l, err := Start(os.Getenv(dirEnv), func(f *os.File) error { return debug.SetCrashOutput(f, debug.CrashOptions{}) })
	if err != nil {
		panic(err)
	}
	fmt.Fprintln(l.File, "started")
	switch ending {
	case "panic":
		go panic("out of cheese")
		select {}
	case "exit":
		os.Exit(0)
	default:
		fmt.Fprintln(l.crashes, "a driver's chatter")
		l.End()
	}
}

func TestOnlyACrashAlerts(t *testing.T) {
	for ending, crash := range map[string]bool{"panic": true, "exit": false, "orderly": false} {
		t.Run(ending, func(t *testing.T) {
			path, text := logOf(t, t.TempDir(), ending)
			if !strings.HasPrefix(text, "started\n") || strings.Contains(text, "alert:") != crash {
				t.Errorf("the log is:\n%s", text)
			}
			if crash && (!strings.Contains(text, "panic: out of cheese") || !strings.Contains(text, path)) {
				t.Errorf("the cause or the log's path is missing from:\n%s", text)
			}
		})
	}
}

func TestOnlyTheOldestLogsGo(t *testing.T) {
	dir := t.TempDir()
	names := []string{"0-notes.txt"}
	for i := range keptLogs {
		names = append(names, fmt.Sprintf("19990101-0000%02d-1.log", i))
	}
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	logOf(t, dir, "orderly")
	for i, name := range names {
		if _, err := os.Stat(filepath.Join(dir, name)); os.IsNotExist(err) != (i == 1) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// logOf runs the program, and returns its log once the watcher has ended too.
func logOf(t *testing.T, dir, ending string) (path, text string) {
	t.Helper()
	cmd := exec.Command(os.Args[0])
	cmd.Env = append(os.Environ(), endingEnv+"="+ending, dirEnv+"="+dir)
	out, err := cmd.CombinedOutput()
	if (err != nil) != (ending == "panic") {
		t.Fatalf("%v: %s", err, out)
	}
	logs, _ := os.ReadDir(dir)
	path = filepath.Join(dir, logs[len(logs)-1].Name())
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if data, _ := os.ReadFile(path); ending == "orderly" || strings.HasSuffix(string(data), "watched\n") {
			return path, string(data)
		}
	}
	t.Fatal("the watcher did not end")
	return "", ""
}
