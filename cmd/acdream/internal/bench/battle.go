package bench

import (
	"cmp"
	"strconv"
	"time"

	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/messages"
	"acdream/render"
)

// battle measures the plain, and then the same view with the windows open, 100
// enchantments, and 40 fighters of whom 20 each keep a spell in the air.
func battle(r *Run) {
	const fighters, usual = 40, 10 * time.Second
	r.goToThePlain()
	r.hold(time.Second)
	r.result.Beside = map[string]Figures{"no_battle": r.still(usual)}

	r.App.Send(messages.World, messages.Typed{Line: "@battle " + strconv.Itoa(fighters)})
	r.await("the fighters", func(f *render.Report) bool { return f.Figures > fighters })
	r.openWindows()
	r.hold(3 * time.Second) // until every caster has begun
	r.result.Figures = r.measure(func() { r.hold(cmp.Or(r.Duration, usual)) })
	r.wrapUp()
}

// openWindows presses the key of each window that has one.
func (r *Run) openWindows() {
	keys := r.Viewer.Options.Keys
	window := &windowWithEvents{Window: r.Viewer.Window}
	for _, action := range keymap.Actions() {
		for _, key := range keys.Keys(action.Name) {
			if action.Group == "Windows" && keys.Command(key, false) != keymap.ArrangePanels {
				window.events = append(window.events, input.Event{Kind: input.Press, Key: key}, input.Event{Kind: input.Release, Key: key})
				break
			}
		}
	}
	r.Viewer.Window = window
	r.frame()
	r.Viewer.Window = window.Window
}

// windowWithEvents is a window that adds some events to its next.
type windowWithEvents struct {
	input.Window
	events []input.Event
}

func (w *windowWithEvents) Poll(events []input.Event) []input.Event {
	return append(w.Window.Poll(events), w.events...)
}
