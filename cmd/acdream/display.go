package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"acdream/actors"
	"acdream/messages"
)

// leaveWithoutDisplay logs the character off and exits. The main thread is stuck
// in the display's library by then, so the app cannot end in its usual way.
func leaveWithoutDisplay(app *actors.App, online bool) {
	fmt.Fprintln(os.Stderr, "acdream: the display was lost")
	ctx, cancel := context.WithTimeout(context.Background(), 25*time.Second)
	app.Send(messages.Session, messages.LogOff{})
	for online {
		time.Sleep(100 * time.Millisecond)
		_, err := app.Player(0).View(ctx) // fails once the session is over
		online = err == nil
	}
	cancel()
	os.Exit(exitFailed)
}
