package squelch

import (
	"cmp"
	"strings"

	"acdream/internal/game/feature"
	"acdream/messages/play"
)

// Verbs implements feature.Typist.
func (s *Squelch) Verbs() []feature.Verb {
	const who, topic = "[-account|-TYPE] [NAME|-reply]", feature.FilterTopic
	return []feature.Verb{
		{Names: []string{"squelch"}, Args: who, Help: "stop hearing someone, or list those you do not hear", Topic: topic, Run: s.typedSquelch(true)},
		{Names: []string{"unsquelch"}, Args: who, Help: "hear them again", Topic: topic, Run: s.typedSquelch(false)},
		{Names: []string{"filter"}, Args: "[TYPE]", Help: "stop a type of line from everyone", Topic: topic, Run: s.typedFilter(true)},
		{Names: []string{"unfilter"}, Args: "[TYPE]", Help: "let it through again", Topic: topic, Run: s.typedFilter(false)},
		{Names: []string{"chat"}, Help: "hear what is said aloud, or not", Topic: topic, Sub: feature.OnOff(s.env, func(on bool) play.Command {
			return play.Filter{Type: "speech", On: !on}
		})},
		{Names: []string{"notell"}, Help: "refuse all tells, or take them again", Topic: topic, Sub: feature.OnOff(s.env, func(on bool) play.Command {
			return play.Filter{Type: "tell", On: on}
		})},
		{Names: []string{"messagetypes", "msgtypes"}, Help: "list the types", Topic: topic, Run: func(_ string, r *feature.Request) {
			feature.Note(s.env, "The types of line: "+strings.Join(s.view.Types, ", "))
			r.Done()
		}},
	}
}

func (s *Squelch) typedSquelch(on bool) func(string, *feature.Request) {
	return func(text string, r *feature.Request) {
		if text == "" {
			feature.Tells(s.env, s.list)("", r)
			return
		}
		c := play.Squelch{On: on}
		for word := range strings.FieldsSeq(text) {
			switch flag, isFlag := strings.CutPrefix(strings.ToLower(word), "-"); {
			case !isFlag:
				c.Name += " " + word
			case flag == "account":
				c.WholeAccount = true
			case flag == "reply":
				c.Name += " " + s.env.Views().Chat.ReplyTo
			case c.Type != "":
				r.Refuse("Give one type of line at a time.")
				return
			case flag != "all":
				c.Type = flag
			}
		}
		s.env.Do(c, r.End)
	}
}

func (s *Squelch) typedFilter(on bool) func(string, *feature.Request) {
	return func(text string, r *feature.Request) {
		if text == "" {
			feature.Tells(s.env, s.list)("", r)
		} else {
			s.env.Do(play.Filter{Type: strings.TrimPrefix(text, "-"), On: on}, r.End)
		}
	}
}

func (s *Squelch) list() string {
	var names []string
	for _, c := range s.view.Characters {
		switch {
		case c.WholeAccount:
			names = append(names, c.Name+" (the whole account)")
		case len(c.Types) > 0:
			names = append(names, c.Name+" ("+strings.Join(c.Types, ", ")+")")
		default:
			names = append(names, c.Name)
		}
	}
	return "Squelched: " + cmp.Or(strings.Join(names, "; "), "nobody") + "\nFiltered: " + cmp.Or(strings.Join(s.view.Filtered, ", "), "nothing")
}
