package chat

import (
	"slices"
	"strings"

	"acdream/internal/ui/keymap"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// verbOf returns no verb for a line that is not a command.
func verbOf(line string) (verb, rest string) {
	if !strings.HasPrefix(line, "/") && !strings.HasPrefix(line, "@") {
		return "", line
	}
	verb, rest, _ = strings.Cut(line[1:], " ")
	return strings.ToLower(verb), strings.TrimSpace(rest)
}

// send carries out a line. Plain text goes to the channel that was last spoken on.
func (b *box) send(f *window.Frame, line string) {
	verb, rest := verbOf(line)
	switch {
	case verb == "framerate":
		f.Toggle(keymap.ShowFigures)
	case b.stick(verb, f.Views.Chat.Channels) && rest == "": // only a change of channel
	case b.channel != "" && !strings.ContainsAny(line[:1], "/@*"):
		f.Do(play.Broadcast{Channel: b.channel, Text: line})
	default:
		f.Do(play.Type{Line: line})
	}
}

// stick reports whether a verb is a channel's or speech's, and if so makes that the one for plain text.
func (b *box) stick(verb string, channels []play.Channel) bool {
	if verb == "say" || verb == "s" {
		b.channel = ""
		return true
	}
	i := slices.IndexFunc(channels, func(ch play.Channel) bool {
		return ch.Name != play.AllegianceBroadcast && slices.Contains(ch.Verbs, verb) // too loud to be left on
	})
	if i >= 0 {
		b.channel = channels[i].Name
	}
	return i >= 0
}
