package fellowship

import (
	"fmt"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Verbs implements feature.Typist. The game has given /fellowship to the channel.
func (f *Fellowship) Verbs() []feature.Verb {
	env := f.env
	return []feature.Verb{{
		Names: []string{"fs"}, Help: "list or run your fellowship", Topic: feature.CompanyTopic, Run: feature.Tells(env, f.list),
		Sub: []feature.Verb{
			{Names: []string{"form", "create"}, Args: "NAME", Run: feature.Makes(env, func(name string) play.Command { return play.FormFellowship{Name: name} })},
			{Names: []string{"recruit"}, Args: "[NAME]", Run: feature.OnPlayer(env, f.objects, func(g msg.GUID) play.Command { return play.Recruit{GUID: g} })},
			{Names: []string{"dismiss"}, Args: "NAME", Run: feature.Makes(env, func(name string) play.Command { return play.Dismiss{GUID: f.named(name)} })},
			{Names: []string{"leader"}, Args: "NAME", Run: feature.Makes(env, func(name string) play.Command { return play.AppointLeader{GUID: f.named(name)} })},
			{Names: []string{"open"}, Help: "let any member recruit", Run: feature.Sends(env, play.OpenFellowship{On: true})},
			{Names: []string{"close"}, Run: feature.Sends(env, play.OpenFellowship{})},
			{Names: []string{"leave", "quit"}, Run: feature.Sends(env, play.LeaveFellowship{})},
			{Names: []string{"disband"}, Run: feature.Sends(env, play.LeaveFellowship{Disband: true})},
		},
	}}
}

// named returns 0 if no member has a name.
func (f *Fellowship) named(name string) msg.GUID {
	for _, m := range f.view.Members {
		if feature.IsNamed(m.Name, name) {
			return m.GUID
		}
	}
	return 0
}

func (f *Fellowship) list() string {
	if !f.exists() {
		return string(noFellowship) + " /fs form NAME founds one."
	}
	lines := []string{"The fellowship " + f.view.Name + ":"}
	for _, m := range f.view.Members {
		line := fmt.Sprintf("%s, level %d, health %d of %d", m.Name, m.Level, m.Vitals.Health.Current, m.Vitals.Health.Max)
		if m.GUID == f.view.Leader {
			line += " (leader)"
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "\n")
}
