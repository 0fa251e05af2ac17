package sandbox

import (
	"slices"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

// The older channels.
const (
	fellowsChannel   = 0x800
	vassalsChannel   = 0x1000
	patronChannel    = 0x2000
	monarchChannel   = 0x4000
	coVassalsChannel = 0x1000000
	broadcastChannel = 0x2000000

	noticeNotThatChannel = 0x423
)

// A chatRoom is one of Turbine chat's, with the option that it is heard by.
type chatRoom struct {
	kind   msg.RoomType
	name   string
	option prop.Option
}

var (
	allegianceRoom = chatRoom{msg.RoomAllegiance, "Allegiance", prop.OptionHearAllegiance}
	rooms          = []chatRoom{
		allegianceRoom,
		{msg.RoomGeneral, "General", prop.OptionHearGeneral},
		{msg.RoomTrade, "Trade", prop.OptionHearTrade},
		{msg.RoomLFG, "LFG", prop.OptionHearLFG},
		{msg.RoomRoleplay, "Roleplay", prop.OptionHearRoleplay},
	}
)

// roomID returns 0 for a room that is closed to the player.
func (p *player) roomID(room chatRoom) uint32 {
	if room == allegianceRoom {
		return uint32(p.props.Object(prop.Monarch))
	}
	return uint32(room.kind)
}

// tellRoom tells a player that they have entered a room or left it, as their option has it.
func (p *player) tellRoom(room chatRoom) {
	if p.roomID(room) == 0 {
		return
	}
	code := uint32(notice.LeftChannel)
	if p.sheet.Options.On(room.option) {
		code = notice.EnteredChannel
	}
	p.event(&msg.FailureText{Code: code, Text: room.name})
	p.tellRooms()
}

func (p *player) tellRooms() {
	p.event(&msg.ChatRooms{
		Allegiance: p.roomID(allegianceRoom), General: uint32(msg.RoomGeneral), Trade: uint32(msg.RoomTrade),
		LFG: uint32(msg.RoomLFG), Roleplay: uint32(msg.RoomRoleplay),
	})
}

// talkInRoom reaches those who listen to a room. A speaker who does not is not told so.
func (p *player) talkInRoom(m *msg.RoomRequest) {
	for _, room := range rooms {
		for _, to := range p.realm.players {
			if m.Room != 0 && to.roomID(room) == m.Room && to.sheet.Options.On(room.option) && to.hears(p, msg.ChatAll) {
				to.send(&msg.RoomMessage{Kind: msg.RoomLine, Room: m.Room, Type: m.Type, Said: p.said(m.Text)})
			}
		}
	}
	p.send(&msg.RoomMessage{Kind: msg.RoomReceipt, Context: m.Context})
}

func (p *player) talkOnChannel(m *msg.TalkOnChannel) {
	listeners, refusal := p.listeners(m.Channel)
	if refusal != notice.None {
		p.fail(refusal)
		return
	}
	chatType := msg.ChatAllegiance
	if m.Channel == fellowsChannel {
		chatType = msg.ChatFellowship
	}
	for _, c := range listeners {
		if to := c.player; to != nil && to != p && to.hears(p, chatType) {
			to.event(&msg.ChannelLine{Channel: m.Channel, Sender: p.Weenie.Name, Text: m.Text})
		}
	}
	p.event(&msg.ChannelLine{Channel: m.Channel, Text: m.Text})
}

// listeners returns those whom a player reaches on a channel, or the code that refuses it.
func (p *player) listeners(channel uint32) (all []*character, refusal uint32) {
	if channel == fellowsChannel {
		group := the[*fellowships](p.realm).of(p)
		if group == nil {
			return nil, notice.NoFellowship
		}
		for _, member := range group.members {
			all = append(all, member.character)
		}
		return all, notice.None
	}
	a := the[*allegiances](p.realm)
	monarch, own := a.monarch(p.character), a.of(p.character)
	switch {
	case monarch == nil:
		return nil, notice.NoAllegiance
	case channel == monarchChannel:
		all = []*character{monarch}
	case channel == vassalsChannel:
		all = own.vassals
	case channel == patronChannel && own.patron != nil:
		all = []*character{own.patron}
	case channel == coVassalsChannel && own.patron != nil:
		all = slices.Concat(a.of(own.patron).vassals, []*character{own.patron})
	case channel == broadcastChannel && monarch == p.character:
		all = a.tree(monarch)
	}
	if len(all) == 0 {
		return nil, noticeNotThatChannel
	}
	return all, notice.None
}
