// Package client is the actor at the top of one game session. It supervises the
// session's actors, and does nothing else.
package client

import (
	"acdream/actors/internal/supervise"
	"acdream/messages"
	"acdream/messages/play"
)

// Spec describes client n, whose children start in the order given. If world is
// given up, no actor is left to say so: worldLost is called, on client's thread.
func Spec(n int, children []supervise.Spec, worldLost func(messages.LinkStatus)) supervise.Spec {
	return supervise.Spec{
		Address: messages.Address{Role: messages.RoleClient, N: n},
		New:     func() supervise.Actor { return actor{children, worldLost} },

		Stateless: true,
	}
}

type actor struct {
	children  []supervise.Spec
	worldLost func(messages.LinkStatus)
}

func (a actor) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Started:
		for _, spec := range a.children {
			ctx.Spawn(spec)
		}
	case messages.GaveUp:
		if m.Child.Role == messages.RoleScript {
			ctx.Send(messages.Address{Role: messages.RoleWorld, N: ctx.Self().N}, messages.Do{Command: play.Print{Text: m.Err.Error()}})
			return
		}
		// The link is of no use without each of the three, so the session is over.
		peer := func(role messages.Role) messages.Address { return messages.Address{Role: role, N: ctx.Self().N} }
		ctx.StopChild(peer(messages.RoleSession))
		ctx.StopChild(peer(messages.RoleReceiver))
		over := messages.LinkStatus{Phase: messages.LinkFailed, Reason: m.Err.Error()}
		if m.Child.Role == messages.RoleWorld {
			a.worldLost(over)
		} else {
			ctx.Send(peer(messages.RoleWorld), messages.LinkState{LinkStatus: over})
		}
	}
}
