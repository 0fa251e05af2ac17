package viewer

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/sky"
	"acdream/internal/protocol/login"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/chat"
	"acdream/internal/ui/hud"
	"acdream/internal/ui/input"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/worldmap"
	"acdream/messages"
	"acdream/render/internal/debug"
	"acdream/telemetry"
)

const (
	noticeTime = 8 * time.Second
	maxNotices = 4
)

// overlays is everything that is drawn over the world.
type overlays struct {
	help, graph, borders, chart bool
	choosing                    bool // the last snapshot was of the character list

	canvas canvas.Canvas
	debug  debug.Panels
	clip   mgl32.Mat4
	kit    *widget.Kit
	chat   *chat.Box
	panels *hud.Panels
	frame  hud.Frame
	towns  *worldmap.Chart

	failure  string // a notice that never expires
	notices  []string
	expiry   []time.Time
	frames   []telemetry.Frame
	readings []telemetry.Reading

	// Words, each beside what it was last made from.
	cell      uint32
	place     string
	date      sky.Date
	dateWords string
	helpFor   helpFor
	helpRows  []keymap.HelpRow
}

type helpFor struct {
	keys         *keymap.Map
	flying, live bool
}

// prepareHUD brings what the panels show up to date.
func (v *Viewer) prepareHUD(now time.Time) {
	h := &v.hud
	// Each character starts with its own chat, history and selection.
	choosing := v.world.snapshot != nil && v.world.snapshot.Link.Phase == login.Choosing
	if h.kit == nil || choosing && !h.choosing {
		h.kit = widget.New(&h.canvas, v.Window)
		h.chat, h.panels, h.towns = chat.New(h.kit, v.Window), hud.New(h.kit), worldmap.New()
	}
	h.choosing = choosing
	if v.Options.Keys == nil {
		v.Options.Keys = keymap.Default()
	}
	h.chart = h.chart && v.scene != nil && v.scene.HasFar()
	h.frame = hud.Frame{
		Snapshot: v.world.snapshot, Now: now, Camera: v.camera, Clip: h.clip, NoRadar: h.help,
		UseKey: input.Key(v.Options.Keys.Hint(keymap.Use)), ExamineKey: input.Key(v.Options.Keys.Hint(keymap.Examine)),
	}
}

// playing reports whether the player is on the screen.
func (v *Viewer) playing() bool { return v.world.following() && !v.fade.covers() && !v.hud.chart }

func (v *Viewer) takeNotice(m messages.Notice) {
	if !m.Lasting {
		v.hud.notice(m.Text)
		return
	}
	v.hud.failure = "Please restart acdream: " + m.Text
	if v.Foyer != nil { // a screen may be covering the notices
		v.Foyer.Complain(errors.New(v.hud.failure))
	}
}

func (h *overlays) notice(text string) {
	if i := slices.Index(h.notices, text); i >= 0 {
		h.dropNotice(i)
	} else if len(h.notices) == maxNotices {
		h.dropNotice(0)
	}
	h.notices, h.expiry = append(h.notices, text), append(h.expiry, time.Now().Add(noticeTime))
}

func (h *overlays) dropNotice(i int) {
	h.notices, h.expiry = slices.Delete(h.notices, i, i+1), slices.Delete(h.expiry, i, i+1)
}

func (v *Viewer) drawHUD(now time.Time) {
	h := &v.hud
	v.prepareHUD(now)
	h.debug.Begin(&h.canvas)
	if h.failure != "" {
		h.notice(h.failure)
	}
	if opacity := v.fade.opacity(now); opacity > 0 {
		h.canvas.Loading(v.loading(opacity))
	}
	switch {
	case v.fade.covers(), v.Options.Still:
	case h.chart:
		v.drawChart()
	default:
		v.drawReadouts(now)
	}
	h.kit.Draw(now, v.layoutHUD)
	// In a small window the graph lies over the chat, so it makes way for typing.
	if h.graph && !v.fade.covers() && !h.chart && !h.chat.Typing() {
		h.frames, h.readings = v.meter.AppendRecent(h.frames[:0]), v.Telemetry.AppendReadings(h.readings[:0])
		h.debug.Graph(h.frames, h.readings)
	}
}

// drawReadouts draws all that takes no input.
func (v *Viewer) drawReadouts(now time.Time) {
	h := &v.hud
	if h.borders {
		v.drawBorders()
	}
	if v.playing() {
		h.panels.Draw(&h.frame)
	}
	v.drawOverlay(now)
	if h.help {
		if wanted := (helpFor{v.Options.Keys, !v.world.following(), v.Live}); wanted != h.helpFor {
			h.helpFor, h.helpRows = wanted, wanted.keys.Help(wanted.flying, wanted.live)
		}
		h.debug.Help(h.helpRows)
	}
}

// layoutHUD is the kit's layout. The chat stays through portal space, so that a
// line can be finished.
func (v *Viewer) layoutHUD() {
	h, s := &v.hud, v.world.snapshot
	if s == nil || v.Options.Still || h.chart {
		return
	}
	room := h.kit.Area(h.canvas.SafeArea())
	room.Right(hud.ColumnPt)
	if line := h.chat.Layout(room, s.Chat, h.frame.Now); line != "" {
		v.send(messages.World, messages.Typed{Line: line})
	}
	if v.playing() {
		v.answer(h.panels.Layout(&h.frame))
	}
}

func (v *Viewer) answer(a hud.Answer) {
	if a.Prompt != 0 {
		v.send(messages.World, messages.Answer(a))
	}
}

func (v *Viewer) loading(opacity float32) canvas.Loading {
	l := canvas.Loading{Opacity: opacity, Progress: 1, Title: "acdream", Status: "Loading the land…"}
	if p := v.link.progress; v.fade.covers() {
		if l.Progress = 0; p.Essential > 0 && v.link.heard >= v.link.essential {
			l.Progress = 1 - float32(p.EssentialLeft)/float32(p.Essential)
		}
	}
	if s := v.world.snapshot; s != nil {
		if s.PortalSpace && v.Live {
			l.Status = "In portal space…"
		}
		l.Status = cmp.Or(s.Status, l.Status)
	}
	// A peer that has been given up leaves the fade up, so that must say why.
	if n := len(v.hud.notices); n > 0 && time.Now().Before(v.hud.expiry[n-1]) {
		l.Status = v.hud.notices[n-1]
	}
	return l
}

func (v *Viewer) drawOverlay(now time.Time) {
	h, at := &v.hud, v.camera.Position()
	if v.world.following() {
		at = v.world.snapshot.Position
	}
	for len(h.expiry) > 0 && now.After(h.expiry[0]) {
		h.dropNotice(0)
	}
	if at.Cell != h.cell {
		h.cell, h.place = at.Cell, cmp.Or(at.Map(), "Indoors")
	}
	region := v.scene.Region()
	if date := v.clock.read(region, v.world.serverSeconds(now)).Date(region); date != h.date {
		h.date, h.dateWords = date, date.String()
	}
	overlay := debug.Overlay{
		Map: h.place, Date: h.dateWords, Cell: at.Cell, Local: at.Origin, Radius: v.Options.Radius,
		HelpKey: v.Options.Keys.Hint(keymap.ShowHelp), Notices: h.notices,
	}
	if median := v.meter.Median(); median > 0 {
		overlay.FPS = 1 / median.Seconds()
	}
	h.debug.Overlay(overlay)
}
