package chat

import (
	"fmt"
	"strings"

	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

// fellowshipNews is the channel on which the server itself speaks to a fellowship.
const fellowshipNews = 0x4000000

// A channel is either a Turbine chat room or one of the game's older channels.
type channel struct {
	name  string
	verbs []string
	room  msg.RoomType
	id    uint32
}

func channels() []channel {
	return []channel{
		{name: "General", verbs: []string{"general", "cg"}, room: msg.RoomGeneral},
		{name: "Trade", verbs: []string{"trade", "ct"}, room: msg.RoomTrade},
		{name: "LFG", verbs: []string{"lfg", "clfg"}, room: msg.RoomLFG},
		{name: "Roleplay", verbs: []string{"roleplay", "crp"}, room: msg.RoomRoleplay},
		{name: "Allegiance", verbs: []string{"allegiance", "a"}, room: msg.RoomAllegiance},
		{name: "Society", verbs: []string{"society", "soc"}, room: msg.RoomSociety},
		{name: "Olthoi", verbs: []string{"olthoi", "o"}, room: msg.RoomOlthoi},
		{name: "Fellowship", verbs: []string{"fellowship", "f"}, id: 0x800},
		{name: "Vassals", verbs: []string{"vassals", "v"}, id: 0x1000},
		{name: "Patron", verbs: []string{"patron", "p"}, id: 0x2000},
		{name: "Monarch", verbs: []string{"monarch", "m"}, id: 0x4000},
		{name: "Co-vassals", verbs: []string{"covassals"}, id: 0x1000000},
		{name: "Allegiance", id: 0x2000000},
	}
}

func channelName(of channel) string {
	for _, ch := range channels() {
		if ch.room == of.room && ch.id == of.id {
			return ch.name
		}
	}
	return fmt.Sprintf("Channel %d", of.id+uint32(of.room))
}

// broadcast speaks on the channel of a name.
func (c *Chat) broadcast(name, text string) error {
	for _, ch := range channels() {
		switch {
		case !strings.EqualFold(ch.name, name):
		case ch.id != 0:
			return c.env.Act(&msg.TalkOnChannel{Channel: ch.id, Text: text})
		default:
			return c.talkInRoom(ch, text)
		}
	}
	return play.Refusal("There is no channel called " + name + ".")
}

func (c *Chat) talkInRoom(ch channel, text string) error {
	r := &c.rooms
	room := map[msg.RoomType]uint32{
		msg.RoomGeneral: r.General, msg.RoomTrade: r.Trade, msg.RoomLFG: r.LFG, msg.RoomRoleplay: r.Roleplay,
		msg.RoomAllegiance: r.Allegiance, msg.RoomSociety: r.Society, msg.RoomOlthoi: r.Olthoi,
	}[ch.room]
	if room == 0 && c.env.InWorld() {
		return play.Refusal("You are not in the " + ch.name + " channel.")
	}
	c.requests++
	return c.env.Send(&msg.RoomRequest{Context: c.requests, Room: room, Type: ch.room, Text: text, Sender: c.objects.Self()})
}
