// Package gametest runs a whole game in a test, with bare models and level
// ground, and with the test in the place of the server.
package gametest

import (
	"errors"
	"flag"
	"fmt"
	"testing"
	"time"

	"acdream/internal/asset/model"
	"acdream/internal/game"
	"acdream/internal/outdoors/land"
	"acdream/internal/physics"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Main is a TestMain that seeds the property tests. The flag still chooses another seed.
func Main(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	m.Run()
}

// Rig stands in for the actors round a World: it loads what is asked for, and
// keeps what is sent.
type Rig struct {
	*game.World
	Now     time.Time
	Person  *model.Model
	Stalled bool          // nothing is loaded
	Sent    []msg.Message // without their envelopes
	Events  []game.Event
	Wanted  []model.Look

	teleports msg.Stamp
}

// New returns a rig with no link and no player.
func New(config game.Config) *Rig {
	now := time.Unix(1e9, 0)
	return &Rig{World: game.New(now, config), Now: now, Person: Person()}
}

// Entering returns a rig whose player has been created in the middle of Home.
func Entering(config game.Config) *Rig {
	r := New(config)
	r.SetLink(login.Status{Phase: login.InWorld, Connection: 1})
	r.Hear(&msg.Event{Body: Description()}, &msg.PlayerCreate{GUID: Me}, Creature(Me, At(Home, 100, 100)))
	return r
}

// Playing returns a viewed rig whose player has arrived.
func Playing() *Rig {
	r := Entering(game.Config{Live: true, Viewer: true, Dats: true})
	r.Confirm()
	r.Sent = nil
	r.Events = nil
	r.Wanted = nil
	return r
}

// Confirm tells that the destination is on screen.
func (r *Rig) Confirm() {
	r.Arrived(r.Snapshot().Arrival)
	r.Serve()
}

// Hear passes on messages from the server.
func (r *Rig) Hear(messages ...msg.Message) {
	for _, m := range messages {
		r.Handle(m)
		r.Serve()
	}
}

// TeleportTo sends the player into portal space, and names the destination.
func (r *Rig) TeleportTo(p land.Position) {
	r.teleports++
	r.Hear(&msg.PlayerTeleport{Teleport: r.teleports}, &msg.UpdatePosition{GUID: Me, Position: p, Teleport: r.teleports})
}

// Result is how a command has ended, if it has.
type Result struct {
	Ended bool
	Err   error
}

// Done reports whether the command has been carried out.
func (r *Result) Done() bool { return r.Ended && r.Err == nil }

// Try gives a command as a window would, and returns where its result will be.
func (r *Rig) Try(c play.Command) *Result {
	result := &Result{}
	r.Do(c, true, func(err error) {
		if result.Ended {
			panic(fmt.Sprintf("%#v ended twice", c))
		}
		*result = Result{true, err}
	})
	r.Serve()
	return result
}

// Advance moves the world on to a time, in one go.
func (r *Rig) Advance(now time.Time) {
	r.Now = now
	r.World.Advance(now)
}

// Wait lets time pass, step by step.
func (r *Rig) Wait(d time.Duration) {
	for range d / physics.Tick {
		r.Advance(r.Now.Add(physics.Tick))
		r.Serve()
	}
}

// Serve does what the world wants. It panics at a message that cannot be encoded.
func (r *Rig) Serve() {
	out := r.Take()
	for _, m := range out.Send {
		if _, err := msg.Encode(m); err != nil {
			panic(err)
		}
		r.Sent = append(r.Sent, msg.Body(m))
	}
	r.Events = append(r.Events, out.Events...)
	r.Wanted = append(r.Wanted, out.Models...)
	if r.Stalled || out.Follow == nil && out.Models == nil {
		return
	}
	if out.Follow != nil {
		block := out.Follow.Block()
		scene := Plain(block, 0)
		delete(scene, BrokenBlock)
		r.Surround(block, scene, true)
	}
	for _, look := range out.Models {
		r.load(look)
	}
	r.Serve()
}

func (r *Rig) load(look model.Look) {
	switch look.ID {
	case PersonSetup:
		r.Dress(look.Key(), r.Person, nil)
	case PostSetup:
		r.Dress(look.Key(), Pillar(1), nil)
	default:
		r.Dress(look.Key(), nil, errors.New("no such Setup"))
	}
}

// Drawn returns an object as it would be drawn, or nil.
func (r *Rig) Drawn(guid msg.GUID) *game.Object { return r.Snapshot().Find(guid) }

// LastLine returns the last line of the chat as a player reads it, or "".
func (r *Rig) LastLine() string {
	lines := r.Views().Chat.Lines
	if len(lines) == 0 {
		return ""
	}
	return lines[len(lines)-1].String()
}

// SentOf returns the messages of one type that the rig has sent.
func SentOf[M msg.Message](r *Rig) (found []M) {
	for _, m := range r.Sent {
		if m, ok := m.(M); ok {
			found = append(found, m)
		}
	}
	return found
}
