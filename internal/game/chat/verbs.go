package chat

import (
	"slices"
	"strings"

	"acdream/internal/app/version"
	"acdream/internal/game/feature"
	"acdream/messages/play"
)

// Verbs implements feature.Typist.
func (c *Chat) Verbs() []feature.Verb {
	return slices.Concat(
		under(feature.SpeechTopic, c.speechVerbs()),
		under(feature.ChannelTopic, c.channelVerbs()),
		under(feature.ClientTopic, c.clientVerbs()),
	)
}

func under(topic feature.Topic, verbs []feature.Verb) []feature.Verb {
	for i := range verbs {
		verbs[i].Topic = topic
	}
	return verbs
}

func (c *Chat) speechVerbs() []feature.Verb {
	env := c.env
	message := feature.Verb{Names: []string{"msg"}, Args: "TEXT", Run: feature.Makes(env, func(text string) play.Command {
		return play.SetAway{On: c.view.Away, Message: text}
	})}
	return []feature.Verb{
		{Names: []string{"say", "s"}, Args: "TEXT", Help: "talk to those nearby", Run: feature.Makes(env, func(text string) play.Command { return play.Say{Text: text} })},
		{Names: []string{"tell", "t", "send", "whisper", "w"}, Args: "NAME, TEXT", Help: "talk to one player", Run: c.tell},
		{Names: []string{"reply", "r", "rp"}, Args: "TEXT", Help: "answer the last tell", Run: c.tells(func() string { return c.view.ReplyTo }, "Nobody has sent you a tell.")},
		{Names: []string{"retell", "rt"}, Args: "TEXT", Help: "tell the last player that you told", Run: c.tells(func() string { return c.last.told }, "You have sent no tell yet.")},
		{Names: []string{"mr"}, Args: "TEXT", Help: "answer whoever last spoke to you as their monarch", Run: c.tells(func() string { return c.last.follower }, "Nobody has spoken to you as their monarch. /m speaks to yours.")},
		{Names: []string{"pr"}, Args: "TEXT", Help: "answer whoever last spoke to you as their patron", Run: c.tells(func() string { return c.last.vassal }, "Nobody has spoken to you as their patron. /p speaks to yours.")},
		{Names: []string{"emote", "e", "em", "me"}, Args: "TEXT", Help: "act something out", Run: feature.Makes(env, func(text string) play.Command { return play.Emote{Text: text} })},
		{
			Names: []string{"afk"}, Help: "go away from the keyboard, or come back",
			Run: feature.Makes(env, func(string) play.Command { return play.SetAway{On: !c.view.Away} }),
			Sub: append(feature.OnOff(env, func(on bool) play.Command { return play.SetAway{On: on} }), message),
		},
	}
}

func (c *Chat) channelVerbs() (verbs []feature.Verb) {
	for _, ch := range channels {
		verbs = append(verbs, feature.Verb{Names: strings.Fields(ch.verbs), Args: "TEXT", Help: ch.name, Run: feature.Makes(c.env, func(text string) play.Command {
			return play.Broadcast{Channel: ch.name, Text: text}
		})})
	}
	return append(verbs,
		feature.Verb{Names: []string{"join"}, Args: "CHANNEL", Help: "hear allegiance, general, trade, lfg, roleplay or society", Run: c.joins(true)},
		feature.Verb{Names: []string{"leave"}, Args: "CHANNEL", Help: "stop hearing it", Run: c.joins(false)},
	)
}

func (c *Chat) clientVerbs() []feature.Verb {
	env := c.env
	refuses := func(why string) func(string, *feature.Request) {
		return func(_ string, r *feature.Request) { r.Refuse(why) }
	}
	return []feature.Verb{
		{Names: []string{"help", "?", "commands", ""}, Args: "[TOPIC|COMMAND]", Help: "tell of the commands", Run: c.help},
		{Names: []string{"age"}, Help: "say how long this character has been played", Run: feature.Sends(env, play.QueryAge{})},
		{Names: []string{"birth"}, Help: "say when it was made", Run: feature.Sends(env, play.QueryBirth{})},
		{Names: []string{"clear"}, Help: "empty the chat", Run: feature.Sends(env, play.ClearChat{})},
		{
			Names: []string{"log"}, Help: "start or stop writing the chat to a file",
			Run: feature.Makes(env, func(string) play.Command { return play.LogChat{On: !c.view.Logging} }),
			Sub: feature.OnOff(env, func(on bool) play.Command { return play.LogChat{On: on} }),
		},
		{Names: []string{"version"}, Help: "say which acdream this is", Run: func(_ string, r *feature.Request) {
			feature.Note(env, version.String())
			r.Done()
		}},
		// The chat's window takes this one for itself.
		{Names: []string{"framerate"}, Help: "show or hide the frame rate", Run: refuses("The frame rate shows only in a window: type /framerate there.")},
		{Names: []string{"saveui", "loadui"}, Run: refuses("There is no layout to save or load: each window's place is kept as you move it.")},
	}
}

// tell reads "NAME, TEXT". Names may have spaces, so only two bare words can do
// without the comma.
func (c *Chat) tell(line string, r *feature.Request) {
	name, text, found := strings.Cut(line, ",")
	if words := strings.Fields(line); !found && len(words) == 2 {
		name = words[0]
		text = words[1]
	}
	name = strings.TrimSpace(name)
	if name == "" || strings.TrimSpace(text) == "" {
		r.Refuse("Put a comma after the name: /tell NAME, TEXT")
		return
	}
	c.env.Do(play.Tell{Name: name, Text: text}, r.End)
}

// tells returns a Run that tells someone whom the chat remembers.
func (c *Chat) tells(name func() string, ifNobody string) func(string, *feature.Request) {
	return func(text string, r *feature.Request) {
		if name() == "" {
			r.Refuse(ifNobody)
		} else {
			c.env.Do(play.Tell{Name: name(), Text: text}, r.End)
		}
	}
}

func (c *Chat) joins(on bool) func(string, *feature.Request) {
	return func(name string, r *feature.Request) {
		switch ch, err := findChannel(name); {
		case err != nil:
			r.End(err)
		case ch.option == "":
			r.Refuse("The " + ch.name + " channel cannot be joined or left.")
		default:
			c.env.Do(play.SetOption{Option: ch.option, On: on}, r.End)
		}
	}
}
