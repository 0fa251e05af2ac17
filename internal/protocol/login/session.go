package login

import (
	"errors"
	"time"

	"golang.org/x/text/unicode/norm"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/overlay"
	"acdream/internal/protocol/wire"
)

const (
	// firstRetry outlasts the server's clearing of an account that was in use.
	firstRetry = 3 * time.Second
	maxRetry   = time.Minute
	// stepTimeout is how long any step before the world may take.
	stepTimeout = 30 * time.Second
	// logOffTimeout is how long the server's six seconds or more are waited for.
	logOffTimeout = 20 * time.Second
	// warnAfter is two of the server's acks missed in a row, and some slack.
	warnAfter = 5 * time.Second
)

// ErrNotInWorld refuses a message that the server would drop in silence.
var ErrNotInWorld = errors.New("the character is not in the world")

// Config says who logs in.
type Config struct {
	Account  string
	Password wire.Password
	Dialect  wire.Dialect
	// Character is a name in any letter case; empty means the last played.
	Character string
	// Pick stops at the character list, unless Character names one to play.
	Pick bool
	// Dats are the versions of our data files, which the server may refuse.
	Dats []msg.Iterations
	// Stagger is how long to wait before the first socket is opened, so that many
	// sessions do not log in at once. A quarter of it is added to each later wait.
	Stagger time.Duration
	// Overlay, if set, takes the server's patches, and its versions are told in place of Dats.
	Overlay *overlay.Overlay
}

// Session is one account's stay on a server, over as many connections as it
// takes. Tell it what happens, then call Flush, and again at Deadline. Each new
// Status.Connection needs a new socket: ACE ignores a login from the port of a
// session that it still holds.
type Session struct {
	config   Config
	status   Status
	due      time.Time     // when the phase runs out
	backoff  time.Duration // the last wait between connections
	answered bool          // some connection has heard from the server
	farewell []wire.Datagram
	answer   Answer // the latest

	undelivered []string
	connection
}

// connection is what starts afresh with each try.
type connection struct {
	link         *wire.Outbound // nil without a socket
	list         *msg.CharacterList
	datsAccepted bool
	character    msg.GUID
	reenter      bool // ask to enter again when the phase runs out
	returning    bool // to the list, once logged off
	server       msg.ServerName
	pending      Request
	subject      msg.GUID  // of the pending request
	echoUntil    time.Time // a repeat of "name in use" is expected
	silent       bool

	download       *overlay.Download // while records are awaited
	unacknowledged []line
}

// New returns a session that awaits its first socket.
func New(now time.Time, config Config) *Session {
	// Accents typed apart from their letters would name another account.
	config.Account = norm.NFC.String(config.Account)
	s := &Session{config: config}
	s.connect(now.Add(config.Stagger))
	if err := wire.CheckCredentials(config.Account, config.Password); err != nil {
		s.fail(now, failure{reason: err.Error()})
	}
	return s
}

// Status says where the session stands.
func (s *Session) Status() Status {
	status := s.status
	if s.silent {
		status.Warning = "The server is not answering. Still trying."
	}
	if status.Phase == InWorld {
		status.Quality = s.link.Quality()
		status.Account = s.list.Account
	}
	return status
}

// Heard returns the last report of the current connection.
func (s *Session) Heard() wire.Report {
	if s.link == nil {
		return wire.Report{}
	}
	return s.link.Heard()
}

// RoundTrip returns the link's latest round-trip time, or zero.
func (s *Session) RoundTrip() time.Duration {
	if s.link == nil {
		return 0
	}
	return s.link.RoundTrip()
}

// Opened takes the outcome of opening the current connection's socket.
func (s *Session) Opened(now time.Time, err error) {
	if err != nil {
		s.fail(now, failure{err.Error(), s.answered})
		return
	}
	s.link = wire.NewOutbound(now, s.config.Account, s.config.Password)
	s.link.Speak(s.config.Dialect)
	s.due = now.Add(wire.LoginTimeout + stepTimeout) // the link gives up first, and knows why
}

// Hear takes a report from the current connection's inbound half.
func (s *Session) Hear(now time.Time, report wire.Report) {
	if s.link == nil {
		return
	}
	if report.Denial != wire.NotDenied {
		s.fail(now, denied(report.Denial))
		return
	}
	if s.status.Phase == LoggingOff && !s.link.Delivered() && report.Ack > s.link.Heard().Ack {
		s.due = now.Add(logOffTimeout) // the server is still working through our last messages
	}
	s.link.Hear(report)
	s.answered = true
	if report.Accepted && s.status.Phase == Connecting {
		s.advance(now, Connected)
	}
}

// Send queues a message for the world.
func (s *Session) Send(m msg.Message) error {
	if s.status.Phase != InWorld {
		return ErrNotInWorld
	}
	return s.send(m)
}

// LogOff ends the session, once the server has had all that was sent.
func (s *Session) LogOff(now time.Time) {
	s.returning = false
	switch {
	case s.status.Phase == InWorld:
		s.status.Phase = LoggingOff
		s.due = now.Add(logOffTimeout)
		s.request(now, &msg.LogOff{GUID: s.character})
	case s.status.Phase != LoggingOff:
		s.Close(now)
	}
}

// Leave logs the character off, and returns to the list on the same connection.
// Outside the world it only keeps a reconnection from entering again.
func (s *Session) Leave(now time.Time) {
	s.config.Pick = true
	s.config.Character = ""
	if s.status.Phase == InWorld {
		s.LogOff(now)
		s.returning = true
	}
}

// Close ends the session at once. The next Flush frees the account.
func (s *Session) Close(now time.Time) {
	if !s.status.Over() {
		s.disconnect(now)
		s.status = Status{Phase: LoggedOff, Connection: s.status.Connection, Character: s.status.Character}
	}
}

// Reconnect gives up the connection for a new one, after the usual wait.
func (s *Session) Reconnect(now time.Time, reason string) {
	if s.status.Linked() {
		s.fail(now, failure{reason, true})
	}
}

// Flush moves time on, and returns the datagrams to send. When the status is no
// longer Linked they are the socket's last.
func (s *Session) Flush(now time.Time) []wire.Datagram {
	s.followDownload(now)
	if !s.status.Over() && !s.resting() && !now.Before(s.due) {
		s.expire(now)
	}
	if s.link != nil {
		datagrams, err := s.link.Flush(now)
		if err == nil {
			s.silent = !now.Before(s.warnAt())
			return datagrams
		}
		// A server that has never answered is most likely a mistyped one.
		s.fail(now, failure{err.Error(), s.answered})
	}
	farewell := s.farewell
	s.farewell = nil
	return farewell
}

// Deadline returns when Flush next has work, unless the session is over.
func (s *Session) Deadline() time.Time {
	if s.link == nil {
		return s.due
	}
	deadline := s.link.Deadline()
	if !s.resting() && s.due.Before(deadline) {
		deadline = s.due
	}
	if !s.silent && s.warnAt().Before(deadline) {
		deadline = s.warnAt()
	}
	return deadline
}

func (s *Session) warnAt() time.Time { return s.link.QuietSince().Add(warnAfter) }

// resting reports whether nothing is awaited, so that the phase cannot run out.
func (s *Session) resting() bool {
	return s.status.Phase == InWorld || s.status.Phase == Choosing && s.pending == NoRequest
}

func (s *Session) expire(now time.Time) {
	switch phase := s.status.Phase; {
	case phase == Failed:
		s.connect(now)
	case phase == Choosing || s.returning:
		// Only a new connection tells what became of the request.
		s.fail(now, failure{"the server did not answer", true})
	case phase == LoggingOff && s.link.Delivered():
		s.Close(now)
	case phase == LoggingOff:
		s.fail(now, failure{reason: "the server did not get the last messages before logging off"})
	case s.reenter:
		s.reenter = false
		s.due = now.Add(stepTimeout)
		s.request(now, &msg.EnterRequest{})
	default:
		s.fail(now, failure{"the login got no further for " + roughly(stepTimeout), true})
	}
}

func (s *Session) connect(now time.Time) {
	s.status = Status{Connection: s.status.Connection + 1}
	s.advance(now, Connecting)
}

func (s *Session) advance(now time.Time, phase Phase) {
	s.status.Phase = phase
	s.status.Reason = ""
	s.status.Lobby = nil
	s.due = now.Add(stepTimeout)
	s.status.PatchPercent = 0
}

func (s *Session) fail(now time.Time, f failure) {
	quitting := s.status.Phase == LoggingOff && !s.returning
	s.disconnect(now)
	if f.retry && !quitting {
		s.backoff = min(max(2*s.backoff, firstRetry), maxRetry)
		s.status.RetryIn = s.backoff + s.config.Stagger/4
		s.due = now.Add(s.status.RetryIn)
	}
	s.status.Phase = Failed
	s.status.Reason = f.reason
	s.status.Lobby = nil
}

func (s *Session) disconnect(now time.Time) {
	if s.link != nil {
		s.farewell = s.link.Disconnect(now)
		s.giveUpLines()
	}
	s.connection = connection{}
}

// request sends a message that the session cannot go on without.
func (s *Session) request(now time.Time, m msg.Message) {
	if err := s.send(m); err != nil {
		s.fail(now, failure{reason: err.Error()})
	}
}

func (s *Session) send(m msg.Message) error {
	data, err := msg.Encode(m)
	if err != nil {
		return err
	}
	return s.link.Send(msg.Queue(m), data)
}
