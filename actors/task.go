package actors

import (
	"context"
	"fmt"
	"log/slog"

	"acdream/actors/internal/bot"
	"acdream/messages"
)

// RunTask does work on an actor of its own, and waits for it. A panic in it is
// logged, and becomes the error. The name says what it does, as in "saving the settings".
func (a *App) RunTask(name string, work func() error) error {
	done := make(chan error, 1)
	a.Send(messages.App, messages.RunTask{Name: name, Work: work, Done: func(err error) { done <- err }})
	select {
	case err := <-done:
		return err
	case <-a.tree.Done():
		return fmt.Errorf("the app ended while %s", name)
	}
}

// driveBots gives the bots' drivers an app of their own, which outlives their
// clients so that no driver's outcome is lost.
func driveBots(ctx context.Context, log *slog.Logger, bots []*bot.Bot) error {
	drivers := Start(Config{Log: log})
	defer func() {
		drivers.tree.Stop()
		<-drivers.tree.Done()
	}()
	return bot.Run(ctx, bots, drivers.RunTask)
}
