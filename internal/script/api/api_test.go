package api

import (
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/messages/play"
)

func TestNames(t *testing.T) {
	for goName, want := range map[string]string{"SelectNext": "select_next", "GUID": "guid", "SenderGUID": "sender_guid", "PKStatus": "pk_status", "GUIDs": "guids"} {
		if got := Name(goName); got != want {
			t.Errorf("%s is %s, want %s", goName, got, want)
		}
	}
}

func TestEveryCommandSurvivesJSON(t *testing.T) {
	for i, name := range CommandNames() {
		want := reflect.New(reflect.TypeOf(commands()[i])).Elem()
		sample(t, name, want)
		text, err := json.Marshal(plain(want))
		var values map[string]any
		err = errors.Join(err, json.Unmarshal(text, &values))
		got, refused := Command(name, values)
		if err != nil || refused != nil || !reflect.DeepEqual(got, want.Interface()) {
			t.Errorf("%s came back as %+v; %v, %v", text, got, err, refused)
		}
		for _, taken := range []string{"id", "do", "account", "wait"} {
			if slices.Contains(Fields(name), taken) || name == "view" || name == "on" {
				t.Errorf("%s has a name that a request uses for itself", name)
			}
		}
	}
}

func TestEveryViewAndEventIsPlain(t *testing.T) {
	sample(t, "views", reflect.ValueOf(new(play.Views)).Elem())
	for _, e := range events() {
		sample(t, "events", reflect.New(reflect.TypeOf(e)).Elem())
		name, values := Event(e)
		for _, taken := range []string{"event", "time", "account", "character"} {
			if _, clash := values[taken]; clash {
				t.Errorf("%s has a field %s, which every event has", name, taken)
			}
		}
	}
}

// sample sets every field, and fails at one that has no plain form.
func sample(t *testing.T, path string, v reflect.Value) {
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[time.Time]():
	case v.Type() == reflect.TypeFor[time.Duration]():
		v.SetInt(int64(1500 * time.Millisecond))
	case v.CanInt():
		v.SetInt(-7)
	case v.CanUint():
		v.SetUint(7)
	case v.CanFloat():
		v.SetFloat(0.1)
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString("é")
	case strings.Count(path, ".") > 8: // a type that holds itself
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		sample(t, path, v.Elem())
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		sample(t, path, v.Index(0))
	case kind == reflect.Array:
		sample(t, path, v.Index(0))
	case kind == reflect.Struct:
		for _, f := range fields(v.Type()) {
			sample(t, path+"."+f.Name, v.FieldByIndex(f.Index))
		}
	default:
		t.Errorf("%s is a %s, which JSON and Lua cannot be given", path, kind)
	}
}

func FuzzCommand(f *testing.F) {
	f.Add("move", `{"forward": 1e9, "walk": []}`)
	f.Add("publish", `{"lines": ["a", null]}`)
	f.Fuzz(func(t *testing.T, name, text string) {
		var values map[string]any
		_ = json.Unmarshal([]byte(text), &values) // no fields is a case too
		if c, err := Command(name, values); (c == nil) == (err == nil) {
			t.Errorf("got %v and %v", c, err)
		}
	})
}
