// Package task runs slow work that is not streaming's, such as saving a file or
// asking the keyring, in an actor for each piece. A panic costs that piece alone.
package task

import (
	"fmt"

	"acdream/actors/internal/supervise"
	"acdream/messages"
)

// Children are the tasks that an actor supervises. The zero value has none.
type Children struct {
	started int
	running map[messages.Address]messages.RunTask
}

// Start gives a task an actor of its own.
func (c *Children) Start(ctx *supervise.Context, task messages.RunTask) {
	if c.running == nil {
		c.running = map[messages.Address]messages.RunTask{}
	}
	c.started++
	address := messages.Address{Role: messages.RoleTask, N: c.started}
	c.running[address] = task
	// Work may have changed a file before it panicked, so it is never tried again.
	ctx.Spawn(supervise.Spec{Address: address, New: func() supervise.Actor { return actor{task.Work} }, MaxFailures: 1})
}

// Finish stops a task's actor, and passes its outcome on.
func (c *Children) Finish(ctx *supervise.Context, m messages.TaskDone) {
	if task, ok := c.running[m.Task]; ok {
		delete(c.running, m.Task)
		ctx.StopChild(m.Task)
		task.Done(m.Err)
	}
}

// GiveUp is Finish for a task that has panicked.
func (c *Children) GiveUp(ctx *supervise.Context, address messages.Address) {
	err := fmt.Errorf("a fault in acdream stopped it %s; the log has the details", c.running[address].Name)
	c.Finish(ctx, messages.TaskDone{Task: address, Err: err})
}

type actor struct{ work func() error }

func (a actor) Receive(ctx *supervise.Context, m messages.Message) {
	if _, starting := m.(messages.Started); starting {
		ctx.Send(messages.App, messages.TaskDone{Task: ctx.Self(), Err: a.work()})
	}
}
