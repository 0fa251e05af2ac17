package actors_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"acdream/dat"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/wire/memnet"
	"acdream/internal/testworld"
	"acdream/internal/testworld/dattest"
	"acdream/messages"
	"acdream/messages/play"
)

// spoken returns the line of chat that a message takes to the server, if any.
func spoken(m messages.Message) string {
	switch m := m.(type) {
	case messages.Typed:
		return m.Line
	case messages.SendMessage:
		if talk, ok := msg.Body(m.Message).(*msg.Talk); ok {
			return talk.Text
		}
	}
	return ""
}

// storm has every actor panic at random, though too seldom to be given up. It
// returns a test for the lines whose own handling has panicked, and how to end it.
func (s *stage) storm(seed uint64) (hit func(string) bool, calm func()) {
	var mu sync.Mutex
	random, last, lines := rand.New(rand.NewPCG(seed, 0)), map[messages.Role]time.Time{}, map[string]bool{}
	seen, over := map[[2]string]int{}, false
	// The rarer a kind of message, the likelier each is to panic.
	due := func(role messages.Role, kind string) bool {
		key := [2]string{string(role), kind}
		seen[key]++
		if over || time.Since(last[role]) < time.Second || random.IntN(1+seen[key]/2) > 0 {
			return false
		}
		last[role] = time.Now()
		s.probes.panics.Add(1)
		return true
	}
	s.probes.all = append(s.probes.all, func(to messages.Address, m messages.Message) bool {
		mu.Lock()
		defer mu.Unlock()
		if due(to.Role, fmt.Sprintf("%T", m)) {
			lines[spoken(m)] = true
			panic("a bug")
		}
		return true
	})
	// A panic in mid-handler, once the message has left, may cost no line.
	s.config.OnSend = func(from, _ messages.Address, m messages.Message) {
		mu.Lock()
		defer mu.Unlock()
		if due(from.Role, fmt.Sprintf("sending %T", m)) {
			panic("a bug")
		}
	}
	hit = func(line string) bool {
		mu.Lock()
		defer mu.Unlock()
		return lines[line]
	}
	return hit, func() {
		mu.Lock()
		defer mu.Unlock()
		over = true
	}
}

func TestAStormOfPanicsCostsNoSessionAndNoOtherLine(t *testing.T) {
	t.Parallel()
	for seed := range uint64(3) {
		withStage(t, func(s *stage) {
			s.options.Radius, s.screen.swapTime = 1, 100*time.Millisecond
			there := near(testworld.Home, 5, 0)
			world := s.connect(testworld.Middle(testworld.Home), testworld.Home, there)
			hit, calm := s.storm(seed)
			s.eachFrame = nil
			s.open()
			s.arrive(world, testworld.Middle(testworld.Home))
			s.network.SetRoute(memnet.Lossy(seed, 0.05))
			var typed []string
			for n := range 100 {
				if n%10 == 0 {
					s.teleport(testworld.Middle(near(testworld.Home, n/10%2*5, 0)))
					s.send(messages.App, messages.Tick{})
					s.send(messages.Address{Role: messages.RoleClient}, messages.Tick{})
				}
				typed = append(typed, strconv.Itoa(n))
				s.send(messages.World, messages.Typed{Line: typed[n]})
				s.send(messages.World, messages.Control{Keys: messages.Keys{Forward: int8(1 - n%2)}})
				s.frames(2)
			}
			calm()
			s.frames(10)
			s.send(messages.World, messages.Typed{Line: "the end"})
			s.until("the last line", func() bool { return said(world(), "the end") })
			s.arrive(world, world().Position)

			var heard []string
			for _, line := range world().Views.Chat.Lines {
				if line.Kind == play.SayLine {
					heard = append(heard, line.Text)
				}
			}
			if want := append(slices.DeleteFunc(typed, hit), "the end"); !slices.Equal(heard, want) {
				t.Errorf("seed %d: heard %v, want %v", seed, heard, want)
			}
			expect(s, "connections", world().Link.Connection, 1)
			expect(s, "the player is drawn", s.report.Player && s.report.Whole, true)
			expect(s, "many panics", s.probes.panics.Load() > 25, true)
		})
	}
}

func TestAGiveUpsMessageStaysOnScreen(t *testing.T) {
	withStage(t, func(s *stage) {
		s.open()
		s.settle()
		before, notices := s.screen.ui, watch[messages.Notice](s, messages.RoleRender)
		crash[messages.Message](s, messages.RoleStreaming, always)
		s.send(messages.Streaming, messages.Tick{})
		var text string
		s.until("a message", func() bool {
			for _, notice := range notices() {
				text = notice.Text
			}
			return text != ""
		})
		time.Sleep(time.Hour)
		s.frames(2)
		if added := s.screen.ui - before; added < 4*len(strings.ReplaceAll(text, " ", "")) {
			t.Errorf("an hour later, %d vertices are all that is left of %q", added, text)
		}
	})
}

func TestADatReplacedWhileMapped(t *testing.T) {
	for name, c := range map[string]struct {
		replace func(from, to string) error
		fails   bool
	}{
		"renamed over": {os.Rename, false},
		"written over": {func(from, to string) error {
			data, err := os.ReadFile(from)
			if err != nil {
				return err
			}
			return os.WriteFile(to, data, 0o644)
		}, true},
	} {
		withStage(t, func(s *stage) {
			s.open()
			s.settle()
			notices := watch[messages.Notice](s, messages.RoleRender)
			other := testworld.New()
			other.AddLand(0x1010, 10) // which moves every record, and the directory
			if err := c.replace(dattest.Write(s.t, s.t.TempDir(), dat.Cell, other.Cell), filepath.Join(s.dir, dat.Cell.FileName())); err != nil {
				s.t.Skipf("this system protects a mapped file: %v", err)
			}
			s.jumpTo(near(testworld.Home, 6, 0))
			s.settle()
			expect(s, name+": there is a message", len(notices()) > 0, c.fails)
			expect(s, name+": the view is whole", s.report.Whole, !c.fails)
		})
	}
}
