// Package supervise runs actors on protoactor under one supervision rule: a
// panic loses one message and restarts one actor, with capped back-off, until
// that actor has failed too often and is given up.
//
// It also keeps the library's traps away from the actors. They see typed
// messages and lasting addresses, and never a PID, a future or a mailbox.
package supervise

import (
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"github.com/asynkron/protoactor-go/actor"

	"acdream/messages"
)

// Actor handles one message at a time. Started comes first and Stopping last.
type Actor interface {
	Receive(ctx *Context, m messages.Message)
}

// Spec describes an actor to start.
type Spec struct {
	Address messages.Address
	// New makes an incarnation. It runs on that actor's own thread, under
	// supervision. State that must outlive a restart is captured by it.
	New func() Actor
	// Dispatcher, if set, chooses the thread that the actor runs on.
	Dispatcher actor.Dispatcher
	// MaxFailures, if set, replaces the default number of panics within
	// failureWindow at which the actor is given up.
	MaxFailures int
	// Stateless says that a panic can spoil nothing, once Started has been handled.
	// The actor then carries on, as a restart would discard its children's queues.
	Stateless bool
	// Retry, if set, picks the messages that are costly to lose. If Intercept panics
	// on one, so that its handler never began, it is offered again after the restart.
	Retry func(messages.Message) bool
}

// Options are what a tree shares among its actors. Only Log is required.
type Options struct {
	Log *slog.Logger
	// Intercept sees each message just before its actor does, on that actor's
	// thread. If it returns false the actor never sees the message.
	Intercept func(to messages.Address, m messages.Message) bool
	// OnSend sees each message that an actor has sent to another, on the sender's thread.
	OnSend func(from, to messages.Address, m messages.Message)
	// Panicked is told of each panic, on the thread of the actor that raised it.
	Panicked func(who messages.Address)
}

// Tree is a root actor and everything below it. Its methods are safe to call
// from any goroutine.
type Tree struct {
	opts   Options
	system *actor.ActorSystem
	root   *actor.PID
	done   chan struct{}
	epochs atomic.Uint64

	mu   sync.RWMutex // held for one map operation, never while an actor runs
	pids map[messages.Address]*actor.PID
}

// Start starts the root actor.
func Start(root Spec, opts Options) *Tree {
	t := &Tree{opts: opts, done: make(chan struct{}), pids: map[messages.Address]*actor.PID{}}
	// The library would log whole messages, and says nothing that guard does not.
	t.system = actor.NewActorSystem(actor.WithLoggerFactory(func(*actor.ActorSystem) *slog.Logger {
		return slog.New(slog.DiscardHandler)
	}), actor.WithDeadLetterThrottleInterval(time.Millisecond)) // a dead letter starts a goroutine that lives this long
	t.root = t.system.Root.Spawn(t.props(root, func() { close(t.done) }))
	t.register(root.Address, t.root)
	return t
}

// Send posts a message without blocking. With no actor at that address the
// message is dropped, so an actor greets its peers when it starts.
func (t *Tree) Send(to messages.Address, m messages.Message) {
	t.mu.RLock()
	pid := t.pids[to]
	t.mu.RUnlock()
	if pid != nil {
		t.system.Root.Send(pid, m)
	}
}

// Stop asks every actor to stop and returns at once. It may be called again.
func (t *Tree) Stop() { t.system.Root.Stop(t.root) }

// Done is closed when every actor has stopped. An actor with a dispatcher of
// its own can only stop while that dispatcher is being served.
func (t *Tree) Done() <-chan struct{} { return t.done }

func (t *Tree) props(spec Spec, stopped func()) *actor.Props {
	incarnations, retry := 0, new(retry)
	var opts []actor.PropsOption
	if spec.Dispatcher != nil {
		opts = append(opts, actor.WithDispatcher(spec.Dispatcher))
	}
	return actor.PropsFromProducer(func() actor.Actor {
		incarnations++
		return &guard{
			Context: Context{tree: t, self: spec.Address},
			spec:    &spec,
			retry:   retry,
			restart: incarnations > 1,
			stopped: stopped,
		}
	}, opts...)
}

func (t *Tree) register(a messages.Address, pid *actor.PID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pids[a] = pid
}

// unregister leaves the address alone if a newer actor has taken it.
func (t *Tree) unregister(a messages.Address, pid *actor.PID) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.pids[a].Equal(pid) {
		delete(t.pids, a)
	}
}
