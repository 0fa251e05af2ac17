package conformance

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/capture"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire"
)

// The recorded client's requests are made again through a session, which hears ACE's answers.
func TestCreatingACharacterAsRecorded(t *testing.T) {
	s := vectorJSON[recordedSession](t, "net/sessions/create-character.json")
	l := &listener{session: login.New(linkEpoch(), login.Config{Account: s.Account, Password: wire.NewPassword("example"), Pick: true})}
	l.session.Opened(linkEpoch(), nil)
	l.session.Handle(linkEpoch(), &msg.DDDEnd{}) // that client skipped the check of its dats
	var names []string
	var answers []login.Answer
	for _, d := range s.Datagrams {
		after := time.Duration(d.Ms) * time.Millisecond
		if d.Dir == capture.FromServer {
			l.hear(t, after, map[string]wire.Port{"P": wire.FirstPort, "P+1": wire.SecondPort}[d.ServerPort], d.Hex)
		} else if request := createIn(t, d.Hex); request != nil {
			asked := *request
			// That client always named slot 0, which ACE does not read.
			asked.Account = ""
			request.Slot = uint32(len(names))
			names = append(names, request.Name)
			l.session.Create(linkEpoch().Add(after), asked)
			var sent []*msg.CreateCharacter
			for _, ours := range l.session.Flush(linkEpoch().Add(after)) {
				if m := createIn(t, ours.Data); m != nil {
					sent = append(sent, m)
				}
			}
			if diff := cmp.Diff([]*msg.CreateCharacter{request}, sent); diff != "" {
				t.Error(diff)
			}
		}
		if lobby := l.session.Status().Lobby; lobby != nil && lobby.Answer.Serial > len(answers) {
			answers = append(answers, lobby.Answer)
			if len(answers) == 1 {
				if diff := cmp.Diff([]login.Character{{GUID: lobby.Answer.GUID, Name: names[0]}}, lobby.Characters); diff != "" {
					t.Error(diff)
				}
			}
		}
	}
	if len(answers) != 2 || answers[0].Refusal != "" || !strings.Contains(answers[1].Refusal, "already has that name") {
		t.Errorf("asking for %q got %+v", names, answers)
	}
}

// createIn returns the CreateCharacter in a client's datagram, if there is one.
func createIn(t *testing.T, datagram []byte) *msg.CreateCharacter {
	t.Helper()
	var p wire.Packet
	if err := p.Decode(datagram); err != nil {
		t.Fatal(err)
	}
	for _, f := range p.Fragments {
		m, err := msg.DecodeClient(f.Data)
		if err != nil {
			t.Fatal(err)
		}
		if request, ok := m.(*msg.CreateCharacter); ok {
			return request
		}
	}
	return nil
}
