package chat

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"acdream/internal/protocol/msg"
)

// MaxTypedLength is the most characters that one typed line may have.
const MaxTypedLength = 1000

const help = `Text with no slash is said aloud.
/tell NAME, TEXT and /reply TEXT: talk to one player
/emote TEXT: act something out
/general, /trade, /lfg, /roleplay TEXT: talk on a channel
/allegiance, /fellowship TEXT: talk to your own people
/loc: where you are.  /ls: recall to your lifestone
/use NAME: use the nearest.  /yes, /no: answer a question
Any other /command goes to the server; @help lists those.`

// Intent is what a typed line asks for. At most one field is set.
type Intent struct {
	Action  msg.Message // the body of one
	Room    *msg.RoomRequest
	Answer  string // for the player alone
	Locate  bool
	Yes, No bool   // to the server's question
	Use     string // the name of an object
}

func act(body msg.Message) Intent { return Intent{Action: body} }

// Interpret reads a line that a player typed.
func (c *Log) Interpret(line string, self msg.GUID) Intent {
	if !utf8.ValidString(line) {
		return Intent{Answer: "That line is not UTF-8 text, and was not sent."}
	}
	if utf8.RuneCountInString(line) > MaxTypedLength {
		return Intent{Answer: fmt.Sprintf("That line is over %d characters, and was not sent.", MaxTypedLength)}
	}
	const byteOrderMark = "\uFEFF"
	line = strings.TrimSpace(strings.ReplaceAll(clean(strings.TrimPrefix(line, byteOrderMark), MaxTypedLength), "\n", " "))
	switch {
	case line == "":
		return Intent{}
	case line[0] != '/' && line[0] != '@':
		return act(&msg.Talk{Text: line})
	case strings.EqualFold(line, "@help"):
		return act(&msg.Talk{Text: line})
	}
	verb, text := cutWord(line[1:])
	if intent, ok := c.command(strings.ToLower(verb), text, self); ok {
		return intent
	}
	return act(&msg.Talk{Text: "@" + line[1:]})
}

func cutWord(s string) (word, rest string) {
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return s[:i], strings.TrimSpace(s[i:])
	}
	return s, ""
}

func (c *Log) command(verb, text string, self msg.GUID) (intent Intent, known bool) {
	switch verb {
	case "help", "?", "":
		return Intent{Answer: help}, true
	case "loc":
		return Intent{Locate: true}, true
	case "yes", "no":
		return Intent{Yes: verb == "yes", No: verb == "no"}, true
	case "ls", "lifestone":
		return act(&msg.RecallToLifestone{}), true
	case "tell", "t":
		return tell(text), true
	case "use":
		intent = Intent{Use: text}
	case "say", "s":
		intent = act(&msg.Talk{Text: text})
	case "emote", "e", "em", "me":
		intent = act(&msg.Act{Text: text})
	case "reply", "r":
		if c.replyTo == "" {
			return Intent{Answer: "Nobody has sent you a tell."}, true
		}
		intent = act(&msg.TellName{Name: c.replyTo, Text: text})
	default:
		ch, ok := channelFor(verb)
		if !ok {
			return Intent{}, false
		}
		intent = c.talkOn(ch, text, self)
	}
	if text == "" {
		intent = Intent{Answer: "/" + verb + " needs some text after it."}
	}
	return intent, true
}

// tell reads "NAME, TEXT". Names may have spaces, so only two bare words can do
// without the comma.
func tell(line string) Intent {
	name, text, ok := strings.Cut(line, ",")
	if words := strings.Fields(line); !ok && len(words) == 2 {
		name, text = words[0], words[1]
	}
	name, text = strings.TrimSpace(name), strings.TrimSpace(text)
	if name == "" || text == "" {
		return Intent{Answer: "Put a comma after the name: /tell NAME, TEXT"}
	}
	return act(&msg.TellName{Name: name, Text: text})
}
