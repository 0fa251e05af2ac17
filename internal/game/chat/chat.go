// Package chat is the feature that turns what a server says into lines to read,
// and what a player types into speech and commands.
package chat

import (
	"slices"
	"time"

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

	warning string // the last urgent line since the last command
	warned  time.Time
}

// New returns the feature.
func New(env feature.Env, objects *object.Store) *Chat {
	return &Chat{env: env, objects: objects, view: &play.Chat{}}
}

// Print adds a line, unless it repeats a warning that the player has not asked for again.
func (c *Chat) Print(l play.Line) {
	l.Sender = safetext.Name(l.Sender)
	l.Text = safetext.Text(l.Text)
	if l.Text == "" || c.echoes(l) {
		return
	}
	c.count++
	l.Number = c.count
	// Earlier views end before the new line, so they can share its array.
	c.lines = append(c.lines[max(len(c.lines)+1-keptLines, 0):], l)
	c.view = &play.Chat{Lines: slices.Clip(c.lines), ReplyTo: c.view.ReplyTo}
	c.env.Emit(play.Heard{Line: l})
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
	switch command := command.(type) {
	case play.Type:
		c.typed(command.Line, r)
	case play.Say:
		r.End(speak(command.Text, func(text string) error { return c.env.Act(&msg.Talk{Text: text}) }))
	case play.Emote:
		r.End(speak(command.Text, func(text string) error { return c.env.Act(&msg.Act{Text: text}) }))
	case play.Tell:
		name := safetext.Name(command.Name)
		r.End(speak(command.Text, func(text string) error { return c.env.Act(&msg.TellName{Name: name, Text: text}) }))
	case play.Broadcast:
		r.End(speak(command.Text, func(text string) error { return c.broadcast(command.Channel, text) }))
	default:
		return false
	}
	return true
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

// View implements feature.Feature.
func (c *Chat) View(views *play.Views) { views.Chat = c.view }

// Reset implements feature.Feature. The lines outlast a lost link.
func (c *Chat) Reset(why feature.Reason) {
	if why == feature.NewCharacter {
		*c = Chat{env: c.env, objects: c.objects, verbs: c.verbs, view: &play.Chat{}}
	}
}
