package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// catchSignals returns a context that ends on Ctrl-C, SIGTERM or a hang-up, so
// that a command can leave in order. Until it is called they kill the process.
func catchSignals() context.Context {
	signal.Ignore(syscall.SIGPIPE) // a write to a closed pipe then fails, and does not kill
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	context.AfterFunc(ctx, func() {
		signal.Ignore(syscall.SIGHUP) // a terminal that closes may send two
		stop()                        // a second Ctrl-C kills a process whose shutdown hangs
	})
	return ctx
}
