// Package botjson is the JSON door of `acdream bot`: it reads requests, and makes
// results and events into the objects that are printed.
package botjson

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"time"

	"acdream/actors"
	"acdream/internal/script/api"
	"acdream/messages/play"
)

// Request is one line of input.
type Request struct {
	ID      json.RawMessage // as it came, so that it goes back the same
	Account string
	// Wait holds the session's later lines until this one has its result.
	Wait bool

	command play.Command // nil for a view
	view    string
}

// Parse reads a line. With an error, the request still has its ID if that could be read.
func Parse(line string) (Request, error) {
	var fields map[string]any
	if json.Unmarshal([]byte(line), &fields) != nil || fields == nil {
		return Request{}, errors.New(`the line is not one JSON object, such as {"id": 1, "do": "say", "text": "Hello"}`)
	}
	head := struct {
		ID          json.RawMessage
		Do, Account string
		Wait        bool
	}{Wait: true}
	err := json.Unmarshal([]byte(line), &head)
	r := Request{ID: head.ID, Account: head.Account, Wait: head.Wait}
	if err != nil || head.Do == "" {
		return r, errors.New(`"do" must name a command; "account" is text, and "wait" is true or false`)
	}
	for _, name := range []string{"id", "do", "account", "wait"} {
		delete(fields, name)
	}
	if head.Do != "view" {
		r.command, err = api.Command(head.Do, fields)
		return r, err
	}
	view, err := api.Read[struct{ Of string }](fields)
	r.view = view.Of
	return r, err
}

// Result is the one answer to a request.
type Result struct {
	Event   string          `json:"event"`
	ID      json.RawMessage `json:"id"`
	OK      bool            `json:"ok"`
	Error   string          `json:"error,omitempty"`
	Value   any             `json:"value,omitempty"`
	Time    time.Time       `json:"time"`
	Account string          `json:"account,omitempty"`
}

// End returns the request's result, which is a success if err is nil.
func (r Request) End(err error) Result {
	result := Result{Event: "result", ID: r.ID, OK: err == nil, Time: time.Now(), Account: r.Account}
	if errors.Is(err, context.Canceled) {
		err = play.CutOff
	}
	if err != nil {
		result.Error = err.Error()
	}
	return result
}

// Start begins the request, and returns a function that waits for its result.
func (r Request) Start(ctx context.Context, player *actors.Player) func() Result {
	if r.command == nil {
		result := r.look(ctx, player)
		return func() Result { return result }
	}
	result := player.Start(ctx, r.command)
	return func() Result { return r.End(result()) }
}

func (r Request) look(ctx context.Context, player *actors.Player) Result {
	views, err := player.View(ctx)
	if err != nil {
		return r.End(err)
	}
	value, err := api.View(&views, r.view)
	result := r.End(err)
	result.Value = value
	return result
}

// Flatten returns a game event's own fields beside those that every event has.
func Flatten(e actors.Event) map[string]any {
	_, fields := api.Event(e.Play)
	maps.Copy(fields, map[string]any{"event": e.Kind, "time": e.Time, "account": e.Account, "character": e.Character})
	return fields
}
