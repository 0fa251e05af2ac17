// Package msg reads and writes the bodies of the game's messages, in both
// directions.
//
// Each message is a struct whose one code method lays out its fields; the same
// method decodes and encodes. Messages travel as pointers and are never changed
// once made: encoding only reads them. A game event or action is an [Event] or
// [Action] round another message.
package msg

import (
	"errors"
	"fmt"

	"acdream/messages/play"
)

// A Message is a pointer to one of this package's message types.
type Message interface{ code(*codec) }

// A GUID names an object of the world.
type GUID = play.GUID

var (
	// ErrUnknown marks a message of a type that this package does not know.
	ErrUnknown = errors.New("unknown message")
	// ErrMalformed marks a message that does not fit its type's layout.
	ErrMalformed = errors.New("malformed message")
)

// DecodeServer decodes a message that a server sent, from its opcode on. The
// error wraps [ErrUnknown] or [ErrMalformed]. The result shares no memory with
// data. Bytes after the last known field are ignored, as servers add fields.
func DecodeServer(data []byte) (Message, error) { return decode(data, fromServer) }

// DecodeClient is [DecodeServer] for a message that a client sent.
func DecodeClient(data []byte) (Message, error) { return decode(data, fromClient) }

func decode(data []byte, from space) (Message, error) {
	c := codec{buf: data, client: from == fromClient}
	var m Message
	c.tagged(from, &m)
	if c.err != nil {
		if m != nil && errors.Is(c.err, ErrMalformed) {
			return nil, fmt.Errorf("%s: %w", Name(m), c.err)
		}
		return nil, c.err
	}
	return m, nil
}

// Encode returns m's bytes, from its opcode on. It fails if a text or a list
// is too long for its count, or if an event or action is not in its envelope.
func Encode(m Message) ([]byte, error) {
	from := fromServer
	if kindOf(m).space == fromClient {
		from = fromClient
	}
	c := codec{buf: make([]byte, 0, 64), writing: true, client: from == fromClient}
	c.tagged(from, &m)
	if c.err != nil {
		return nil, fmt.Errorf("encode %s: %w", Name(m), c.err)
	}
	return c.buf, nil
}

// Name returns the name of m's type, or for an envelope that of its body.
func Name(m Message) string { return kindOf(Body(m)).name }

// Queue returns the fragment queue that m travels in.
func Queue(m Message) uint16 { return kindOf(m).queue }

// Body returns what an [Event] or [Action] holds, and any other message itself.
func Body(m Message) Message {
	var body Message
	switch m := m.(type) {
	case *Event:
		body = m.Body
	case *Action:
		body = m.Body
	}
	if body == nil {
		return m
	}
	return body
}

// Event is the envelope of a server's game events.
type Event struct {
	Recipient GUID
	Sequence  uint32
	Body      Message
}

func (m *Event) code(c *codec) {
	c.guid(&m.Recipient)
	c.u32(&m.Sequence)
	c.tagged(inEvent, &m.Body)
}

// Action is the envelope of a client's game actions.
type Action struct {
	Sequence uint32
	Body     Message
}

func (m *Action) code(c *codec) {
	c.u32(&m.Sequence)
	c.tagged(inAction, &m.Body)
}

// tagged codes a type number of the given space and the message that it names.
func (c *codec) tagged(in space, m *Message) {
	var number uint32
	if c.writing {
		k := kindOf(*m)
		if k.space != in {
			c.failf("it is no %s", in)
			return
		}
		number = k.number
	}
	c.u32(&number)
	if c.err != nil {
		return
	}
	if !c.writing {
		k, ok := kindByTag[tag{in, number}]
		if !ok {
			c.err = fmt.Errorf("%w: %s 0x%04X", ErrUnknown, in, number)
			return
		}
		*m = k.make()
	}
	(*m).code(c)
}

// empty is embedded by messages that have no body.
type empty struct{}

func (*empty) code(*codec) {}

var envelopeKinds = []kind{
	define[Event](fromServer, 0xF7B0, queueUI),
	define[Action](fromClient, 0xF7B1, queueAction),
}
