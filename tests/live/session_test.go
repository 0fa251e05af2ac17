package live

import (
	"strings"
	"testing"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/messages"
	"acdream/messages/play"
)

func TestTalkOnAPoorLink(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.joinAs(newcomer{name: "Ann", latency: 150 * time.Millisecond, loss: 0.1})
		bob := s.join("Bob")
		ann.find(bob.name)
		ann.do(play.Say{Text: "Un café?"})
		bob.hears(ann.name + ` says, "Un café?"`)
		ann.hears(`You say, "Un café?"`)
		bob.do(play.Emote{Text: "nods"})
		ann.hears(bob.name + " nods")
		ann.do(play.Broadcast{Channel: "Trade", Text: "wares"})
		bob.hears(`[Trade] ` + ann.name + ` says, "wares"`)
		bob.do(play.Tell{Name: ann.name, Text: "psst"})
		ann.hears(bob.name + ` tells you, "psst"`)
		ann.act(&msg.TellGUID{GUID: ann.find(bob.name).GUID, Text: "by number"})
		bob.hears(ann.name + ` tells you, "by number"`)

		bob.act(&msg.SetAwayMessage{Text: "back soon"})
		bob.act(&msg.SetAway{On: true})
		bob.sync()
		ann.types("/r hello?")
		if line := ann.hears("back soon"); line.Text != bob.name+" is away: back soon" {
			t.Errorf("Ann read %q", line.Text)
		}
		bob.hears(ann.name + ` tells you, "hello?"`)
		ann.types("@acehelp")
		ann.hears("@acecommands")
	})
}

// act sends the server an action as it is.
func (p *player) act(body msg.Message) {
	p.t.Helper()
	link := p.awaitLink("the world", func(l messages.LinkStatus) bool { return l.Phase == messages.InWorld })
	p.app.Send(messages.Session, messages.SendMessage{Connection: link.Connection, Message: &msg.Action{Body: body}})
}

func TestExaminingAndLoggingStraightBackIn(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		examine := func() {
			stone := ann.find("Life Stone")
			ann.do(play.Examine{GUID: stone.GUID})
			if seen := ann.view().Examine; seen.GUID != stone.GUID || seen.Name != "Life Stone" || !strings.Contains(seen.Text, "Use ") {
				t.Errorf("Ann saw %+v", seen)
			}
		}
		if greeting := ann.view().Prompts.First(); !strings.Contains(greeting.Text, "Welcome") || greeting.Question {
			t.Errorf("a new character was greeted with %+v", greeting)
		}
		examine()
		ann.runTo(beside(ann.position(), 2, -5))
		time.Sleep(2 * time.Second)
		left := ann.position()
		cameBack := func() {
			if at := ann.position(); way(left, at).Len() > 1.5 {
				t.Errorf("Ann left from %+v, and is at %+v", left, at)
			}
			examine()
		}
		ann.logOff()
		ann.logIn()
		cameBack()
		ann.restart()
		cameBack()
	})
}

func TestDeletingAndRestoringACharacter(t *testing.T) {
	scenario(t, func(s *server) {
		ann := s.join("Ann")
		guid := ann.view().Objects.Player.GUID
		ann.logOff()
		awaitDeletion := func(pending bool) {
			ann.awaitLink("the list to change", func(l messages.LinkStatus) bool {
				return l.Lobby != nil && len(l.Lobby.Characters) == 1 && l.Lobby.Characters[0].Deleted == pending
			})
		}
		ann.app.Send(messages.Session, messages.DeleteCharacter{GUID: guid})
		awaitDeletion(true)
		ann.app.Send(messages.Session, messages.RestoreCharacter{GUID: guid})
		awaitDeletion(false)
		ann.logIn()
	})
}
