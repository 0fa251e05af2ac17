package screens

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"acdream/internal/app/install"
	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/widget"
)

const (
	logoPt       = 80
	bigButtonPt  = 38
	startButtons = 5
)

type startScreen struct {
	files  state.Files
	status string // files, in words

	orbit bool // there is a planet to fly up from

	revision int
	resume   string // the label of the button that does, if there is a last character
}

// masthead draws the name, and returns a column under it. They stand to the left
// of the view.
func (m *Menu) masthead(buttons int) widget.Area {
	k := m.kit
	room := k.Screen().Center(stagePt, math.MaxInt16)
	room.Top(widget.PadPt + 4)
	room.Bottom(48 + widget.PadPt + 4)
	column := room.Left(420).Center(420, 140+buttons*(bigButtonPt+widget.GapPt))
	if m.app.Backdrop() != nil { // text needs something plain to stand on
		k.Window(k.Area(column.PadSides(68).Inset(-k.Canvas.Px(widget.PadPt))), "")
	}
	k.Centered(column.Top(logoPt), canvas.Style{Font: canvas.Logo, Color: canvas.Gold}, canvas.LogoText)
	k.Centered(column.Top(20), canvas.Body, "A client for Asheron’s Call")
	k.Canvas.Rule(column.Top(32).PadSides(90).Rectangle)
	return column.PadSides(90)
}

func big(column *widget.Area) widget.Area {
	row := column.Top(bigButtonPt)
	column.Top(widget.GapPt)
	return row
}

func (m *Menu) layoutStart() {
	k, app := m.kit, m.app
	m.start.refresh(app)
	buttons := m.start.buttons()
	column := m.masthead(buttons)
	// In a low window the buttons share what room there is.
	heightPt := min(bigButtonPt, k.Canvas.Pt(column.Dy())/buttons-widget.GapPt)
	next := func() widget.Area {
		row := column.Top(heightPt)
		column.Top(widget.GapPt)
		return row
	}
	online := k.Primary
	if label := m.start.resume; label == "" {
		k.Prefer("Play online")
	} else {
		online = k.Button
		k.Prefer(label)
		if k.Primary(next(), label) {
			m.resume()
		}
	}
	if online(next(), "Play online") {
		m.playOnline()
	}
	if k.Button(next(), "Explore offline") {
		m.explore(false)
	}
	if m.start.orbit && k.Button(next(), "Fly to orbit") {
		m.explore(true)
	}
	if k.Button(next(), "Try the sandbox") {
		app.Begin(state.Plan{Demo: true, Login: state.SandboxLogin()})
	}
	if k.Button(next(), "Settings") {
		m.openSettings()
	}
	if k.Button(next(), "Quit") {
		m.quit()
	}

	if bar := k.Screen(); app.Backdrop() != nil {
		k.Canvas.Rect(bar.Bottom(widget.RowPt+24).Rectangle, canvas.Glass)
	}
	foot := k.Screen().Pad(12)
	foot = foot.Bottom(widget.RowPt)
	if k.Button(foot.Right(buttonPt), "Game files…") {
		m.openFolder(startPage)
	}
	k.Label(foot, canvas.Aside, m.start.describe(app.Files))
}

// OfferOrbit says whether the start screen offers the trip there.
func (m *Menu) OfferOrbit(on bool) { m.start.orbit = on }

func (s *startScreen) buttons() int {
	count := startButtons
	if s.resume != "" {
		count++
	}
	if s.orbit {
		count++
	}
	return count
}

func (s *startScreen) refresh(app *state.State) {
	if s.revision == app.Revision {
		return
	}
	s.revision = app.Revision
	s.resume = ""
	if last := app.Settings.Servers[app.Settings.LastServer]; last.LastCharacter != "" && last.Account != "" {
		s.resume = "Continue as " + last.LastCharacter
	}
}

func (s *startScreen) describe(files state.Files) string {
	if files == s.files {
		return s.status
	}
	s.files = files
	switch {
	case errors.Is(files.Err, install.ErrNotInstalled):
		s.status = "No game files found. The sandbox and the demo world need none."
	case files.Err != nil:
		s.status = "The game files cannot be used: " + files.Err.Error()
	default:
		s.status = "Game files: " + files.Dir
	}
	return s.status
}

func (m *Menu) playOnline() {
	ownFiles := slices.ContainsFunc(slices.Collect(maps.Values(m.app.Settings.Servers)), func(s settings.Server) bool { return s.DatDir != "" })
	if m.app.Files.Err != nil && !ownFiles {
		m.openFolder(serversPage)
	} else {
		m.show(serversPage)
	}
}

func (m *Menu) explore(orbit bool) {
	switch app := m.app; {
	case errors.Is(app.Files.Err, install.ErrNotInstalled):
		app.Begin(state.Plan{Demo: true, Orbit: orbit, Notice: state.NoFilesNotice})
	case app.Files.Err != nil:
		m.openFolder(startPage)
	default:
		app.Begin(state.Plan{Dir: app.Settings.DatDir, Orbit: orbit})
	}
}

// layoutOpening shows a world on its way. With no progress, the stage is ending.
func (m *Menu) layoutOpening(progress *state.Progress) {
	k := m.kit
	column := m.masthead(m.start.buttons())
	if progress == nil {
		return
	}
	column.Top(24)
	if progress.Doing == "" {
		k.Centered(column.Top(24), canvas.Body, "Opening the world…")
		k.Progress(column.Top(24), -1)
		column.Top(24)
	} else {
		k.Centered(column.Top(24), canvas.Body, "Making the demo world (only once)")
		k.Progress(column.Top(24), cmp.Or(progress.Fraction, -1))
		k.Centered(column.Top(24), canvas.Body, progress.Doing)
	}
	column.Top(24)
	if m.back(column.Row().Center(buttonPt, widget.RowPt), "Cancel") {
		m.app.Cancel()
	}
}
