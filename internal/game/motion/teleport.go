package motion

import (
	"fmt"
	"time"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// maxTeleport ends portal space well before ACE would log the player off.
const maxTeleport = 2 * time.Minute

// stage is how far the player is through portal space.
type stage uint8

const (
	settled   stage = iota
	departing       // the destination is not known yet
	arriving        // it is, and is being loaded
)

// A teleport is a trip through portal space, which a login also makes.
type teleport struct {
	stage   stage
	login   bool
	began   time.Time
	arrival uint64 // counts destinations
}

// InPortalSpace holds from a departure until its arrival.
func (m *Motion) InPortalSpace() bool { return m.teleport.stage != settled }

// Arrival rises with each login or teleport, once the player is at its destination.
func (m *Motion) Arrival() uint64 { return m.teleport.arrival }

// enter starts a new stay in the world.
func (m *Motion) enter() {
	m.figures.Reset()
	m.obeying = false
	m.stance = 0
	m.teleport = teleport{stage: departing, login: true, began: m.env.Now(), arrival: m.teleport.arrival}
}

func (m *Motion) depart(stamp msg.Stamp) {
	player := m.objects.Player()
	if player == nil || player.Stamps.Teleport.NewerThan(stamp) {
		return
	}
	m.teleport.stage = departing
	m.teleport.began = m.env.Now()
	m.env.Emit(play.Departed{})
	if stamp == player.Stamps.Teleport { // the destination came first
		m.reachDestination()
	}
}

func (m *Motion) reachDestination() {
	t := &m.teleport
	if t.stage == settled {
		t.began = m.env.Now()
	}
	t.stage = arriving
	t.arrival++
	m.told = report{}
	if player := m.objects.Player(); player != nil {
		m.takeCharge(player)
	}
	if f := m.figures.Get(m.objects.Self()); f != nil {
		f.CancelJump()
	}
}

// Arrived tells that the destination with this number is on screen, with the player in it.
func (m *Motion) Arrived(arrival uint64) {
	if m.teleport.stage == arriving && arrival == m.teleport.arrival {
		m.arrive(nil)
	}
}

// RepeatArrival tells the server again that the player has arrived, in case the
// word was lost: without it, ACE keeps the player hidden and then logs them off.
func (m *Motion) RepeatArrival() {
	if !m.InPortalSpace() && m.objects.Player() != nil {
		m.act(&msg.LoginComplete{})
	}
}

// CheckArrival ends a trip that has nothing to wait for.
func (m *Motion) CheckArrival() {
	switch t := &m.teleport; {
	case t.stage == settled, m.frozen():
	case t.stage == arriving && !m.config.Shown && (!m.config.Walks || m.hasGround()):
		m.arrive(nil)
	case t.stage == arriving && m.figures.Obstacle() != nil:
		m.arrive(m.figures.Obstacle())
	case m.env.Now().Sub(t.began) > maxTeleport:
		m.arrive(fmt.Errorf("it took over %v", maxTeleport))
	}
}

func (m *Motion) hasGround() bool {
	f := m.figures.Get(m.objects.Self())
	return f != nil && f.Embodied()
}

func (m *Motion) arrive(trouble error) {
	e := play.Arrived{Login: m.teleport.login}
	if player := m.objects.Player(); player != nil {
		e.Position = object.PositionOf(player.At)
	}
	if trouble != nil {
		e.Trouble = trouble.Error()
	}
	m.teleport.stage = settled
	m.teleport.login = false
	m.act(&msg.LoginComplete{})
	// ACE still has the old place as the last ground, and would take a jump from a higher one for a cheat.
	m.reportPosition()
	m.env.Emit(e)
	if trouble != nil {
		feature.Note(m.env, "Your arrival cannot be shown: "+e.Trouble+".")
	}
}
