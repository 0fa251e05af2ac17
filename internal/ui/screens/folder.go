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

const (
	folderRowPt = 26
	gameIsHere  = "The game is here"
)

// folderScreen takes the game's folder as typed, pasted or browsed to.
type folderScreen struct {
	path     widget.Field
	fault    string
	checking bool
	then     page

	here     install.Entry   // the folder that is listed
	rows     []install.Entry // its parent, and the folders in it
	list     widget.List
	browsing string // the folder last asked for
}

func (m *Menu) openFolder(then page) {
	s, files := &m.folder, m.app.Files
	*s = folderScreen{path: widget.Field{Hint: `C:\Turbine\Asheron's Call`}, then: then}
	s.path.SetText(cmp.Or(files.Dir, m.app.Settings.DatDir))
	if files.Err != nil && !errors.Is(files.Err, install.ErrNotInstalled) {
		s.fault = sentence(files.Err.Error())
	}
	m.browse(files.Dir)
	m.show(folderPage)
}

// browse lists a folder. If it cannot, the last listing stays.
func (m *Menu) browse(folder string) {
	s := &m.folder
	s.browsing = folder
	m.app.Browse(folder, func(listing install.Listing, err error) {
		switch {
		case folder != s.browsing:
		case err != nil:
			s.fault = cmp.Or(s.fault, sentence(err.Error()))
		default:
			s.takeListing(listing)
		}
	})
}

func (s *folderScreen) takeListing(listing install.Listing) {
	s.here = listing.Entry
	s.list = widget.List{Selected: -1}
	s.rows = s.rows[:0]
	if listing.Parent != "" {
		s.rows = append(s.rows, install.Entry{Name: "‹ Up", Path: listing.Parent})
	}
	s.rows = append(s.rows, listing.Folders...)
}

func (m *Menu) layoutFolder() {
	k, s := m.kit, &m.folder
	body := m.window(620, 540, "Where is the game?")
	buttons := body.Bottom(widget.RowPt)
	faultRoom := body.Bottom(76) // a path and its cause may take three lines
	faultRoom.Top(6)
	k.Paragraph(&faultRoom, warning, s.fault)
	k.Paragraph(&body, canvas.Body, "Type, paste or browse to the folder that holds client_portal.dat and client_cell_1.dat. "+
		"acdream only reads these files, and will remember where they are.")
	k.Prefer("Folder")
	submitted := k.Field(body.Row(), "Folder", &s.path) == widget.Submitted
	if m.browser(body) {
		submitted = true
	}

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

// browser puts the selected folder in the field. Opening one lists it or, if it
// has the game, reports true.
func (m *Menu) browser(a widget.Area) (found bool) {
	k, s := m.kit, &m.folder
	heading := a.Top(20)
	if s.here.HasGame {
		k.Trailing(&heading, highlight, gameIsHere)
	}
	k.Label(heading, canvas.Caption, s.here.Path)
	outcome := k.List(a, "Folders", &s.list, len(s.rows), folderRowPt, m.folderRow)
	if outcome == widget.Untouched {
		return false
	}
	row := s.rows[s.list.Selected]
	s.path.SetText(row.Path)
	s.fault = ""
	if outcome == widget.Submitted && !row.HasGame {
		m.browse(row.Path)
	}
	return outcome == widget.Submitted && row.HasGame
}

func (m *Menu) folderRow(i int, a widget.Area) {
	row := &m.folder.rows[i]
	if row.HasGame {
		m.kit.Trailing(&a, highlight, gameIsHere)
	}
	m.kit.Label(a, canvas.Body, row.Name)
}

func (m *Menu) folderChecked(err error) {
	s := &m.folder
	s.checking = false
	if err != nil {
		s.fault = sentence(err.Error())
		m.browse(s.path.Text()) // the game may be one step away
	} else if m.page == folderPage {
		m.show(s.then)
	}
}
