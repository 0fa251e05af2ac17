package login

import (
	"fmt"
	"slices"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
)

// echoWindow is how soon ACE's second "name in use" follows its first.
const echoWindow = 2 * time.Second

// Lobby is the character list at one moment. It never changes, and its text is
// safe to show.
type Lobby struct {
	Server, Account string
	Online, Slots   int
	Characters      []Character
	// Pending awaits its answer. Until then other requests are ignored.
	Pending Request
	// Answer is the latest.
	Answer Answer
}

// Character is an entry of the list.
type Character struct {
	GUID    msg.GUID
	Name    string
	Deleted bool // but it may still be restored
}

// Request is something that a player asks for at the list.
type Request uint8

// The requests.
const (
	NoRequest Request = iota
	Enter
	Create
	Delete
	Restore
)

// Answer is what came of a Request. An Enter that succeeds has none.
type Answer struct {
	Serial  int // counts a session's answers, from 1
	Request Request
	GUID    msg.GUID
	Refusal string // empty on success
}

// Enter asks to play a character of the list.
func (s *Session) Enter(now time.Time, guid msg.GUID) {
	if i, ok := s.beginOn(now, Enter, guid); ok {
		s.enter(now, s.list.Characters[i])
	}
}

// Create asks for a new character, and fills in the account and the slot.
func (s *Session) Create(now time.Time, m msg.CreateCharacter) {
	if !s.begin(Create, 0) {
		return
	}
	m.Account = s.list.Account
	m.Slot = uint32(len(s.list.Characters))
	if m.Slot >= s.list.Slots { // ACE leaves this to the client
		s.endRequest(now, fmt.Sprintf("all %d of the account's character slots are taken", s.list.Slots))
		return
	}
	s.ask(now, &m)
}

// Delete asks to delete a character of the list.
func (s *Session) Delete(now time.Time, guid msg.GUID) {
	if i, ok := s.beginOn(now, Delete, guid); ok {
		s.ask(now, &msg.DeleteCharacter{Account: s.list.Account, Index: uint32(i)})
	}
}

// Restore asks to take a deletion back.
func (s *Session) Restore(now time.Time, guid msg.GUID) {
	if _, ok := s.beginOn(now, Restore, guid); ok {
		s.ask(now, &msg.RestoreCharacter{GUID: guid})
	}
}

// begin makes a request the pending one, if it is its turn.
func (s *Session) begin(request Request, guid msg.GUID) bool {
	if s.status.Phase != Choosing || s.pending != NoRequest {
		return false
	}
	s.pending = request
	s.subject = guid
	return true
}

// beginOn begins a request about a character, whose index it returns. It refuses
// one that makes no sense, which a server might leave unanswered.
func (s *Session) beginOn(now time.Time, request Request, guid msg.GUID) (int, bool) {
	if !s.begin(request, guid) {
		return 0, false
	}
	switch i := s.find(guid); {
	case i < 0:
		s.endRequest(now, "the account has no such character")
	case request == Restore && s.list.Characters[i].DeleteSeconds == 0:
		s.endRequest(now, "the character is not deleted")
	case request != Restore && s.list.Characters[i].DeleteSeconds != 0:
		s.endRequest(now, "the character is deleted")
	default:
		return i, true
	}
	return 0, false
}

func (s *Session) find(guid msg.GUID) int {
	return slices.IndexFunc(s.list.Characters, func(c msg.Character) bool { return c.GUID == guid })
}

func (s *Session) ask(now time.Time, m msg.Message) {
	if err := s.send(m); err != nil {
		s.endRequest(now, err.Error())
		return
	}
	s.showList(now)
}

// endRequest answers the pending request.
func (s *Session) endRequest(now time.Time, refusal string) {
	s.answer = Answer{s.answer.Serial + 1, s.pending, s.subject, refusal}
	s.pending = NoRequest
	s.showList(now)
}

// showList publishes the list as it now is.
func (s *Session) showList(now time.Time) {
	s.config.Character = ""
	s.status.Character = ""
	s.backoff = 0
	s.reenter = false
	s.returning = false
	s.advance(now, Choosing)
	lobby := &Lobby{
		Server: safetext.Name(s.server.Name), Account: safetext.Name(s.list.Account),
		Online: int(s.server.Online), Slots: int(s.list.Slots), Pending: s.pending, Answer: s.answer,
	}
	for _, c := range s.list.Characters {
		lobby.Characters = append(lobby.Characters, Character{c.GUID, safetext.Name(c.Name), c.DeleteSeconds != 0})
	}
	s.status.Lobby = lobby
}

func (s *Session) choosing(now time.Time, m msg.Message) {
	switch m := m.(type) {
	case *msg.ServerName:
		s.showList(now)
	case *msg.CharacterList:
		s.list = m
		if s.pending == Delete {
			s.endRequest(now, "")
		} else {
			s.showList(now)
		}
	case *msg.CreateResponse:
		s.created(now, m)
	}
}

// created takes the answer to Create or Restore.
func (s *Session) created(now time.Time, m *msg.CreateResponse) {
	awaited := s.pending == Create || s.pending == Restore
	switch {
	case m.Code == msg.CreateOK:
		s.addCharacter(m.Character)
		if awaited {
			s.subject = m.GUID
			s.endRequest(now, "")
		} else {
			s.showList(now)
		}
	case m.Code == msg.CreateNameInUse && now.Before(s.echoUntil):
		s.echoUntil = time.Time{} // it must not pass for the answer to the next request
	case awaited:
		if m.Code == msg.CreateNameInUse && s.pending == Create {
			s.echoUntil = now.Add(echoWindow)
		}
		s.endRequest(now, createRefusal(m.Code))
	}
}

// addCharacter changes the list as the server has changed its own, since no new one
// follows and Delete goes by index.
func (s *Session) addCharacter(c msg.Character) {
	list := *s.list // others may hold the message
	list.Characters = slices.Clone(list.Characters)
	if i := s.find(c.GUID); i >= 0 {
		list.Characters[i] = c
	} else {
		list.Characters = append(list.Characters, c)
	}
	s.list = &list
}

// returnToList takes a refusal that need not end the connection, as there is a player
// to show the list to. It reports whether m was one.
func (s *Session) returnToList(now time.Time, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.CharacterError:
		if reason, ok := declined(s.pending, m.Code); ok {
			s.endRequest(now, reason)
			return true
		}
	case *msg.LoggedOff:
		if s.config.Pick && s.status.Phase == InWorld {
			s.answer = Answer{s.answer.Serial + 1, Enter, s.character, loggedOffByServer}
			s.advance(now, LoggingOff)
			s.returning = true
			return true
		}
	}
	return false
}
