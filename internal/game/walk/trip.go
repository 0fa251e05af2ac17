package walk

import (
	"errors"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/figure"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/physics/path"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	// searchSteps of physics are spent on each tick, which is a few milliseconds.
	searchSteps = 600
	// cornerM is how near a corner counts as reached. It is over a step at the fastest run.
	cornerM = 0.3
	// A walk that gets no nearer its corner for stuckTicks tries a door, or another way.
	stuckTicks = 12
	maxStuck   = 6
	doorM      = 3
	doorTime   = 3 * time.Second
	// portalM is how wide a berth a portal is given.
	portalM = 2.5
)

// A trip is one GoTo.
type trip struct {
	request *feature.Request
	target  msg.GUID // if it is to an object, which may move
	route   path.Route

	search  *path.Search    // of the next leg, while that is looked for
	corners []land.Position // that are left of this leg
	running bool

	nearestM float32 // to the next corner, so far
	idle     int     // ticks since that
	stuck    int     // times in a row
	door     *object.Object
	doorBy   time.Time // when it must be open; zero until it has been used
}

// step does one tick's work, and sets the timer for the next.
func (w *Walk) step(t *trip) {
	if w.trip != t {
		return
	}
	w.env.After(physics.Tick, func() { w.step(t) })
	f := w.figures.Get(w.objects.Self())
	switch {
	case !t.request.Open():
		w.end(play.Cancelled)
	case f == nil || !f.Embodied() || !f.Body.Grounded():
	case f.Object.IsDead():
		w.end(play.Refusal("You died on the way."))
	case !w.follow(t):
		w.end(play.Refusal("It went away before you got there."))
	case t.route.Arrived(f.Object.At):
		w.end(nil)
	case t.door != nil:
		w.awaitDoor(t)
	default:
		w.advance(t, f)
	}
}

// follow keeps up with an object that moves, and reports false if it has gone.
func (w *Walk) follow(t *trip) bool {
	o := w.objects.Standing(t.target)
	if o != nil {
		t.route.To = o.At
	}
	return o != nil || t.target == 0
}

func (w *Walk) advance(t *trip, f *figure.Figure) {
	at := f.Object.At
	for len(t.corners) > 0 && t.passed(object.Way(at, t.corners[0]).Vec2().Len()) {
		t.corners = t.corners[1:]
		t.nearestM = 0
		t.stuck = 0
	}
	if len(t.corners) == 0 && !w.findLeg(t, f) {
		w.run(t, false)
		return
	}
	ahead := object.Way(at, t.corners[0])
	w.do(play.Face{Heading: land.HeadingOf(ahead)}, func(error) {})
	w.run(t, true)
	t.idle++
	if left := ahead.Vec2().Len(); t.nearestM == 0 || left < t.nearestM-0.05 {
		t.nearestM = left
		t.idle = 0
		t.request.Prolong()
	}
	if t.idle > stuckTicks {
		w.unstick(t, f.Object)
	}
}

// passed also takes a corner that a fast runner has stepped over.
func (t *trip) passed(metres float32) bool {
	return metres < cornerM || t.nearestM != 0 && t.nearestM < 2*cornerM && metres > t.nearestM
}

// findLeg searches on, and reports whether there are corners to head for.
func (w *Walk) findLeg(t *trip, f *figure.Figure) bool {
	if t.search == nil {
		goal, ok := t.route.Next(w.figures.Scene(), f.Object.At)
		if !ok {
			w.end(noWay)
			return false
		}
		goal.Shuns = w.portals(f.Object.At, t.route.To)
		t.search = path.NewSearch(f.Body, goal)
	}
	state := path.Searching
	w.figures.Explore(func(space *physics.Space) { state = t.search.Run(space, searchSteps) })
	if state == path.Searching {
		return false
	}
	t.corners = t.search.Way()
	t.search = nil
	t.nearestM = 0
	t.request.Prolong()
	if state == path.NoWay && !t.route.Failed() {
		w.end(noWay)
	}
	return state == path.Found
}

// portals returns a test for walking into a portal that is at neither end of the way.
func (w *Walk) portals(from, to land.Position) func(land.Position) bool {
	near := func(a, b land.Position) bool { return object.Way(a, b).Len() < portalM }
	var portals []land.Position
	for o := range w.objects.All() {
		if o.Has(msg.Portal) && o.Where == object.Standing && !near(o.At, from) && !near(o.At, to) {
			portals = append(portals, o.At)
		}
	}
	return func(at land.Position) bool {
		for _, portal := range portals {
			if near(portal, at) {
				return true
			}
		}
		return false
	}
}

func (w *Walk) run(t *trip, running bool) {
	if running == t.running {
		return
	}
	t.running = running
	var keys play.Move
	if running {
		keys.Forward = 1
	}
	w.do(keys, func(error) {})
}

// unstick opens the door that is in the way, or else looks for another way.
func (w *Walk) unstick(t *trip, player *object.Object) {
	w.run(t, false)
	t.corners = nil
	t.stuck++
	door := w.objects.Nearest(func(o *object.Object) bool { return o.Has(msg.Door) && isShut(o) })
	switch {
	case t.stuck > maxStuck:
		w.end(play.Refusal("You are stuck on the way."))
	case door != nil && door.MetresFrom(player) < doorM:
		t.door = door
		t.doorBy = time.Time{}
		w.do(play.Use{GUID: door.GUID}, func(result error) {
			t.doorBy = w.env.Now().Add(doorTime)
			if result != nil && !errors.Is(result, play.Cancelled) && w.trip == t {
				w.end(result)
			}
		})
	}
}

func isShut(door *object.Object) bool { return door.State&msg.Ethereal == 0 }

func (w *Walk) awaitDoor(t *trip) {
	switch {
	case t.doorBy.IsZero():
	case !isShut(t.door):
		t.door = nil
	case w.env.Now().After(t.doorBy):
		w.end(play.Refusal(t.door.Name + " is in the way, and does not open."))
	}
}
