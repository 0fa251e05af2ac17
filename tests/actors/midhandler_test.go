package actors_test

import (
	"fmt"
	"slices"
	"sync"
	"testing"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/messages/play"
)

// sending is the nth message of one kind that one actor sends another.
type sending struct {
	from, to messages.Role
	kind     string
	n        int
}

// playStriking logs in, talks and teleports. The sender panics just after one
// sending. It returns the first few sendings of each kind.
func playStriking(t *testing.T, victim sending) (all []sending) {
	const eachKind = 6
	withStage(t, func(s *stage) {
		s.options.Radius = 0
		s.screen.swapTime = 100 * time.Millisecond
		home := testworld.Middle(testworld.Home)
		world := s.connect(home, testworld.Home)
		s.eachFrame = nil
		var mu sync.Mutex
		counts := map[sending]int{}
		s.config.OnSend = func(from, to messages.Address, m messages.Message) {
			mu.Lock()
			defer mu.Unlock()
			this := sending{from: from.Role, to: to.Role, kind: fmt.Sprintf("%T", m)}
			counts[this]++
			this.n = counts[this]
			if _, isStatus := m.(messages.LinkState); this.n == 1 || isStatus && this.n <= eachKind {
				all = append(all, this)
			}
			if this == victim {
				s.probes.panics.Add(1)
				panic("a bug")
			}
		}
		s.open()
		s.arrive(world, home)
		s.send(messages.World, messages.Do{Command: play.Say{Text: "once"}})
		there := testworld.Middle(near(testworld.Home, 5, 0))
		s.teleport(there)
		s.arrive(world, there)
		s.chatStillWorks(world)
		lines := slices.DeleteFunc(slices.Clone(world().Views.Chat.Lines), func(l play.Line) bool { return l.Text != "once" })
		expect(s, "echoes", len(lines), 1)
	})
	return all
}

func TestAPanicJustAfterAnySendingCostsNothing(t *testing.T) {
	t.Parallel()
	all := playStriking(t, sending{})
	if len(all) < 15 {
		t.Fatalf("only these were sent: %v", all)
	}
	for _, victim := range all {
		t.Run(fmt.Sprint(victim), func(t *testing.T) { playStriking(t, victim) })
	}
}

func TestAWorldThatPanicsAsItStartsStillGetsItsTables(t *testing.T) {
	withStage(t, func(s *stage) {
		loaded := watch[messages.TablesLoaded](s, messages.RoleWorld)
		crash[messages.Started](s, messages.RoleWorld, 1)
		s.playAmong()
		expect(s, "loads of the tables", len(loaded()), 1)
	})
}

func TestAPanicInStartingAfreshStillEndsTheOldGamesCommands(t *testing.T) {
	withStage(t, func(s *stage) {
		s.config.OnSend = func(_, _ messages.Address, m messages.Message) {
			if _, ok := m.(messages.Reconnect); ok {
				panic("a bug")
			}
		}
		standIn(s, messages.RoleSession, func(m messages.SendMessage) bool { return msg.Name(m.Message) != "Identify" })
		world := s.playAmong()
		s.eachFrame = nil
		unanswered := play.Examine{GUID: world().Views.Objects.Others[0].GUID}
		result := make(chan error, 1)
		go func() { result <- s.app.Player(0).Do(s.t.Context(), unanswered) }()
		s.frames(3)
		for range 12 {
			s.send(messages.World, messages.Surroundings{Landblocks: []*messages.Landblock{nil}})
		}
		s.until("the command's end", func() bool { return len(result) > 0 })
		expect(s, "its result", <-result, error(play.Faulted))
	})
}
