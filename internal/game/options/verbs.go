package options

import (
	"strings"

	"acdream/internal/game/feature"
	"acdream/messages/play"
)

// Verbs implements feature.Typist.
func (o *Options) Verbs() []feature.Verb {
	return []feature.Verb{
		{Names: []string{"option", "options"}, Args: "[NAME on|off]", Help: "list your character's options, or set one", Topic: feature.ClientTopic, Run: o.typed},
		{Names: []string{"day"}, Args: "[on|off]", Help: "keep it daylight outdoors", Topic: feature.ClientTopic, Run: o.switches(play.OptionAlwaysDay)},
		{Names: []string{"lockui"}, Args: "[on|off]", Help: "lock the windows in place", Topic: feature.ClientTopic, Run: o.switches(play.OptionLockUI)},
	}
}

func (o *Options) typed(text string, r *feature.Request) {
	name, value, _ := strings.Cut(text, " ")
	if name == "" {
		feature.Tells(o.env, o.list)("", r)
		return
	}
	o.switches(play.OptionName(name))(strings.TrimSpace(value), r)
}

// switches returns a Run that takes on or off, or else turns an option the other way.
func (o *Options) switches(name play.OptionName) func(string, *feature.Request) {
	return func(value string, r *feature.Request) {
		found, err := find(name)
		if err != nil {
			r.End(err)
			return
		}
		on, ok := map[string]bool{"on": true, "off": false, "": !o.words.On(found.number)}[strings.ToLower(value)]
		if !ok {
			r.Refuse("An option is on or off, not " + value + ".")
			return
		}
		if err = o.set(play.SetOption{Option: name, On: on}); err == nil {
			feature.Note(o.env, found.label+": "+onOrOff(on)+".")
		}
		r.End(err)
	}
}

func onOrOff(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

func (o *Options) list() string {
	var lines []string
	for _, group := range groups {
		var states []string
		for _, one := range group.options {
			states = append(states, string(one.name)+" "+onOrOff(o.words.On(one.number)))
		}
		lines = append(lines, group.name+": "+strings.Join(states, ", "))
	}
	return strings.Join(lines, "\n")
}
