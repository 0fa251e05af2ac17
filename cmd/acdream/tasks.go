package main

import (
	"context"
	"log/slog"

	"acdream/actors"
	"acdream/internal/app/state"
	"acdream/messages"
)

// tasks is an app that only supervises tasks. It is apart from the app of any
// stage, so that a save goes on while one world gives way to the next.
type tasks struct{ app *actors.App }

func startTasks(log *slog.Logger) tasks { return tasks{actors.Start(actors.Config{Log: log})} }

func (t tasks) run(task state.Task) { t.app.Send(messages.App, messages.RunTask(task)) }

// stop does not wait: a keyring's prompt or a half-made demo world must not hold up the exit.
func (t tasks) stop() {
	t.app.Send(messages.App, messages.Quit{})
	go func() { _ = t.app.Run(context.Background()) }() // that Quit carries no error
}

// serve runs a server as a task. Its stop waits until the server has ended.
func serve(log *slog.Logger, name string, server func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	ended := make(chan struct{})
	t := startTasks(log)
	t.run(state.Task{
		Name: name,
		Work: func() error {
			server(ctx)
			return nil
		},
		Done: func(error) { close(ended) }, // a panic has been logged, and its clients lose their link
	})
	return func() {
		cancel()
		<-ended
		t.stop()
	}
}
