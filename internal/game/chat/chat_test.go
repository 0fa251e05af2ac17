package chat

import (
	"reflect"
	"strings"
	"testing"

	"acdream/internal/protocol/msg"
)

const me, friend msg.GUID = 0x50000001, 0x50000002

func TestInterpret(t *testing.T) {
	for line, want := range map[string]Intent{
		"":                        {},
		" \r\n":                   {},
		"\uFEFFcafé 100%s\r":      act(&msg.Talk{Text: "café 100%s"}),
		"/S hello":                act(&msg.Talk{Text: "hello"}),
		"/tell Old Tom ,  hi, y":  act(&msg.TellName{Name: "Old Tom", Text: "hi, y"}),
		"@t\tTom hi":              act(&msg.TellName{Name: "Tom", Text: "hi"}),
		"/r thanks":               act(&msg.TellName{Name: "Ann", Text: "thanks"}),
		"/me waves":               act(&msg.Act{Text: "waves"}),
		"/f ready":                act(&msg.TalkOnChannel{Channel: 0x800, Text: "ready"}),
		"/ls":                     act(&msg.RecallToLifestone{}),
		"/Tele Fort Tethana":      act(&msg.Talk{Text: "@Tele Fort Tethana"}),
		"@help":                   act(&msg.Talk{Text: "@help"}),
		"/cg hello":               {Room: &msg.RoomRequest{Context: 1, Room: 77, Type: msg.RoomGeneral, Text: "hello", Sender: me}},
		"/loc":                    {Locate: true},
		"/use Life Stone":         {Use: "Life Stone"},
		"/help":                   {Answer: help},
		"/tell Old Tom hi":        {Answer: "Put a comma after the name: /tell NAME, TEXT"},
		"/me":                     {Answer: "/me needs some text after it."},
		"/a hello":                {Answer: "You are not in the Allegiance channel."},
		"caf\xe9":                 {Answer: "That line is not UTF-8 text, and was not sent."},
		strings.Repeat("é", 1001): {Answer: "That line is over 1000 characters, and was not sent."},
	} {
		var c Log
		c.Hear(&msg.ChatRooms{General: 77}, me)
		c.Hear(&msg.Tell{Said: msg.Said{Text: "psst", Sender: "Ann", SenderGUID: friend}}, me)
		c.Hear(&msg.Tell{Said: msg.Said{Text: "buy", Sender: "Grocer", SenderGUID: 0x80000001}}, me)
		if got := c.Interpret(line, me); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: got %+v, want %+v", line, got, want)
		}
	}
}

func TestHear(t *testing.T) {
	ann := msg.Said{Text: "hi", Sender: "Ann", SenderGUID: friend}
	for m, want := range map[msg.Message]string{
		&msg.Speech{Said: ann}:                                          `Ann says, "hi"`,
		&msg.Speech{Said: msg.Said{Text: "hi", SenderGUID: me}}:         `You say, "hi"`,
		&msg.Tell{Said: ann}:                                            `Ann tells you, "hi"`,
		&msg.Emote{Said: ann}:                                           `Ann hi`,
		&msg.RoomMessage{Said: ann, Type: msg.RoomTrade}:                `[Trade] Ann says, "hi"`,
		&msg.ChannelLine{Channel: 0x800, Text: "hi"}:                    `[Fellowship] You say, "hi"`,
		&msg.SystemText{Text: "\x1b[2J%d\u009b\u202e\tone\r\ntwo\n"}:    "[2J%d one\ntwo",
		&msg.Speech{Said: msg.Said{Text: "hi", Sender: "two\nlines"}}:   `two lines says, "hi"`,
		&msg.FailureText{Code: msg.EnteredChannel, Text: "LFG"}:         "You have entered the LFG channel.",
		&msg.UseDone{Code: 0x1234}:                                      "The server sent notice 0x1234.",
		&msg.ChannelLine{Channel: 0x4000000, Text: "A quest is done."}:  "A quest is done.",
		&msg.ChannelLine{Channel: 0x2000000, Sender: "Ann", Text: "hi"}: `[Allegiance] Ann says, "hi"`,
		&msg.UseDone{}:                          "",
		&msg.RoomMessage{Kind: msg.RoomReceipt}: "",
	} {
		if line, ok := new(Log).Hear(m, me); line.String() != want || ok != (want != "") {
			t.Errorf("%s: got %q, want %q", msg.Name(m), line, want)
		}
	}
}

func TestScrollbackIsBoundedAndNeverChanges(t *testing.T) {
	var c Log
	c.Note("first")
	early := c.Lines()
	for range 3 * keptLines {
		c.Note(strings.Repeat("x", 2*maxTextLength))
	}
	lines := c.Lines()
	if last := lines[len(lines)-1]; len(lines) != keptLines || len(last.Text) != maxTextLength || last.Number != 3*keptLines+1 {
		t.Errorf("%d lines, the last numbered %d and %d long", len(lines), last.Number, len(last.Text))
	}
	if len(early) != 1 || early[0].Text != "first" {
		t.Errorf("lines taken earlier became %v", early)
	}
}

func FuzzInterpret(f *testing.F) {
	f.Add("/tell a, b")
	f.Add("@")
	f.Fuzz(func(t *testing.T, line string) {
		if body := new(Log).Interpret(line, me).Action; body != nil {
			if _, err := msg.Encode(&msg.Action{Body: body}); err != nil {
				t.Error(err)
			}
		}
	})
}
