package chat_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"acdream/internal/game"
	"acdream/internal/game/gametest"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const friend msg.GUID = 0x50000002

func TestTypedLinesAreSent(t *testing.T) {
	for line, want := range map[string]msg.Message{
		"\uFEFFcafé 100%s\r":     &msg.Talk{Text: "café 100%s"},
		"/S hello":               &msg.Talk{Text: "hello"},
		"/tell Old Tom ,  hi, y": &msg.TellName{Name: "Old Tom", Text: "hi, y"},
		"@t\tTom hi":             &msg.TellName{Name: "Tom", Text: "hi"},
		"/r thanks":              &msg.TellName{Name: "Ann", Text: "thanks"},
		"cafe\u0301":             &msg.Talk{Text: "café"},
		"/t Zoe\u0308, hi":       &msg.TellName{Name: "Zoë", Text: "hi"},
		"/me waves":              &msg.Act{Text: "waves"},
		"/f ready":               &msg.TalkOnChannel{Channel: 0x800, Text: "ready"},
		"/ls":                    &msg.RecallToLifestone{},
		"/Tele Fort Tethana":     &msg.Talk{Text: "@Tele Fort Tethana"},
		"@acehelp":               &msg.Talk{Text: "@acehelp"},
		"/cg hello":              &msg.RoomRequest{Context: 1, Room: 77, Type: msg.RoomGeneral, Text: "hello", Sender: gametest.Me},
	} {
		r := gametest.Playing()
		r.Hear(&msg.ChatRooms{General: 77},
			&msg.Tell{Said: msg.Said{Text: "psst", Sender: "Ann", SenderGUID: friend}},
			&msg.Tell{Said: msg.Said{Text: "buy", Sender: "Grocer", SenderGUID: gametest.Other}})
		if result := r.Try(play.Type{Line: line}); !result.Done() || !reflect.DeepEqual(r.Sent, []msg.Message{want}) {
			t.Errorf("%q ended as %v, and sent %+v, want %+v", line, result, r.Sent, want)
		}
	}
}

func TestALetterThatWillBeLostIsNamed(t *testing.T) {
	for line, named := range map[string]bool{"Привет": true, "/t Ann, Привет": true, "/me П": true, "/f П": true, "/cg Привет": false, "café €5": false} {
		r := gametest.Playing()
		r.Hear(&msg.ChatRooms{General: 77})
		if result := r.Try(play.Type{Line: line}); !result.Done() || len(r.Sent) != 1 || strings.Contains(r.LastLine(), `cannot carry "П"`) != named {
			t.Errorf("%q ended as %v, sent %v and said %q", line, result, r.Sent, r.LastLine())
		}
	}
}

func TestTypedLinesAreAnswered(t *testing.T) {
	for line, want := range map[string]string{
		" \r\n":                   "",
		"/help speech":            "/tell NAME, TEXT: talk to one player (also /t, /send, /whisper, /w)",
		"/tell Old Tom hi":        "Put a comma after the name: /tell NAME, TEXT",
		"/me":                     "/me needs some text after it: TEXT",
		"/r hi":                   "Nobody has sent you a tell.",
		"/a hello":                "You are not in the Allegiance channel.",
		"caf\xe9":                 "That line is not UTF-8 text, and was not sent.",
		strings.Repeat("é", 1001): "That line is over 1000 characters, and was not sent.",
	} {
		r := gametest.Playing()
		if result := r.Try(play.Type{Line: line}); !result.Ended || !strings.Contains(r.LastLine(), want) || len(r.Sent) > 0 {
			t.Errorf("%q sent %v and said %q, want %q", line, r.Sent, r.LastLine(), want)
		}
	}
	offline := gametest.New(game.Config{})
	offline.Try(play.Type{Line: "hello"})
	if !strings.HasSuffix(offline.LastLine(), "not sent: hello") {
		t.Errorf("offline it said %q", offline.LastLine())
	}
}

func TestHear(t *testing.T) {
	ann := msg.Said{Text: "hi", Sender: "Ann", SenderGUID: friend}
	for m, want := range map[msg.Message]string{
		&msg.Speech{Said: ann}: `Ann says, "hi"`,
		&msg.Speech{Said: msg.Said{Text: "hi", SenderGUID: gametest.Me}}: `You say, "hi"`,
		&msg.Tell{Said: ann}:                                            `Ann tells you, "hi"`,
		&msg.Emote{Said: ann}:                                           `Ann hi`,
		&msg.RoomMessage{Said: ann, Type: msg.RoomTrade}:                `[Trade] Ann says, "hi"`,
		&msg.ChannelLine{Channel: 0x800, Text: "hi"}:                    `[Fellowship] You say, "hi"`,
		&msg.SystemText{Text: "\x1b[2J%d\u009b\u202e\tone\r\ntwo\n"}:    "[2J%d one\ntwo",
		&msg.Speech{Said: msg.Said{Text: "hi", Sender: "two\nlines"}}:   `two lines says, "hi"`,
		&msg.ChannelLine{Channel: 0x4000000, Text: "A quest is done."}:  "A quest is done.",
		&msg.ChannelLine{Channel: 0x2000000, Sender: "Ann", Text: "hi"}: `[Allegiance] Ann says, "hi"`,
		&msg.FailureText{Code: notice.EnteredChannel, Text: "LFG"}:      "You have entered the LFG channel.",
		&msg.FailureText{Code: 0x55E, Text: "Bo is away: back soon"}:    "Bo is away: back soon",
		&msg.Failure{Code: 0x003C}:                                      "",
		&msg.UseDone{}:                                                  "",
		&msg.RoomMessage{Kind: msg.RoomReceipt}:                         "",
	} {
		r := gametest.Playing()
		r.Hear(m)
		if r.LastLine() != want {
			t.Errorf("%s: got %q, want %q", msg.Name(m), r.LastLine(), want)
		}
	}
}

func TestAPortalRefusesOnceForEachTry(t *testing.T) {
	r := gametest.Playing()
	for try := range 2 {
		for range 4 {
			r.Hear(&msg.Failure{Code: notice.PortalLevelTooLow})
			r.Try(play.Move{Forward: 1})
			r.Wait(time.Second)
		}
		if lines := r.Views().Chat.Lines; len(lines) != try+1 || !lines[try].Urgent {
			t.Fatalf("after try %d the chat has %+v", try, lines)
		}
		r.Try(play.Use{GUID: gametest.Me})
	}
}

func TestScrollbackIsBoundedAndNeverChanges(t *testing.T) {
	const kept = 500
	r := gametest.Playing()
	r.Hear(&msg.SystemText{Text: "first"})
	early := r.Views().Chat.Lines
	for range 3 * kept {
		r.Hear(&msg.SystemText{Text: strings.Repeat("x", safetext.MaxText+1)})
	}
	lines := r.Views().Chat.Lines
	if last := lines[len(lines)-1]; len(lines) != kept || len(last.Text) != safetext.MaxText || last.Number != 3*kept+1 {
		t.Errorf("%d lines, the last numbered %d and %d long", len(lines), last.Number, len(last.Text))
	}
	if len(early) != 1 || early[0].Text != "first" {
		t.Errorf("lines taken earlier became %v", early)
	}
}

func FuzzType(f *testing.F) {
	f.Add("/tell a, b")
	f.Add("@")
	f.Fuzz(func(t *testing.T, line string) {
		r := gametest.Playing()
		result := r.Try(play.Type{Line: line}) // the rig encodes all that is sent
		r.Wait(time.Minute)
		if !result.Ended {
			t.Error("it never ended")
		}
	})
}

func TestADeathIsNotToldAgainToThoseWhoTookPart(t *testing.T) {
	for _, c := range []struct {
		victim, killer msg.GUID
		shown          bool
	}{{gametest.Me, gametest.Other, false}, {friend, gametest.Me, false}, {friend, gametest.Other, true}} {
		r := gametest.Playing()
		r.Hear(&msg.DeathNotice{Text: "Someone falls.", Victim: c.victim, Killer: c.killer})
		if shown := r.LastLine() == "Someone falls."; shown != c.shown {
			t.Errorf("%+v: shown is %v", c, shown)
		}
	}
}
