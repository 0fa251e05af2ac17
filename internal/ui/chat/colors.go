package chat

import (
	"acdream/internal/protocol/msg"
	"acdream/internal/ui/canvas"
	"acdream/messages/play"
)

var (
	yellow = canvas.Color{255, 232, 110, 255}
	ochre  = canvas.Color{214, 196, 120, 255}
	green  = canvas.Color{146, 232, 146, 255}
	blue   = canvas.Color{140, 200, 255, 255}
	cyan   = canvas.Color{120, 230, 226, 255}
	violet = canvas.Color{226, 164, 255, 255}
	orange = canvas.Color{255, 176, 104, 255}
	grey   = canvas.Color{196, 200, 208, 255}
)

// typeColors goes by the server's chat types. Any other is green.
var typeColors = map[msg.ChatType]canvas.Color{
	msg.ChatSpeech: canvas.Ink, msg.ChatEmote: grey, msg.ChatSystem: violet,
	msg.ChatTell: yellow, msg.ChatOwnTell: ochre, msg.ChatAdminTell: yellow,
	msg.ChatCombat: canvas.Alarm, msg.ChatCombatEnemy: canvas.Alarm, msg.ChatCombatSelf: canvas.Alarm,
	msg.ChatMagic: blue, msg.ChatSpellWords: blue, msg.ChatAdvancement: cyan,
	msg.ChatChannel: blue, msg.ChatAllegiance: orange, msg.ChatFellowship: cyan,
}

var channelColors = map[string]canvas.Color{
	"Allegiance": orange, "Vassals": orange, "Co-vassals": orange, "Patron": orange, "Monarch": orange, "Fellowship": cyan,
}

func colorOf(l *play.Line) canvas.Color {
	if l.Kind == play.ClientLine {
		return canvas.Gold
	}
	if color, ok := channelColors[l.Channel]; ok {
		return color
	}
	if color, ok := typeColors[l.Type]; ok {
		return color
	}
	return green
}
