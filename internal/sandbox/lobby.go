package sandbox

import (
	"slices"

	"acdream/internal/protocol/msg"
)

// deleteSeconds is the time that a deleted character is said to have left.
const deleteSeconds = 3600

// greet starts character selection.
func (s *session) greet() {
	s.send(&msg.DDDInterrogation{Region: 1, NameRuleLanguage: 1, Product: 1, Languages: []uint32{0, 1}})
	s.listCharacters()
}

func (s *session) listCharacters() {
	list := &msg.CharacterList{Slots: maxCharacters, Account: s.account.name, TurbineChat: true}
	for _, c := range s.account.characters {
		list.Characters = append(list.Characters, c.Character)
	}
	s.send(list)
	s.send(&msg.ServerName{Online: uint32(len(s.gate.realm.players)), Limit: maxSessions, Name: "Sandbox"})
}

// choose handles a message of character selection, and refuses any other.
func (s *session) choose(m msg.Message) bool {
	switch m := m.(type) {
	case *msg.DDDResponse:
		s.checkDats(m.Dats)
	case *msg.DDDFinished:
		s.send(&msg.DDDEnd{})
	case *msg.CreateCharacter:
		s.create(m)
	case *msg.DeleteCharacter:
		s.delete(m)
	case *msg.RestoreCharacter:
		s.restore(m.GUID)
	case *msg.EnterRequest:
		s.send(&msg.EnterReady{})
	case *msg.EnterWorld:
		s.enter(m)
	default:
		return false
	}
	return true
}

// checkDats compares the totals of the dats that the client lists.
func (s *session) checkDats(theirs []msg.Iterations) {
	var begin msg.DDDBegin
	for _, their := range theirs {
		for _, our := range s.gate.scene.Dats {
			if their.Dat != our.Dat || their.Total == our.Total || their.Dat == msg.CellDat() && their.Total == 0 {
				continue
			}
			if s.gate.scene.Patches != nil && their.Total >= 0 && their.Total < our.Total {
				s.announce(&begin, our.Dat, their.Total, our.Total)
				continue
			}
			age := "older"
			if their.Total > our.Total {
				age = "newer"
			}
			s.end(&msg.AccountBoot{Reason: " because your data files are " + age + " than the sandbox's, which serves the demo world."})
			return
		}
	}
	if len(begin.Patches) > 0 {
		s.beginPatching(&begin)
		return
	}
	s.send(&msg.DDDEnd{})
}

func (s *session) delete(m *msg.DeleteCharacter) {
	if m.Account != s.account.name || m.Index >= uint32(len(s.account.characters)) || s.account.characters[m.Index].DeleteSeconds != 0 {
		s.send(&msg.CharacterError{Code: errorDelete})
		return
	}
	s.account.characters[m.Index].DeleteSeconds = deleteSeconds
	s.send(&msg.CharacterDeleted{})
	s.listCharacters()
}

func (s *session) restore(guid msg.GUID) {
	if i := s.account.find(guid); i >= 0 {
		c := s.account.characters[i]
		c.DeleteSeconds = 0
		s.send(&msg.CreateResponse{Code: msg.CreateOK, Character: c.Character})
	}
}

func (s *session) enter(m *msg.EnterWorld) {
	a := s.account
	i := a.find(m.GUID)
	if i < 0 || m.Account != a.name || a.characters[i].DeleteSeconds != 0 {
		s.send(&msg.CharacterError{Code: errorNotYours})
		return
	}
	c := a.characters[i]
	if c.player != nil {
		s.send(&msg.CharacterError{Code: errorStillInWorld})
		return
	}
	a.characters = slices.Insert(slices.Delete(a.characters, i, i+1), 0, c) // the last played comes first
	s.phase = playing
	s.echo = echoClock{}
	s.player = s.gate.realm.enter(s, c)
}
