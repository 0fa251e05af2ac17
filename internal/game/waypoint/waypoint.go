// Package waypoint is the feature for finding the way: the place that the arrow
// points at, the landmarks that have been seen, and the rooms that have been entered.
package waypoint

import (
	"cmp"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const (
	// One has arrived within nearM of a point, or half a cell of map coordinates,
	// which name only a cell.
	nearM     = 4
	lookEvery = 500 * time.Millisecond
)

// Waypoints is the feature.
type Waypoints struct {
	env     feature.Env
	objects *object.Store

	goal      land.Place // with no cell if there is none
	name      string
	looking   bool // a timer is set
	landmarks []landmark
	explored  explored

	view *play.Map // nil when out of date
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Waypoints {
	return &Waypoints{env: env, objects: objects}
}

// Handle implements feature.Feature. A server knows nothing of this one.
func (*Waypoints) Handle(msg.Message) {}

// Do implements feature.Feature.
func (w *Waypoints) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.SetWaypoint:
		r.End(w.set(c))
	case play.ClearWaypoint:
		w.clear()
		r.Done()
	default:
		return false
	}
	return true
}

func (w *Waypoints) set(c play.SetWaypoint) error {
	place, err := land.Parse(c.Place)
	if err != nil {
		return play.Refusal("The arrow cannot point at " + err.Error() + ".")
	}
	w.goal = place
	w.name = cmp.Or(safetext.Name(c.Name), townAt(place.Position), place.Map(), "A place indoors")
	w.view = nil
	w.look()
	return nil
}

func townAt(p land.Position) string {
	for _, town := range land.Towns() {
		if town.Position == p {
			return town.Name
		}
	}
	return ""
}

func (w *Waypoints) clear() {
	w.goal = land.Place{}
	w.name = ""
	w.view = nil
}

// look watches for the player's arrival, for as long as there is a waypoint.
func (w *Waypoints) look() {
	if w.looking || w.goal.Cell == 0 {
		return
	}
	w.looking = true
	w.env.After(lookEvery, func() {
		w.looking = false
		if w.arrived() {
			feature.Note(w.env, "You have reached "+w.name+".")
			w.env.Emit(play.WaypointReached{Waypoint: w.waypoint()})
			w.clear()
		}
		w.look()
	})
}

func (w *Waypoints) arrived() bool {
	player := w.objects.Player()
	if player == nil || w.goal.Cell == 0 {
		return false
	}
	way := object.Way(player.At, w.goal.Position)
	switch {
	case w.goal.Indoors():
		return player.At.Block() == w.goal.Block() && way.Len() <= nearM
	case player.At.Indoors(): // a dungeon may lie under anywhere
		return false
	case w.goal.HasHeight:
		return way.Vec2().Len() <= nearM
	}
	return way.Vec2().Len() <= land.CellSize/2
}

func (w *Waypoints) waypoint() play.Waypoint {
	if w.goal.Cell == 0 {
		return play.Waypoint{}
	}
	return play.Waypoint{Name: w.name, Position: object.PositionOf(w.goal.Position)}
}

// Watch implements feature.Watcher.
func (w *Waypoints) Watch(o *object.Object, change object.Change) {
	switch {
	case o.GUID == w.objects.Self():
		w.look() // leaving the world ends timers
	case change == object.Created:
		w.remember(o)
	case change == object.Forgotten:
		w.forgetIfGone(o)
	}
}

// Verbs implements feature.Typist.
func (w *Waypoints) Verbs() []feature.Verb {
	run := func(text string, r *feature.Request) {
		if text == "" {
			w.env.Do(play.ClearWaypoint{}, r.End)
		} else {
			w.env.Do(play.SetWaypoint{Place: text}, r.End)
		}
	}
	return []feature.Verb{{Names: []string{"arrow", "waypoint"}, Args: "[PLACE]", Help: "point the arrow at a town or coordinates, or take it away", Run: run}}
}

// View implements feature.Feature.
func (w *Waypoints) View(views *play.Views) {
	if player := w.objects.Player(); player != nil && w.explored.enter(player.At) {
		w.view = nil
	}
	if w.view == nil {
		w.view = &play.Map{Waypoint: w.waypoint(), Explored: w.explored.here()}
		for _, l := range w.landmarks {
			w.view.Landmarks = append(w.view.Landmarks, play.Landmark{Name: l.name, Kind: l.kind, Position: object.PositionOf(l.at)})
		}
	}
	views.Map = w.view
}

// Reset implements feature.Feature.
func (w *Waypoints) Reset(why feature.Reason) {
	w.looking = false
	if why == feature.NewCharacter {
		*w = *New(w.env, w.objects)
	}
}
