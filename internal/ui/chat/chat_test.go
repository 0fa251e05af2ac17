package chat

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"acdream/internal/protocol/msg"
	"acdream/internal/ui/input"
	"acdream/internal/ui/window/windowtest"
	"acdream/messages/play"
)

func newRig(on ...play.OptionName) *windowtest.Rig {
	options := &play.Options{}
	for _, name := range on {
		options.All = append(options.All, play.Option{Name: name, On: true})
	}
	at := time.Date(2020, 3, 4, 21, 7, 45, 0, time.Local).Unix()
	return windowtest.New(play.Views{
		Options: options,
		Friends: &play.Friends{All: []play.Friend{{Name: "Old Tam"}}},
		Chat: &play.Chat{Channels: []play.Channel{{Name: "Fellowship", Verbs: []string{"f", "g"}}}, Lines: []play.Line{
			{Number: 1, Kind: play.SayLine, Type: msg.ChatSpeech, Sender: "Grocer", SenderKind: play.KindNPC, Text: "apples", Unix: at},
			{Number: 2, Kind: play.ChannelLine, Type: msg.ChatChannel, Channel: "Trade", Sender: "Old Tom", Text: "at 33.3N, 56.6E or 1.0S, 2.0W"},
			{Number: 3, Kind: play.SystemLine, Type: msg.ChatCombatSelf, Text: "You hit it."},
			{Number: 4, Kind: play.ClientLine, Type: msg.ChatSystem, Text: "Refused."},
		}},
	}, Window())
}

func enter(r *windowtest.Rig, lines ...string) {
	for _, line := range lines {
		r.Key(input.Enter)
		r.Type(line)
		r.Key(input.Enter)
	}
}

func wantCommands(t *testing.T, r *windowtest.Rig, want ...play.Command) {
	t.Helper()
	if diff := cmp.Diff(want, r.Commands()); diff != "" {
		t.Error(diff)
	}
}

func TestPlainTextStaysOnTheLastChannel(t *testing.T) {
	r := newRig()
	enter(r, "/G one", "two", "/t Bo, three", "*wave*", "four", "/s", "five", "/f")
	wantCommands(t, r, play.Type{Line: "/G one"}, play.Broadcast{Channel: "Fellowship", Text: "two"}, play.Type{Line: "/t Bo, three"},
		play.Type{Line: "*wave*"}, play.Broadcast{Channel: "Fellowship", Text: "four"}, play.Type{Line: "five"})
	r.Key(input.Enter)
	r.Frame()
	if !r.Shows("Fellowship") {
		t.Error("the field does not say where its text will go")
	}
}

func TestTabCompletesNamesInTurn(t *testing.T) {
	for _, c := range []struct {
		typed string
		tabs  int
		want  string
	}{
		{"/t old", 1, "/t Old Tom, hi"}, {"/w Old T", 2, "/w Old Tam, hi"}, {"/t ", 3, "/t Old Tom, hi"},
		{"ask old ta", 1, "ask Old Tamhi"}, {"gro", 1, "grohi"}, {"well ", 1, "well hi"},
	} {
		r := newRig()
		r.Key(input.Enter)
		r.Type(c.typed)
		for range c.tabs {
			r.Key(input.Tab)
		}
		r.Type("hi")
		r.Key(input.Enter)
		wantCommands(t, r, play.Type{Line: c.want})
	}
}

func TestAClickOnANameOrOnCoordinates(t *testing.T) {
	r := newRig(play.OptionTimestamps)
	for _, text := range []string{"Grocer", "21:07:45", "56.6E", "1.0S"} {
		r.Wait(time.Second)
		if !r.ClickOn(text) || r.Typing() {
			t.Fatalf("%q is not shown, or a click on it took the keyboard", text)
		}
	}
	r.Wait(time.Second)
	r.ClickOn("Tom")
	r.Type("how much")
	r.Key(input.Enter)
	wantCommands(t, r, play.SetWaypoint{Place: "33.3N, 56.6E"}, play.SetWaypoint{Place: "1.0S, 2.0W"}, play.Type{Line: "/tell Old Tom, how much"})
}

func TestATabShowsOnlyItsLinesAndEveryRefusal(t *testing.T) {
	r := newRig(play.OptionTimestamps)
	r.Key(input.Enter)
	shows := func(want ...bool) {
		t.Helper()
		r.Frame()
		if diff := cmp.Diff(want, []bool{r.Shows("apples"), r.Shows("Old Tom"), r.Shows("You hit"), r.Shows("Refused")}); diff != "" {
			t.Error(diff)
		}
	}
	shows(true, true, true, true)
	r.ClickOn("Combat")
	shows(false, false, true, true)
	r.RightClick(r.Find("Combat").Min)
	r.Frame()
	r.ClickOn("Show speech")
	shows(true, false, true, true)
	r.Key(input.Enter)
	r.Frame()
	if allocations := testing.AllocsPerRun(3, r.Frame); allocations != 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}

func TestStayingInChatEndsWithAnEmptyLine(t *testing.T) {
	r := newRig(play.OptionStayInChat)
	enter(r, "one")
	stayed := r.Typing()
	r.Key(input.Enter)
	if !stayed || r.Typing() {
		t.Errorf("typing after a line: %v; after an empty one: %v", stayed, r.Typing())
	}
}
