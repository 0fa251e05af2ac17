// Package script is the actor round one Lua script. It starts the script when
// the character arrives in the world, and again whenever its file changes.
package script

import (
	"os"
	"path/filepath"
	"time"

	"acdream/actors/internal/supervise"
	"acdream/internal/app/textfile"
	"acdream/internal/game"
	"acdream/internal/script"
	"acdream/messages"
	"acdream/messages/play"
)

const (
	// checkEvery is how often the file is looked at.
	checkEvery = time.Second
	sourceMB   = 1
)

// Config says what to run, and for whom.
type Config struct {
	Address messages.Address
	World   messages.Address
	Path    string
	Live    bool // there is a server, whose world the script waits for
}

// state outlives the actor's restarts.
type state struct {
	Config
	name      string
	character string
	present   bool // the character is in the world
	off       bool // the player has stopped all scripts

	script *script.Script // nil unless it is running
	runs   uint64
	moved  bool    // it may be holding movement keys
	file   version // as it was last read
	lookAt time.Time
	outbox supervise.Outbox
}

type version struct {
	changed time.Time
	size    int64
}

// Spec describes the actor.
func Spec(config Config) supervise.Spec {
	s := &state{Config: config, name: filepath.Base(config.Path), present: !config.Live}
	return supervise.Spec{Address: config.Address, New: func() supervise.Actor { return actor{s} }, Retry: func(messages.Message) bool { return true }}
}

type actor struct{ *state }

func (a actor) Receive(ctx *supervise.Context, m messages.Message) {
	switch m := m.(type) {
	case messages.Started:
		a.started(m)
	case messages.Stopping:
		if !m.Restart {
			a.stop()
			a.outbox.Flush(ctx)
		}
		return
	case messages.Happened:
		a.hear(m.Event)
	case messages.Result:
		if a.script != nil {
			a.script.Finish(m.ID, m.Err)
		}
	case messages.Views:
		if a.script != nil {
			a.script.Show(m.ID, m.Views)
		}
	}
	if now := time.Now(); !now.Before(a.lookAt) {
		a.lookAt = now.Add(checkEvery)
		if a.stat() != a.file {
			a.run()
		}
	}
	a.step(ctx)
}

// started gives up a script that was cut off in mid-instruction. Any other carries on.
func (a actor) started(m messages.Started) {
	if !m.Restart {
		a.run()
	} else if a.script != nil && a.script.Interrupted() {
		a.stop()
		a.tell(a.name + " was stopped by a fault in acdream; the log has the details.")
	}
}

func (a actor) hear(e game.Event) {
	switched, isSwitch := e.Play.(play.ScriptsSwitched)
	switch {
	case e.Kind == game.LinkChanged && e.Link.Phase != messages.InWorld:
		a.present = false
		a.stop()
	case e.Kind == game.LinkChanged:
		a.character = e.Link.Character
	case e.Kind == game.Entered && a.Live:
		a.present = true
		a.run()
	case isSwitch:
		a.off = !switched.On
		a.run()
	case a.script != nil && e.Play != nil:
		a.script.Hear(e.Play)
	}
}

func (a actor) stat() version {
	info, err := os.Stat(a.Path)
	if err != nil {
		return version{}
	}
	return version{info.ModTime(), info.Size()}
}

// run starts the script afresh, if it may run now.
func (a actor) run() {
	a.stop()
	a.file = a.stat()
	if !a.present || a.off {
		return
	}
	source, err := textfile.Open(a.Path, sourceMB)
	if err != nil {
		a.tell("A script cannot be read: " + err.Error())
		return
	}
	a.runs++
	a.script = script.Start(time.Now(), script.Config{
		Name: a.name, Source: source, Folder: script.FolderOf(a.Path), Character: a.character, Clock: time.Now,
		FirstID: a.runs << 32, // so that no answer to an earlier run is taken for this one's
	})
}

// step runs what is ready, and passes on what it asks for.
func (a actor) step(ctx *supervise.Context) {
	a.outbox.Flush(ctx) // the end of the last run comes before the next one's requests
	wakeAt := a.lookAt
	if s := a.script; s != nil {
		s.Advance(time.Now())
		for r, ok := s.Take(); ok; r, ok = s.Take() {
			a.request(ctx, r)
		}
		if err := s.Err(); err != nil {
			ctx.Log().Warn("a script has stopped", "error", err)
			a.tell("A script has stopped: " + err.Error())
		}
		if due := s.Deadline(); s.Finished() {
			a.stop()
		} else if !due.IsZero() && due.Before(wakeAt) {
			wakeAt = due
		}
	}
	a.outbox.Flush(ctx)
	ctx.Wake(time.Until(wakeAt))
}

func (a actor) request(ctx *supervise.Context, r script.Request) {
	_, moves := r.Command.(play.Move)
	a.moved = a.moved || moves
	switch {
	case r.Command == nil:
		ctx.Send(a.World, messages.WantViews{ID: r.ID, From: a.Address})
	case r.ID == 0:
		ctx.Send(a.World, messages.Do{Command: r.Command})
	default:
		ctx.Send(a.World, messages.Do{Command: r.Command, ID: r.ID, From: a.Address})
	}
}

// stop ends the script, and whatever it had the character doing.
func (a actor) stop() {
	s := a.script
	if s == nil {
		return
	}
	a.script = nil
	s.Close()
	a.outbox.Add(a.World, messages.Cancel{From: a.Address})
	a.outbox.Add(a.World, messages.Do{Command: play.Withdraw{Owner: a.name}})
	if a.moved {
		a.moved = false
		a.outbox.Add(a.World, messages.Do{Command: play.Move{}})
	}
}

func (a actor) tell(text string) {
	a.outbox.Add(a.World, messages.Do{Command: play.Print{Text: text}})
}
