package actors_test

import (
	"log/slog"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"acdream/actors"
	"acdream/messages"
	"acdream/messages/play"
)

// panicAfter returns an OnSend that panics at the first message that fits.
func panicAfter[M messages.Message](fits func(M) bool) func(_, _ messages.Address, m messages.Message) {
	var struck atomic.Bool
	return func(_, _ messages.Address, sent messages.Message) {
		if m, ok := sent.(M); ok && fits(m) && !struck.Swap(true) {
			panic("a bug")
		}
	}
}

func TestAPanicInReportingALostLineKeepsTheOthers(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		b := r.bot("ann")
		r.start(actors.Config{OnSend: panicAfter(func(messages.Undelivered) bool { return true })}, b)
		time.Sleep(10 * time.Second)
		r.network.SetRoute(lossOfAll)
		b.input <- "one"
		b.input <- "two"
		time.Sleep(62 * time.Second)
		if got := b.saw("undelivered"); len(got) != 2 {
			r.t.Errorf("it reported %+v", got)
		}
	})
}

func (r *linkRig) driveStruck(onSend func(_, _ messages.Address, m messages.Message), source string, names ...string) driver {
	cfg := actors.Config{Log: slog.New(slog.DiscardHandler), Bots: []actors.Bot{r.bot("ann").Bot}, OnSend: onSend}
	for _, name := range names {
		cfg.Scripts = append(cfg.Scripts, writeScript(r.t, filepath.Join(r.t.TempDir(), name), source))
	}
	app := actors.Start(cfg)
	r.background(app.Run)
	return driver{r.t, app.Player(1)}
}

const showsWindow = `script.window("Here", {{"Press", function() end}})`

func TestAPanicInStoppingAScriptStillTakesItsWindowAway(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		ann := r.driveStruck(panicAfter(func(messages.Cancel) bool { return true }), showsWindow, "a.lua")
		ann.until("the script", running(1))
		ann.do(play.StopScripts{})
		ann.until("no script", running(0))
	})
}

func TestAPanicInTellingOneScriptStillTellsTheOthers(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		switched := func(m messages.Happened) bool { return m.Event.Play == play.Event(play.ScriptsSwitched{}) }
		ann := r.driveStruck(panicAfter(switched), showsWindow, "a.lua", "b.lua")
		ann.until("both scripts", running(2))
		ann.do(play.StopScripts{})
		ann.until("no script", running(0))
	})
}
