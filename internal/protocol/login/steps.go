package login

import (
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
)

const english = 1

// Handle takes the current connection's next message from the server.
func (s *Session) Handle(now time.Time, m msg.Message) {
	if s.link == nil {
		return
	}
	if s.returnToList(now, m) {
		return
	}
	if name, ok := m.(*msg.ServerName); ok {
		s.server = *name
	}
	if f, refused := refusal(m, s.status.Phase); refused {
		s.fail(now, s.withPatchAdvice(f, m))
		return
	}
	switch s.status.Phase {
	case Connecting, Connected, Patching:
		s.inLobby(now, m)
	case Choosing:
		s.choosing(now, m)
	case Entering:
		s.entering(now, m)
	case LoggingOff:
		s.loggingOff(now, m)
	case InWorld, LoggedOff, Failed:
	}
}

// inLobby waits for both the character list and the verdict on the dats, which
// come in either order.
func (s *Session) inLobby(now time.Time, m msg.Message) {
	if list, ok := m.(*msg.CharacterList); ok {
		s.list = list
	}
	s.checkDats(now, m)
	if !s.datsAccepted || s.list == nil {
		return
	}
	character, err := choose(s.list, s.config.Character)
	switch {
	case s.config.Pick && s.config.Character == "":
		s.showList(now)
	case err == nil:
		s.enter(now, character)
	case s.config.Pick:
		s.pending = Enter
		s.endRequest(now, err.Error())
	default:
		s.fail(now, failure{reason: err.Error()})
	}
}

func (s *Session) enter(now time.Time, character msg.Character) {
	// Any later connection returns to the same character.
	s.config.Character = character.Name
	s.status.Character = safetext.Name(character.Name)
	s.character = character.GUID
	s.advance(now, Entering)
	s.request(now, &msg.EnterRequest{})
}

func (s *Session) entering(now time.Time, m msg.Message) {
	switch m := m.(type) {
	case *msg.EnterReady:
		s.request(now, &msg.EnterWorld{GUID: s.character, Account: s.list.Account})
	case *msg.CharacterError:
		if m.Code == codeStillInWorld {
			s.status.Reason = "the character is still in the world; waiting for it to leave"
			s.reenter = true
			s.due = now.Add(firstRetry)
		}
	case *msg.PlayerCreate:
		s.backoff = 0
		s.reenter = false
		s.pending = NoRequest
		s.advance(now, InWorld)
	}
}

func (s *Session) loggingOff(now time.Time, m msg.Message) {
	list, listed := m.(*msg.CharacterList)
	_, loggedOff := m.(*msg.LoggedOff)
	if loggedOff || listed { // the answer to our last message, so the server has had the others
		s.unacknowledged = nil
	}
	switch {
	case s.returning && listed:
		s.list = list
		s.showList(now)
	case !s.returning && (loggedOff || listed):
		s.Close(now)
	}
}
