package actors_test

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"testing"

	"acdream/internal/script/api"
	"acdream/messages/play"
)

// A command with no fields is what a script's first mistake sends. Some feature must take
// it and end it: it may not be left to time out, nor strike a bug.
func TestEveryEmptyCommandIsTakenAndEveryViewIsSet(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		ann := r.drive("ann")
		untaken := ann.Do(r.t.Context(), nil)
		for _, name := range api.CommandNames() {
			if name == "log_off" {
				continue
			}
			command, err := api.Command(name, nil)
			if err != nil {
				r.t.Fatal(err)
			}
			err = ann.Do(r.t.Context(), command)
			refusal, refused := errors.AsType[play.Refusal](err)
			if err != nil && (!refused || errors.Is(err, untaken) || refusal == play.NoAnswer || refusal == play.Faulted) {
				r.t.Errorf("%s ended as %v", name, err)
			}
		}
		views := reflect.ValueOf(ann.until("the views", func(play.Views) bool { return true }))
		for i := range views.NumField() {
			if views.Field(i).IsZero() {
				r.t.Errorf("the view %s is not set", views.Type().Field(i).Name)
			}
		}
	})
}

func TestEveryCommandAndViewIsInATestThroughTheActors(t *testing.T) {
	var source []byte
	for _, folder := range []string{".", "../live"} {
		files, err := filepath.Glob(filepath.Join(folder, "*_test.go"))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			text, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			source = append(source, text...)
		}
	}
	named := map[string]bool{}
	for _, use := range regexp.MustCompile(`play\.\w+\{|\b(?:v|view\(\))(\.\w+)`).FindAllSubmatch(source, -1) {
		named[string(use[0])] = true
		named[string(use[1])] = true
	}
	for _, name := range api.CommandNames() {
		command, err := api.Command(name, nil)
		if err != nil {
			t.Fatal(err)
		}
		if literal := reflect.TypeOf(command).String() + "{"; !named[literal] {
			t.Errorf("no actor test or scenario sends a %s}", literal)
		}
	}
	for _, view := range reflect.VisibleFields(reflect.TypeFor[play.Views]()) {
		if !named["."+view.Name] {
			t.Errorf("no actor test or scenario reads v.%s", view.Name)
		}
	}
}
