package chat

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

// Handle implements feature.Feature.
func (c *Chat) Handle(m msg.Message) {
	switch m := m.(type) {
	case *msg.Speech:
		c.Print(c.said(play.SayLine, m.Said, m.Type))
	case *msg.RangedSpeech:
		c.Print(c.said(play.SayLine, m.Said, m.Type))
	case *msg.Emote:
		c.Print(c.said(play.EmoteLine, m.Said, msg.ChatEmote))
	case *msg.PoseEmote:
		c.Print(c.said(play.EmoteLine, m.Said, msg.ChatEmote))
	case *msg.Tell:
		if m.SenderGUID.IsPlayer() { // a word from a shopkeeper must not take the reply
			c.view = &play.Chat{Lines: c.view.Lines, ReplyTo: safetext.Name(m.Sender)}
		}
		c.Print(c.said(play.TellLine, m.Said, m.Type))
	case *msg.RoomMessage:
		l := c.said(play.ChannelLine, m.Said, msg.ChatChannel)
		l.Channel = channelName(channel{room: m.Type})
		c.Print(l)
	case *msg.ChannelLine:
		c.Print(channelLine(m))
	case *msg.DeathNotice:
		if self := c.objects.Self(); m.Victim != self && m.Killer != self { // who are told in words of their own
			c.Print(play.Line{Kind: play.SystemLine, Type: msg.ChatCombat, Text: m.Text})
		}
	case *msg.ChatRooms:
		c.rooms = *m
	default:
		c.Print(systemLine(m))
	}
}

func (c *Chat) said(kind play.LineKind, s msg.Said, chatType msg.ChatType) play.Line {
	l := play.Line{Kind: kind, Type: chatType, Sender: s.Sender, SenderGUID: s.SenderGUID, Own: s.SenderGUID == c.objects.Self(), Text: s.Text}
	if s.SenderGUID.IsPlayer() {
		l.SenderKind = play.KindPlayer
	} else if s.SenderGUID != 0 {
		l.SenderKind = play.KindNPC
	}
	return l
}

func channelLine(m *msg.ChannelLine) play.Line {
	if m.Channel == fellowshipNews {
		return play.Line{Kind: play.SystemLine, Type: msg.ChatFellowship, Text: m.Text}
	}
	return play.Line{
		Kind: play.ChannelLine, Type: msg.ChatChannel, Channel: channelName(channel{id: m.Channel}),
		Sender: m.Sender, Own: m.Sender == "", Text: m.Text,
	}
}

// systemLine has no text for a message that makes no line.
func systemLine(m msg.Message) play.Line {
	switch m := m.(type) {
	case *msg.SystemText:
		return play.Line{Kind: play.SystemLine, Type: m.Type, Text: m.Text}
	case *msg.Notice:
		return play.Line{Kind: play.SystemLine, Type: msg.ChatSystem, Text: m.Text, Urgent: true}
	case *msg.Failure:
		return noticeLine(m.Code, "")
	case *msg.FailureText:
		return noticeLine(m.Code, m.Text)
	case *msg.UseDone:
		return noticeLine(m.Code, "")
	}
	return play.Line{}
}

func noticeLine(code uint32, subject string) play.Line {
	text, _ := notice.Words(code, subject)
	routine := code == notice.EnteredChannel || code == notice.LeftChannel || code == notice.Away
	return play.Line{Kind: play.SystemLine, Type: msg.ChatSystem, Text: text, Urgent: !routine}
}
