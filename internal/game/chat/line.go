// Package chat turns what a server says into lines to read, and what a player
// types into messages to send.
package chat

import (
	"strings"
	"unicode"

	"acdream/internal/protocol/msg"
)

const (
	// keptLines is the length of the scrollback.
	keptLines = 500
	// maxTextLength and maxNameLength are the characters kept of a server's texts.
	maxTextLength = 4096
	maxNameLength = 512
)

// Kind says how a line is put into words.
type Kind string

// The kinds of line.
const (
	Say     Kind = "say"
	Tell    Kind = "tell"
	Emote   Kind = "emote"
	Channel Kind = "channel"
	System  Kind = "system" // from the server
	Client  Kind = "client" // from this program
)

// Line is one entry of the chat. Its texts hold no control character but newline.
type Line struct {
	Number  uint64 // from 1
	Kind    Kind
	Type    msg.ChatType // decides its colour
	Channel string
	Sender  string
	Own     bool // the player is the sender
	Urgent  bool // it should catch the eye for a moment
	Text    string
}

// String returns the line as a player reads it.
func (l Line) String() string {
	says := l.Sender + " says"
	if l.Own {
		says = "You say"
	}
	quoted := `, "` + l.Text + `"`
	switch l.Kind {
	case Say:
		return says + quoted
	case Tell:
		return l.Sender + " tells you" + quoted
	case Channel:
		return "[" + l.Channel + "] " + says + quoted
	case Emote:
		return l.Sender + " " + l.Text
	default:
		return l.Text
	}
}

// Name returns a server's name for something, made safe to show on one line.
func Name(name string) string { return strings.ReplaceAll(clean(name, maxNameLength), "\n", " ") }

// Text returns a server's paragraphs, made safe to show.
func Text(text string) string { return clean(text, maxTextLength) }

// clean cuts a text to a length, and drops what could steer a terminal.
func clean(text string, length int) string {
	return strings.TrimRight(strings.Map(func(r rune) rune {
		switch length--; {
		case length < 0:
			return -1
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text), "\n")
}

// Log is one player's chat. The zero value is ready.
type Log struct {
	lines    []Line
	count    uint64
	rooms    msg.ChatRooms
	requests uint32
	replyTo  string
}

// Lines returns the latest lines, oldest first. They never change.
func (c *Log) Lines() []Line { return c.lines[:len(c.lines):len(c.lines)] }

// ReplyTo returns the player who last sent a tell, or "".
func (c *Log) ReplyTo() string { return c.replyTo }

// Note adds a line of this program's own.
func (c *Log) Note(text string) Line {
	return c.add(Line{Kind: Client, Type: msg.ChatSystem, Text: text})
}

func (c *Log) add(l Line) Line {
	c.count++
	l.Number, l.Sender, l.Text = c.count, Name(l.Sender), Text(l.Text)
	c.lines = append(c.lines[max(len(c.lines)+1-keptLines, 0):], l)
	return l
}
