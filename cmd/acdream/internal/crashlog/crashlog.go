// Package crashlog keeps a log for a Windows program that has no terminal, and tells of its crash.
//
// A process that has crashed can do nothing more, so the telling is left to a
// watcher: a second copy of the program, which waits for the first to end.
package crashlog

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

const (
	// watcherEnv marks the watcher, and holds the log's path.
	watcherEnv = "ACDREAM_WATCHED_LOG"
	keptLogs   = 20
)

// A Log is one run's. Each run has its own, as players run several clients at once.
type Log struct {
	File *os.File

	watcher *exec.Cmd
}

// Start makes a log in dir, removes the oldest ones, and starts the watcher.
func Start(dir string) (*Log, error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s-%d.log", time.Now().UTC().Format("20060102-150405"), os.Getpid())
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	prune(dir)
	watcher := exec.Command(program)
	watcher.Env = append(os.Environ(), watcherEnv+"="+file.Name())
	if err := watcher.Start(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return &Log{file, watcher}, nil
}

// End says that the program is ending in good order, whatever its exit status.
func (l *Log) End() {
	_ = l.watcher.Process.Kill() // it fails only if the watcher is gone already
	_ = l.watcher.Wait()
	_ = l.File.Close()
}

// prune leaves what it cannot remove, such as the log of a client that is running, for the next time.
func prune(dir string) {
	logs, _ := os.ReadDir(dir) // sorted by name, which is by age
	logs = slices.DeleteFunc(logs, func(e os.DirEntry) bool { return !strings.HasSuffix(e.Name(), ".log") })
	for _, old := range logs[:max(0, len(logs)-keptLogs)] {
		_ = os.Remove(filepath.Join(dir, old.Name()))
	}
}

// IsWatcher reports whether Start started this process, which should then only Watch.
func IsWatcher() bool { return os.Getenv(watcherEnv) != "" }

// Watch waits for the program to end, and calls alert if it crashed.
func Watch(alert func(text string)) {
	text := "acdream has crashed."
	// Only Windows lets a process wait for its parent. One that is gone already did not call End.
	if program, err := os.FindProcess(os.Getppid()); err == nil {
		state, err := program.Wait()
		if err != nil || !crashed(uint32(state.ExitCode())) {
			return
		}
		text = fmt.Sprintf("acdream has crashed (%v).", state)
	}
	alert(text + "\n\nThe log is " + os.Getenv(watcherEnv))
}

// crashed tells a crash from being killed, as launchers do routinely, with a status of 1 or -1.
func crashed(status uint32) bool {
	const goRuntime, exception, kindMask = 2, 0xC0000000, 0xF0000000
	return status == goRuntime || status&kindMask == exception
}
