package viewer

import (
	"image"
	"time"

	"acdream/internal/app/places"
	"acdream/internal/app/state"
	"acdream/internal/game"
	"acdream/internal/protocol/login"
	"acdream/internal/ui"
	"acdream/internal/ui/hud"
	"acdream/internal/ui/icons"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages"
	"acdream/messages/play"
	"acdream/render/internal/scene"
)

// windows is the viewer's side of the desk. It shows the windows the world's
// views and sends on their commands, and knows none of them by name.
type windows struct {
	config  *Config
	peers   *peers
	surface *surface
	icons   *icons.Atlas
	world   *world
	fade    *fade
	loaded  **scene.Scene // nil until the second frame
	eye     *eye
	globe   *globe
	keyHelp *bool
	grabbed *bool

	desk     *window.Desk
	scene    hud.Scene
	pick     func(image.Point) play.GUID
	places   places.Set
	save     func(string, places.Place)
	choosing bool // the last snapshot was of the character list

	// The scene's bodies are of this snapshot and blend.
	posed      *game.Snapshot
	posedBlend float32
}

// remember keeps the windows' places with the settings. With no app, they last only for this run.
func (w *windows) remember(app *state.State) {
	w.places = places.Set{}
	w.save = func(string, places.Place) {}
	if app != nil {
		w.places = app.Places()
		w.save = app.SavePlace
	}
}

// follow gives each character windows of its own: chat, history and all.
func (w *windows) follow() {
	choosing := w.world.linkStatus().Phase == login.Choosing
	if w.desk == nil || choosing && !w.choosing {
		kit := widget.New(&w.surface.canvas, w.config.Window)
		kit.Icons = w.icons
		w.desk = window.NewDesk(kit, ui.Windows(&w.scene), w.places, w.save)
		w.pick = func(pixel image.Point) play.GUID { return w.scene.Pick(w.world.views.Objects, pixel) }
	}
	w.choosing = choosing
}

// restarted names a window that has just been given up, if one has.
func (w *windows) restarted() (name string, lost bool) {
	if w.desk == nil {
		return "", false
	}
	return w.desk.Restarted(time.Now())
}

// playing reports whether the player is on the screen.
func (w *windows) playing() bool { return w.world.following() && !w.fade.covers() }

func (w *windows) typing() bool { return w.desk.Typing() }

// show brings the desk up to date, and reports false if there is nothing to show yet.
func (w *windows) show(now time.Time) bool {
	if w.world.snapshot == nil {
		return false
	}
	w.pose(now)
	w.scene.Canvas = &w.surface.canvas
	w.scene.Camera = w.eye.Camera
	w.scene.Clip = w.eye.clip
	w.locate()
	w.globe.describe(&w.scene.Planet, now)
	w.scene.Faded = w.fade.covers()
	w.scene.KeyHelp = *w.keyHelp
	w.scene.Dragging = *w.grabbed
	w.desk.Show(window.Game{Views: w.world.views, Now: now, Keys: w.config.Options.Keys, Playing: w.playing(), Pick: w.pick})
	return true
}

// pose tells the HUD how the world is drawn in this frame, and how its link is.
func (w *windows) pose(now time.Time) {
	s := w.world.snapshot
	blend := s.Blend(now)
	if s == w.posed && blend == w.posedBlend {
		return
	}
	w.posed = s
	w.posedBlend = blend
	clear(w.scene.Bodies)
	w.scene.Bodies = w.scene.Bodies[:0]
	for i := range s.Objects {
		o := &s.Objects[i]
		w.scene.Bodies = append(w.scene.Bodies, hud.Body{GUID: o.GUID, Holder: o.Holder, Model: o.Model, Pose: o.Pose, Scale: o.Scale, At: o.Between(blend)})
	}
	w.scene.Ground = s.Ground
	w.scene.JumpCharge = s.JumpCharge
	w.scene.Link = hud.Link{Ping: s.Link.Quality.Ping, LossPercent: s.Link.Quality.LossPercent, Warning: s.Link.Warning}
}

// locate tells the map where it is, and what there is to draw it from.
func (w *windows) locate() {
	w.scene.Here = w.eye.Position()
	if player := w.world.player(); player != nil {
		w.scene.Here = player.Between(w.eye.blend)
	}
	loaded := *w.loaded
	w.scene.Terrain = loaded != nil && loaded.HasFar()
	w.scene.Dungeon = nil
	if loaded == nil {
		return
	}
	if b := loaded.Landblock(w.scene.Here.Block()); b != nil && w.world.following() {
		if room, ok := b.Interior.Find(w.scene.Here.Cell); ok && !b.Interior.Cells[room].SeenOutside {
			w.scene.Dungeon = b.Interior
		}
	}
}

func (w *windows) onScreen() bool { return !w.config.Options.Still }

// pass sends on what the windows have asked for.
func (w *windows) pass() {
	for c := w.desk.TakeCommand(); c != nil; c = w.desk.TakeCommand() {
		w.peers.Send(messages.World, messages.Do{Command: c})
	}
}

// offer reports whether an event was for the windows alone.
func (w *windows) offer(e *input.Event, now time.Time) bool {
	return w.onScreen() && w.show(now) && w.desk.Offer(*e)
}

func (w *windows) obey(command keymap.Command, now time.Time) {
	if w.show(now) {
		w.desk.Obey(command)
	}
}

// escape reports whether there was anything to close.
func (w *windows) escape(now time.Time) bool { return w.show(now) && w.desk.Escape() }

func (w *windows) stopTyping(now time.Time) {
	if w.show(now) {
		w.desk.StopTyping()
	}
}

func (w *windows) clickWorld(click window.Click, now time.Time) {
	if w.show(now) {
		w.desk.ClickWorld(click)
	}
}

func (w *windows) drawBackdrops(now time.Time) {
	if w.show(now) {
		w.desk.DrawBackdrops()
	}
}

func (w *windows) draw(now time.Time) {
	if w.onScreen() && w.show(now) {
		w.scene.Planet.Wanted = false
		w.desk.Draw()
		w.eye.showsGlobe = w.scene.Planet.Wanted
		w.pass()
	}
}
