// Package travel is the feature for the recalls that need no spell, and for portal storms.
package travel

import (
	"cmp"
	"strings"

	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// Travel asks for recalls.
type Travel struct{ env feature.Env }

// New returns the feature.
func New(env feature.Env) *Travel { return &Travel{env} }

// Handle implements feature.Feature.
func (t *Travel) Handle(m msg.Message) {
	switch m.(type) {
	case *msg.StormBrewing:
		feature.Warn(t.env, "The crowd here is raising a portal storm.")
	case *msg.StormImminent:
		feature.Warn(t.env, "A portal storm is about to strike. Leave the crowd.")
	case *msg.StormStruck:
		feature.Warn(t.env, "A portal storm has carried you off.")
	case *msg.StormOver:
		feature.Note(t.env, "The portal storm has passed.")
	}
}

// Do implements feature.Feature.
func (t *Travel) Do(c play.Command, r *feature.Request) bool {
	switch c := c.(type) {
	case play.Recall:
		r.End(t.recall(cmp.Or(c.To, play.ToLifestone)))
	case play.EnterPKLite:
		feature.ConfirmUnless(c.Sure, t.env, r, "Enter PK Lite, where others who have done so can attack you?", func() {
			r.End(t.env.Act(&msg.EnterPKLite{}))
		})
	default:
		return false
	}
	return true
}

func (t *Travel) recall(to play.Destination) error {
	action := map[play.Destination]msg.Message{
		play.ToLifestone:   &msg.RecallToLifestone{},
		play.ToMarketplace: &msg.RecallToMarketplace{},
		play.ToHouse:       &msg.RecallToHouse{},
		play.ToMansion:     &msg.RecallToMansion{},
		play.ToHometown:    &msg.RecallToHometown{},
		play.ToPKArena:     &msg.RecallToPKArena{},
		play.ToPKLiteArena: &msg.RecallToPKLiteArena{},
	}[to]
	if action == nil {
		return play.Refusal("There is no recall to " + string(to) + ".")
	}
	return t.env.Act(action)
}

// Verbs implements feature.Typist.
func (t *Travel) Verbs() []feature.Verb {
	verb := func(names, help string, c play.Command) feature.Verb {
		return feature.Verb{Names: strings.Fields(names), Help: help, Topic: feature.TravelTopic, Run: feature.Sends(t.env, c)}
	}
	return []feature.Verb{
		verb("lifestone lif ls", "recall to your lifestone", play.Recall{}),
		verb("marketplace mar mp", "recall to the marketplace", play.Recall{To: play.ToMarketplace}),
		verb("hor hr", "recall to your house", play.Recall{To: play.ToHouse}),
		verb("hom hoa", "recall to your monarch's house", play.Recall{To: play.ToMansion}),
		verb("alh ah", "recall to your allegiance's home town", play.Recall{To: play.ToHometown}),
		verb("pkarena pka", "recall to the player killers' arena", play.Recall{To: play.ToPKArena}),
		verb("pklarena pla", "recall to the PK Lite arena", play.Recall{To: play.ToPKLiteArena}),
		verb("pklite pkl", "fight other players, with nothing to lose", play.EnterPKLite{}),
	}
}

// View implements feature.Feature.
func (*Travel) View(*play.Views) {}

// Reset implements feature.Feature.
func (*Travel) Reset(feature.Reason) {}
