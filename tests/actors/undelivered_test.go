package actors_test

import (
	"slices"
	"testing"
	"time"

	"acdream/actors"
	"acdream/internal/testworld"
	"acdream/messages"
	"acdream/messages/play"
)

func TestLinesTypedIntoADeadLinkAreReportedAndFailTheBot(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		b := r.bot("ann")
		wait := r.start(actors.Config{}, b)
		b.input <- "before"
		time.Sleep(10 * time.Second)
		r.network.SetRoute(lossOfAll)
		lost := []string{"Hello?", "/tell Bo, are you there", "@acecommands"}
		for _, line := range lost {
			b.input <- line
		}
		b.input <- "/help" // needs no server
		time.Sleep(62 * time.Second)
		r.network.SetRoute(nil)
		time.Sleep(30 * time.Second)
		b.input <- "after"
		close(b.input)
		err := wait()
		var reported []string
		for _, e := range b.saw("undelivered") {
			reported = append(reported, e.Text)
		}
		if err == nil || !slices.Equal(reported, lost) || !slices.Equal(b.heard(), []string{"before", "after"}) {
			t.Errorf("it reported %q, heard %q and ended with %v", reported, b.heard(), err)
		}
	})
}

func TestTheWindowTellsOfALostLineButNotOfLostSteps(t *testing.T) {
	withStage(t, func(s *stage) {
		home := testworld.Middle(testworld.Home)
		world, lost := s.connect(home), watch[messages.Undelivered](s, messages.RoleWorld)
		s.open()
		s.arrive(world, home)
		s.network.SetRoute(lossOfAll)
		s.send(messages.World, messages.Do{Command: play.Move{Forward: 1}})
		s.send(messages.World, messages.Do{Command: play.Type{Line: "Wait for me"}})
		time.Sleep(61 * time.Second)
		s.until("the line", func() bool { return said(world(), "reached the server: Wait for me") })
		expect(s, "reports", len(lost()), 1)
	})
}
