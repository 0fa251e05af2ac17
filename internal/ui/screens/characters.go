package screens

import (
	"fmt"
	"slices"
	"strings"

	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/protocol/msg"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

type charactersScreen struct {
	lobby    *login.Lobby
	summary  string
	list     widget.List
	answered int // the Serial of the last answer acted on

	doomed   login.Character // whose deletion is being confirmed
	question string
	typed    widget.Field
}

func (s *charactersScreen) chosen() login.Character {
	if s.lobby == nil || len(s.lobby.Characters) == 0 {
		return login.Character{}
	}
	return s.lobby.Characters[s.list.Selected]
}

// choose selects a character or, if it is not there, the first.
func (s *charactersScreen) choose(guid msg.GUID) {
	s.list.Selected = max(0, slices.IndexFunc(s.lobby.Characters, func(c login.Character) bool { return c.GUID == guid }))
}

// takeList shows a new list, and acts on its answer if that is new.
func (m *Menu) takeList(lobby *login.Lobby) {
	s, answer := &m.characters, lobby.Answer
	// A server puts the last played first, so the selection follows its character.
	chosen := s.chosen()
	s.lobby = lobby
	s.choose(chosen.GUID)
	s.summary = fmt.Sprintf("%s on %s · %d of %d slots", lobby.Account, lobby.Server, len(lobby.Characters), lobby.Slots)
	if answer.Serial == s.answered {
		return
	}
	switch s.answered = answer.Serial; {
	case answer.Refusal != "" && answer.Request == login.Create:
		m.create.fault = sentence(answer.Refusal)
	case answer.Refusal != "":
		m.problem = sentence(answer.Refusal)
	case answer.Request == login.Create:
		s.choose(answer.GUID)
		m.create.name.SetText("")
		m.show(charactersPage)
	}
}

// stagePt is the most that a sidebar and the figure beside it spread over.
const stagePt = 1200

// sidebar opens a window down the left, which leaves the rest to the world.
func (m *Menu) sidebar(widthPt, heightPt int, title string) widget.Area {
	room := m.kit.Screen().Center(stagePt, heightPt+24).Pad(12)
	return m.kit.Window(room.Left(widthPt), title)
}

func (m *Menu) layoutCharacters() {
	k, s := m.kit, &m.characters
	list := s.lobby.Characters
	body := m.sidebar(340, 520, "Your characters")
	if notes := body.Top(40); m.link.warning != "" {
		k.Paragraph(&notes, canvas.Style{Font: canvas.Small, Color: canvas.Alarm}, m.link.warning)
	} else {
		k.Paragraph(&notes, canvas.Caption, s.summary)
	}
	last := body.Bottom(widget.RowPt)
	middle := body.Bottom(widget.RowPt + widget.GapPt)
	middle = middle.Row()
	first := body.Bottom(bigButtonPt + widget.GapPt)
	body.Bottom(12)

	k.Disable(s.lobby.Pending != login.NoRequest)
	if len(list) == 0 {
		k.Prefer("Create")
		k.Well(body)
		inside := body.Pad(12)
		k.Paragraph(&inside, canvas.Body, "No characters yet. Create one to begin.")
		if m.app.Stage.Login.Server != state.Sandbox {
			k.Paragraph(&inside, canvas.Aside, "If you expected some, check the spelling of your account’s name.")
		}
	}
	k.Prefer("Characters")
	entering := len(list) > 0 && k.List(body, "Characters", &s.list, len(list), 34, m.characterRow) == widget.Submitted
	m.characterButtons(big(&first), middle, entering)
	k.Disable(false)
	if k.Button(last.Column(0, 2), "Settings") {
		m.openSettings()
	}
	if k.Button(last.Column(1, 2), "Disconnect") {
		m.leaveServer()
	}
	if s.doomed.GUID != 0 {
		m.confirmDeletion()
	}
}

func (m *Menu) characterRow(i int, a widget.Area) {
	c := m.characters.lobby.Characters[i]
	style := canvas.Style{Font: canvas.Bold, Color: canvas.Ink}
	if c.Deleted {
		style.Color = canvas.DimInk
		m.kit.Trailing(&a, canvas.Caption, "Deleted")
	}
	m.kit.Label(a, style, c.Name)
}

func (m *Menu) characterButtons(main, others widget.Area, entering bool) {
	k, s := m.kit, &m.characters
	chosen, busy := s.chosen(), s.lobby.Pending != login.NoRequest
	k.Disable(busy || chosen.GUID == 0 || chosen.Deleted)
	if k.Primary(main, "Enter the world") || entering && !chosen.Deleted {
		m.ask(EnterCharacter{GUID: chosen.GUID})
	}
	k.Disable(busy)
	if k.Button(others.Column(0, 2), "Create") {
		m.openCreate()
	}
	k.Disable(busy || chosen.GUID == 0)
	switch {
	case chosen.Deleted && k.Button(others.Column(1, 2), "Restore"):
		m.ask(RestoreCharacter{GUID: chosen.GUID})
	case !chosen.Deleted && k.Button(others.Column(1, 2), "Delete"):
		s.doomed = chosen
		s.typed = widget.Field{}
		s.question = "To delete " + chosen.Name + " and all that they own, type their name."
	}
}

func (m *Menu) confirmDeletion() {
	k, s := m.kit, &m.characters
	body, buttons := k.Dialog("Delete this character?", s.question, widget.RowPt+4)
	k.Prefer("Confirm")
	submitted := k.Field(body.Row(), "Confirm", &s.typed) == widget.Submitted
	if m.back(buttons.Column(1, 3), "Cancel") {
		s.doomed = login.Character{}
		return
	}
	// A plus marks staff, and is not part of the name.
	sure := strings.EqualFold(strings.Trim(s.typed.Text(), "+ "), strings.Trim(s.doomed.Name, "+ "))
	k.Disable(!sure)
	if k.Primary(buttons.Column(2, 3), "Delete") || submitted && sure {
		m.ask(DeleteCharacter{GUID: s.doomed.GUID})
		s.doomed = login.Character{}
	}
	k.Disable(false)
}
