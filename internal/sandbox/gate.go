package sandbox

import (
	"cmp"
	crypto "crypto/rand"
	"encoding/binary"
	"math"
	"net/netip"
	"time"
	"unicode/utf8"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

const (
	maxSessions = 2048
	serverID    = 0x0B
	// passwordCheck is how long a ConnectResponse goes unheeded, as ACE's does
	// while it hashes the password.
	passwordCheck = 20 * time.Millisecond
	// usualClockSeconds is about where real servers have their clocks.
	usualClockSeconds = 2.8e8
)

// Codes of a CharacterError.
const (
	errorAccountInUse = 0x01
	errorHandshake    = 0x04
	errorDelete       = 0x06
	errorBadAccount   = 0x09
	errorNoAccount    = 0x0A
	errorStillInWorld = 0x0D
	errorNotYours     = 0x0F
	errorServerFull   = 0x15
)

// gate admits clients, and hands each datagram to its session. It and all that
// it reaches belong to the goroutine of [Server.Serve].
type gate struct {
	*Server
	realm    *realm
	sessions map[netip.AddrPort]*session
	unsent   []*session // those with messages waiting
	started  time.Time
	now      time.Time
	lastID   uint16
}

func newGate(s *Server, now time.Time) *gate {
	return &gate{
		Server: s, realm: newRealm(&s.scene, &s.tally, now),
		sessions: map[netip.AddrPort]*session{}, started: now, now: now,
	}
}

func (g *gate) clock() float64 {
	return cmp.Or(g.scene.ClockSeconds, usualClockSeconds) + g.now.Sub(g.started).Seconds()
}

func (g *gate) receive(now time.Time, d datagram) {
	g.now = now
	g.realm.now = now
	var p wire.Packet
	if p.Decode(d.data) != nil || p.Flags.Has(wire.ServerOnly) {
		return
	}
	s := g.sessions[d.from]
	switch {
	case d.port == 1:
		if p.Flags.Has(wire.FlagConnectResponse) && p.Key == 0 {
			g.connect(d.from, p.Cookie)
		}
	case p.Flags.Has(wire.FlagLoginRequest):
		if p.Key == 0 {
			g.login(d.from, p.Login)
		}
	case s != nil && p.ID == s.id:
		s.receive(&p)
	}
}

func (g *gate) login(from netip.AddrPort, request wire.LoginRequest) {
	if old := g.sessions[from]; old != nil {
		if old.phase == handshaking && g.now.Sub(old.opened) < passwordCheck {
			old.end(&msg.CharacterError{Code: errorHandshake})
		} else {
			g.forget(old) // in silence: the next try starts afresh
		}
		return
	}
	g.lastID++
	s := newSession(g, from, g.lastID)
	if request.Version != wire.ClientVersion {
		// With no ConnectRequest, the client cannot know the key of this.
		s.end(&msg.AccountBoot{Reason: " because your client is not the correct version for this server."})
		return
	}
	s.write(wire.Packet{Flags: wire.FlagConnectRequest, Connect: s.offer})
	if len(g.sessions) >= maxSessions {
		s.end(&msg.CharacterError{Code: errorServerFull})
		return
	}
	g.sessions[from] = s
	if refusal := g.authenticate(s, request); refusal != nil {
		s.end(refusal)
	}
}

// authenticate gives the session its account, or returns the refusal.
func (g *gate) authenticate(s *session, request wire.LoginRequest) msg.Message {
	if request.AuthType != wire.AuthPassword || utf8.RuneCountInString(request.Account) > wire.MaxAccountLength {
		return &msg.CharacterError{Code: errorBadAccount}
	}
	a := g.realm.account(request.Account, request.Password)
	switch {
	case a == nil:
		return &msg.CharacterError{Code: errorNoAccount}
	case a.password.Reveal() != request.Password.Reveal():
		return &msg.AccountBoot{Reason: " because the password entered for this account was not correct."}
	case a.session != nil:
		inUse := &msg.CharacterError{Code: errorAccountInUse}
		a.session.end(inUse)
		return inUse
	}
	a.session = s
	s.account = a
	return nil
}

// connect ends a handshake. Only the cookie and the IP address must match.
func (g *gate) connect(from netip.AddrPort, cookie uint64) {
	for _, s := range g.sessions {
		if s.offer.Cookie == cookie && s.from.Addr() == from.Addr() &&
			s.phase == handshaking && g.now.Sub(s.opened) >= passwordCheck {
			s.phase = choosing
			s.port = 1
			s.to = from
			s.syncTime()
			s.greet()
			g.log.Info("logged in", "account", s.account.name, "from", s.from)
		}
	}
}

func (g *gate) forget(s *session) {
	s.release()
	delete(g.sessions, s.from)
}

func (g *gate) beat(now time.Time) {
	g.now = now
	g.realm.now = now
	g.realm.beat()
	for _, s := range g.sessions {
		if now.Before(s.expires) {
			s.beat()
		} else {
			g.forget(s)
		}
	}
}

// runTimers runs each timer that is due.
func (g *gate) runTimers(now time.Time) {
	g.now = now
	g.realm.now = now
	for g.realm.runTimer() {
		g.flush()
	}
}

// untilTimer returns how long it is until a timer is due.
func (g *gate) untilTimer(now time.Time) time.Duration {
	if len(g.realm.timers) == 0 {
		return math.MaxInt64
	}
	return g.realm.timers[0].due.Sub(now)
}

func (g *gate) flush() {
	for _, s := range g.unsent {
		s.flush()
	}
	clear(g.unsent)
	g.unsent = g.unsent[:0]
}

// secret returns a number that no client can guess.
func secret() uint64 {
	var b [8]byte
	_, _ = crypto.Read(b[:]) // it never fails
	return binary.LittleEndian.Uint64(b[:])
}
