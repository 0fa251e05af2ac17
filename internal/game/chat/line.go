// Package chat turns what a server says into lines to read, and what a player
// types into messages to send.
package chat

import (
	"strings"
	"unicode"

	"acdream/internal/protocol/msg"
	"acdream/messages/play"
)

const (
	// keptLines is the length of the scrollback.
	keptLines = 500
	// maxTextLength and maxNameLength are the characters kept of a server's texts.
	maxTextLength = 4096
	maxNameLength = 512
)

// Line is one entry of the chat.
type Line = play.Line

// Kind says how a line is put into words.
type Kind = play.LineKind

// The kinds of line.
const (
	Say     = play.SayLine
	Tell    = play.TellLine
	Emote   = play.EmoteLine
	Channel = play.ChannelLine
	System  = play.SystemLine
	Client  = play.ClientLine
)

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
