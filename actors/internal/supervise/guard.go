package supervise

import (
	"fmt"
	"runtime/debug"

	"github.com/asynkron/protoactor-go/actor"

	"acdream/messages"
)

// guard is what protoactor runs: one incarnation of an Actor, and the
// supervisor of its children. It wraps the actor because receiver middleware
// would cost an allocation for each message.
type guard struct {
	Context
	spec    *Spec // shared by all incarnations
	retry   *retry
	actor   Actor
	restart bool
	closing bool // Stopping or Restarting has been seen
	stopped func()
}

// retry passes on a message that a panic kept from its handler.
type retry struct{ message messages.Message }

// Receive implements actor.Actor.
func (g *guard) Receive(ctx actor.Context) {
	g.proto = ctx
	switch m := ctx.Message().(type) {
	case messages.Message:
		if !g.closing {
			g.handle(m)
		}
	case *actor.Started:
		// Spawn registers too, but the actor may greet its peers before that.
		g.tree.register(g.self, ctx.Self())
		g.deliver(messages.Started{Epoch: g.tree.epochs.Add(1), Restart: g.restart})
		if lost := g.retry.message; lost != nil {
			g.retry.message = nil
			g.deliver(lost)
		}
	case *actor.Restarting:
		g.close(true)
	case *actor.Stopping:
		g.close(false)
	case *actor.Stopped:
		// The library's list of children keeps the last one's PID, and through that all of this.
		g.actor, g.retry.message, *g.spec = nil, nil, Spec{}
		if g.stopped != nil {
			g.stopped()
		}
	case *actor.Terminated:
		if ch := g.children[m.Who.Id]; ch != nil {
			g.tree.unregister(ch.spec.Address, ch.pid)
			delete(g.children, m.Who.Id)
		}
	case restartDue:
		g.restartChild(m)
	}
}

func (g *guard) handle(m messages.Message) {
	if g.spec.Retry != nil && g.spec.Retry(m) {
		g.retry.message = m
	}
	g.deliver(m)
	g.retry.message = nil
}

func (g *guard) close(restart bool) {
	if g.closing {
		return
	}
	g.closing = true
	g.deliver(messages.Stopping{Restart: restart})
	g.stopTimers()
}

func (g *guard) deliver(m messages.Message) {
	// A mapped file that shrinks must be a panic, not SIGBUS. The setting is the
	// goroutine's, and protoactor runs each batch of messages on a new one.
	debug.SetPanicOnFault(true)
	defer g.report(m)
	if g.actor == nil {
		if g.closing {
			return
		}
		g.actor = g.spec.New()
	}
	if intercept := g.tree.opts.Intercept; intercept == nil || intercept(g.self, m) {
		if _, starting := m.(messages.Started); !starting && !g.closing {
			g.retry.message = nil // a message whose handler has begun is never tried again
		}
		g.actor.Receive(&g.Context, m)
	}
}

// report logs a panic with its stack, which protoactor drops, and raises it
// again for the supervisor. While closing it is swallowed: the library would
// revive the actor, or never tell its parent.
func (g *guard) report(m messages.Message) {
	reason := recover()
	if reason == nil {
		return
	}
	// Only the message's type is logged: it may hold a secret.
	g.Log().Error("an actor panicked", "actor", g.self.String(), "message", fmt.Sprintf("%T", m),
		"reason", fmt.Sprint(reason), "stack", string(debug.Stack()))
	if panicked := g.tree.opts.Panicked; panicked != nil {
		panicked(g.self)
	}
	if _, starting := m.(messages.Started); !g.closing && (starting || !g.spec.Stateless) {
		panic(reason)
	}
}
