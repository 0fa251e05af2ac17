package play

// MaxLine is the most characters that a line or a speech may have.
const MaxLine = 1000

// Type does what typing a line in the chat does: it is said aloud, or if it
// begins with / or @ it is a command, whose result is this one's.
type Type struct{ Line string }

// Say speaks to those nearby. It is done once it is sent, as all speech is.
type Say struct{ Text string }

// Tell speaks to one player, anywhere.
type Tell struct{ Name, Text string }

// Emote acts something out in words.
type Emote struct{ Text string }

// Broadcast speaks on a channel, such as "General" or "Fellowship".
type Broadcast struct{ Channel, Text string }

func (Type) command()      {}
func (Say) command()       {}
func (Tell) command()      {}
func (Emote) command()     {}
func (Broadcast) command() {}

// Heard tells of a new line in the chat.
type Heard struct{ Line Line }

func (Heard) event() {}

// Chat is what the player has heard.
type Chat struct {
	Lines   []Line // the latest, oldest first
	ReplyTo string // the player who last sent a tell
}

// LineKind says how a line is put into words.
type LineKind string

// The kinds of line.
const (
	SayLine     LineKind = "say"
	TellLine    LineKind = "tell"
	EmoteLine   LineKind = "emote"
	ChannelLine LineKind = "channel"
	SystemLine  LineKind = "system" // from the server
	ClientLine  LineKind = "client" // from this program
)

// ChatType is the game's number for a sort of line, which decides its colour.
type ChatType uint32

// Line is one entry of the chat. Its texts hold no control character but newline.
type Line struct {
	Number  uint64 // from 1
	Kind    LineKind
	Type    ChatType
	Channel string
	Sender  string
	// SenderGUID and SenderKind, player or npc, are set if the server says who spoke.
	SenderGUID GUID
	SenderKind Kind
	Own        bool // the player is the sender
	Urgent     bool // it should catch the eye for a moment
	Text       string
}

// String returns the line as a player reads it.
func (l Line) String() string {
	says := l.Sender + " says"
	if l.Own {
		says = "You say"
	}
	quoted := `, "` + l.Text + `"`
	switch l.Kind {
	case SayLine:
		return says + quoted
	case TellLine:
		return l.Sender + " tells you" + quoted
	case ChannelLine:
		return "[" + l.Channel + "] " + says + quoted
	case EmoteLine:
		return l.Sender + " " + l.Text
	default:
		return l.Text
	}
}
