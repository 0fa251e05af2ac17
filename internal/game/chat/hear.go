package chat

import "acdream/internal/protocol/msg"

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
		if m.Channel == fellowshipNews {
			l = Line{Kind: System, Type: msg.ChatFellowship, Text: m.Text}
		}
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
	case *msg.Question:
		l.Text = m.Text + " (/yes or /no)"
	case *msg.Notice:
		l.Text, l.Urgent = m.Text, true
	case *msg.Failure:
		l.Text, l.Urgent = explain(m.Code, ""), true
	case *msg.FailureText:
		l.Text, l.Urgent = explain(m.Code, m.Text), m.Code != msg.EnteredChannel && m.Code != msg.LeftChannel
	case *msg.UseDone:
		l.Text, l.Urgent = explain(m.Code, ""), true
	}
	return l
}
