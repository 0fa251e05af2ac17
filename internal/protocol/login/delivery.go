package login

import (
	"slices"

	"acdream/internal/protocol/msg"
)

// A line is something that the player typed or did, and the message that ends it.
type line struct {
	text    string
	message uint32
}

// SendLine is Send for a message whose loss the player must be told of, by its text.
func (s *Session) SendLine(m msg.Message, text string) error {
	if err := s.Send(m); err != nil {
		return err
	}
	s.dropAcknowledged()
	s.unacknowledged = append(s.unacknowledged, line{text, s.link.LastMessage()})
	return nil
}

func (s *Session) dropAcknowledged() {
	acknowledged := s.link.Acknowledged()
	s.unacknowledged = slices.DeleteFunc(s.unacknowledged, func(l line) bool { return l.message <= acknowledged })
}

// giveUpLines follows the end of a connection.
func (s *Session) giveUpLines() {
	s.dropAcknowledged()
	for _, l := range s.unacknowledged {
		s.undelivered = append(s.undelivered, l.text)
	}
}

// TakeUndelivered returns the texts of the lines that a connection ended without the server acknowledging.
func (s *Session) TakeUndelivered() []string {
	texts := s.undelivered
	s.undelivered = nil
	return texts
}
