package sandbox

import (
	"slices"
	"time"

	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

const (
	logOffDelay    = 6 * time.Second
	maxPortalSpace = 5 * time.Minute

	inPortalSpace = msg.Hidden | msg.IgnoresCollisions | msg.Gravity | msg.EdgeSlide
)

// A player is a character while it is in the world.
type player struct {
	*object
	realm     *realm
	session   *session
	character *character
	known     map[*object]time.Time // when each was last in view
	events    uint32

	lastGround land.Position
	jumped     bool    // and has not landed
	using      *object // while walking up to it
	offer      offer

	// Deadlines, zero when not running.
	portalSpaceEnds, useEnds, recallAt, leaveAt time.Time
}

func (r *realm) enter(s *session, c *character) *player {
	c.logins++
	p := &player{
		object: newPerson(c.GUID, c.Name, c.position),
		realm:  r, session: s, character: c, known: map[*object]time.Time{},
		lastGround: c.position, portalSpaceEnds: r.now.Add(maxPortalSpace),
	}
	p.dress(c.design.Body)
	p.Physics.State, p.Physics.Stamps.Instance = inPortalSpace, c.logins
	p.Weenie.Traits |= msg.Player
	r.arm(p.object)
	c.player = p

	p.event(describe(c))
	p.event(&msg.Titles{})
	p.event(&msg.Friends{})
	p.send(&msg.PlayerCreate{GUID: c.GUID})
	r.players = append(r.players, p)
	r.tally.players.Add(1)
	r.add(p.object)
	p.event(&msg.ChatRooms{
		General: uint32(msg.RoomGeneral), Trade: uint32(msg.RoomTrade),
		LFG: uint32(msg.RoomLFG), Roleplay: uint32(msg.RoomRoleplay),
	})
	p.look()
	p.inform("Welcome to the sandbox. Type @help for its commands.")
	return p
}

func (p *player) send(m msg.Message) { p.session.send(m) }

func (p *player) event(body msg.Message) {
	p.events++
	p.send(&msg.Event{Recipient: p.GUID, Sequence: p.events, Body: body})
}

func (p *player) inform(text string) { p.send(&msg.SystemText{Text: text, Type: msg.ChatBroadcast}) }

// handle takes a message of the world, and refuses any other.
func (p *player) handle(m msg.Message) bool {
	switch m := msg.Body(m).(type) {
	case *msg.LogOff:
		p.logOff()
	case *msg.LoginComplete:
		p.portalSpaceEnds = time.Time{}
		p.setState(walking)
	case *msg.MoveToState:
		p.changeKeys(m)
	case *msg.AutonomousPosition:
		p.report(m.Position, m.OnGround)
	case *msg.Jump:
		p.jump(m)
	case *msg.Use:
		p.use(m.GUID)
	case *msg.Identify:
		p.identify(m.GUID)
	case *msg.Answer:
		p.answer(m)
	case *msg.RecallToLifestone:
		p.recall()
	case *msg.Ping:
		p.event(&msg.Pong{})
	default:
		return p.chat(m)
	}
	return true
}

func (p *player) beat() {
	due := func(t time.Time) bool { return !t.IsZero() && !p.realm.now.Before(t) }
	if due(p.useEnds) {
		p.endUse()
	}
	if due(p.offer.ends) {
		p.withdrawOffer()
	}
	if due(p.recallAt) {
		p.teleport(p.realm.scene.Start)
	}
	if due(p.portalSpaceEnds) {
		p.logOff()
	}
	if due(p.leaveAt) {
		p.leave()
		p.session.phase = choosing
		p.send(&msg.LoggedOff{})
		p.session.listCharacters()
	}
}

func (p *player) logOff() {
	if p.leaveAt.IsZero() {
		p.leaveAt = p.realm.now.Add(logOffDelay)
	}
}

func (p *player) leave() {
	r := p.realm
	for o := range p.known {
		p.unsee(o)
	}
	r.remove(p.object)
	r.players = slices.DeleteFunc(r.players, func(other *player) bool { return other == p })
	r.tally.players.Add(-1)
	p.character.position, p.character.player, p.session.player = p.position(), nil, nil
}
