package viewer

import (
	"time"

	"acdream/internal/app/settings"
	"acdream/internal/app/state"
	"acdream/internal/protocol/login"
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

	revision int
	graphics settings.Graphics // as last applied
	window   settings.Window
	playing  string // the character in the title
	scenery  scenery
	backdrop bool // app has been asked to stream the start screen's view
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
	case messages.Started, messages.Resync:
		m.app.Preview().AskAgain()
	}
}

// pass sends on what the player has asked of the screens.
func (m *menus) pass(send func(messages.Address, messages.Message)) {
	for _, request := range m.TakeRequests() {
		switch r := request.(type) {
		case screens.Quit:
			send(messages.App, messages.Quit{})
		case screens.LogOut:
			send(messages.World, messages.LogOff{ToList: true})
		case screens.LoadTables:
			send(messages.Session, messages.WantCharGen{})
		case screens.EnterCharacter:
			send(messages.Session, messages.EnterCharacter(r))
		case screens.CreateCharacter:
			send(messages.Session, messages.CreateCharacter(r))
		case screens.DeleteCharacter:
			send(messages.Session, messages.DeleteCharacter(r))
		case screens.RestoreCharacter:
			send(messages.Session, messages.RestoreCharacter(r))
		}
	}
	if look := m.app.Preview().Next(); look != nil {
		send(messages.Streaming, messages.WantPreview{Look: *look})
	}
}

func (v *Viewer) startMenus() {
	if v.Foyer == nil {
		return
	}
	v.menus.app = state.Of(v.Foyer)
	v.menus.Menu = screens.New(v.menus.app, &v.hud.canvas, v.Window)
	v.controls.blurred = v.Foyer.Blurred
	v.setGraphics(v.Foyer.Settings.Graphics)
	if notice := v.Foyer.Stage.Notice; notice != "" {
		v.hud.notice(notice)
	}
}

// hasWorld is false on the start screen, until its view has files to load from.
func (v *Viewer) hasWorld() bool {
	return v.Foyer == nil || v.Foyer.Stage.Dats != nil || v.menus.backdrop
}

func (v *Viewer) beforeWorld() bool { return v.menus.Menu != nil && v.menus.BeforeWorld() }

// updateMenus runs once a frame, before input.
func (v *Viewer) updateMenus() {
	m := &v.menus
	if m.Menu == nil {
		return
	}
	v.Foyer.Blurred = v.controls.blurred
	if m.revision != v.Foyer.Revision {
		v.applySettings(&v.Foyer.Settings)
	}
	var link login.Status
	if v.world.snapshot != nil {
		link = v.world.snapshot.Link
	}
	m.Update(link)
	m.pass(v.send)
	if dats := m.app.Backdrop(); dats != nil && !m.backdrop && v.frames > 1 {
		m.backdrop = true
		v.frames = 1 // loading begins as on a world's first frame
		v.send(messages.App, messages.StreamBackdrop{Dats: dats})
	}
	if name := m.Character(); name != m.playing || v.frames == 1 {
		if m.playing = name; name != "" {
			name += " - "
		}
		v.Window.SetTitle(name + programName)
	}
}

func (v *Viewer) applySettings(s *settings.Settings) {
	m, o := &v.menus, &v.Options
	// Keys change the radius too, and a louder volume should not undo that.
	if s.Graphics != m.graphics {
		v.setGraphics(s.Graphics)
	}
	keys, err := keymap.New(s.Controls.Preset, s.Keys)
	layout, _ := v.Window.(input.Layout)
	o.Keys = keys.LabelledBy(layout)
	m.SetKeys(o.Keys)
	if err != nil && m.revision == 0 && !o.Still {
		v.hud.notice("Some keys in the settings file were passed over: " + err.Error())
	}
	m.revision, m.window = v.Foyer.Revision, s.Window
	v.Window.SetMode(input.Mode{Fullscreen: s.Window.Fullscreen && !o.Still, VSync: s.Window.VSync})
	v.send(messages.Audio, messages.SetVolume{Volume: float32(s.Sound.Volume) / 100})
}

func (v *Viewer) setGraphics(g settings.Graphics) {
	o := &v.Options
	v.Foyer.Complain(o.Quality.UnmarshalText([]byte(g.Quality)))
	o.Radius, o.ViewDistance, o.DegradeDistance = g.Radius, float32(g.ViewDistance), float32(g.DegradeDistance)
	v.menus.graphics = g
}

// menuTakes reports whether an event was for a screen alone.
func (v *Viewer) menuTakes(e *input.Event, now time.Time) bool {
	return v.menus.Menu != nil && v.menus.Offer(*e, now)
}

func (v *Viewer) openMenu() {
	if v.menus.Menu != nil {
		v.menus.Open()
	}
}

func (v *Viewer) drawUI(now time.Time) {
	v.resetCanvas()
	if !v.beforeWorld() {
		v.drawHUD(now)
	}
	if v.menus.Menu != nil && !v.Options.Still {
		v.menus.Draw(now, v.fade.opacity(now))
		v.menus.pass(v.send)
	}
}
