package chat

import (
	"strings"

	"acdream/internal/game/feature"
)

var topics = []struct {
	topic       feature.Topic
	name, about string
}{
	{feature.SpeechTopic, "speech", "tells, emotes and poses"},
	{feature.ChannelTopic, "channels", "fellowship, allegiance, General and the rest"},
	{feature.CompanyTopic, "company", "fellowships, oaths, friends and houses"},
	{feature.FilterTopic, "filters", "whom and what not to hear"},
	{feature.TravelTopic, "travel", "recalls, and corpses"},
	{feature.GameTopic, "game", "using, fighting and the like"},
	{feature.ClientTopic, "client", "options, the log and the windows"},
}

func (c *Chat) help(about string, r *feature.Request) {
	about, _ = cutWord(strings.ToLower(strings.TrimLeft(about, "/@")))
	lines := c.helpOn(about)
	if lines == nil {
		r.Refuse("There is no help on " + about + ". If it is the server's command, try @acehelp " + about + ".")
		return
	}
	feature.Note(c.env, strings.Join(lines, "\n"))
	r.Done()
}

func (c *Chat) helpOn(about string) (lines []string) {
	if about == "" {
		return overview()
	}
	for _, t := range topics {
		if t.name == about {
			return c.summaries(t.topic)
		}
	}
	verb := findVerb(c.verbs, about)
	if verb == nil {
		return nil
	}
	lines = []string{summary(verb)}
	for _, sub := range verb.Sub {
		lines = append(lines, withHelp("/"+verb.Names[0]+" "+usage(&sub), sub.Help))
	}
	return lines
}

func overview() []string {
	lines := []string{"Text with no slash is said aloud. /tell NAME, TEXT: talk to one player."}
	for _, t := range topics {
		lines = append(lines, "/help "+t.name+": "+t.about)
	}
	return append(lines, "/help COMMAND tells of one. Any other /command goes to the server; on ACE, @acehelp and @acecommands list those.")
}

func (c *Chat) summaries(topic feature.Topic) (lines []string) {
	for i := range c.verbs {
		if v := &c.verbs[i]; v.Topic == topic && v.Help != "" {
			lines = append(lines, summary(v))
		}
	}
	return lines
}

// summary is one line on a verb and its synonyms.
func summary(v *feature.Verb) string {
	args := v.Args
	if len(v.Sub) > 0 {
		args = strings.TrimSpace(args + " ...")
	}
	line := withHelp(strings.TrimSpace("/"+v.Names[0]+" "+args), v.Help)
	if others := strings.Fields(strings.Join(v.Names[1:], " ")); len(others) > 0 {
		line += " (also /" + strings.Join(others, ", /") + ")"
	}
	return line
}

func withHelp(usage, help string) string {
	if help == "" {
		return usage
	}
	return usage + ": " + help
}

// usage spells out all that may follow a verb.
func usage(v *feature.Verb) string {
	var forms []string
	if v.Args != "" {
		forms = append(forms, v.Args)
	}
	for i := range v.Sub {
		forms = append(forms, usage(&v.Sub[i]))
	}
	all := strings.Join(forms, " | ")
	switch {
	case len(v.Sub) > 0 && v.Run != nil && v.Args == "":
		all = "[" + all + "]"
	case len(forms) > 1:
		all = "(" + all + ")"
	}
	return strings.TrimSpace(v.Names[0] + " " + all)
}
