package e2e

import (
	"fmt"
	"math"
	"testing"
	"time"

	"acdream/internal/demo/places"
	"acdream/internal/outdoors/land"
)

// walker steers a player with real key presses, knowing only what the server hears.
type walker struct {
	*machine
	server *server
}

// hold holds keys down for a time, and waits until the server hears that they are up.
func (w walker) hold(keys string, seconds float64) {
	w.t.Helper()
	// A press that falls between two steps of a busy client may go unreported.
	const retry = 2 * time.Second
	before, start := w.server.heard(), time.Now()
	w.xdotool("keydown", "--delay", "0", keys, "sleep", fmt.Sprintf("%.3f", seconds), "keyup", "--delay", "0", keys)
	until(w.t, "the player stops", func() bool {
		return w.server.heard().stops > before.stops || time.Since(start).Seconds() > seconds+retry.Seconds()
	})
}

// walkTo ends at a place, or in a portal on the way. It uses whatever bars the way.
func (w walker) walkTo(to land.Position) {
	w.t.Helper()
	const (
		walkMetres, runMetres = 2.6, 7.0 // a second
		turnDegrees           = 86       // a second, when walking
		nearMetres            = 0.45
	)
	arrivals := w.server.heard().arrivals
	until(w.t, "the player is at "+to.String(), func() bool {
		from := w.server.heard()
		way := to.OriginFrom(from.position.Block()).Sub(from.position.Origin)
		metres := float64(way.Vec2().Len())
		off := math.Remainder(float64(land.HeadingOf(way)-from.position.Heading()), 360)
		switch {
		case from.arrivals > arrivals || metres < nearMetres && math.Abs(float64(way[2])) < 1:
			return true
		case math.Abs(off) > 135 && metres < 1.5:
			w.hold("shift+x", metres/walkMetres)
		case math.Abs(off) > max(6, 20/metres):
			w.hold(map[bool]string{true: "shift+d", false: "shift+a"}[off > 0], math.Abs(off)/turnDegrees*0.85)
		default:
			if metres > 4 {
				w.hold("w", min(metres-2.5, 6)/runMetres)
			} else {
				w.hold("shift+w", metres/walkMetres*0.85)
			}
			if moved := w.server.heard().position.Origin.Sub(from.position.Origin).Len(); moved < 0.1 && metres > 1 {
				w.xdotool("key", "r", "sleep", "1.5")
			}
		}
		return false
	})
}

// arrive waits for the end of portal space, and learns where that was.
func (w walker) arrive(nth int) land.Position {
	w.t.Helper()
	until(w.t, "the player arrives", func() bool {
		if before := w.server.heard(); before.arrivals >= nth {
			w.hold("shift+d", 0.05)
			return w.server.heard().stops > before.stops
		}
		return false
	})
	return w.server.heard().position
}

// takePortal shuffles in a portal until it acts, as one refuses for a few seconds
// after the last trip, and then tries only those who move.
func (w walker) takePortal(nth int) land.Position {
	w.t.Helper()
	until(w.t, "the portal acts", func() bool {
		if w.server.heard().arrivals >= nth {
			return true
		}
		w.hold("shift+x", 0.1)
		w.hold("shift+w", 0.1)
		return false
	})
	return w.arrive(nth)
}

func TestAWalkThroughAHouseAndTheDungeonNeedsNoCorrection(t *testing.T) {
	t.Parallel()
	w := walker{newMachine(t).withDisplay(), newServer(t)}
	w.env = append(w.env, "ACDREAM_PASSWORD=secret")
	game := w.start("", "--demo", "--size", "200x120", "--radius", "1", "--disable", "far", "--server", w.server.Addr().String(), "--account", "walker")
	w.arrive(1)
	for _, point := range places.Tour() {
		w.walkTo(point.Position)
		if at := w.server.heard().position; point.Name != "" && point.Indoors() && at.Cell != point.Cell {
			t.Errorf("the %s is cell %X, but the player is at %v", point.Name, point.Cell, at)
		}
	}
	if at := w.takePortal(2); at.Block() != places.DungeonBlock || !at.Indoors() {
		t.Fatalf("the portal led to %v", at)
	}
	w.walkTo(places.DungeonExit(places.DungeonBlock))
	if at := w.takePortal(3); at.Block() != places.HoltburgBlock {
		t.Errorf("the way back led to %v", at)
	}
	game.interrupt()
	if stats := w.server.Stats(); stats.Corrections+stats.Dropped != 0 || stats.Moves < len(places.Tour()) {
		t.Errorf("the server counted %+v", stats)
	}
}
