package actors

import (
	"acdream/actors/internal/supervise"
	"acdream/messages"
)

// root is the app actor. Its children's state is lent to them through their
// specs, so they survive even its restart.
type root struct {
	children []supervise.Spec
	quit     chan<- error
}

func (r root) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Started:
		for _, spec := range r.children {
			ctx.Spawn(spec)
		}
	case messages.GaveUp:
		if m.Child == messages.Render {
			r.end(m.Err)
		} else {
			ctx.Send(messages.Render, messages.Notice{Text: m.Err.Error(), Lasting: true})
		}
	case messages.Quit:
		r.end(m.Err)
	}
}

func (r root) end(err error) {
	select {
	case r.quit <- err:
	default: // already ending
	}
}
