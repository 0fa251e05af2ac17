package bot

import (
	"reflect"
	"time"

	"acdream/internal/game"
	"acdream/internal/protocol/login"
	"acdream/internal/script/api"
	"acdream/messages/play"
)

// Event is something that happened to a bot. Kind says which fields are set.
type Event struct {
	// Kind is connecting, connected, patching, entering, in_world, chat, teleport,
	// silent, resumed, undelivered, logging_off or disconnected, or else that of
	// an event of package play, in snake case. More may be added.
	Kind      string    `json:"event"`
	Time      time.Time `json:"time"`
	Account   string    `json:"account"`
	Character string    `json:"character,omitempty"` // once it is chosen

	// Position is /loc text, for in_world and teleport. Map is empty indoors.
	Position string `json:"position,omitempty"`
	Map      string `json:"map,omitempty"`

	// Chat is say, tell, emote, channel, system (the server's) or client (ours).
	Chat    string `json:"chat,omitempty"`
	Channel string `json:"channel,omitempty"`
	Sender  string `json:"sender,omitempty"`
	// SenderKind is player or npc, if that is known.
	SenderKind string    `json:"sender_kind,omitempty"`
	SenderGUID play.GUID `json:"sender_guid,omitempty"`
	Own        bool      `json:"own,omitempty"` // the bot is the sender
	Text       string    `json:"text,omitempty"`

	// Reason says why it is disconnected, why entering takes long, what went
	// wrong with an arrival, or that the server is silent.
	Reason string `json:"reason,omitempty"`
	// Percent is how far patching has come.
	Percent int `json:"percent,omitempty"`
	// Failed marks a disconnection other than a log-off.
	Failed bool `json:"failed,omitempty"`
	// RetryInSeconds is set if the bot will connect again.
	RetryInSeconds float64 `json:"retry_in_s,omitempty"`

	// Play is set for an event of package play that has no Kind above.
	Play play.Event `json:"-"`
}

const undelivered = "undelivered"

// describe returns an Event with no Kind for what a bot is not told of.
func describe(e game.Event, link login.Status) Event {
	switch e.Kind {
	case game.LinkChanged:
		return describeLink(link, e.Link)
	case game.Heard:
		l := e.Line
		return Event{
			Kind: "chat", Chat: string(l.Kind), Channel: l.Channel, Own: l.Own, Text: l.Text,
			Sender: l.Sender, SenderKind: string(l.SenderKind), SenderGUID: l.SenderGUID,
		}
	case game.Undelivered:
		return Event{Kind: undelivered, Text: e.Line.Text, Reason: "the server never acknowledged it"}
	case game.Played:
		return Event{Kind: api.Name(reflect.TypeOf(e.Play).Name()), Play: e.Play}
	case game.Entered:
		return describeArrival("in_world", e)
	case game.Teleported:
		return describeArrival("teleport", e)
	default:
		return Event{}
	}
}

func describeLink(was, s login.Status) Event {
	const disconnected = "disconnected"
	switch {
	case s.Phase != was.Phase || s.Warning == was.Warning:
	case s.Warning != "":
		return Event{Kind: "silent", Reason: s.Warning}
	default:
		return Event{Kind: "resumed"}
	}
	switch s.Phase {
	case login.InWorld:
		return Event{} // told on arrival, when there is a position
	case login.LoggedOff:
		return Event{Kind: disconnected, Reason: "logged off"}
	case login.Failed:
		return Event{Kind: disconnected, Reason: s.Reason, Failed: true, RetryInSeconds: s.RetryIn.Seconds()}
	default:
		return Event{Kind: string(s.Phase), Reason: s.Reason, Percent: s.PatchPercent}
	}
}

func describeArrival(kind string, e game.Event) Event {
	event := Event{Kind: kind, Position: e.Position.String(), Map: e.Position.Map()}
	if e.Err != nil {
		event.Reason = e.Err.Error()
	}
	return event
}
