package state

import (
	"log/slog"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"acdream/internal/app/places"
)

func TestPlacesAreWrittenByTasksAndComeBackInTheNextRun(t *testing.T) {
	var tasks []Task
	config := Config{Log: slog.New(slog.DiscardHandler), SettingsFile: filepath.Join(t.TempDir(), "settings.toml")}
	config.Run = func(task Task) { tasks = append(tasks, task) }
	s := New(config)
	s.SavePlace("radar", places.Place{Hidden: true})
	for x := range int16(9) {
		s.SavePlace("chat", places.Place{Moved: true, X: x})
	}
	if _, err := os.Stat(places.Beside(config.SettingsFile)); err == nil {
		t.Error("the file was written before any task ran")
	}
	for done := 0; done != len(tasks); done++ { // a task's end may start another
		tasks[done].Done(tasks[done].Work())
		s.Poll()
	}
	s.Close()

	next := New(config)
	defer next.Close()
	if want := (places.Set{"radar": {Hidden: true}, "chat": {Moved: true, X: 8}}); !maps.Equal(next.Places(), want) || len(tasks) != 2 {
		t.Errorf("after %d writes the places are %v, want %v", len(tasks), next.Places(), want)
	}
}
