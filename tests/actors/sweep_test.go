package actors_test

import (
	"errors"
	"reflect"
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
