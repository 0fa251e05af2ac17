package game

import (
	"errors"
	"flag"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/asset/model"
	"acdream/internal/game/gametest"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
)

const (
	home, farAway land.Block = 0xA9B4, 0x2681
	brokenBlock   land.Block = 0x1010

	me, other, third msg.GUID = 0x50000001, 0x80000001, 0x80000002

	personSetup, pillarSetup, brokenSetup = humanSetup, 0x02000002, 0x02000003
)

// TestMain seeds the property tests. The flag still chooses another seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

func at(block land.Block, x, y float32) land.Position {
	return land.Position{Cell: block.OutdoorCell(x, y), Origin: mgl32.Vec3{x, y, 0.005}, Rotation: mgl32.QuatIdent()}
}

func creature(guid msg.GUID, p land.Position) *msg.CreateObject {
	return &msg.CreateObject{
		GUID:    guid,
		Physics: msg.PhysicsDesc{Flags: msg.HasPosition, State: msg.Gravity, Setup: personSetup, Position: p},
		Weenie:  msg.WeenieDesc{Name: "Someone", ItemType: msg.ItemCreature},
	}
}

func pillar(guid msg.GUID, p land.Position) *msg.CreateObject {
	return &msg.CreateObject{GUID: guid, Physics: msg.PhysicsDesc{Flags: msg.HasPosition, Setup: pillarSetup, Position: p}}
}

func description() *msg.PlayerDescription {
	d := &msg.PlayerDescription{Vitals: [3]msg.Vital{1: {Current: 100}}}
	for i := range d.Attributes {
		d.Attributes[i].Base = 100
	}
	return d
}

// rig stands in for the actors round a World: it loads what is asked for, and
// keeps what is sent.
type rig struct {
	*World
	person    *model.Model
	stalled   bool // nothing is loaded
	sent      []msg.Message
	events    []Event
	wanted    []model.Look
	teleports msg.Stamp
}

func newRig(config Config) *rig {
	return &rig{World: New(time.Unix(1e9, 0), config), person: gametest.Person()}
}

// entering returns a rig whose player has been created in the middle of home.
func entering(config Config) *rig {
	r := newRig(config)
	r.SetLink(login.Status{Phase: login.InWorld, Connection: 1})
	r.hear(&msg.Event{Body: description()}, &msg.PlayerCreate{GUID: me}, creature(me, at(home, 100, 100)))
	return r
}

// playing returns a viewed rig whose player has arrived.
func playing() *rig {
	r := entering(Config{Live: true, Viewer: true, Dats: true})
	r.confirm()
	r.sent, r.events, r.wanted = nil, nil, nil
	return r
}

func (r *rig) confirm() {
	r.Arrived(r.Snapshot().Arrival)
	r.serve()
}

func (r *rig) hear(messages ...msg.Message) {
	for _, m := range messages {
		r.Handle(m)
		r.serve()
	}
}

func (r *rig) teleportTo(p land.Position) {
	r.teleports++
	r.hear(&msg.PlayerTeleport{Teleport: r.teleports}, &msg.UpdatePosition{GUID: me, Position: p, Teleport: r.teleports})
}

func (r *rig) press(keys physics.Keys) {
	r.Control(keys)
	r.serve()
}

func (r *rig) wait(d time.Duration) {
	for range d / physics.Tick {
		r.Advance(r.now.Add(physics.Tick))
		r.serve()
	}
}

func (r *rig) serve() {
	out := r.Take()
	for _, m := range out.Send {
		r.sent = append(r.sent, msg.Body(m))
	}
	r.events, r.wanted = append(r.events, out.Events...), append(r.wanted, out.Models...)
	if r.stalled || out.Follow == nil && out.Models == nil {
		return
	}
	if out.Follow != nil {
		block := out.Follow.Block()
		scene := gametest.Plain(block, 0)
		delete(scene, brokenBlock)
		r.Surround(block, scene, true)
	}
	for _, look := range out.Models {
		switch look.ID {
		case personSetup:
			r.Dress(look.Key(), r.person, nil)
		case pillarSetup:
			r.Dress(look.Key(), gametest.Pillar(1), nil)
		default:
			r.Dress(look.Key(), nil, errors.New("no such Setup"))
		}
	}
	r.serve()
}

func (r *rig) drawn(guid msg.GUID) *Object { return r.Snapshot().Find(guid) }

func (r *rig) lastLine() string {
	lines := r.Snapshot().Chat
	if len(lines) == 0 {
		return ""
	}
	return lines[len(lines)-1].String()
}

// sentOf returns the messages of one type that the rig has sent.
func sentOf[M msg.Message](r *rig) (found []M) {
	for _, m := range r.sent {
		if m, ok := m.(M); ok {
			found = append(found, m)
		}
	}
	return found
}

func near(a, b land.Position, metres float32) bool { return way(a, b).Len() <= metres }
