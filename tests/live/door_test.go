package live

import (
	"slices"
	"testing"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

func (p *player) swings(door play.GUID) int {
	return len(slices.DeleteFunc(received[*msg.Movement](p), func(m *msg.Movement) bool { return m.GUID != door }))
}

func TestADoorAtARun(t *testing.T) {
	for name, c := range map[string]struct {
		latency time.Duration
		release bool
	}{
		"with the key held":               {},
		"with the key let go, 120 ms off": {120 * time.Millisecond, true},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, func(s *server) {
				ann := s.joinAs(newcomer{name: "Ann", latency: c.latency})
				door := ann.find("Door")
				ann.teleport(beside(door.Position, 10, 0))
				ann.do(play.Move{Forward: 1})
				ann.until("a run", func(v play.Views) bool { return v.Objects.Find(door.GUID).Distance < 8 })
				result := make(chan error)
				go func() { result <- ann.try(play.Use{GUID: door.GUID}) }()
				if c.release {
					time.Sleep(60 * time.Millisecond)
					ann.do(play.Move{})
				}
				if err := <-result; err != nil {
					t.Fatal(err)
				}
				ann.do(play.Move{})
				ann.sync()
				if swings := ann.swings(door.GUID); swings != 1 {
					t.Errorf("the door swung %d times", swings)
				}
			})
		})
	}
}
