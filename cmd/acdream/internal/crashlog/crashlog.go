// Package crashlog keeps a log for a program that has no terminal, and tells of its crash.
//
// A process that has crashed can do nothing more, so the telling is left to a
// watcher: a second copy of the program, which reads the crash from a pipe.
package crashlog

import (
	"errors"
	"fmt"
	"io"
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
	crashes *os.File // the watcher's pipe, which would be closed if it were collected
}

// Start makes a log in dir, removes the oldest ones, and starts the watcher.
// divert must make the runtime write its crashes to the file that it is given.
func Start(dir string, divert func(crashes *os.File) error) (*Log, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	name := fmt.Sprintf("%s-%d.log", time.Now().UTC().Format("20060102-150405"), os.Getpid())
	file, err := os.OpenFile(filepath.Join(dir, name), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return nil, err
	}
	prune(dir)
	l := &Log{File: file}
	if err := l.startWatcher(); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	if err := divert(l.crashes); err != nil {
		l.End()
		return nil, err
	}
	return l, nil
}

func (l *Log) startWatcher() error {
	program, err := os.Executable()
	if err != nil {
		return err
	}
	read, write, err := os.Pipe()
	if err != nil {
		return err
	}
	defer read.Close()
	l.watcher, l.crashes = exec.Command(program), write
	l.watcher.Env = append(os.Environ(), watcherEnv+"="+l.File.Name())
	l.watcher.Stdin, l.watcher.Stdout = read, l.File
	if err := l.watcher.Start(); err != nil {
		return errors.Join(err, write.Close())
	}
	return nil
}

// End says that the program is ending in good order, whatever the watcher has read.
func (l *Log) End() {
	_ = l.watcher.Process.Kill() // it fails only if the watcher is gone already
	_ = l.watcher.Wait()
	_ = l.crashes.Close()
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

// Watch waits for the program to end. If it crashed, the crash is logged and alert is called.
func Watch(alert func(text string)) {
	switch copied, err := io.Copy(os.Stdout, os.Stdin); {
	case err != nil:
		alert(fmt.Sprintf("acdream has crashed, and the details could not be logged: %v", err))
	case copied > 0:
		alert("acdream has crashed.\n\nThe details are in " + os.Getenv(watcherEnv))
	}
}
