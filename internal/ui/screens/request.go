package screens

import "acdream/internal/protocol/msg"

// Request is something that the player has asked for, and that lies beyond the
// screens and their state.
type Request interface{ request() }

// The requests.
type (
	// Quit ends the stage. With no next one, that ends the program.
	Quit struct{}
	// LogOut leaves the world for the character list.
	LogOut struct{}
	// LoadTables asks for what Menu.TakeTables takes.
	LoadTables struct{}
	// EnterCharacter plays a character of the list.
	EnterCharacter struct{ GUID msg.GUID }
	// CreateCharacter adds one to the list.
	CreateCharacter struct{ Request msg.CreateCharacter }
	// DeleteCharacter deletes one.
	DeleteCharacter struct{ GUID msg.GUID }
	// RestoreCharacter takes a deletion back.
	RestoreCharacter struct{ GUID msg.GUID }
)

func (Quit) request()             {}
func (LogOut) request()           {}
func (LoadTables) request()       {}
func (EnterCharacter) request()   {}
func (CreateCharacter) request()  {}
func (DeleteCharacter) request()  {}
func (RestoreCharacter) request() {}

func (m *Menu) ask(r Request) { m.requests = append(m.requests, r) }

// TakeRequests returns what the player has asked for since the last call, in order.
func (m *Menu) TakeRequests() []Request {
	taken := m.requests
	m.requests = nil
	return taken
}
