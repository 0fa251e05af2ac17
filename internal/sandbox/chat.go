package sandbox

import (
	"strings"

	"acdream/internal/asset/anim"
	"acdream/internal/demo/cast"
	"acdream/internal/protocol/msg"
)

// chat takes a message that says something, and refuses any other.
func (p *player) chat(m msg.Message) bool {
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
		p.wave()
	case *msg.TellName:
		p.tell(m.Text, func(to *player) bool { return strings.EqualFold(to.Weenie.Name, m.Name) })
	case *msg.TellGUID:
		p.tell(m.Text, func(to *player) bool { return to.GUID == m.GUID })
	case *msg.TalkOnChannel:
		p.talkOnChannel(m)
	case *msg.RoomRequest:
		for _, to := range p.realm.players {
			to.send(&msg.RoomMessage{Kind: msg.RoomLine, Room: m.Room, Type: m.Type, Said: p.said(m.Text)})
		}
		p.send(&msg.RoomMessage{Kind: msg.RoomReceipt, Context: m.Context})
	default:
		return false
	}
	return true
}

func (p *player) said(text string) msg.Said {
	return msg.Said{Text: text, Sender: p.Weenie.Name, SenderGUID: p.GUID}
}

func (p *player) tell(text string, meant func(*player) bool) {
	for _, to := range p.realm.players {
		if meant(to) {
			p.send(&msg.SystemText{Text: "You tell " + to.Weenie.Name + `, "` + text + `"`, Type: msg.ChatOwnTell})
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

func (p *player) wave() {
	movement := doing(anim.Ready)
	movement.State.Gestures = []msg.Gesture{{
		Command: short(cast.Wave), Counter: uint16(p.Physics.Stamps.Movement+1) & 0x7FFF, Speed: 1,
	}}
	p.move(movement, false)
}
