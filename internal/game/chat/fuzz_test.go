package chat_test

import (
	"strings"
	"testing"
	"time"

	"acdream/messages/play"
)

// FuzzCommands starts from every verb, with friends and rooms for it to act on.
func FuzzCommands(f *testing.F) {
	for _, c := range retailCommands {
		verb, _, _ := strings.Cut(c.verbs, " ")
		f.Add(verb, c.text)
	}
	f.Add("goto", "42.1N, 33.6E")
	f.Add("arrow", "0xA9B40019 [84 7.1 94]")
	f.Fuzz(func(t *testing.T, verb, text string) {
		r := inCompany()
		result := r.Try(play.Type{Line: "/" + verb + " " + text}) // the rig encodes all that is sent
		r.Try(play.Answer{Yes: true})
		r.Wait(time.Minute)
		if !result.Ended {
			t.Error("it never ended")
		}
		for _, line := range r.Views().Chat.Lines {
			if strings.Contains(line.String(), "\x1B") {
				t.Errorf("the chat shows an escape: %q", line)
			}
		}
	})
}
