package main

import (
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
	"golang.org/x/sys/windows"

	"acdream/cmd/acdream/internal/crashlog"
	"acdream/internal/app/version"
)

// launch stands in for the console that a double-click does not open, with a log and message boxes.
func launch(args []string) int {
	if crashlog.IsWatcher() {
		crashlog.Watch(alert)
		return 0
	}
	if _, err := windows.GetFileType(windows.Stderr); err == nil {
		return run(args)
	}
	journal, err := startLog()
	if err != nil {
		return runInBoxes(args, fmt.Sprintf("No log could be kept: %v", err))
	}
	status := runInBoxes(args, "The log is "+journal.File.Name())
	journal.End() // not deferred: a panic must find the watcher still there
	return status
}

func startLog() (*crashlog.Log, error) {
	cache := cacheDir()
	if cache == "" {
		return nil, errors.New("LocalAppData is not set")
	}
	journal, err := crashlog.Start(filepath.Join(cache, "logs"))
	if err != nil {
		return nil, err
	}
	// The runtime writes its crashes there. debug.SetCrashOutput would miss a fault in C, such as a graphics driver's.
	if err := windows.SetStdHandle(windows.STD_ERROR_HANDLE, windows.Handle(journal.File.Fd())); err != nil {
		journal.End()
		return nil, err
	}
	os.Stderr = journal.File
	if _, err := windows.GetFileType(windows.Stdout); err != nil {
		os.Stdout = journal.File
	}
	log.SetOutput(journal.File)
	log.Print(version.String())
	return journal, nil
}

func runInBoxes(args []string, aboutLog string) int {
	var help strings.Builder
	err := execute(args, kong.Writers(&help, &help), kong.Exit(func(status int) {
		messageBox(help.String(), windows.MB_ICONINFORMATION)
		os.Exit(status)
	}))
	switch {
	case err == nil:
		return 0
	case errors.As(err, new(usageError)):
		// Not logged: it may quote a password that was typed in the wrong place.
		alert(fmt.Sprintf("%v\n\nRun \"acdream-cli --help\" for usage.", err))
		return exitUsage
	default:
		log.Print(err)
		alert(fmt.Sprintf("%v\n\n%s", err, aboutLog))
		return exitFailed
	}
}

func alert(text string) { messageBox(text, windows.MB_ICONERROR) }

func messageBox(text string, icon uint32) {
	text = strings.ReplaceAll(text, "\x00", "") // which would end it
	// If it cannot be shown, there is nowhere left to say so.
	_, _ = windows.MessageBox(0, windows.StringToUTF16Ptr(text), windows.StringToUTF16Ptr("acdream"), icon|windows.MB_SETFOREGROUND)
}
