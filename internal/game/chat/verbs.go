package chat

import (
	"strings"

	"acdream/internal/game/feature"
	"acdream/messages/play"
)

// Verbs implements feature.Typist.
func (c *Chat) Verbs() []feature.Verb {
	verbs := []feature.Verb{
		{Names: []string{"help", "?", ""}, Run: c.help},
		{Names: []string{"say", "s"}, Args: "TEXT", Run: func(text string, r *feature.Request) {
			c.env.Do(play.Say{Text: text}, r.End)
		}},
		{Names: []string{"tell", "t"}, Args: "NAME, TEXT", Help: "talk to one player", Run: c.tell},
		{Names: []string{"reply", "r"}, Args: "TEXT", Help: "answer the last tell", Run: c.reply},
		{Names: []string{"emote", "e", "em", "me"}, Args: "TEXT", Help: "act something out", Run: func(text string, r *feature.Request) {
			c.env.Do(play.Emote{Text: text}, r.End)
		}},
	}
	for _, ch := range channels() {
		verbs = append(verbs, feature.Verb{Names: ch.verbs, Args: "TEXT", Run: func(text string, r *feature.Request) {
			c.env.Do(play.Broadcast{Channel: ch.name, Text: text}, r.End)
		}})
	}
	return verbs
}

func (c *Chat) help(_ string, r *feature.Request) {
	lines := []string{"Text with no slash is said aloud.", "/general, /trade, /lfg, /allegiance, /fellowship TEXT: talk on a channel"}
	for _, v := range c.verbs {
		if v.Help != "" {
			lines = append(lines, strings.TrimSpace("/"+v.Names[0]+" "+v.Args)+": "+v.Help)
		}
	}
	lines = append(lines, "Any other /command goes to the server; @acehelp and @acecommands list those.")
	feature.Note(c.env, strings.Join(lines, "\n"))
	r.Done()
}

// tell reads "NAME, TEXT". Names may have spaces, so only two bare words can do
// without the comma.
func (c *Chat) tell(line string, r *feature.Request) {
	name, text, found := strings.Cut(line, ",")
	if words := strings.Fields(line); !found && len(words) == 2 {
		name, text = words[0], words[1]
	}
	name = strings.TrimSpace(name)
	if name == "" || strings.TrimSpace(text) == "" {
		r.Refuse("Put a comma after the name: /tell NAME, TEXT")
		return
	}
	c.env.Do(play.Tell{Name: name, Text: text}, r.End)
}

func (c *Chat) reply(text string, r *feature.Request) {
	if c.view.ReplyTo == "" {
		r.Refuse("Nobody has sent you a tell.")
		return
	}
	c.env.Do(play.Tell{Name: c.view.ReplyTo, Text: text}, r.End)
}
