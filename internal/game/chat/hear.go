package chat

import (
	"acdream/internal/game/feature"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/notice"
	"acdream/internal/protocol/prop"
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
			c.change(func(v *play.Chat) { v.ReplyTo = safetext.Name(m.Sender) })
		}
		c.Print(c.said(play.TellLine, m.Said, m.Type))
	case *msg.RoomMessage:
		l := c.said(play.ChannelLine, m.Said, msg.ChatChannel)
		l.Channel = channelName(channel{room: m.Type})
		c.Print(l)
	case *msg.ChannelLine:
		c.rememberSender(m)
		c.Print(channelLine(m))
	case *msg.DeathNotice:
		if self := c.objects.Self(); m.Victim != self && m.Killer != self { // who are told in words of their own
			c.Print(play.Line{Kind: play.SystemLine, Type: msg.ChatCombat, Text: m.Text})
		}
	case *msg.PlayerDescription:
		c.change(func(v *play.Chat) { v.Away = m.Bool(prop.Away) })
	case *msg.OwnBool:
		if prop.Bool(m.Key) == prop.Away {
			c.showAway(m.Value)
		}
	case *msg.ChatRooms:
		c.rooms = *m
	case *msg.Allegiance: // ACE tells a new monarch of the room in no other way
		c.rooms.Allegiance = m.Room
	default:
		c.Print(systemLine(m))
	}
}

func (c *Chat) rememberSender(m *msg.ChannelLine) {
	switch {
	case m.Sender == "":
	case m.Channel == monarchChannel:
		c.last.follower = m.Sender
	case m.Channel == patronChannel:
		c.last.vassal = m.Sender
	}
}

func (c *Chat) showAway(away bool) {
	if away == c.view.Away {
		return
	}
	c.change(func(v *play.Chat) { v.Away = away })
	if away {
		feature.Note(c.env, "You are away from the keyboard. /afk ends that.")
	} else {
		feature.Note(c.env, "You are back at the keyboard.")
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
	case *msg.Age:
		return play.Line{Kind: play.SystemLine, Type: msg.ChatBroadcast, Text: "You have played for " + m.Age + "."}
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
