// Package screens has the screens round the game: start, servers, login,
// characters, settings, and the menu in the world.
//
// A Menu lasts for one stage of a state.State, which it shows and changes. What
// the player wants of the server or of the program, it returns as a Request.
package screens

import (
	"image"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
)

// page is a screen.
type page string

const (
	playing        page = "none"
	startPage      page = "start"
	folderPage     page = "folder"
	serversPage    page = "servers"
	loginPage      page = "login"
	linkPage       page = "link"
	charactersPage page = "characters"
	createPage     page = "create"
	pausePage      page = "menu"
	settingsPage   page = "settings"
)

// Menu is the screens and which of them is showing.
type Menu struct {
	app      *state.State
	kit      *widget.Kit
	keys     *keymap.Map
	requests []Request

	page    page
	drawn   shown  // in the last frame
	problem string // shown in a dialog over the page
	ending  bool
	busy    bool // stays set if a panic cuts a call short
	touched time.Time
	link    linkScreen

	start      startScreen
	folder     folderScreen
	servers    serversScreen
	login      loginScreen
	characters charactersScreen
	create     createScreen
	settings   settingsScreen
}

// New returns the menu of app's stage, which draws on canvas.
func New(app *state.State, on *canvas.Canvas, clipboard widget.Clipboard) *Menu {
	m := &Menu{app: app, kit: widget.New(on, clipboard), keys: keymap.Default()}
	m.page = m.home()
	if m.page == linkPage {
		m.link.title, m.link.text = describe(login.Status{}, app.Stage.Login)
	}
	if m.page == startPage {
		app.FindFiles()
		app.ReadCachedList()
		if retry := app.Stage.Login; retry != nil {
			m.openLogin(retry.Server, "")
			m.login.keep = m.login.keep || retry.Keep
		}
	}
	return m
}

// home is the page that the stage and the link call for.
func (m *Menu) home() page {
	switch stage := &m.app.Stage; {
	case stage.Dats == nil:
		return startPage
	case stage.Login == nil, m.link.status.Phase == login.InWorld:
		return playing
	case m.link.status.Phase == login.Choosing && !m.link.skipping:
		return charactersPage
	}
	return linkPage
}

func (m *Menu) show(p page) {
	m.page = p
	m.kit.Focus("")
}

// Open shows the menu in the world.
func (m *Menu) Open() {
	if m.page == playing {
		m.show(pausePage)
	}
}

// Showing reports whether a screen has the keyboard and the mouse.
func (m *Menu) Showing() bool { return m.page != playing || m.problem != "" }

// BeforeWorld reports whether there is no game behind the screens.
func (m *Menu) BeforeWorld() bool {
	stage := &m.app.Stage
	return stage.Dats == nil || stage.Login != nil && !m.link.entered
}

// Idle reports whether the screens can do with few frames: no game goes
// on behind them, and nobody has touched them lately.
func (m *Menu) Idle(now time.Time) bool {
	return m.app.Stage.Dats == nil && now.Sub(m.touched) > time.Second
}

// Update takes in finished work and the state of the link, once a frame. The
// link has no Phase while nothing is known of it.
func (m *Menu) Update(link login.Status) {
	if m.busy {
		m.closeFaulty()
	}
	m.busy = true
	m.app.Poll()
	if link != m.link.status && link.Phase != "" {
		m.follow(link)
	}
	if m.problem == "" && !m.ending {
		m.problem = sentence(m.app.TakeWarning())
	}
	if m.app.Leaving() {
		m.quit()
	}
	m.busy = false
}

// Offer reports whether an event was for the screens alone.
func (m *Menu) Offer(e input.Event, now time.Time) (taken bool) {
	if m.togglesFullscreen(e) {
		return true
	}
	m.busy = true
	m.touched = now
	if e.Kind == input.Close {
		m.quit()
	}
	taken = m.Showing() && e.Kind != input.Release && e.Kind < input.Focus
	if m.Showing() || e.Kind == input.Move {
		m.kit.Offer(e, now, m.layout)
	}
	m.busy = false
	return taken
}

// Draw draws the screen, if any. Before the world it first paints a landscape,
// as opaque as cover says.
func (m *Menu) Draw(now time.Time, cover float32) {
	m.busy = true
	if m.BeforeWorld() && cover > 0 {
		backdrop(m.kit.Canvas, now, cover)
	}
	m.kit.Draw(now, m.layout)
	m.busy = false
	m.logShown()
}

// shown is a page as it was drawn, with the control that has the keyboard.
type shown struct {
	page  page
	focus string
	area  image.Rectangle
}

// logShown says what is on screen and takes input. The end-to-end tests steer by it.
func (m *Menu) logShown() {
	now := shown{m.page, m.kit.Focused(), m.kit.FocusedArea()}
	if now == m.drawn || now.focus != "" && now.area.Empty() { // the next frame places the control
		return
	}
	m.drawn = now
	middle := now.area.Min.Add(now.area.Max).Div(2)
	m.app.Log.Debug("showing", "screen", now.page, "focus", now.focus, "x", middle.X, "y", middle.Y)
}

// closeFaulty gives up the screen that has panicked, so that the render actor's
// restart does not meet the same fault.
func (m *Menu) closeFaulty() {
	m.problem = "A fault in acdream closed the " + string(m.page) + " screen. The log has the details."
	m.create = createScreen{tables: m.create.tables}
	m.show(m.home())
}

func (m *Menu) quit() {
	if !m.ending {
		m.ending = true
		m.app.Cancel()
		m.ask(Quit{})
	}
}

func (m *Menu) layout() {
	if m.page != playing {
		m.kit.Modal()
		if !m.BeforeWorld() {
			m.kit.Veil()
		}
	}
	if progress := m.app.Opening(); progress != nil || m.ending && m.app.Stage.Dats == nil {
		m.layoutOpening(progress)
		return
	}
	switch m.page {
	case startPage:
		m.layoutStart()
	case folderPage:
		m.layoutFolder()
	case serversPage:
		m.layoutServers()
	case loginPage:
		m.layoutLogin()
	case linkPage:
		m.layoutLink()
	case charactersPage:
		m.layoutCharacters()
	case createPage:
		m.layoutCreate()
	case pausePage:
		m.layoutPause()
	case settingsPage:
		m.layoutSettings()
	case playing:
	}
	if m.problem != "" && m.kit.Ask("Something is wrong", m.problem, "OK", "") != widget.Unanswered {
		m.problem = ""
	}
}

// window opens a window in the middle of the screen.
func (m *Menu) window(widthPt, heightPt int, title string) widget.Area {
	return m.kit.Window(m.kit.Screen().Pad(widget.GapPt).Center(widthPt, heightPt), title)
}

// back is a button that Escape also presses.
func (m *Menu) back(a widget.Area, label string) bool {
	return m.kit.Button(a, label) || m.kit.Pressed(input.Escape)
}

// labelled draws the label of a form's row, and returns the room for its control.
func (m *Menu) labelled(form *widget.Area, widthPt int, label string) widget.Area {
	row := form.Row()
	m.kit.Label(row.Left(widthPt), canvas.Aside, label)
	return row
}

// fault keeps two lines at the bottom of a for an error, so that one that comes
// or goes moves nothing under the pointer.
func (m *Menu) fault(a *widget.Area, text string) {
	room := a.Bottom(52)
	room.Top(6)
	var lines [2]string
	m.kit.Canvas.Wrap(lines[:0], warning.Font, text, room.Dx(), 1)
	lines[1] = strings.TrimSpace(text[len(lines[0]):])
	for _, line := range lines {
		m.kit.Label(room.Top(20), warning, line)
	}
}

const buttonPt = 120

var (
	warning   = canvas.Style{Font: canvas.Regular, Color: canvas.Alarm}
	highlight = canvas.Style{Font: canvas.Small, Color: canvas.Gold}
)

// sentence makes one of an error's text. A path or a name at its start keeps its case.
func sentence(text string) string {
	if text == "" {
		return ""
	}
	if word, _, _ := strings.Cut(text, " "); !strings.ContainsAny(word, `/\._`) {
		first, size := utf8.DecodeRuneInString(text)
		text = string(unicode.ToUpper(first)) + text[size:]
	}
	if !strings.ContainsAny(text[len(text)-1:], ".!?") {
		text += "."
	}
	return text
}
