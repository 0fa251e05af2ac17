package motion

import (
	"time"

	"acdream/internal/asset/anim"
	"acdream/internal/game/figure"
	"acdream/internal/game/object"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/prop"
)

const (
	reportEvery = time.Second
	// The server finds that a player is in a portal only from a report, and one
	// runs through a portal in less than the usual time between them.
	nearPortalM           = 2
	reportEveryNearPortal = 100 * time.Millisecond
	// Others see a turn by mouse only in reports, as it holds no key.
	reportEverySteered = 250 * time.Millisecond
)

// A report is what the server last heard of the player.
type report struct {
	keys     physics.Keys
	poised   bool
	position land.Position
	grounded bool
	posed    bool // in a pose that is held
}

// act sends an action if there is a server. Walking offline needs none.
func (m *Motion) act(body msg.Message) { _ = m.env.Act(body) }

// reportKeys tells the server if the keys that move the player have changed.
func (m *Motion) reportKeys() {
	f := m.free()
	if f == nil || m.obeying {
		return
	}
	keys := m.keys()
	keys.Jump = false
	if !moving(keys) {
		keys = physics.Keys{}
	}
	if keys != m.told.keys || f.Poised() != m.told.poised || m.told.posed {
		m.tellKeys(f, keys)
	}
}

func (m *Motion) tellKeys(f *figure.Figure, keys physics.Keys) {
	m.told = report{keys: keys, poised: f.Poised(), position: f.Object.At, grounded: f.Body.Grounded()}
	m.toldAt = m.env.Now()
	m.act(&msg.MoveToState{
		Motion: rawMotion(keys, m.stance), Position: f.Object.At, Stamps: f.Object.Stamps.Own(),
		OnGround: m.told.grounded, LongJump: m.told.poised,
	})
}

// rawMotion leaves out whatever has its usual value, as retail does.
func rawMotion(keys physics.Keys, stance uint16) msg.RawMotion {
	axis := func(key int8, positive, negative anim.Command) (held msg.RawCommand) {
		if key > 0 {
			held.Command = uint32(positive)
		} else if key < 0 {
			held.Command = uint32(negative)
		}
		return held
	}
	m := msg.RawMotion{
		Forward:  axis(keys.Forward, anim.WalkForward, anim.WalkBackwards),
		Sidestep: axis(keys.Sidestep, anim.SideStepRight, anim.SideStepLeft),
		Turn:     axis(keys.Turn, anim.TurnRight, anim.TurnLeft),
	}
	if moving(keys) && !keys.Walk {
		m.HoldKey = msg.HoldRun
	}
	if stance != 0 && stance != prop.StancePeace {
		m.Stance = prop.StanceBase + uint32(stance)
	}
	return m
}

func (m *Motion) reportIsDue(f *figure.Figure) bool {
	player := f.Object
	since := m.env.Now().Sub(m.toldAt)
	switch {
	case !m.config.Live || !m.isNews(f):
		return false
	case since >= reportEvery, player.At.Cell != m.told.position.Cell, f.Body.Grounded() != m.told.grounded:
		return true
	case since >= reportEverySteered && !m.steered.Before(m.toldAt):
		return true
	case since >= reportEveryNearPortal:
		return m.nearestPortal(player) < nearPortalM
	}
	return false
}

// nearestPortal returns the metres to the nearest portal, seen or not, up to nearPortalM.
func (m *Motion) nearestPortal(player *object.Object) float32 {
	metres := float32(nearPortalM)
	for o := range m.objects.All() {
		if o.Has(msg.Portal) && o.Where == object.Standing {
			metres = min(metres, o.MetresFrom(player))
		}
	}
	return metres
}

func (m *Motion) isNews(f *figure.Figure) bool {
	return f.Object.At != m.told.position || f.Body.Grounded() != m.told.grounded
}

// reportPosition tells the server where the player is, if that is news.
func (m *Motion) reportPosition() {
	f := m.free()
	if f == nil || !m.isNews(f) {
		return
	}
	m.told.position = f.Object.At
	m.told.grounded = f.Body.Grounded()
	m.toldAt = m.env.Now()
	m.act(&msg.AutonomousPosition{Position: f.Object.At, Stamps: f.Object.Stamps.Own(), OnGround: m.told.grounded})
}
