// Package chat is the feature that turns what a server says into lines to read,
// and what a player types into speech and commands.
package chat

import (
	"slices"
	"time"

	"golang.org/x/text/encoding/charmap"

	"acdream/internal/game/feature"
	"acdream/internal/game/object"
	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/messages/play"
)

const (
	// keptLines is the length of the scrollback.
	keptLines = 500
	// echoTime is how long a warning is not repeated for. A portal that refuses
	// does so for each position that the player reports in it.
	echoTime = 3 * time.Second
)

// Chat is one player's chat.
type Chat struct {
	env     feature.Env
	objects *object.Store
	verbs   []feature.Verb // of every feature

	lines    []play.Line
	view     *play.Chat
	count    uint64
	rooms    msg.ChatRooms
	requests uint32
	last     struct{ told, follower, vassal string } // whom /rt, /mr and /pr go to

	warning   string // the last urgent line since the last command
	warned    time.Time
	commanded uint64 // the number of the last line before that command
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Chat {
	return &Chat{env: env, objects: objects, view: &play.Chat{Channels: listChannels()}}
}

// change replaces the view with an edited copy.
func (c *Chat) change(edit func(*play.Chat)) {
	next := *c.view
	edit(&next)
	c.view = &next
}

// Print adds a line, unless it repeats a warning that the player has not asked for again.
func (c *Chat) Print(l play.Line) {
	l.Sender = safetext.Name(l.Sender)
	l.Text = safetext.Text(l.Text)
	l.Unix = c.env.Now().Unix()
	if l.Text == "" || c.quotesServer(l) || c.echoes(l) {
		return
	}
	c.count++
	l.Number = c.count
	// Earlier views end before the new line, so they can share its array.
	c.lines = append(c.lines[max(len(c.lines)+1-keptLines, 0):], l)
	c.change(func(v *play.Chat) { v.Lines = slices.Clip(c.lines) })
	c.env.Emit(play.Heard{Line: l})
}

// quotesServer reports whether a line of ours repeats what the server has said
// since the last command, as a refusal in the server's words does.
func (c *Chat) quotesServer(l play.Line) bool {
	const lookBack = 8
	return l.Kind == play.ClientLine && slices.ContainsFunc(c.lines[max(len(c.lines)-lookBack, 0):], func(earlier play.Line) bool {
		return earlier.Number > c.commanded && earlier.Kind == play.SystemLine && earlier.Text == l.Text
	})
}

func (c *Chat) echoes(l play.Line) bool {
	now := c.env.Now()
	repeated := l.Sender == "" && l.Text == c.warning && now.Sub(c.warned) < echoTime
	if l.Urgent {
		c.warning = l.Text
		c.warned = now
	}
	return repeated
}

// Do implements feature.Feature.
func (c *Chat) Do(command play.Command, r *feature.Request) bool {
	switch command.(type) {
	case play.Move, play.Face:
		return false
	}
	c.warning = ""
	c.commanded = c.count
	switch command := command.(type) {
	case play.Type:
		c.typed(command.Line, r)
	case play.Say:
		r.End(speak(command.Text, func(text string) error { return c.sendPlain(text, &msg.Talk{Text: text}) }))
	case play.Emote:
		r.End(speak(command.Text, func(text string) error { return c.sendPlain(text, &msg.Act{Text: text}) }))
	case play.Tell:
		r.End(speak(command.Text, func(text string) error { return c.sendTell(feature.TypedName(command.Name), text) }))
	case play.Broadcast:
		r.End(speak(command.Text, func(text string) error { return c.broadcast(command.Channel, text) }))
	case play.SetAway:
		r.End(c.setAway(command))
	case play.QueryAge:
		r.End(c.env.Act(&msg.QueryAge{}))
	case play.QueryBirth:
		r.End(c.env.Act(&msg.QueryBirth{}))
	case play.ClearChat:
		c.lines = nil
		c.change(func(v *play.Chat) { v.Lines = nil })
		r.Done()
	case play.LogChat:
		c.setLogging(command.On)
		r.Done()
	default:
		return false
	}
	return true
}

func (c *Chat) sendTell(name, text string) error {
	if name == "" {
		return feature.NoName
	}
	c.last.told = name
	return c.sendPlain(text, &msg.TellName{Name: name, Text: text})
}

func (c *Chat) setAway(away play.SetAway) error {
	if away.Message != "" {
		if err := speak(away.Message, func(text string) error { return c.sendPlain(text, &msg.SetAwayMessage{Text: text}) }); err != nil {
			return err
		}
		feature.Note(c.env, "While you are away, tells are answered: "+away.Message)
	}
	return c.env.Act(&msg.SetAway{On: away.On})
}

func (c *Chat) setLogging(on bool) {
	if on != c.view.Logging {
		c.change(func(v *play.Chat) { v.Logging = on })
		c.env.Emit(play.ChatLogSwitched{On: on})
	}
}

// speak sends a text if it is fit to be sent.
func speak(text string, send func(string) error) error {
	text, err := tidy(text)
	if err != nil {
		return err
	}
	if text == "" {
		return play.Refusal("There is nothing to say.")
	}
	return send(text)
}

// sendPlain sends an action whose text the server passes on in Windows-1252, and tells of a letter that will be lost.
func (c *Chat) sendPlain(text string, action msg.Message) error {
	if err := c.env.Act(action); err != nil {
		return err
	}
	for _, letter := range text {
		if _, known := charmap.Windows1252.EncodeRune(letter); !known {
			feature.Note(c.env, `The game cannot carry "`+string(letter)+`" and its like here: others read a question mark.`)
			break
		}
	}
	return nil
}

// View implements feature.Feature.
func (c *Chat) View(views *play.Views) { views.Chat = c.view }

// Reset implements feature.Feature. The lines outlast a lost link.
func (c *Chat) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		c.setLogging(false)
		*c = Chat{env: c.env, objects: c.objects, verbs: c.verbs, view: &play.Chat{Channels: c.view.Channels}}
	}
}
