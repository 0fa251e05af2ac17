package sandbox

import (
	"cmp"
	"strings"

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
			p.tellRoom(room)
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
			p.speak(&msg.Speech{Said: p.said(m.Text), Type: msg.ChatSpeech}, msg.ChatSpeech)
		}
	case *msg.Act:
		p.speak(&msg.Emote{Said: p.said(m.Text)}, msg.ChatEmote)
	case *msg.Pose:
		p.broadcast(&msg.PoseEmote{Emote: msg.Emote{Said: p.said(m.Text)}})
	case *msg.TellName:
		c.tell(p, m.Text, func(to *player) bool { return strings.EqualFold(to.Weenie.Name, m.Name) })
	case *msg.TellGUID:
		c.tell(p, m.Text, func(to *player) bool { return to.GUID == m.GUID })
	case *msg.TalkOnChannel:
		p.talkOnChannel(m)
	case *msg.RoomRequest:
		p.talkInRoom(m)
	case *msg.QueryAge, *msg.QueryBirth, *msg.Permit, *msg.Unpermit, *msg.ListConsent, *msg.RemoveConsent, *msg.ClearConsent:
		p.inform("The sandbox keeps no record of that.")
	case *msg.SetAway:
		p.setBool(prop.Away, m.On)
	case *msg.SetAwayMessage:
		*c.awayMessages.of(p.GUID) = m.Text
	default:
		return false
	}
	return true
}

// speak sends a line to those nearby who have not squelched it.
func (p *player) speak(line msg.Message, t msg.ChatType) {
	for _, to := range p.watchers {
		if to.hears(p, t) {
			to.send(line)
		}
	}
}

func (p *player) said(text string) msg.Said {
	return msg.Said{Text: text, Sender: p.Weenie.Name, SenderGUID: p.GUID}
}

func (c *chat) tell(p *player, text string, meant func(*player) bool) {
	for _, to := range p.realm.players {
		if meant(to) {
			p.send(&msg.SystemText{Text: "You tell " + to.Weenie.Name + `, "` + text + `"`, Type: msg.ChatOwnTell})
			if !to.hears(p, msg.ChatTell) {
				const blocked = 0x51F
				p.event(&msg.FailureText{Code: blocked, Text: to.Weenie.Name + " has you squelched."})
				return
			}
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
