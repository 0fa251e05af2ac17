package viewer

import (
	"errors"
	"time"

	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/screens"
	"acdream/messages"
)

const programName = "acdream"

// menus is the viewer's side of the screens and the settings.
type menus struct {
	*screens.Menu // nil with no Foyer
	app           *state.State

	config   *Config
	peers    *peers
	notices  *notices
	eye      *eye
	readouts *readouts
	windows  *windows

	revision int
	graphics settings.Graphics // as last applied
	window   settings.Window
	title    string // the character in the title
	begun    bool   // a frame has been drawn
	backdrop bool   // app has been asked to stream the start screen's view
}

func newMenus(config *Config, peers *peers, notices *notices, on *canvas.Canvas) menus {
	m := menus{config: config, peers: peers, notices: notices}
	if config.Foyer == nil {
		return m
	}
	m.app = state.Of(config.Foyer)
	m.Menu = screens.New(m.app, on, config.Window)
	m.setGraphics(m.app.Settings.Graphics)
	if notice := m.app.Stage.Notice; notice != "" {
		notices.add(notice)
	}
	return m
}

// handle takes in the answers to what pass has asked.
func (m *menus) handle(message messages.Message) {
	if m.Menu == nil {
		return
	}
	switch message := message.(type) {
	case messages.CharGen:
		m.TakeTables(message.Tables, message.Err)
	case messages.ModelLoaded:
		m.app.Preview().Loaded(message.Key, message.Model, message.Err)
	case messages.Notice:
		if message.Lasting { // a screen may be covering the notices
			m.app.Warn(errors.New(restartAdvice + message.Text))
		}
	case messages.Started, messages.Resync:
		m.app.Preview().AskAgain()
	}
}

// pass sends on what the player has asked of the screens.
func (m *menus) pass() {
	for _, request := range m.TakeRequests() {
		switch r := request.(type) {
		case screens.Quit:
			m.peers.Send(messages.App, messages.Quit{})
		case screens.LogOut:
			m.peers.Send(messages.World, messages.LogOff{ToList: true})
		case screens.LoadTables:
			m.peers.Send(messages.Session, messages.WantCharGen{})
		case screens.EnterCharacter:
			m.peers.Send(messages.Session, messages.EnterCharacter(r))
		case screens.CreateCharacter:
			m.peers.Send(messages.Session, messages.CreateCharacter(r))
		case screens.DeleteCharacter:
			m.peers.Send(messages.Session, messages.DeleteCharacter(r))
		case screens.RestoreCharacter:
			m.peers.Send(messages.Session, messages.RestoreCharacter(r))
		}
	}
	if look := m.app.Preview().Next(); look != nil {
		m.peers.Send(messages.Streaming, messages.WantPreview{Look: *look})
	}
}

// hasWorld is false on the start screen, until its view has files to load from.
func (m *menus) hasWorld() bool { return m.app == nil || m.app.Stage.Dats != nil || m.backdrop }

func (m *menus) beforeWorld() bool { return m.Menu != nil && m.BeforeWorld() }

// wasBlurred reports whether the last stage's viewer left the window out of focus.
func (m *menus) wasBlurred() bool { return m.app != nil && m.app.Blurred }

// update runs once a frame, before input.
func (m *menus) update(link login.Status, blurred bool) {
	if m.Menu == nil {
		return
	}
	m.app.Blurred = blurred
	if m.revision != m.app.Revision {
		m.apply(&m.app.Settings)
	}
	m.OfferOrbit(hasPlanet(m.config, m.config.Device.Info()))
	m.Update(link)
	m.pass()
	m.setTitle(m.Character())
	if dats := m.app.Backdrop(); dats != nil && !m.backdrop && m.begun {
		m.backdrop = true
		m.peers.Send(messages.App, messages.StreamBackdrop{Dats: dats})
	}
	m.begun = true
}

func (m *menus) setTitle(character string) {
	if m.begun && character == m.title {
		return
	}
	m.title = character
	if character != "" {
		character += " - "
	}
	m.config.Window.SetTitle(character + programName)
}

func (m *menus) apply(s *settings.Settings) {
	o := &m.config.Options
	// Keys change the radius too, and a louder volume should not undo that.
	if s.Graphics != m.graphics {
		m.setGraphics(s.Graphics)
	}
	keys, err := keymap.New(s.Controls.Preset, s.Keys)
	layout, _ := m.config.Window.(input.Layout)
	o.Keys = keys.LabelledBy(layout)
	m.SetKeys(o.Keys)
	if err != nil && m.revision == 0 && !o.Still {
		m.notices.add("Some keys in the settings file were passed over: " + err.Error())
	}
	if m.revision == 0 && m.app.Stage.Orbit {
		m.eye.flight.ascent = ascent{rising: true, pitch: m.eye.Pitch}
		m.notices.add(ascentAdvice(o.Keys))
	}
	m.revision = m.app.Revision
	if s.Window.Figures != m.window.Figures { // a key changes it too
		m.readouts.figures = s.Window.Figures
	}
	m.window = s.Window
	m.eye.apply(*s)
	m.windows.scene.HideDamage = !s.Window.DamageNumbers
	m.config.Window.SetMode(input.Mode{Fullscreen: s.Window.Fullscreen && !o.Still, VSync: s.Window.VSync})
	m.peers.Send(messages.Audio, messages.SetVolume{Volume: float32(s.Sound.Volume) / 100})
	m.peers.Send(messages.Audio, messages.SetBalance{Effects: float32(s.Sound.Effects) / 100, Ambient: float32(s.Sound.Ambient) / 100})
}

func (m *menus) setGraphics(g settings.Graphics) {
	o := &m.config.Options
	m.app.Warn(o.Quality.UnmarshalText([]byte(g.Quality)))
	o.Classic = g.Look == "classic"
	o.Radius = g.Radius
	o.ViewDistance = float32(g.ViewDistance)
	o.DegradeDistance = float32(g.DegradeDistance)
	m.graphics = g
}

// offer reports whether an event was for a screen alone.
func (m *menus) offer(e *input.Event, now time.Time) bool { return m.Menu != nil && m.Offer(*e, now) }

func (m *menus) open() {
	if m.Menu != nil {
		m.Open()
	}
}

func (m *menus) draw(now time.Time, fadeOpacity float32) {
	if m.Menu != nil && !m.config.Options.Still {
		m.Draw(now, fadeOpacity)
		m.pass()
	}
}
