package messages

import (
	"acdream/internal/game/chargen"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
)

// What the character list's messages carry.
type (
	// Lobby is the character list, and the answer to the latest of the requests
	// below. It is part of the LinkStatus while that is Choosing.
	Lobby = login.Lobby
	// CharGenTables are what a new character can be made of.
	CharGenTables = chargen.Tables
	// NewCharacter is what CharGenTables make of a player's choices.
	NewCharacter = msg.CreateCharacter
)

// EnterCharacter asks to play a character of the list. From render to session.
type EnterCharacter struct{ GUID GUID }

// CreateCharacter asks to add a character to the list. From render to session.
type CreateCharacter struct{ Request NewCharacter }

// DeleteCharacter asks to delete a character. From render to session.
type DeleteCharacter struct{ GUID GUID }

// RestoreCharacter asks to take a deletion back. From render to session.
type RestoreCharacter struct{ GUID GUID }

// WantCharGen asks for a CharGen. It may be repeated. From render to session.
type WantCharGen struct{}

// CharGen answers WantCharGen with the tables, or with why no character can be
// made. From session to render.
type CharGen struct {
	Tables *CharGenTables
	Err    error
}

func (EnterCharacter) message()   {}
func (CreateCharacter) message()  {}
func (DeleteCharacter) message()  {}
func (RestoreCharacter) message() {}
func (WantCharGen) message()      {}
func (CharGen) message()          {}
