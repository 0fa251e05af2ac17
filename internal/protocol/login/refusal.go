package login

import (
	"fmt"
	"strings"
	"time"

	"acdream/internal/protocol/msg"
	"acdream/internal/protocol/safetext"
	"acdream/internal/protocol/wire"
)

// Codes of a CharacterError.
const (
	codeAccountInUse   = 0x01
	codeShuttingDown   = 0x04
	codeDeleteFailed   = 0x06
	codeBadAccountName = 0x09
	codeNoSuchAccount  = 0x0A
	codeEnterFailed    = 0x0B
	codeStillInWorld   = 0x0D
	codeNotOwned       = 0x0F
	codeCannotPlace    = 0x14
	codeFullOrClosed   = 0x15
)

const loggedOffByServer = "the server logged the character off"

// failure is why a connection ended, and whether another may do better.
type failure struct {
	reason string
	retry  bool
}

// refusal puts a message that ends the connection into plain words.
func refusal(m msg.Message, phase Phase) (failure, bool) {
	switch m := m.(type) {
	case *msg.CharacterError:
		return characterError(m.Code, phase), m.Code != codeDeleteFailed && m.Code != codeStillInWorld
	case *msg.AccountBoot:
		return failure{reason: bootReason(m.Reason)}, true
	case *msg.AccountBanned:
		return failure{reason: banReason(m)}, true
	case *msg.LoggedOff:
		return failure{reason: loggedOffByServer}, phase == InWorld
	}
	return failure{}, false
}

func characterError(code uint32, phase Phase) failure {
	switch code {
	case codeAccountInUse:
		if phase != Connecting {
			// Coming back would throw the other client out, and so on for ever.
			return failure{reason: "the account is in use: it has logged in from somewhere else"}
		}
		return failure{"the account is already in use", true}
	case codeShuttingDown:
		return failure{"the server is shutting down, or dropped the login", true}
	case codeBadAccountName:
		return failure{reason: "the server does not accept this account name"}
	case codeNoSuchAccount:
		return failure{reason: "the server has no such account"}
	case codeEnterFailed:
		return failure{"the server could not bring the character into the world", true}
	case codeNotOwned:
		return failure{reason: "the character is deleted, or not this account's"}
	case codeCannotPlace:
		return failure{reason: "the server cannot place the character in the world"}
	case codeFullOrClosed:
		return failure{"the server is full or closed", true}
	}
	return failure{fmt.Sprintf("the server refused with error %d", code), true}
}

// denied puts GDLE's refusal of a login into plain words.
func denied(d wire.Denial) failure {
	switch d {
	case wire.DeniedPassword:
		return failure{reason: "the server did not accept the account and password"}
	case wire.DeniedFull:
		return failure{"the server is full", true}
	default:
		return failure{reason: "the server refused the login"}
	}
}

// declined puts a CharacterError that answers a request at the list into plain
// words. It reports false for one that is about the whole connection.
func declined(request Request, code uint32) (string, bool) {
	switch {
	case request == NoRequest:
		return "", false
	case code == codeDeleteFailed:
		return "the server could not delete the character", true
	case request == Restore && code == codeNotOwned:
		return "it is too late to restore the character", true
	case request == Restore && code == codeCannotPlace:
		return "the server is shutting down", true
	}
	return characterError(code, Choosing).reason,
		code == codeEnterFailed || code == codeNotOwned || code == codeCannotPlace || code == codeFullOrClosed
}

// createRefusal puts the code of a CreateResponse into plain words.
func createRefusal(code uint32) string {
	switch code {
	case msg.CreatePending:
		return "the server does not allow this heritage"
	case msg.CreateNameInUse:
		return "another character already has that name"
	case msg.CreateNameBanned:
		return "the server does not allow that name"
	case msg.CreateInvalid:
		return "the server does not accept this character"
	case msg.CreateDatabaseDown:
		return "the server could not save the character; try again later"
	case msg.CreateDenied:
		return "this account may not make such a character"
	}
	return fmt.Sprintf("the server refused with code %d", code)
}

// bootReason finishes the sentence that the server's text is the end of.
func bootReason(text string) string {
	const start = "the server ended the session"
	switch text = serverText(text); {
	case text == "":
		return start + " and gave no reason"
	case strings.HasPrefix(text, "because"):
		return start + " " + text
	}
	return start + ": " + text
}

func banReason(m *msg.AccountBanned) string {
	reason := "the account is banned for another " + roughly(time.Duration(m.SecondsLeft)*time.Second)
	if text := serverText(m.Reason); text != "" {
		reason += ": " + text
	}
	return reason
}

// serverText drops the dash that ACE may put first, and all that could steer a terminal.
func serverText(text string) string { return strings.Trim(safetext.Name(text), " -") }

func roughly(d time.Duration) string {
	const day = 24 * time.Hour
	switch {
	case d >= 2*day:
		return fmt.Sprintf("%d days", d.Round(day)/day)
	case d >= 2*time.Hour:
		return fmt.Sprintf("%d hours", d.Round(time.Hour)/time.Hour)
	case d >= 2*time.Minute:
		return fmt.Sprintf("%d minutes", d.Round(time.Minute)/time.Minute)
	}
	return fmt.Sprintf("%d seconds", d/time.Second)
}
