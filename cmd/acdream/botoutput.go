package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	"acdream/actors"
	"acdream/cmd/acdream/internal/botjson"
	"acdream/cmd/acdream/internal/jsonline"
)

// outputGrace is how long after a signal the output may wait for its reader.
const outputGrace = 2 * time.Second

var errUnread = errors.New("nothing reads them")

// botOutput prints a line of JSON for each event and result.
type botOutput struct {
	stop    func(error)   // ends the bots, if nobody can be told what they do
	overdue chan struct{} // closed outputGrace after a signal
}

func newBotOutput(signalled context.Context, stop func(error)) *botOutput {
	o := &botOutput{stop: stop, overdue: make(chan struct{})}
	context.AfterFunc(signalled, func() {
		time.Sleep(outputGrace)
		close(o.overdue)
	})
	return o
}

func (o *botOutput) event(e actors.Event) {
	if e.Play != nil {
		o.check(jsonline.Write(o, botjson.Flatten(e)))
	} else {
		o.check(jsonline.Write(o, e))
	}
}

func (o *botOutput) result(r botjson.Result) { o.check(jsonline.Write(o, r)) }

func (o *botOutput) check(err error) {
	if err != nil {
		o.stop(fmt.Errorf("cannot print events: %w", err))
	}
}

// Write writes on a goroutine, as nothing can cancel a write to a full pipe.
func (o *botOutput) Write(line []byte) (int, error) {
	written := make(chan error, 1)
	go func() {
		_, err := os.Stdout.Write(line)
		written <- err
	}()
	select {
	case err := <-written:
		return len(line), err
	case <-o.overdue:
		return 0, errUnread
	}
}
