package world

import (
	"slices"
	"time"

	"acdream/actors/internal/supervise"
	"acdream/messages"
	"acdream/messages/play"
)

// With maxRestarts within restartWindow, giving up parts has cured nothing. It
// is well short of the number at which the supervisor gives up the actor.
const (
	maxRestarts   = 12
	restartWindow = 10 * time.Second
)

// start begins an incarnation. Each restart gives up more: first the part of the
// game that keeps panicking, and then the whole game, which the server describes again.
func (a actor) start(ctx *supervise.Context, m messages.Started) {
	// A panic may have lost a question, an answer or the timer.
	a.wanted = a.config.Viewer
	a.owed = true
	a.wakeAt = time.Time{}
	a.loadTables(ctx)
	if !m.Restart {
		return
	}
	now := time.Now()
	a.restarts = slices.DeleteFunc(a.restarts, func(t time.Time) bool { return now.Sub(t) > restartWindow })
	a.restarts = append(a.restarts, now)
	if len(a.restarts) == maxRestarts || !a.game.Restarted() {
		a.startAfresh(ctx)
	}
	a.game.AskAgain()
	ctx.Send(a.peer(messages.RoleSession), messages.WantLinkState{})
}

func (a actor) startAfresh(ctx *supervise.Context) {
	spoilt := a.game
	a.game = newGame(a.config)
	a.tablesAsked = false
	if a.chatLog.on {
		order(ctx, play.LogChat{On: true}) // the new game knows nothing of it
	}
	defer spoilt.Abandon() // last, as it may panic too
	ctx.Send(a.peer(messages.RoleSession), messages.Reconnect{})
	a.loadTables(ctx)
}

// loadTables asks once for each game.
func (a actor) loadTables(ctx *supervise.Context) {
	load := a.config.Tables
	if load == nil || a.tablesAsked {
		return
	}
	a.tablesAsked = true
	ctx.Send(messages.App, messages.RunTask{
		Name: "reading the tables of spells and skills",
		Work: func() error {
			_, _ = load() // world takes the result from its own call
			return nil
		},
		Done: func(err error) { ctx.Send(ctx.Self(), messages.TablesLoaded{Err: err}) },
	})
}
