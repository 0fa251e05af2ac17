package sandbox

import (
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/demo/cast"
	"acdream/internal/outdoors/land"
	"acdream/internal/protocol/msg"
)

const (
	logOutMotion   = 1600 * time.Millisecond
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

	sheet     *msg.PlayerDescription // the character's, whose properties are the object's
	questions map[uint32]*question   // by kind

	lastGround *land.Position // nil until the client has reported one
	risenAt    time.Time      // from the last stoop
	jumpedAt   time.Time
	errand     int       // counts those cancelled
	busy       bool      // with something that others must wait for, such as a recall
	hiddenAt   time.Time // when it entered portal space; zero if it is not there
	leaving    bool
}

func (r *realm) enter(s *session, c *character) *player {
	if c.logins == 0 {
		c.position = r.freePlace(c.position)
	}
	c.logins++
	p := &player{
		object: newPerson(c.GUID, c.Name, c.position),
		realm:  r, session: s, character: c, known: map[*object]time.Time{},
		sheet: &c.sheet, questions: map[uint32]*question{},
	}
	c.player = p
	p.props = c.sheet.Properties
	if r.scene.Clothing != nil {
		p.Physics.Setup = cast.BarefootSetup
	}
	p.dress(c.design.Bare)
	p.Physics.State = inPortalSpace
	p.Physics.Stamps.Instance = c.logins
	p.Weenie.Traits |= msg.Player | msg.Attackable
	p.enterPortalSpace()

	for _, f := range r.features {
		f.describe(p, p.sheet)
	}
	p.event(p.sheet)
	p.event(p.titles())
	p.event(the[*friends](r).list(p))
	p.send(&msg.PlayerCreate{GUID: c.GUID})
	r.players = append(r.players, p)
	r.tally.players.Add(1)
	r.add(p.object)
	for _, f := range r.features {
		f.enter(p)
	}
	p.look()
	return p
}

// online returns the player with a guid, or nil.
func (r *realm) online(guid msg.GUID) *player {
	if i := slices.IndexFunc(r.players, func(p *player) bool { return p.GUID == guid }); i >= 0 {
		return r.players[i]
	}
	return nil
}

// freePlace returns the nearest place to the right of another where no player stands.
func (r *realm) freePlace(at land.Position) land.Position {
	const stepM, maxSteps = 1.2, 4
	for steps := range maxSteps {
		place := at
		place.Origin = at.Origin.Add(at.Rotation.Rotate(mgl32.Vec3{stepM * float32(steps), 0, 0}))
		if !slices.ContainsFunc(r.players, func(p *player) bool { return distanceM(place, p.position()) < stepM/2 }) {
			return r.scene.grounded(place)
		}
	}
	return at
}

func (p *player) send(m msg.Message) { p.session.send(m) }

func (p *player) event(body msg.Message) {
	p.events++
	p.send(&msg.Event{Recipient: p.GUID, Sequence: p.events, Body: body})
}

func (p *player) inform(text string) { p.send(&msg.SystemText{Text: text, Type: msg.ChatBroadcast}) }

// fail sends a notice by its code. Some are only news.
func (p *player) fail(code uint32) { p.event(&msg.Failure{Code: code}) }

// handle takes a message of the world, and refuses any other.
func (p *player) handle(m msg.Message) bool {
	m = msg.Body(m)
	for _, f := range p.realm.features {
		if f.handle(p, m) {
			return true
		}
	}
	switch m := m.(type) {
	case *msg.LogOff:
		p.logOff()
	case *msg.LoginComplete:
		p.hiddenAt = time.Time{}
		p.setState(walking)
	case *msg.MoveToState:
		p.changeKeys(m)
	case *msg.AutonomousPosition:
		p.reportPosition(m)
	case *msg.Jump:
		p.jump(m)
	case *msg.Use:
		p.use(m.GUID)
	case *msg.Answer:
		p.answer(m)
	case *msg.Ping:
		p.event(&msg.Pong{})
	default:
		return false
	}
	return true
}

func (p *player) logOff() {
	if p.leaving {
		return
	}
	p.beginLeaving()
	p.after(logOffDelay, func() {
		p.leave()
		if p.session.phase == playing {
			p.session.phase = choosing
			p.send(&msg.LoggedOff{})
			p.session.listCharacters()
		}
	})
}

func (p *player) beginLeaving() {
	if !p.leaving {
		p.leaving = true
		p.busy = true
		p.gesture(cast.LogOut)
	}
}

func (p *player) leave() {
	r := p.realm
	for _, f := range r.features {
		f.leave(p)
	}
	for o := range p.known {
		p.forgetObject(o)
	}
	r.remove(p.object)
	r.players = slices.DeleteFunc(r.players, func(other *player) bool { return other == p })
	r.tally.players.Add(-1)
	p.character.position = p.position()
	p.character.player = nil
	p.session.player = nil
}
