package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/safetext"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/widget"
)

// linkScreen tells of the session whenever it is neither at the list nor in the world.
type linkScreen struct {
	status      login.Status
	title, text string
	character   string
	warning     string // of the status, as a sentence
	lost        string // why the link was lost, until there is another
	accepted    bool   // the server has taken the password
	entered     bool   // the character's world is behind the screens
	skipping    bool   // the list has been passed over, and Enter sent
}

// follow turns the page as the session goes on.
func (m *Menu) follow(status login.Status) {
	s := &m.link
	was, wasSkipping := s.status.Phase, s.skipping
	s.status = status
	s.skipping = false
	switch status.Phase {
	case login.InWorld:
		s.entered = true
		s.character = safetext.Name(status.Character)
		s.lost = ""
		if was != login.InWorld {
			m.app.Played(s.character)
		}
	case login.Choosing:
		s.entered = false
		s.character = ""
		s.skipping = !s.accepted && m.skipList()
		s.lost = ""
		m.takeList(status.Lobby)
	case login.Failed:
		s.lost = cmp.Or(s.lost, sentence(safetext.Name(status.Reason)))
	default:
	}
	if !s.accepted && (status.Phase == login.Choosing || status.Phase == login.Entering || s.entered) {
		s.accepted = true
		m.app.Accepted()
	}
	s.title, s.text = describe(status, m.app.Stage.Login)
	if status.Warning != "" {
		s.text += "\n" + sentence(status.Warning)
	}
	s.warning = sentence(status.Warning)
	s.tellLoss()
	if status.Phase != was || wasSkipping {
		m.app.Log.Debug("link", "phase", status.Phase)
		m.show(m.home())
	}
}

// tellLoss keeps the first reason on screen through the tries to get back in.
func (s *linkScreen) tellLoss() {
	if s.status.Phase == login.Failed && s.accepted {
		s.title = "Connection lost"
	}
	if !strings.Contains(s.text, s.lost) {
		s.text += "\n\nEarlier: " + s.lost
	}
}

// skipList enters the last played character, if the command line asked for that.
func (m *Menu) skipList() bool {
	list, as := m.link.status.Lobby.Characters, m.app.Stage.Login
	i := slices.IndexFunc(list, func(c login.Character) bool { return !c.Deleted })
	if !as.Direct || as.Character != "" || i < 0 {
		return false
	}
	m.ask(EnterCharacter{GUID: list[i].GUID})
	return true
}

func describe(s login.Status, as *state.Login) (title, text string) {
	reason := sentence(safetext.Name(s.Reason))
	switch s.Phase {
	case login.Connected, login.Choosing:
		return "Logging in", "The server has answered, and is checking the account and the game files…"
	case login.Patching:
		return "Updating", reason + "\nThey are kept for this server alone, and your own files stay as they are."
	case login.Entering:
		return "Entering the world", "Finding " + safetext.Name(s.Character) + "… " + reason
	case login.LoggingOff:
		return "Logging out", "The server takes a few seconds to put your character away."
	case login.LoggedOff:
		return "Logged out", "The session is over."
	case login.Failed:
		if s.RetryIn > 0 {
			reason += fmt.Sprintf("\nTrying again in %v.", s.RetryIn.Round(time.Second))
		}
		return "Not connected", reason
	default:
		return "Connecting", "Waiting for " + as.Server + " to answer…"
	}
}

// Character is the name of the one in the world, if any.
func (m *Menu) Character() string { return m.link.character }

func (m *Menu) layoutLink() {
	k, s := m.kit, &m.link
	if s.status.Over() {
		if k.Ask(s.title, s.text, "Back", "") != widget.Unanswered {
			m.leaveServer()
		}
		return
	}
	body, buttons := k.Dialog(s.title, s.text, 12)
	progress := float32(-1)
	if s.status.Phase == login.Patching {
		progress = float32(s.status.PatchPercent) / 100
	}
	k.Progress(body, progress)
	if k.Button(buttons.Column(2, 3), "Disconnect") {
		m.leaveServer()
	}
}

// leaveServer goes back to where the player came from.
func (m *Menu) leaveServer() {
	as := m.app.Stage.Login
	m.app.ToStart(as.Server != state.Sandbox && !as.Direct)
}

func (m *Menu) layoutPause() {
	k, online := m.kit, m.app.Stage.Login != nil
	rows := 4
	if online {
		rows++
	}
	column := m.window(280, 2*widget.PadPt+46+rows*(bigButtonPt+widget.GapPt)-widget.GapPt, "")
	k.Centered(column.Top(30), canvas.Style{Font: canvas.Title, Color: canvas.Gold}, "Menu")
	column.Top(16)
	k.Prefer("Resume")
	if k.Primary(big(&column), "Resume") || k.Pressed(input.Escape) {
		m.show(playing)
	}
	if k.Button(big(&column), "Settings") {
		m.openSettings()
	}
	if online && k.Button(big(&column), "Log out") {
		m.ask(LogOut{})
		m.show(playing)
	}
	if k.Button(big(&column), "Back to the start") {
		m.app.ToStart(false)
	}
	if k.Button(big(&column), "Quit") {
		m.quit()
	}
}
