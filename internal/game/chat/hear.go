package chat

import (
	"fmt"
	"strings"

	"acdream/internal/wire/msg"
)

// Hear adds the line that a server's message makes for a player, if any.
func (c *Log) Hear(m msg.Message, self msg.GUID) (Line, bool) {
	said := func(kind Kind, s msg.Said, chatType msg.ChatType) Line {
		return Line{Kind: kind, Type: chatType, Sender: s.Sender, Own: s.SenderGUID == self, Text: s.Text}
	}
	var l Line
	switch m := m.(type) {
	case *msg.Speech:
		l = said(Say, m.Said, m.Type)
	case *msg.RangedSpeech:
		l = said(Say, m.Said, m.Type)
	case *msg.Emote:
		l = said(Emote, m.Said, msg.ChatEmote)
	case *msg.PoseEmote:
		l = said(Emote, m.Said, msg.ChatEmote)
	case *msg.Tell:
		l = said(Tell, m.Said, m.Type)
		if m.SenderGUID.IsPlayer() { // a word from a shopkeeper must not take the reply
			c.replyTo = Name(m.Sender)
		}
	case *msg.RoomMessage:
		l = said(Channel, m.Said, msg.ChatChannel)
		l.Channel = channelName(channel{room: m.Type})
	case *msg.ChannelLine:
		l = Line{Kind: Channel, Type: msg.ChatChannel, Sender: m.Sender, Own: m.Sender == "", Text: m.Text}
		l.Channel = channelName(channel{id: m.Channel})
	case *msg.ChatRooms:
		c.rooms = *m
	default:
		l = systemLine(m)
	}
	if l.Text == "" {
		return Line{}, false
	}
	return c.add(l), true
}

func systemLine(m msg.Message) Line {
	l := Line{Kind: System, Type: msg.ChatSystem}
	switch m := m.(type) {
	case *msg.SystemText:
		l.Type, l.Text = m.Type, m.Text
	case *msg.DeathNotice:
		l.Type, l.Text = msg.ChatCombat, m.Text
	case *msg.PopUp:
		l.Text = m.Text
	case *msg.Notice:
		l.Text = m.Text
	case *msg.Failure:
		l.Text = explain(m.Code, "")
	case *msg.FailureText:
		l.Text = explain(m.Code, m.Text)
	case *msg.UseDone:
		l.Text = explain(m.Code, "")
	}
	return l
}

// explain puts a numbered message into words, or returns "" if it needs none.
func explain(code uint32, word string) string {
	switch code {
	case 0, msg.RoomsEnabled:
		return ""
	case msg.FailureBusy:
		return "You are too busy."
	case msg.FailureMovedTooFar:
		return "You have moved too far."
	case msg.FailureRecentFight:
		return "You have fought another player too recently to do that."
	case msg.FailureNotOnline:
		return "That player is not online."
	case msg.FailureInAcademy:
		return "You must leave the academy first."
	case msg.EnteredChannel:
		return "You have entered the " + word + " channel."
	case msg.LeftChannel:
		return "You have left the " + word + " channel."
	default:
		return strings.TrimSpace(fmt.Sprintf("The server sent notice 0x%04X. %s", code, word))
	}
}
