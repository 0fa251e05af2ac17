package supervise

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/asynkron/protoactor-go/actor"

	"acdream/messages"
)

// The first restart within failureWindow is immediate. Later ones wait from
// firstBackoff, doubling up to maxBackoff: short, so that a few in a row still
// leave the picture whole within a second.
const (
	failureWindow      = 10 * time.Second
	defaultMaxFailures = 20
	firstBackoff       = 10 * time.Millisecond
	maxBackoff         = 160 * time.Millisecond
)

// child is a supervisor's record of one child.
type child struct {
	spec      Spec
	pid       *actor.PID
	failures  []time.Time // within failureWindow
	backoff   *time.Timer // set while a restart is pending
	dismissed bool
}

func (ch *child) cancelRestart() {
	if ch.backoff != nil {
		ch.backoff.Stop()
		ch.backoff = nil
	}
}

// restartDue brings the end of a back-off to the supervisor's own thread,
// where it cannot race with a stop.
type restartDue struct {
	pid        *actor.PID
	supervisor actor.Supervisor
}

// HandleFailure implements actor.SupervisorStrategy. A child that has been
// told to stop is left alone: restarting it would bring it back to life.
func (g *guard) HandleFailure(system *actor.ActorSystem, supervisor actor.Supervisor, pid *actor.PID,
	_ *actor.RestartStatistics, reason, _ any,
) {
	ch := g.children[pid.Id]
	if g.closing || ch == nil || ch.dismissed || ch.backoff != nil {
		return
	}
	now := time.Now()
	ch.failures = slices.DeleteFunc(ch.failures, func(t time.Time) bool { return now.Sub(t) > failureWindow })
	ch.failures = append(ch.failures, now)

	switch n := len(ch.failures); {
	case n >= cmp.Or(ch.spec.MaxFailures, defaultMaxFailures):
		err := fmt.Errorf("the %s actor failed %d times in %v and was stopped; last: %v",
			ch.spec.Address.Role, n, failureWindow, reason)
		g.Log().Error("giving up on an actor", "actor", ch.spec.Address.String(), "error", err)
		g.dismiss(ch)
		g.Send(g.self, messages.GaveUp{Child: ch.spec.Address, Err: err})
	case n == 1:
		supervisor.RestartChildren(pid)
	default:
		self := g.proto.Self()
		ch.backoff = time.AfterFunc(min(firstBackoff<<(n-2), maxBackoff), func() {
			system.Root.Send(self, restartDue{pid, supervisor})
		})
	}
}

func (g *guard) restartChild(due restartDue) {
	if ch := g.children[due.pid.Id]; ch != nil && ch.backoff != nil {
		ch.backoff = nil
		due.supervisor.RestartChildren(due.pid)
	}
}
