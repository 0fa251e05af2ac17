package supervise

import (
	"log/slog"
	"strconv"
	"time"

	"github.com/asynkron/protoactor-go/actor"

	"acdream/messages"
)

// Context is one incarnation's hold on the tree. Self, Log and Send may be
// called from a goroutine that the actor owns; the rest only inside Receive.
type Context struct {
	tree     *Tree
	self     messages.Address
	proto    actor.Context
	children map[string]*child // by PID
	tick     *time.Timer
}

// Self is the actor's own address.
func (c *Context) Self() messages.Address { return c.self }

// Log is the app's logger.
func (c *Context) Log() *slog.Logger { return c.tree.opts.Log }

// Send is Tree.Send.
func (c *Context) Send(to messages.Address, m messages.Message) {
	c.tree.Send(to, m)
	// An actor's own goroutines send only to it, and are not supervised.
	if onSend := c.tree.opts.OnSend; onSend != nil && to != c.self {
		onSend(c.self, to, m)
	}
}

// Wake has a Tick sent to the actor after d, in place of any earlier request.
// A Tick that was already on its way still arrives.
func (c *Context) Wake(d time.Duration) {
	if c.tick != nil {
		c.tick.Reset(d)
		return
	}
	c.tick = time.AfterFunc(d, func() { c.Send(c.self, messages.Tick{}) })
}

// Spawn starts a child. Its address can be sent to as soon as Spawn returns.
func (c *Context) Spawn(spec Spec) {
	pid, err := c.proto.SpawnNamed(c.tree.props(spec, nil), c.freeName())
	if err != nil {
		panic(err)
	}
	c.tree.register(spec.Address, pid)
	if c.children == nil {
		c.children = map[string]*child{}
	}
	c.children[pid.Id] = &child{spec: spec, pid: pid}
}

// freeName reuses the names of children that have gone. The library spreads
// names over 32,768 maps, and each that has ever held one keeps its memory.
func (c *Context) freeName() string {
	for n := 0; ; n++ {
		if name := strconv.Itoa(n); c.children[c.proto.Self().Id+"/"+name] == nil {
			return name
		}
	}
}

// StopChild stops a child without waiting for it. Its queue is discarded.
func (c *Context) StopChild(a messages.Address) {
	for _, ch := range c.children {
		if ch.spec.Address == a && !ch.dismissed {
			c.dismiss(ch)
		}
	}
}

func (c *Context) dismiss(ch *child) {
	ch.dismissed = true
	ch.cancelRestart()
	c.proto.Stop(ch.pid)
}

func (c *Context) stopTimers() {
	if c.tick != nil {
		c.tick.Stop()
	}
	for _, ch := range c.children {
		ch.cancelRestart()
	}
}
