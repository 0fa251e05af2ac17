package screens

import (
	"cmp"
	"errors"
	"strings"

	"acdream/internal/app/install"
	"acdream/internal/app/state"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

type folderScreen struct {
	path     widget.Field
	fault    string
	checking bool
	then     page
}

func (m *Menu) openFolder(then page) {
	s, files := &m.folder, m.app.Files
	*s = folderScreen{path: widget.Field{Hint: `C:\Turbine\Asheron's Call`}, then: then}
	s.path.SetText(cmp.Or(files.Dir, m.app.Settings.DatDir))
	if files.Err != nil && !errors.Is(files.Err, install.ErrNotInstalled) {
		s.fault = sentence(files.Err.Error())
	}
	m.show(folderPage)
}

func (m *Menu) layoutFolder() {
	k, s := m.kit, &m.folder
	body := m.window(580, 330, "Where is the game?")
	buttons := body.Footer()
	k.Paragraph(&body, canvas.Body, "Type or paste the folder of Asheron’s Call: the one that holds client_portal.dat and client_cell_1.dat. "+
		"acdream only reads these files, and will remember where they are.")
	body.Top(4)
	k.Prefer("Folder")
	submitted := k.Field(body.Row(), "Folder", &s.path) == widget.Submitted
	k.Paragraph(&body, warning, s.fault)

	if m.back(buttons.Left(buttonPt), "Back") {
		m.show(startPage)
	}
	if k.Button(buttons.Left(190), "Explore the demo world") {
		m.app.Begin(state.Plan{Demo: true})
	}
	usable := !s.checking && strings.TrimSpace(s.path.Text()) != ""
	k.Disable(!usable)
	if k.Primary(buttons.Right(140), "Use this folder") || submitted && usable {
		s.checking = true
		m.app.ChooseFolder(s.path.Text(), m.folderChecked)
	}
	k.Disable(false)
}

func (m *Menu) folderChecked(err error) {
	if m.folder.checking = false; err != nil {
		m.folder.fault = sentence(err.Error())
	} else if m.page == folderPage {
		m.show(m.folder.then)
	}
}
