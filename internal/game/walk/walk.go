// Package walk is the feature that takes the player to a place: it finds a way,
// holds the keys as a player would, and opens the doors that it meets.
package walk

import (
	"cmp"
	"strings"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/game/feature"
	"acdream/internal/game/figure"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics/path"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// How near is near enough, unless the command says.
const (
	toPlaceM  = 1
	toObjectM = 2.5
	leastM    = 0.3
)

const (
	noFiles play.Refusal = "Walking needs the game's data files, and this client has none."
	noWay   play.Refusal = "There is no way there on foot."
)

// Walk is the player's walk, if there is one.
type Walk struct {
	env     feature.Env
	objects *object.Store
	figures *figure.Set
	hasDats bool

	trip   *trip // nil if there is none
	acting bool  // the command being routed is our own
}

// New returns the feature.
func New(env feature.Env, objects *object.Store, figures *figure.Set, hasDats bool) *Walk {
	return &Walk{env: env, objects: objects, figures: figures, hasDats: hasDats}
}

// Do implements feature.Feature.
func (w *Walk) Do(c play.Command, r *feature.Request) bool {
	if w.acting {
		return false
	}
	switch c := c.(type) {
	case play.GoTo:
		w.begin(c, r)
		return true
	case play.Stop:
		w.end(play.Cancelled)
		w.env.Do(play.Move{}, r.End)
		return true
	case play.Move:
		if !w.hasDats && c != (play.Move{}) {
			r.End(noFiles)
			return true
		}
		w.end(play.Cancelled)
	case play.Use:
		if w.outOfReach(c.GUID) {
			r.Refuse("That is too far away. " + noFiles.Error())
			return true
		}
		w.end(play.Cancelled)
	case play.Attack, play.Cast, play.PickUp, play.Give:
		w.end(play.Cancelled)
	}
	return false
}

// outOfReach reports whether the server would wait in vain for the player to walk up to an object.
func (w *Walk) outOfReach(guid msg.GUID) bool {
	// Without models the bodies' sizes are unknown, so this allows for large ones.
	const bodiesM = 3
	o, err := feature.Subject(w.env, w.objects, guid)
	player := w.objects.Player()
	return !w.hasDats && err == nil && player != nil && o.Where == object.Standing && o.MetresFrom(player) > o.Desc.UseRadius+bodiesM
}

func (w *Walk) begin(c play.GoTo, r *feature.Request) {
	w.end(play.Cancelled)
	t := &trip{request: r, target: c.GUID}
	var err error
	t.route, err = w.route(c)
	if err != nil {
		r.End(err)
		return
	}
	w.trip = t
	w.step(t)
}

func (w *Walk) route(c play.GoTo) (route path.Route, err error) {
	player := w.objects.Player()
	route.WithinM = max(object.Within(cmp.Or(c.Within, toPlaceM), 0, 1000, toPlaceM), leastM)
	switch {
	case !w.hasDats:
		return route, noFiles
	case player == nil:
		return route, play.NotInWorld
	case c.GUID != 0:
		o := w.objects.Standing(c.GUID)
		if o == nil {
			return route, feature.NoSuchObject
		}
		if c.Within == 0 {
			route.WithinM = toObjectM
		}
		route.To = o.At
		return route, nil
	case c.Place != "":
		place, err := land.Parse(c.Place)
		if err != nil {
			return route, play.Refusal(err.Error())
		}
		route.To = place.Position
	default:
		p := c.Position
		route.To = land.Position{Cell: p.Cell, Origin: mgl32.Vec3{p.X, p.Y, p.Z}, Rotation: mgl32.QuatIdent()}
	}
	if !msg.Plausible(route.To) {
		return route, play.Refusal("Name an object or a place on the map to go to.")
	}
	route.To, _ = path.Locate(w.figures.Scene(), player.At, route.To).Normalize()
	return route, nil
}

// end ends the walk, if there is one, and lets go of the keys.
func (w *Walk) end(result error) {
	t := w.trip
	if t == nil {
		return
	}
	w.trip = nil
	w.run(t, false)
	t.request.End(result)
}

// do sends a command that must not end the walk.
func (w *Walk) do(c play.Command, ended func(error)) {
	w.acting = true
	defer func() { w.acting = false }()
	w.env.Do(c, ended)
}

// Watch implements feature.Watcher.
func (w *Walk) Watch(o *object.Object, change object.Change) {
	if o.GUID == w.objects.Self() && change == object.Teleported {
		w.end(play.Refusal("You were teleported on the way."))
	}
}

// Verbs implements feature.Typist.
func (w *Walk) Verbs() []feature.Verb {
	return []feature.Verb{
		{Names: []string{"goto"}, Args: "NAME or PLACE", Help: "walk there", Run: w.goTo},
		{Names: []string{"stop"}, Run: feature.Sends(w.env, play.Stop{})},
	}
}

func (w *Walk) goTo(text string, r *feature.Request) {
	o := w.objects.Nearest(func(o *object.Object) bool { return feature.SameName(o.Name, text) })
	_, unplaced := land.Parse(text)
	switch {
	case o != nil:
		w.begin(play.GoTo{GUID: o.GUID}, r)
	case unplaced != nil && !strings.ContainsAny(text, "0123456789"): // with digits, the position's own error helps more
		r.Refuse("No town, and nothing near, is called " + text + ".")
	default:
		w.begin(play.GoTo{Place: text}, r)
	}
}

// Handle implements feature.Feature.
func (*Walk) Handle(msg.Message) {}

// View implements feature.Feature.
func (*Walk) View(*play.Views) {}

// Reset implements feature.Feature.
func (w *Walk) Reset(feature.Reason) { w.end(play.CutOff) }
