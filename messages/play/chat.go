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

// AllegianceBroadcast is the channel on which officers speak to every member.
const AllegianceBroadcast = "Allegiance broadcast"

// Broadcast speaks on a channel, such as "General" or "Fellowship".
type Broadcast struct{ Channel, Text string }

// SetAway marks the player as away from the keyboard, or as back.
type SetAway struct {
	On      bool
	Message string // what a tell is answered with; empty keeps the last
}

// QueryAge asks how long the character has been played. The answer is in the chat.
type QueryAge struct{}

// QueryBirth asks when the character was made. The answer is in the chat.
type QueryBirth struct{}

// ClearChat forgets the lines so far.
type ClearChat struct{}

// LogChat starts or stops adding the chat to the character's log file.
type LogChat struct{ On bool }

func (SetAway) command()    {}
func (QueryAge) command()   {}
func (QueryBirth) command() {}
func (ClearChat) command()  {}
func (LogChat) command()    {}
func (Type) command()       {}
func (Say) command()        {}
func (Tell) command()       {}
func (Emote) command()      {}
func (Broadcast) command()  {}

// Heard tells of a new line in the chat.
type Heard struct{ Line Line }

// ChatLogSwitched tells that the chat's log is to start or to stop.
type ChatLogSwitched struct{ On bool }

func (Heard) event()           {}
func (ChatLogSwitched) event() {}

// Chat is what the player has heard.
type Chat struct {
	Lines    []Line // the latest, oldest first
	ReplyTo  string // the player who last sent a tell
	Channels []Channel
	Away     bool // tells are answered with a message
	Logging  bool
}

// Channel is somewhere to [Broadcast].
type Channel struct {
	Name  string
	Verbs []string // each speaks there when it is typed after a /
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
	Unix       int64 // when it came, in seconds since 1970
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
