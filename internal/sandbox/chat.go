package sandbox

import (
	"cmp"
	"strings"

	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
)

// chat passes on what players say.
type chat struct {
	noHooks
	awayMessages kept[string]
}

func (*chat) enter(p *player) {
	p.fail(notice.RoomsEnabled)
	for _, room := range rooms {
		if p.sheet.Options.On(room.option) {
			p.event(&msg.FailureText{Code: notice.EnteredChannel, Text: room.name})
			p.event(&msg.ChatRooms{
				General: uint32(msg.RoomGeneral), Trade: uint32(msg.RoomTrade),
				LFG: uint32(msg.RoomLFG), Roleplay: uint32(msg.RoomRoleplay),
			})
		}
	}
	p.inform("Welcome to the sandbox. Type @acecommands for its commands.")
}

func (c *chat) handle(p *player, m msg.Message) bool {
	switch m := m.(type) {
	case *msg.Talk:
		if command, ok := strings.CutPrefix(m.Text, "@"); ok {
			p.command(command)
		} else {
			p.broadcast(&msg.Speech{Said: p.said(m.Text), Type: msg.ChatSpeech})
		}
	case *msg.Act:
		p.broadcast(&msg.Emote{Said: p.said(m.Text)})
	case *msg.Pose:
		p.broadcast(&msg.PoseEmote{Emote: msg.Emote{Said: p.said(m.Text)}})
		p.gesture(cast.Wave)
	case *msg.TellName:
		c.tell(p, m.Text, func(to *player) bool { return strings.EqualFold(to.Weenie.Name, m.Name) })
	case *msg.TellGUID:
		c.tell(p, m.Text, func(to *player) bool { return to.GUID == m.GUID })
	case *msg.TalkOnChannel:
		p.talkOnChannel(m)
	case *msg.RoomRequest:
		p.talkInRoom(m)
	case *msg.SetAway:
		p.setBool(prop.Away, m.On)
	case *msg.SetAwayMessage:
		*c.awayMessages.of(p.GUID) = m.Text
	default:
		return false
	}
	return true
}

func (p *player) said(text string) msg.Said {
	return msg.Said{Text: text, Sender: p.Weenie.Name, SenderGUID: p.GUID}
}

func (c *chat) tell(p *player, text string, meant func(*player) bool) {
	for _, to := range p.realm.players {
		if meant(to) {
			p.send(&msg.SystemText{Text: "You tell " + to.Weenie.Name + `, "` + text + `"`, Type: msg.ChatOwnTell})
			if to.props.Bool(prop.Away) {
				why := cmp.Or(*c.awayMessages.of(to.GUID), "I am away from the keyboard.")
				p.event(&msg.FailureText{Code: notice.Away, Text: to.Weenie.Name + " is away: " + why})
			}
			to.event(&msg.Tell{Said: p.said(text), Target: to.GUID, Type: msg.ChatTell})
			return
		}
	}
	p.event(&msg.Failure{Code: msg.FailureNotOnline})
}

// talkOnChannel treats all players as one fellowship.
func (p *player) talkOnChannel(m *msg.TalkOnChannel) {
	for _, to := range p.realm.players {
		line := &msg.ChannelLine{Channel: m.Channel, Text: m.Text}
		if to != p {
			line.Sender = p.Weenie.Name
		}
		to.event(line)
	}
}

// rooms are those of Turbine chat, with the option that each is heard by.
var rooms = [...]struct {
	id     uint32
	name   string
	option prop.Option
}{
	{uint32(msg.RoomGeneral), "General", prop.OptionHearGeneral},
	{uint32(msg.RoomTrade), "Trade", prop.OptionHearTrade},
	{uint32(msg.RoomLFG), "LFG", prop.OptionHearLFG},
	{uint32(msg.RoomRoleplay), "Roleplay", prop.OptionHearRoleplay},
}

// talkInRoom reaches those who listen to a room. A speaker who does not is not told so.
func (p *player) talkInRoom(m *msg.RoomRequest) {
	for _, room := range rooms {
		for _, to := range p.realm.players {
			if room.id == m.Room && to.sheet.Options.On(room.option) {
				to.send(&msg.RoomMessage{Kind: msg.RoomLine, Room: m.Room, Type: m.Type, Said: p.said(m.Text)})
			}
		}
	}
	p.send(&msg.RoomMessage{Kind: msg.RoomReceipt, Context: m.Context})
}
