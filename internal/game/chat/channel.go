package chat

import (
	"fmt"
	"slices"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// The older channels that the chat has rules for.
const (
	patronChannel    = 0x2000
	monarchChannel   = 0x4000
	broadcastChannel = 0x2000000
	// fellowshipNews is the channel on which the server itself speaks to a fellowship.
	fellowshipNews = 0x4000000
)

// A channel is either a Turbine chat room or one of the game's older channels.
type channel struct {
	name   string
	verbs  string
	room   msg.RoomType
	option play.OptionName // that joins the room
	id     uint32
}

var channels = []channel{
	{name: "Fellowship", verbs: "f fellowship fellows fellow group g party", id: 0x800},
	{name: "Allegiance", verbs: "a guild gu", room: msg.RoomAllegiance, option: play.OptionHearAllegiance},
	{name: "General", verbs: "cg general", room: msg.RoomGeneral, option: play.OptionHearGeneral},
	{name: "Trade", verbs: "ct trade", room: msg.RoomTrade, option: play.OptionHearTrade},
	{name: "LFG", verbs: "clfg lfg", room: msg.RoomLFG, option: play.OptionHearLFG},
	{name: "Roleplay", verbs: "crp roleplay", room: msg.RoomRoleplay, option: play.OptionHearRoleplay},
	{name: "Society", verbs: "soc society", room: msg.RoomSociety, option: play.OptionHearSociety},
	{name: "Olthoi", verbs: "o olthoi", room: msg.RoomOlthoi},
	{name: "Patron", verbs: "p patron", id: patronChannel},
	{name: "Vassals", verbs: "v vassals vassal", id: 0x1000},
	{name: "Monarch", verbs: "m monarch", id: monarchChannel},
	{name: "Co-vassals", verbs: "c co-vassals covassals covassal", id: 0x1000000},
	{name: play.AllegianceBroadcast, verbs: "ab", id: broadcastChannel},
}

func listChannels() (all []play.Channel) {
	for _, ch := range channels {
		all = append(all, play.Channel{Name: ch.name, Verbs: strings.Fields(ch.verbs)})
	}
	return all
}

// channelName returns the name that a line is shown under.
func channelName(of channel) string {
	if of.id == broadcastChannel {
		of = channel{room: msg.RoomAllegiance}
	}
	for _, ch := range channels {
		if ch.room == of.room && ch.id == of.id {
			return ch.name
		}
	}
	return fmt.Sprintf("Channel %d", of.id+uint32(of.room))
}

// findChannel goes by a name or a verb.
func findChannel(name string) (channel, error) {
	for _, ch := range channels {
		if strings.EqualFold(ch.name, name) || slices.Contains(strings.Fields(ch.verbs), strings.ToLower(name)) {
			return ch, nil
		}
	}
	return channel{}, play.Refusal("There is no channel called " + name + ". /help channels lists them.")
}

// broadcast speaks on the channel of a name.
func (c *Chat) broadcast(name, text string) error {
	switch ch, err := findChannel(name); {
	case err != nil:
		return err
	case ch.id != 0:
		return c.sendPlain(text, &msg.TalkOnChannel{Channel: ch.id, Text: text})
	default:
		return c.talkInRoom(ch, text)
	}
}

// roomID returns 0 for a room that is not open to the player.
func (c *Chat) roomID(room msg.RoomType) uint32 {
	r := &c.rooms
	return map[msg.RoomType]uint32{
		msg.RoomGeneral: r.General, msg.RoomTrade: r.Trade, msg.RoomLFG: r.LFG, msg.RoomRoleplay: r.Roleplay,
		msg.RoomAllegiance: r.Allegiance, msg.RoomSociety: r.Society, msg.RoomOlthoi: r.Olthoi,
	}[room]
}

func (c *Chat) talkInRoom(ch channel, text string) error {
	room := c.roomID(ch.room)
	public := ch.room >= msg.RoomGeneral && ch.room <= msg.RoomRoleplay
	switch {
	case !c.env.InWorld():
		return play.NotInWorld
	case ch.option != "" && (room != 0 || public) && !c.env.Views().Options.On(ch.option): // a server would not say so
		return play.Refusal("You have not joined the " + ch.name + " channel. /join " + strings.ToLower(ch.name) + " does that.")
	case room == 0:
		return play.Refusal("You are not in the " + ch.name + " channel.")
	}
	c.requests++
	return c.env.Send(&msg.RoomRequest{Context: c.requests, Room: room, Type: ch.room, Text: text, Sender: c.objects.Self()})
}
