// Package motion is the feature that moves the player: by keys, at the server's
// wish and through portal space. It tells the server where the player is.
package motion

import (
	"cmp"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/figure"
	"acdream/internal/game/object"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Config says what there is round the player.
type Config struct {
	Live bool // a server, which is told of each move
	// Walks says that the ground round the player gets loaded.
	Walks bool
	// Shown says that a viewer loads each destination, and calls Arrived.
	Shown bool
}

// Motion is the player's hold on their character.
type Motion struct {
	config  Config
	env     feature.Env
	objects *object.Store
	figures *figure.Set

	held     physics.Keys
	steered  time.Time        // when the mouse last turned the player
	obeying  bool             // the server's movement, and not the keys
	approach *feature.Request // while it is open, the held keys do nothing
	stance   uint16           // as the server last said, whether or not the body can show it
	teleport teleport

	told     report
	toldAt   time.Time
	gestures uint16 // how many have been sent
}

// New returns the feature.
func New(env feature.Env, objects *object.Store, figures *figure.Set, config Config) *Motion {
	return &Motion{config: config, env: env, objects: objects, figures: figures}
}

// Handle implements feature.Feature.
func (m *Motion) Handle(message msg.Message) {
	switch message := message.(type) {
	case *msg.PlayerCreate:
		m.enter()
	case *msg.PlayerTeleport:
		m.depart(message.Teleport)
	}
}

// Watch implements feature.Watcher.
func (m *Motion) Watch(o *object.Object, change object.Change) {
	if o.GUID != m.objects.Self() {
		return
	}
	switch change {
	case object.Created:
		m.reachDestination()
	case object.Teleported:
		m.told.position = o.At
		if m.InPortalSpace() {
			m.reachDestination()
		}
	case object.Placed:
		m.told.position = o.At
	case object.Ordered:
		m.stance = cmp.Or(o.Movement.State.Stance, o.Movement.Stance, m.stance)
		m.obey(o)
	default:
	}
}

// Do implements feature.Feature.
func (m *Motion) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Move:
		m.hold(physics.Keys(c))
		r.Done()
	case play.Face:
		m.face(c.Heading)
		r.Done()
	default:
		return false
	}
	return true
}

// Verbs implements feature.Typist.
func (m *Motion) Verbs() []feature.Verb {
	return []feature.Verb{
		{Names: []string{"loc"}, Help: "say where you are", Topic: feature.TravelTopic, Run: m.locate},
	}
}

func (m *Motion) locate(_ string, r *feature.Request) {
	player := m.objects.Player()
	if player == nil {
		r.End(play.NotInWorld)
		return
	}
	feature.Note(m.env, "Your location is: "+player.At.String())
	r.Done()
}

// View implements feature.Feature. The player's position is in the objects' view.
func (*Motion) View(*play.Views) {}

// Reset implements feature.Feature.
func (m *Motion) Reset(feature.Reason) { m.teleport.stage = settled }

// frozen reports whether the link is down, which holds the player still.
func (m *Motion) frozen() bool { return m.config.Live && !m.env.InWorld() }
