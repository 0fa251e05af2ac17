package allegiance

import (
	"strconv"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Verbs implements feature.Typist.
func (a *Allegiance) Verbs() []feature.Verb {
	env := a.env
	motd := a.plain("motd", play.ShowMotd, a.worded("set", play.SetMotd), a.plain("clear", play.ClearMotd))
	motd.Help = "the allegiance's message of the day"
	motd.Topic = feature.CompanyTopic
	return []feature.Verb{motd, {
		Names: []string{"allegiance", "all"}, Help: "look at or run your allegiance; /a speaks to it", Topic: feature.CompanyTopic,
		Sub: []feature.Verb{
			{Names: []string{"info"}, Args: "[NAME]", Run: a.info},
			{Names: []string{"swear"}, Args: "[NAME]", Run: feature.OnPlayer(env, a.objects, func(g msg.GUID) play.Command { return play.Swear{GUID: g} })},
			{Names: []string{"break"}, Args: "NAME", Run: feature.Makes(env, a.breakWith)},
			{Names: []string{"hometown", "ho"}, Help: "recall there", Run: feature.Sends(env, play.Recall{To: play.ToHometown})},
			{Names: []string{"broadcast", "br"}, Args: "TEXT", Run: feature.Makes(env, func(text string) play.Command {
				return play.Broadcast{Channel: play.AllegianceBroadcast, Text: text}
			})},
			a.named("boot", play.BootMember, a.named("-account", play.BootAccount)),
			group("ban", a.named("add", play.BanMember), a.named("remove", play.UnbanMember), a.plain("list", play.ListBans)),
			a.plain("name", play.ShowAllegianceName, a.worded("set", play.SetAllegianceName), a.plain("clear", play.ClearAllegianceName)),
			a.plain("officer", play.ListOfficers, a.plain("list", play.ListOfficers), a.levelled("add set", "LEVEL NAME", play.SetOfficer),
				a.named("remove", play.RemoveOfficer), a.plain("clear", play.ClearOfficers)),
			a.plain("title", play.ListOfficerTitles, a.plain("list", play.ListOfficerTitles), a.levelled("set", "LEVEL TITLE", play.SetOfficerTitle),
				a.plain("clear", play.ClearOfficerTitles)),
			a.lockVerb(),
			a.plain("house", play.ShowMansionAccess,
				group("guest", a.plain("open", play.OpenMansion), a.plain("close", play.CloseMansion)),
				group("storage", a.plain("open", play.OpenMansionStorage), a.plain("close", play.CloseMansionStorage))),
			a.chatVerb(),
			motd,
		},
	}}
}

func (a *Allegiance) lockVerb() feature.Verb {
	bypass := a.plain("bypass", play.ListApproved, a.plain("clear", play.ClearApproved))
	bypass.Args = "[NAME]"
	bypass.Run = feature.Makes(a.env, func(name string) play.Command {
		if name == "" {
			return play.Govern{Action: play.ListApproved}
		}
		return play.Govern{Action: play.ApproveVassal, Name: name}
	})
	return a.plain("lock", play.ShowLock, a.plain("on", play.LockAllegiance), a.plain("off", play.UnlockAllegiance),
		a.plain("toggle", play.ToggleLock), a.plain("check", play.ShowLock), bypass)
}

func (a *Allegiance) chatVerb() feature.Verb {
	hear := feature.OnOff(a.env, func(on bool) play.Command { return play.SetOption{Option: play.OptionHearAllegiance, On: on} })
	kick := feature.Verb{Names: []string{"kick"}, Args: "NAME[, REASON]", Run: feature.Makes(a.env, func(text string) play.Command {
		name, reason, _ := strings.Cut(text, ",")
		return play.Govern{Action: play.KickFromChat, Name: name, Text: reason}
	})}
	return group("chat ch", append(hear, kick, a.named("gag", play.GagMember), a.named("ungag", play.UngagMember))...)
}

func group(names string, sub ...feature.Verb) feature.Verb {
	return feature.Verb{Names: strings.Fields(names), Sub: sub}
}

// plain returns a verb for an action that needs nothing more.
func (a *Allegiance) plain(name string, action play.AllegianceAction, sub ...feature.Verb) feature.Verb {
	return feature.Verb{Names: []string{name}, Sub: sub, Run: feature.Sends(a.env, play.Govern{Action: action})}
}

func (a *Allegiance) named(name string, action play.AllegianceAction, sub ...feature.Verb) feature.Verb {
	return feature.Verb{Names: []string{name}, Args: "NAME", Sub: sub, Run: feature.Makes(a.env, func(text string) play.Command {
		return play.Govern{Action: action, Name: text}
	})}
}

func (a *Allegiance) worded(name string, action play.AllegianceAction) feature.Verb {
	return feature.Verb{Names: []string{name}, Args: "TEXT", Run: feature.Makes(a.env, func(text string) play.Command {
		return play.Govern{Action: action, Text: text}
	})}
}

// levelled returns a verb that takes a level, and then a name or a title.
func (a *Allegiance) levelled(names, args string, action play.AllegianceAction) feature.Verb {
	return feature.Verb{Names: strings.Fields(names), Args: args, Run: feature.Makes(a.env, func(text string) play.Command {
		number, rest, _ := strings.Cut(text, " ")
		level, _ := strconv.Atoi(number) // 0 is refused as no level
		return play.Govern{Action: action, Level: level, Name: rest, Text: rest}
	})}
}

func (a *Allegiance) info(name string, r *feature.Request) {
	a.env.Do(play.QueryAllegiance{Name: name}, func(result error) {
		if result == nil && name == "" {
			feature.Note(a.env, inWords(*a.view))
		}
		r.End(result)
	})
}

func (a *Allegiance) breakWith(name string) play.Command {
	for _, m := range a.neighbours() {
		if feature.IsNamed(m.Name, name) {
			return play.BreakAllegiance{GUID: m.GUID}
		}
	}
	return play.BreakAllegiance{}
}
