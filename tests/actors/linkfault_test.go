package actors_test

import (
	"context"
	"log/slog"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/goleak"

	"acdream/actors"
	"acdream/internal/sandbox"
	"acdream/messages"
)

// panicAt makes one actor panic at the nth message of a type.
func panicAt(role messages.Role, like messages.Message, n int64, count *atomic.Int64) actors.Config {
	return actors.Config{Intercept: func(to messages.Address, m messages.Message) bool {
		if to.Role == role && reflect.TypeOf(m) == reflect.TypeOf(like) && count.Add(1) == n {
			panic("injected")
		}
		return true
	}}
}

func TestPanicCostsOneMessageAndNeverTheSession(t *testing.T) {
	t.Parallel()
	const lines = 60
	for _, c := range []struct {
		role    messages.Role
		like    messages.Message
		nth     []int64
		mayLose int
	}{
		{messages.RoleReceiver, messages.Started{}, []int64{1}, 0},
		{messages.RoleReceiver, messages.Listen{}, []int64{1, 2, 9}, 0},
		{messages.RoleReceiver, messages.Readable{}, []int64{1, 2, 9}, 0},
		{messages.RoleReceiver, messages.Consumed{}, []int64{1, 50}, 0},
		{messages.RoleSession, messages.Started{}, []int64{1}, 0},
		{messages.RoleSession, messages.Tick{}, []int64{1, 3}, 0},
		{messages.RoleSession, messages.Dialed{}, []int64{1}, 0},
		{messages.RoleSession, messages.Heard{}, []int64{1, 2, 9}, 0},
		{messages.RoleSession, messages.LogOff{}, []int64{1}, 0},
		{messages.RoleSession, messages.ServerMessage{}, []int64{1, 2, 3, 4, 5, 70}, 0},
		{messages.RoleSession, messages.SendMessage{}, []int64{9}, 1},
		{messages.RoleWorld, messages.LinkState{}, []int64{1, 4, 6}, 0},
		{messages.RoleWorld, messages.ServerMessage{}, []int64{5, 6, 7, 70}, 0},
	} {
		for _, n := range c.nth {
			withLink(t, func(r *linkRig) {
				r.serve()
				b := r.bot("ann")
				b.count(lines)
				close(b.input)
				var count atomic.Int64
				err := r.start(panicAt(c.role, c.like, n, &count), b)()
				heard := b.heard()
				if err != nil || count.Load() < n || len(b.saw("in_world")) != 1 || len(b.saw("connecting")) != 1 ||
					len(heard) < lines-c.mayLose || len(slices.Compact(slices.Clone(heard))) != len(heard) {
					r.t.Errorf("%s at %T %d of %d: heard %d lines; %v; %+v", c.role, c.like, n, count.Load(), len(heard), err, b.saw("disconnected"))
				}
			})
		}
	}
}

func TestLoginCompleteOutlivesAPanic(t *testing.T) {
	for _, c := range []struct {
		role messages.Role
		like messages.Message
		nth  int64
	}{
		{messages.RoleSession, messages.SendMessage{}, 1},
		{messages.RoleWorld, messages.LinkState{}, 4},
	} {
		withLink(t, func(r *linkRig) {
			r.serve()
			b := r.bot("ann")
			r.start(panicAt(c.role, c.like, c.nth, new(atomic.Int64)), b)
			time.Sleep(6 * time.Minute) // past the server's patience with portal space
			if ended := b.saw("disconnected"); len(ended) > 0 || len(b.saw("in_world")) != 1 {
				r.t.Errorf("%s at %T: %+v", c.role, c.like, ended)
			}
		})
	}
}

func TestActorThatKeepsPanickingEndsItsSessionWithAReason(t *testing.T) {
	for _, role := range []messages.Role{messages.RoleReceiver, messages.RoleSession, messages.RoleWorld} {
		withLink(t, func(r *linkRig) {
			r.serve()
			err := r.start(actors.Config{Intercept: func(to messages.Address, _ messages.Message) bool {
				if to.Role == role {
					panic("injected")
				}
				return true
			}}, r.bot("ann"))()
			if err == nil || !strings.Contains(err.Error(), "the "+string(role)+" actor failed") {
				r.t.Errorf("%s: got %v", role, err)
			}
		})
	}
}

// This one uses the system's sockets, whose reads block in the kernel.
func TestStoppingDuringAReceiveLeaksNothing(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	log := slog.New(slog.DiscardHandler)
	scene, err := sandbox.Demo(nil)
	if err != nil {
		t.Fatal(err)
	}
	server, err := sandbox.Listen("127.0.0.1:0", scene, log)
	if err != nil {
		t.Fatal(err)
	}
	var serving sync.WaitGroup
	defer serving.Wait()
	serverCtx, stopServer := context.WithCancel(t.Context())
	defer stopServer()
	serving.Go(func() { server.Serve(serverCtx) })

	for _, stopAt := range []string{"connecting", "connected", "in_world"} {
		ctx, stop := context.WithTimeout(t.Context(), time.Minute)
		var reached atomic.Bool
		err := actors.Start(actors.Config{Log: log, Bots: []actors.Bot{{
			Login: actors.Login{Server: server.Addr().String(), Account: stopAt, Password: actors.NewPassword(linkPassword)},
			OnEvent: func(e actors.Event) {
				if e.Kind == stopAt {
					reached.Store(true)
					stop()
				}
			},
		}}}).Run(ctx)
		stop()
		if err != nil || !reached.Load() {
			t.Errorf("stopping at %s: %v; reached: %v", stopAt, err, reached.Load())
		}
	}
}

func TestStoppingFreesTheAccountAtOnce(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		ctx, stop := context.WithTimeout(r.t.Context(), 5*time.Second)
		defer stop()
		if err := actors.Start(actors.Config{Bots: []actors.Bot{r.bot("ann").Bot}}).Run(ctx); err != nil {
			r.t.Fatal(err)
		}
		time.Sleep(10 * time.Second)
		again := r.bot("ann")
		close(again.input)
		if err := r.start(actors.Config{}, again)(); err != nil || len(again.saw("connecting")) != 1 {
			r.t.Errorf("%v; %+v", err, again.saw("disconnected"))
		}
	})
}
