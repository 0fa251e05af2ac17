package actors_test

import (
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"acdream/actors"
	"acdream/internal/protocol/msg"
	"acdream/messages"
	"acdream/messages/play"
)

// driver does and sees as a program would, and fails the test at a refusal.
type driver struct {
	t *testing.T
	*actors.Player
}

// drive logs a bot in to the demo's sandbox.
func (r *linkRig) drive(account string) driver {
	app := actors.Start(actors.Config{Log: slog.New(slog.NewTextHandler(&r.log, nil)), Bots: []actors.Bot{r.bot(account).Bot}})
	r.background(app.Run)
	return driver{r.t, app.Player(1)}
}

func (d driver) do(c play.Command) {
	d.t.Helper()
	if err := d.Do(d.t.Context(), c); err != nil {
		d.t.Fatalf("%#v: %v", c, err)
	}
}

// until returns the first views that pass a test.
func (d driver) until(what string, passes func(play.Views) bool) play.Views {
	d.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		views, err := d.View(d.t.Context())
		if err != nil {
			d.t.Fatal(err)
		}
		if passes(views) {
			return views
		}
	}
	d.t.Fatalf("waited in vain for %s", what)
	return play.Views{}
}

func (d driver) hears(line string) {
	d.t.Helper()
	d.until(line, func(v play.Views) bool {
		return slices.ContainsFunc(v.Chat.Lines, func(l play.Line) bool { return strings.Contains(l.String(), line) })
	})
}

// goTo teleports to a metre south of a place.
func (d driver) goTo(p play.Position) {
	d.t.Helper()
	d.do(play.Type{Line: fmt.Sprintf("@teleloc 0x%08X [%f %f %f]", p.Cell, p.X, p.Y-1, p.Z)})
	d.until("the arrival", func(v play.Views) bool { return math.Abs(float64(v.Objects.Player.Position.Y-p.Y+1)) < 0.1 })
}

func TestAProgramSelectsExaminesUsesAndAnswers(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		ann := r.drive("ann")
		events := ann.Events()
		isGuide := func(o play.Object) bool { return o.Name == "Orla the Wayfinder" }
		near := ann.until("the guide", func(v play.Views) bool { return slices.ContainsFunc(v.Objects.Others, isGuide) }).Objects.Others
		guide := near[slices.IndexFunc(near, isGuide)]
		ann.goTo(guide.Position)
		ann.do(play.SelectNext{})
		ann.until("the guide to be selected", func(v play.Views) bool { return v.Target.Name == guide.Name })
		ann.do(play.Examine{})
		ann.until("the examination", func(v play.Views) bool { return v.Examine.GUID == guide.GUID && v.Examine.Name == guide.Name })
		ann.do(play.StopExamining{})
		ann.do(play.Select{})
		ann.until("both to be gone", func(v play.Views) bool { return v.Examine.GUID == 0 && v.Target.GUID == 0 })

		ann.do(play.Use{GUID: guide.GUID})
		asked := ann.until("a question", func(v play.Views) bool { return v.Prompts.First().Question })
		ann.do(play.Answer{Prompt: asked.Prompts.First().Number, Yes: true})
		ann.until("the guide's teleport", func(v play.Views) bool { return v.Objects.Player.Position.Cell>>16 != guide.Position.Cell>>16 })
		ann.do(play.Recall{})
		home := ann.until("the recall", func(v play.Views) bool { return v.Objects.Player.Position.Cell>>16 == guide.Position.Cell>>16 })
		if health := home.Character.Vitals.Health; health.Current == 0 || health.Current > health.Max {
			t.Errorf("health is %+v", health)
		}

		var refusal play.Refusal
		if err := ann.Do(r.t.Context(), play.Use{GUID: 7}); !errors.As(err, &refusal) {
			t.Errorf("using nothing ended as %v", err)
		}
		seen := map[string]bool{}
		for len(events) > 0 {
			seen[fmt.Sprintf("%T", <-events)] = true
		}
		if !seen["play.Prompted"] || !seen["play.Departed"] || !seen["play.Arrived"] || !seen["play.Heard"] {
			t.Errorf("the events were of %v", seen)
		}
	})
}

func TestProgramsTalk(t *testing.T) {
	withLink(t, func(r *linkRig) {
		r.serve()
		ann, bob := r.drive("ann"), r.drive("bob")
		bob.hears("Welcome")
		ann.hears("Welcome")
		for line, c := range map[string]play.Command{
			`says, "aloud"`:     play.Say{Text: "aloud"},
			`tells you, "psst"`: play.Tell{Name: "Bob", Text: "psst"},
			" bows":             play.Emote{Text: "bows"},
			`[Trade]`:           play.Broadcast{Channel: "trade", Text: "wares"},
		} {
			ann.do(c)
			bob.hears(line)
		}
	})
}

func TestAProgramWalksThePlayer(t *testing.T) {
	withStage(t, func(s *stage) {
		world := s.walk()
		start := world().Views.Objects.Player.Position
		player := driver{t: s.t, Player: s.app.Player(0)}
		player.do(play.Face{Heading: 90})
		player.do(play.Move{Forward: 1})
		s.frames(60)
		if at := world().Views.Objects.Player.Position; at.X < start.X+3 || math.Abs(float64(at.Y-start.Y)) > 0.1 {
			t.Errorf("a second's run east from %+v ended at %+v", start, at)
		}
	})
}

func TestTheMessagesThatCameBeforeCommandsStillWork(t *testing.T) {
	withStage(t, func(s *stage) {
		world := s.playAmong()
		var sent []string
		taken := watch[messages.SendMessage](s, messages.RoleSession)
		guid := world().Views.Objects.Others[0].GUID
		s.serverSends(&msg.Question{Text: "Well?"})
		s.frames(3)
		for _, m := range []messages.Message{messages.Examine{GUID: guid}, messages.Answer{Prompt: world().Prompt.Number}, messages.Use{GUID: guid}} {
			s.send(messages.World, m)
		}
		s.until("the examination", func() bool { return world().Examined != nil })
		for _, m := range taken() {
			sent = append(sent, msg.Name(m.Message))
		}
		if !slices.Contains(sent, "Answer") || !slices.Contains(sent, "Use") {
			t.Errorf("sent %v", sent)
		}
	})
}
