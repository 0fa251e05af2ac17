package supervise

import (
	"log/slog"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"acdream/messages"
)

var worker = messages.Address{Role: messages.RoleLoader, N: 1}

type actorFunc func(*Context, messages.Message)

func (f actorFunc) Receive(ctx *Context, m messages.Message) { f(ctx, m) }

func spec(a messages.Address, f actorFunc) Spec {
	return Spec{Address: a, New: func() Actor { return f }}
}

// family starts a root with one child. The root stops its child on a Notice,
// and passes on what it is told of giving up.
func family(child actorFunc) (*Tree, chan messages.GaveUp) {
	gaveUp := make(chan messages.GaveUp, 1)
	tree := Start(spec(messages.App, func(ctx *Context, m messages.Message) {
		switch m := m.(type) {
		case messages.Started:
			ctx.Spawn(spec(worker, child))
		case messages.Notice:
			ctx.StopChild(worker)
		case messages.GaveUp:
			gaveUp <- m
		}
	}), Options{Log: slog.New(slog.DiscardHandler)})
	synctest.Wait()
	return tree, gaveUp
}

func stop(tree *Tree) {
	tree.Stop()
	<-tree.Done()
	time.Sleep(time.Minute)
}

func TestAPanicLosesOnlyItsMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var seen []string
		tree, _ := family(func(_ *Context, m messages.Message) {
			if n, ok := m.(messages.Notice); ok {
				if n.Text == "bad" {
					panic("bug")
				}
				seen = append(seen, n.Text)
			}
		})
		for _, text := range []string{"a", "bad", "b", "bad", "c"} {
			tree.Send(worker, messages.Notice{Text: text})
		}
		time.Sleep(time.Second)
		stop(tree)
		if want := []string{"a", "b", "c"}; !slices.Equal(seen, want) {
			t.Errorf("handled %q, want %q", seen, want)
		}
	})
}

func TestAChildThatHasStoppedKeepsNothingAlive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var held weak.Pointer[[1024]byte]
		tree := Start(spec(messages.App, func(ctx *Context, m messages.Message) {
			switch m.(type) {
			case messages.Started:
				job := new([1024]byte)
				held = weak.Make(job)
				ctx.Spawn(spec(worker, func(*Context, messages.Message) { job[0]++ }))
			case messages.Notice:
				ctx.StopChild(worker)
			}
		}), Options{Log: slog.New(slog.DiscardHandler)})
		tree.Send(messages.App, messages.Notice{})
		synctest.Wait()
		if runtime.GC(); held.Value() != nil {
			t.Error("the child's job is still in memory")
		}
		stop(tree)
	})
}

func TestBackoffIsCappedAndEndsInGivingUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var starts []time.Time
		tree, gaveUp := family(func(_ *Context, m messages.Message) {
			if _, ok := m.(messages.Started); ok {
				starts = append(starts, time.Now())
			}
			panic("in every message, Stopping too")
		})
		if got := <-gaveUp; got.Child != worker || got.Err == nil {
			t.Errorf("gave up with %+v", got)
		}
		stop(tree)
		var waits []int64
		for i := 1; i < len(starts); i++ {
			waits = append(waits, starts[i].Sub(starts[i-1]).Milliseconds())
		}
		if want := append([]int64{0, 10, 20, 40, 80}, slices.Repeat([]int64{160}, 14)...); !slices.Equal(waits, want) {
			t.Errorf("waited %v ms, want %v", waits, want)
		}
	})
}

func TestAStopThatRacesAFailureNeverRevives(t *testing.T) {
	for range 300 {
		synctest.Test(t, func(t *testing.T) {
			var mu sync.Mutex
			var last messages.Message
			tree, _ := family(func(_ *Context, m messages.Message) {
				mu.Lock()
				last = m
				mu.Unlock()
				if m == (messages.Tick{}) {
					panic("bug")
				}
			})
			tree.Send(worker, messages.Tick{})
			tree.Send(messages.App, messages.Notice{})
			time.Sleep(time.Second)
			mu.Lock()
			if _, ok := last.(messages.Stopping); !ok {
				t.Errorf("the child's last message was %T", last)
			}
			mu.Unlock()
			stop(tree)
		})
	}
}

func TestAMessageWhoseHandlerHasBegunIsNeverTriedAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var tried []string
		child := spec(worker, func(_ *Context, m messages.Message) {
			if n, ok := m.(messages.Notice); ok {
				tried = append(tried, n.Text)
				if n.Text == "always" || len(tried) == 1 {
					panic("bug")
				}
			}
		})
		child.Retry = func(messages.Message) bool { return true }
		tree := parentOf(child, false)
		for _, text := range []string{"once", "a", "always", "b"} {
			tree.Send(worker, messages.Notice{Text: text})
		}
		time.Sleep(time.Second)
		stop(tree)
		if want := []string{"once", "a", "always", "b"}; !slices.Equal(tried, want) {
			t.Errorf("tried %q, want %q", tried, want)
		}
	})
}

func TestAStatelessParentsPanicSparesItsChildren(t *testing.T) {
	for stateless, want := range map[bool]int{true: 1, false: 2} {
		synctest.Test(t, func(t *testing.T) {
			starts := 0
			tree := parentOf(spec(worker, func(_ *Context, m messages.Message) {
				if _, ok := m.(messages.Started); ok {
					starts++
				}
			}), stateless)
			tree.Send(messages.App, messages.Tick{})
			time.Sleep(time.Second)
			stop(tree)
			if starts != want {
				t.Errorf("stateless %v: the child started %d times, want %d", stateless, starts, want)
			}
		})
	}
}

// parentOf starts a root that panics at a Tick.
func parentOf(child Spec, stateless bool) *Tree {
	root := spec(messages.App, func(ctx *Context, m messages.Message) {
		switch m.(type) {
		case messages.Started:
			ctx.Spawn(child)
		case messages.Tick:
			panic("bug")
		}
	})
	root.Stateless = stateless
	tree := Start(root, Options{Log: slog.New(slog.DiscardHandler)})
	synctest.Wait()
	return tree
}
