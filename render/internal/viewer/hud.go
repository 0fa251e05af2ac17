package viewer

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/land"
	"acdream/render/internal/ui"
	"acdream/telemetry"
)

const (
	noticeTime = 8 * time.Second
	maxNotices = 4
)

// hud is everything that is drawn over the world.
type hud struct {
	help, graph, borders, chart bool
	chat                        chatBox

	canvas ui.Canvas
	clip   mgl32.Mat4

	notices  []string
	expiry   []time.Time
	labels   []image.Rectangle
	cell     uint32
	place    string
	frames   []telemetry.Frame
	readings []telemetry.Reading
}

func (h *hud) notice(text string) {
	if i := slices.Index(h.notices, text); i >= 0 {
		h.dropNotice(i)
	} else if len(h.notices) == maxNotices {
		h.dropNotice(0)
	}
	h.notices, h.expiry = append(h.notices, text), append(h.expiry, time.Now().Add(noticeTime))
}

func (h *hud) dropNotice(i int) {
	h.notices, h.expiry = slices.Delete(h.notices, i, i+1), slices.Delete(h.expiry, i, i+1)
}

func (v *Viewer) drawHUD(now time.Time) {
	h, s := &v.hud, v.world.snapshot
	if opacity := v.fade.opacity(now); opacity > 0 {
		h.canvas.Loading(v.loading(opacity))
	}
	if v.fade.covers() || v.Options.Still {
		return
	}
	if h.chart && v.scene.HasFar() {
		v.drawChart()
		return
	}
	if h.borders {
		v.drawBorders()
	}
	v.drawOverlay(now)
	if s != nil {
		h.chat.draw(&h.canvas, s.Chat)
		if v.world.linkDown() {
			h.canvas.Banner("Not connected", s.Status)
		}
	}
	if h.help {
		h.canvas.Help(v.controls.set.help)
	}
	if h.graph {
		h.frames, h.readings = v.meter.AppendRecent(h.frames[:0]), v.Telemetry.AppendReadings(h.readings[:0])
		h.canvas.Graph(h.frames, h.readings)
	}
}

func (v *Viewer) loading(opacity float32) ui.Loading {
	l := ui.Loading{Opacity: opacity, Progress: 1, Title: "acdream", Status: "Loading the land…"}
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
	overlay := ui.Overlay{Map: h.placeName(at), Cell: at.Cell, Local: at.Origin, Radius: v.Options.Radius, Hint: "F1 for keys", Notices: h.notices}
	if median := v.meter.Median(); median > 0 {
		overlay.FPS = 1 / median.Seconds()
	}
	h.canvas.Overlay(overlay)
}

// placeName puts a place into words, anew only when its cell changes.
func (h *hud) placeName(p land.Position) string {
	if p.Cell != h.cell {
		h.cell, h.place = p.Cell, cmp.Or(p.Map(), "Indoors")
	}
	return h.place
}
