package chat

import (
	"slices"
	"strings"

	"acdream/messages/play"
)

var tellVerbs = []string{"tell", "t", "send", "whisper", "w"}

// completion finishes a name at the end of the line. Asked again, it offers the next that fits.
type completion struct {
	lines []string // each way to finish it
	next  int
}

func (c *completion) complete(text string, views *play.Views) string {
	if c.next == 0 || c.lines[c.next-1] != text {
		c.lines = completions(text, knownNames(views))
		c.next = 0
	}
	if len(c.lines) == 0 {
		return text
	}
	c.next = c.next%len(c.lines) + 1
	return c.lines[c.next-1]
}

// completions tries the longest ending first, as a name may be several words.
func completions(text string, names []string) (lines []string) {
	for start := 0; lines == nil && start <= len(text); start++ {
		before, typed := text[:start], strings.ToLower(text[start:])
		verb, rest := verbOf(before)
		addressing := slices.Contains(tellVerbs, verb) && rest == ""
		if start > 0 && text[start-1] != ' ' || typed == "" && !addressing {
			continue
		}
		for _, name := range names {
			if !strings.HasPrefix(strings.ToLower(strings.TrimPrefix(name, "+")), strings.TrimPrefix(typed, "+")) {
				continue
			}
			if addressing {
				name += ", "
			}
			lines = append(lines, before+name)
		}
	}
	return lines
}

// knownNames lists those who spoke last first.
func knownNames(views *play.Views) (names []string) {
	add := func(name string) {
		if name != "" && name != views.Objects.Player.Name && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	for _, l := range slices.Backward(views.Chat.Lines) {
		if l.SenderKind != play.KindNPC {
			add(l.Sender)
		}
	}
	for _, m := range views.Fellowship.Members {
		add(m.Name)
	}
	for _, friend := range views.Friends.All {
		add(friend.Name)
	}
	for _, m := range append([]play.Member{views.Allegiance.Patron, views.Allegiance.Monarch}, views.Allegiance.Vassals...) {
		add(m.Name)
	}
	for _, o := range views.Objects.Others {
		if o.Kind == play.KindPlayer {
			add(o.Name)
		}
	}
	return names
}
