// Package consent is the feature through which players let each other loot their corpses.
package consent

import (
	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Consent gives and gives up permits. The server keeps them, and tells of them only in text.
type Consent struct{ env feature.Env }

// New returns the feature.
func New(env feature.Env) *Consent { return &Consent{env} }

// Do implements feature.Feature.
func (c *Consent) Do(command play.Command, r *feature.Request) bool {
	switch command := command.(type) {
	case play.Permit:
		if name := feature.TypedName(command.Name); command.On {
			r.End(c.about(name, &msg.Permit{Name: name}))
		} else {
			r.End(c.about(name, &msg.Unpermit{Name: name}))
		}
	case play.ListConsent:
		r.End(c.env.Act(&msg.ListConsent{}))
	case play.RemoveConsent:
		if name := feature.TypedName(command.Name); command.Everyone {
			r.End(c.env.Act(&msg.ClearConsent{}))
		} else {
			r.End(c.about(name, &msg.RemoveConsent{Name: name}))
		}
	default:
		return false
	}
	return true
}

func (c *Consent) about(name string, action msg.Message) error {
	if name == "" {
		return feature.NoName
	}
	return c.env.Act(action)
}

// Verbs implements feature.Typist.
func (c *Consent) Verbs() []feature.Verb {
	named := func(verb string, command func(name string) play.Command) feature.Verb {
		return feature.Verb{Names: []string{verb}, Args: "NAME", Run: feature.Makes(c.env, command)}
	}
	accept := feature.OnOff(c.env, func(on bool) play.Command { return play.SetOption{Option: play.OptionAcceptLootPermits, On: on} })
	return []feature.Verb{
		{Names: []string{"permit"}, Help: "let someone loot your corpse", Topic: feature.TravelTopic, Sub: []feature.Verb{
			named("add", func(name string) play.Command { return play.Permit{Name: name, On: true} }),
			named("remove", func(name string) play.Command { return play.Permit{Name: name} }),
		}},
		{Names: []string{"consent"}, Help: "accept such permits, list them or give them up", Topic: feature.TravelTopic, Sub: append(accept,
			feature.Verb{Names: []string{"who"}, Run: feature.Sends(c.env, play.ListConsent{})},
			feature.Verb{Names: []string{"clear"}, Run: feature.Sends(c.env, play.RemoveConsent{Everyone: true})},
			named("remove", func(name string) play.Command { return play.RemoveConsent{Name: name} }),
		)},
	}
}

// Handle implements feature.Feature.
func (*Consent) Handle(msg.Message) {}

// View implements feature.Feature.
func (*Consent) View(*play.Views) {}

// Reset implements feature.Feature.
func (*Consent) Reset(feature.Reason) {}
