package chatbox

import (
	"acdream/internal/game/chat"
	"acdream/internal/protocol/msg"
	"acdream/render/internal/ui"
)

var (
	yellow = ui.Color{255, 232, 110, 255}
	ochre  = ui.Color{214, 196, 120, 255}
	green  = ui.Color{146, 232, 146, 255}
	blue   = ui.Color{140, 200, 255, 255}
	cyan   = ui.Color{120, 230, 226, 255}
	violet = ui.Color{226, 164, 255, 255}
	orange = ui.Color{255, 176, 104, 255}
	grey   = ui.Color{196, 200, 208, 255}
)

// typeColors goes by the server's chat types. Any other is green.
var typeColors = map[msg.ChatType]ui.Color{
	msg.ChatSpeech: ui.Ink, msg.ChatEmote: grey, msg.ChatSystem: violet,
	msg.ChatTell: yellow, msg.ChatOwnTell: ochre, msg.ChatAdminTell: yellow,
	msg.ChatCombat: ui.Alarm, msg.ChatCombatEnemy: ui.Alarm, msg.ChatCombatSelf: ui.Alarm,
	msg.ChatMagic: blue, msg.ChatSpellWords: blue, msg.ChatAdvancement: cyan,
	msg.ChatChannel: blue, msg.ChatAllegiance: orange, msg.ChatFellowship: cyan,
}

var channelColors = map[string]ui.Color{
	"Allegiance": orange, "Vassals": orange, "Patron": orange, "Monarch": orange, "Fellowship": cyan,
}

func colorOf(l *chat.Line) ui.Color {
	if l.Kind == chat.Client {
		return ui.Gold
	}
	if color, ok := channelColors[l.Channel]; ok {
		return color
	}
	if color, ok := typeColors[l.Type]; ok {
		return color
	}
	return green
}
