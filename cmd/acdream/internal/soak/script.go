package soak

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
	"acdream/messages"
)

const (
	// patience is how long anything may take before it counts as a deadlock.
	patience = 2 * time.Minute
	beat     = 100 * time.Millisecond

	stayTime     = 12 * time.Second
	restartEvery = 4 * time.Minute // the server
	idleTime     = 3 * time.Second
	crowd        = 30
	home         = "Holtburg"
)

// stops are where the player keeps coming back to.
var stops = []string{"Fort Tethana", "Dungeon", home}

func (r *run) script(ctx context.Context) error {
	const first = 10 // the first storm is a tenth of the whole
	if err := r.await(ctx, "the login", r.observer.arrivedAfter(0)); err != nil {
		return err
	}
	for _, until := range []time.Duration{r.Duration / first, r.Duration} {
		if err := r.storm(ctx, until); err != nil {
			return err
		}
		if err := r.calm(ctx); err != nil {
			return err
		}
	}
	if err := r.compare(ctx); err != nil {
		return err
	}
	if err := r.idle(ctx); err != nil {
		return err
	}
	return r.leave(ctx)
}

// await lets time pass, with its share of panics if there is a storm.
func (r *run) await(ctx context.Context, what string, done func() bool) error {
	for start := time.Now(); !done(); {
		before := time.Now()
		select {
		case <-ctx.Done():
			return fmt.Errorf("while waiting for %s, %w", what, context.Cause(ctx))
		case <-time.After(beat):
		}
		if time.Since(start) > patience {
			return fmt.Errorf("stuck: waited %v for %s", patience, what)
		}
		if r.injector.active.Load() {
			r.stormed += time.Since(before)
			r.injector.keepUp(min(r.Panics, 1+int(float64(r.Panics)*r.stormed.Seconds()/r.Duration.Seconds())))
			r.poke()
		}
	}
	return nil
}

// storm plays under every fault until so much of the run has passed. The last
// storm lasts until it has had all its panics, and at least one of each other fault.
// Client and server are compared before each step, and so before the server loses its state.
func (r *run) storm(ctx context.Context, until time.Duration) error {
	r.injector.active.Store(true)
	r.network.faulty.Store(true)
	defer r.injector.active.Store(false)
	defer r.network.faulty.Store(false)
	last := until == r.Duration
	for n := 0; ; n++ {
		panics, _ := r.injector.tally()
		r.log.Info("soaking", "for", r.stormed.Round(time.Second), "injected", panics)
		err := r.compare(ctx)
		switch {
		case err != nil:
		case r.result.Play.Kills == 0:
			err = r.adventure(ctx)
		case last && r.result.ServerRestarts <= int(min(r.stormed, until)/restartEvery):
			err = r.restartServer(ctx)
		case last && r.result.RecordsCorrupted == 0, n%4 == 3:
			err = r.visitRuin(ctx)
		case r.stormed >= until && (!last || panics >= r.Panics):
			return r.await(ctx, "the chat", r.observer.chatSettled)
		case n%2 == 0:
			err = r.adventure(ctx)
		default:
			err = r.visit(ctx, stops[r.random.IntN(len(stops))])
		}
		if err != nil {
			return err
		}
	}
}

func (r *run) visit(ctx context.Context, town string) error {
	if err := r.travel(ctx, town); err != nil {
		return err
	}
	return r.roam(ctx, min(stayTime, r.Duration/4))
}

// travel teleports, and gathers a crowd there.
func (r *run) travel(ctx context.Context, town string) error {
	arrived := r.observer.arrivedAfter(r.observer.arrival())
	if err := r.command(ctx, "@tele "+town); err != nil {
		return err
	}
	if err := r.await(ctx, "the arrival in "+town, arrived); err != nil {
		return err
	}
	r.result.Teleports++
	return r.command(ctx, fmt.Sprint("@crowd ", crowd))
}

// command types a line until no panic has taken it on its way out, as a player would.
func (r *run) command(ctx context.Context, line string) error {
	var sent *outgoing
	return r.await(ctx, line+" to be sent", func() bool {
		if sent == nil || sent.hit.Load() {
			sent = r.observer.expect(line)
			r.app.Send(messages.World, messages.Typed{Line: line})
		}
		return sent.left.Load()
	})
}

// roam runs about in circles, jumping and talking.
func (r *run) roam(ctx context.Context, d time.Duration) error {
	defer r.app.Send(messages.World, messages.Control{})
	start := time.Now()
	return r.await(ctx, "time to pass", func() bool {
		if r.random.IntN(10) == 0 {
			r.app.Send(messages.World, messages.Control{Keys: messages.Keys{
				Forward: 1, Turn: int8(1 - 2*r.random.IntN(2)), Walk: r.random.IntN(2) == 0, Jump: r.random.IntN(4) == 0,
			}})
		}
		// These move the player, so as pokes they would undo the walks of a deed.
		if r.random.IntN(20) == 0 {
			r.app.Send(messages.World, messages.Use{})
			r.app.Send(messages.World, messages.Face{})
		}
		if r.random.IntN(3) == 0 {
			r.app.Send(messages.World, messages.Typed{Line: r.observer.nextLine()})
		}
		return time.Since(start) > d
	})
}

// visitRuin goes to a town that lies among corrupt landblocks. The picture cannot
// be whole there, so it has only to settle.
func (r *run) visitRuin(ctx context.Context) error {
	towns := slices.DeleteFunc(land.Towns(), func(t land.Town) bool {
		b := t.Position.Block()
		return t.Position.Indoors() || min(b.Ring(places.HoltburgBlock), b.Ring(places.FortBlock)) < 8
	})
	town := towns[r.random.IntN(len(towns))]
	records, err := r.cells.corrupt(r.random, town.Position.Block())
	if err != nil {
		return err
	}
	r.result.RecordsCorrupted += records
	r.observer.setRuined(true)
	defer r.observer.setRuined(false)
	if err := r.visit(ctx, town.Name); err != nil {
		return err
	}
	if err := r.cells.mend(); err != nil {
		return err
	}
	return r.travel(ctx, home)
}

// restartServer does so with no warning, once all that was said has been heard.
func (r *run) restartServer(ctx context.Context) error {
	if err := r.await(ctx, "the chat", r.observer.chatSettled); err != nil {
		return err
	}
	// A login that is doubled on its way fails, which must not pass for a panic's doing.
	r.network.faulty.Store(false)
	defer r.network.faulty.Store(true)
	back := r.observer.arrivedAfter(r.observer.arrival())
	if err := r.server.restart(); err != nil {
		return err
	}
	r.result.ServerRestarts++
	return r.await(ctx, "the reconnection", back)
}

// calm tours the stops with no fault, and reads the memory in use at home.
func (r *run) calm(ctx context.Context) error {
	for _, town := range stops {
		if err := r.travel(ctx, town); err != nil {
			return err
		}
		if err := r.await(ctx, town+" to settle", r.observer.settledWith(crowd)); err != nil {
			return err
		}
	}
	return r.still(ctx, func(gpu gpuState) {
		var stats runtime.MemStats
		runtime.GC()
		runtime.GC() // the first only moves what is in a sync.Pool
		runtime.ReadMemStats(&stats)
		r.result.Memory = append(r.result.Memory, Memory{
			Seconds: time.Since(r.began).Seconds(), HeapMB: float64(stats.HeapAlloc) / mb,
			GPUMB: float64(gpu.bytes) / mb, GLObjects: gpu.objects, Goroutines: restingGoroutines(),
		})
	})
}

// restingGoroutines leaves out those that last only while an actor has a message.
func restingGoroutines() int {
	fewest := runtime.NumGoroutine()
	for range 50 {
		time.Sleep(7 * time.Millisecond)
		fewest = min(fewest, runtime.NumGoroutine())
	}
	return fewest
}

// idle measures the CPU that all but the drawing takes.
func (r *run) idle(ctx context.Context) error {
	if err := r.command(ctx, "@crowd 0"); err != nil {
		return err
	}
	return r.still(ctx, func(gpuState) {
		time.Sleep(time.Second)
		start, used := time.Now(), cpuTime()
		time.Sleep(idleTime)
		r.result.IdleCPUPercent = 100 * float64(cpuTime()-used) / float64(time.Since(start))
	})
}

// still calls f while the main thread waits between two frames.
func (r *run) still(ctx context.Context, f func(gpuState)) error {
	select {
	case r.screen.between <- f:
		<-r.screen.resumed
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	case <-time.After(patience):
		return fmt.Errorf("stuck: no frame for %v", patience)
	}
}

// leave logs off and quits, which have panics of their own.
func (r *run) leave(ctx context.Context) error {
	r.injector.active.Store(true)
	r.observer.setRuined(true)
	r.app.Send(messages.World, messages.LogOff{})
	if err := r.await(ctx, "the log-off", r.observer.loggedOff); err != nil {
		return err
	}
	err := r.await(ctx, "the end", func() bool {
		r.app.Send(messages.App, messages.Quit{})
		return false
	})
	if errors.Is(err, errEnded) {
		return nil
	}
	return err
}
