package notice

import (
	"strings"
	"testing"
)

func TestWords(t *testing.T) {
	for _, c := range []struct {
		code          uint32
		subject, want string
	}{
		{None, "", ""},
		{Teleported, "", ""},
		{RoomsEnabled, "", ""},
		{Away, "Bo is away: back soon", "Bo is away: back soon"},
		{Busy, "", "You are too busy."},
		{Unwanted, "Ulgrim", "Ulgrim has no use for that."},
		{Unwanted, "", "They have no use for that."},
		{NewLeader, "A_%s", "A_%s now leads the fellowship."},
		{0x002, "", "The server could not do that."},
		{0xFFFF, "", "The server sent a notice that this client has no words for."},
		{0xFFFF, "mind the gap", "The server says: mind the gap"},
	} {
		if text, show := Words(c.code, c.subject); text != c.want || show != (c.want != "") {
			t.Errorf("0x%X with %q: got %q, %v; want %q", c.code, c.subject, text, show, c.want)
		}
	}
}

func TestEveryNamedSentenceShowsItsSubjectOnce(t *testing.T) {
	for code := range named {
		if text, _ := Words(code, "Zed"); strings.Count(text, "Zed") != 1 || strings.Contains(text, "_") {
			t.Errorf("0x%X reads %q", code, text)
		}
	}
}
