package msg

import "acdream/messages/play"

// ChatType says what kind of line a text is, which decides its colour.
type ChatType = play.ChatType

// The chat types that a client tells apart.
const (
	ChatBroadcast   ChatType = 0
	ChatSpeech      ChatType = 2
	ChatTell        ChatType = 3
	ChatOwnTell     ChatType = 4
	ChatSystem      ChatType = 5
	ChatCombat      ChatType = 6
	ChatMagic       ChatType = 7
	ChatChannel     ChatType = 8
	ChatEmote       ChatType = 12
	ChatAdvancement ChatType = 13
	ChatSpellWords  ChatType = 17
	ChatAllegiance  ChatType = 18
	ChatFellowship  ChatType = 19
	ChatCombatEnemy ChatType = 21
	ChatCombatSelf  ChatType = 22
	ChatRecall      ChatType = 23
	ChatAdminTell   ChatType = 31
)

func (c *codec) chatType(t *ChatType) { c.u32((*uint32)(t)) }

// Said is a text and who said it.
type Said struct {
	Text, Sender string
	SenderGUID   GUID
}

func (m *Said) code(c *codec) {
	c.str(&m.Text)
	c.str(&m.Sender)
	c.guid(&m.SenderGUID)
}

// Speech is something said nearby.
type Speech struct {
	Said
	Type ChatType
}

func (m *Speech) code(c *codec) {
	m.Said.code(c)
	c.chatType(&m.Type)
}

// RangedSpeech is something said that carries a given distance.
type RangedSpeech struct {
	Said
	Range float32
	Type  ChatType
}

func (m *RangedSpeech) code(c *codec) {
	m.Said.code(c)
	c.f32(&m.Range)
	c.chatType(&m.Type)
}

// Tell is something said to the player alone.
type Tell struct {
	Said
	Target GUID
	Type   ChatType
}

func (m *Tell) code(c *codec) {
	m.Said.code(c)
	c.guid(&m.Target)
	c.chatType(&m.Type)
	c.fixed(0)
}

// Emote is something acted out nearby.
type Emote struct{ Said }

func (m *Emote) code(c *codec) {
	c.guid(&m.SenderGUID)
	c.str(&m.Sender)
	c.str(&m.Text)
}

// PoseEmote is the text that goes with a pose.
type PoseEmote struct{ Emote }

// SystemText is a line from the server itself.
type SystemText struct {
	Text string
	Type ChatType
}

func (m *SystemText) code(c *codec) {
	c.str(&m.Text)
	c.chatType(&m.Type)
}

// DeathNotice tells of a player's death nearby.
type DeathNotice struct {
	Text           string
	Victim, Killer GUID
}

func (m *DeathNotice) code(c *codec) {
	c.str(&m.Text)
	c.guid(&m.Victim)
	c.guid(&m.Killer)
}

// ChannelLine is a line on a channel such as the fellowship's.
type ChannelLine struct {
	Channel uint32
	Sender  string // empty for the player's own line
	Text    string
}

func (m *ChannelLine) code(c *codec) {
	c.u32(&m.Channel)
	c.str(&m.Sender)
	c.str(&m.Text)
}

// PopUp is a text to be shown until it is dismissed.
type PopUp struct{ Text string }

func (m *PopUp) code(c *codec) { c.str(&m.Text) }

// Notice is a text to be shown for a moment.
type Notice struct{ Text string }

func (m *Notice) code(c *codec) { c.str(&m.Text) }

// Codes of a [Failure], a [FailureText] or a [UseDone].
const (
	FailureBusy        = 0x001D
	FailureMovedTooFar = 0x0498
	FailureRecentFight = 0x04CC
	EnteredChannel     = 0x051B
	LeftChannel        = 0x051C
	RoomsEnabled       = 0x051D
	FailureNotOnline   = 0x052B
	FailureInAcademy   = 0x055D
)

// Failure is a numbered message. Some are only news.
type Failure struct{ Code uint32 }

func (m *Failure) code(c *codec) { c.u32(&m.Code) }

// FailureText is a numbered message with a word to fill in.
type FailureText struct {
	Code uint32
	Text string
}

func (m *FailureText) code(c *codec) {
	c.u32(&m.Code)
	c.str(&m.Text)
}

// Talk says something aloud. A text that begins with @ is a server command.
type Talk struct{ Text string }

func (m *Talk) code(c *codec) { c.str(&m.Text) }

// TellName says something to the player of that name.
type TellName struct{ Text, Name string }

func (m *TellName) code(c *codec) {
	c.str(&m.Text)
	c.str(&m.Name)
}

// TellGUID says something to one object.
type TellGUID struct {
	Text string
	GUID GUID
}

func (m *TellGUID) code(c *codec) {
	c.str(&m.Text)
	c.guid(&m.GUID)
}

// Act asks for an [Emote].
type Act struct{ Text string }

func (m *Act) code(c *codec) { c.str(&m.Text) }

// Pose asks for a [PoseEmote].
type Pose struct{ Text string }

func (m *Pose) code(c *codec) { c.str(&m.Text) }

// TalkOnChannel asks for a [ChannelLine].
type TalkOnChannel struct {
	Channel uint32
	Text    string
}

func (m *TalkOnChannel) code(c *codec) {
	c.u32(&m.Channel)
	c.str(&m.Text)
}

var chatKinds = []kind{
	action[Talk](0x0015),
	action[TellName](0x005D),
	action[TellGUID](0x0032),
	action[Act](0x01DF),
	action[Pose](0x01E1),
	action[TalkOnChannel](0x0147),
	define[Speech](fromServer, 0x02BB, queueUI),
	define[RangedSpeech](fromServer, 0x02BC, queueUI),
	define[Emote](fromServer, 0x01E0, queueUI),
	define[PoseEmote](fromServer, 0x01E2, queueUI),
	define[SystemText](fromServer, 0xF7E0, queueUI),
	define[DeathNotice](fromServer, 0x019E, queueUI),
	event[Tell](0x02BD),
	event[ChannelLine](0x0147),
	event[PopUp](0x0004),
	event[Notice](0x02EB),
	event[Failure](0x028A),
	event[FailureText](0x028B),
}
