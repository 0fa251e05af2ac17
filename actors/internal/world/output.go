package world

import (
	"acdream/actors/internal/supervise"
	"acdream/internal/game"
	"acdream/messages"
)

// pass carries out what the game wants, starting with what a panic left over.
func (a actor) pass(ctx *supervise.Context) {
	a.emptyOutbox(ctx)
	a.outbox = a.game.Take()
	a.emptyOutbox(ctx)
}

// emptyOutbox takes each thing out before acting on it, so that a panic neither
// repeats it nor loses the rest.
func (a actor) emptyOutbox(ctx *supervise.Context) {
	out := &a.outbox
	for len(out.Send) > 0 {
		m := pop(&out.Send)
		ctx.Send(a.peer(messages.RoleSession), messages.SendMessage{Connection: a.connection, Message: m, Text: out.Texts[m]})
	}
	for len(out.Events) > 0 {
		a.observe(ctx, pop(&out.Events))
	}
	a.toScripts.Flush(ctx)
	a.results.Flush(ctx)
	if sounds := out.Sounds; len(sounds) > 0 {
		out.Sounds = nil
		ctx.Send(messages.Audio, messages.PlaySounds{Cues: sounds})
	}
	if follow := out.Follow; follow != nil {
		out.Follow = nil
		a.teleport.locate()
		ctx.Send(messages.Streaming, messages.Follow{Position: *follow, Cause: a.cause, Client: a.config.Client})
	}
	for len(out.Models) > 0 {
		ctx.Send(messages.Streaming, messages.WantModel{Look: pop(&out.Models), Cause: a.cause, Client: a.config.Client})
	}
}

func pop[T any](queue *[]T) T {
	first := (*queue)[0]
	*queue = (*queue)[1:]
	return first
}

func (a actor) observe(ctx *supervise.Context, e game.Event) {
	a.traceTeleport(e)
	a.logChat(ctx, e)
	if remote := a.config.Remote; remote != nil && !remote.Observe(e) {
		a.refused.Add(1)
	}
	for _, script := range a.config.Scripts {
		a.toScripts.Add(script, messages.Happened{Event: e})
	}
	if a.config.Observe != nil {
		a.config.Observe(e)
	}
}

func (a actor) publish(ctx *supervise.Context) {
	if a.wanted && (a.owed || a.game.Changed()) {
		snapshot := messages.Snapshot{WorldSnapshot: a.game.Snapshot(), Cause: a.cause}
		a.wanted = false
		a.owed = false
		ctx.Send(messages.Render, snapshot)
	}
	// Every client adds to the same gauge.
	if stats := a.game.Stats(); stats != a.counted {
		a.objects.Add(int64(stats.Objects - a.counted.Objects))
		a.refused.Add(int64(max(stats.Refused-a.counted.Refused, 0)))
		a.counted = stats
	}
}
