package actors

import (
	"acdream/actors/internal/streaming"
	"acdream/actors/internal/supervise"
	"acdream/actors/internal/task"
	"acdream/messages"
)

// root is the app actor. Its children's state is lent to them through their
// specs, so they survive even its restart.
type root struct {
	children []supervise.Spec
	quit     chan<- error
	tasks    task.Children

	streaming func(streaming.Files) supervise.Spec
	backdrop  bool // the world is only for show
}

func (r *root) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Started:
		for _, spec := range r.children {
			ctx.Spawn(spec)
		}
	case messages.GaveUp:
		switch m.Child.Role {
		case messages.RoleRender:
			r.end(m.Err)
		case messages.RoleTask:
			r.tasks.GiveUp(ctx, m.Child)
		default:
			ctx.Send(messages.Render, messages.Notice{Text: m.Err.Error(), Lasting: true})
		}
	case messages.RunTask:
		r.tasks.Start(ctx, m)
	case messages.TaskDone:
		r.tasks.Finish(ctx, m)
	case messages.StreamBackdrop:
		r.backdrop = true
		ctx.Spawn(r.streaming(streaming.Files{Dats: m.Dats}))
	case messages.Quit:
		if r.backdrop && m.Err != nil {
			// The start screen is where a player names better files.
			ctx.Log().Warn("the start screen has no view", "error", m.Err)
			ctx.StopChild(messages.Streaming)
			return
		}
		r.end(m.Err)
	}
}

func (r *root) end(err error) {
	select {
	case r.quit <- err:
	default: // already ending
	}
}
