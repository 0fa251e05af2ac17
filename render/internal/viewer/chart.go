package viewer

import (
	"image"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/land"
	"acdream/messages"
	"acdream/render/internal/ui"
)

const (
	mapMetres = land.Blocks * land.BlockSize
	// chartClearance is how high above the ground a click puts a flying camera.
	chartClearance = 40
)

var (
	chartBackground = mgl32.Vec3{0.04, 0.05, 0.08}
	towns           = land.Towns()

	ink, shade, gold, red = ui.Color{255, 255, 255, 255}, ui.Color{0, 0, 0, 200}, ui.Color{255, 215, 110, 255}, ui.Color{255, 70, 60, 255}
)

// chart is where the world map lies in the window: the largest square that fits.
type chart struct {
	window, corner mgl32.Vec2 // corner is the south-west one, in pixels
	perMetre       float32
}

func (v *Viewer) chart() chart {
	window := mgl32.Vec2{float32(v.list.Target.Width), float32(v.list.Target.Height)}
	side := min(window[0], window[1])
	return chart{window, mgl32.Vec2{(window[0] - side) / 2, (window[1] + side) / 2}, side / mapMetres}
}

func (c chart) toClip() mgl32.Mat4 {
	return mgl32.Ortho2D(0, c.window[0], c.window[1], 0).
		Mul4(mgl32.Translate3D(c.corner[0], c.corner[1], 0)).Mul4(mgl32.Scale3D(c.perMetre, -c.perMetre, 1))
}

func (c chart) pixel(p land.Position) image.Point {
	metres := p.OriginFrom(0)
	return image.Pt(int(c.corner[0]+metres[0]*c.perMetre), int(c.corner[1]-metres[1]*c.perMetre))
}

// position returns what a pixel shows: a town if one is near, or else the place itself.
func (c chart) position(pixel mgl32.Vec2, snap float32) (land.Position, bool) {
	metres := mgl32.Vec3{pixel[0] - c.corner[0], c.corner[1] - pixel[1], 0}.Mul(1 / c.perMetre)
	p, onMap := land.Position{Cell: 1, Origin: metres, Rotation: mgl32.QuatIdent()}.Normalize()
	for _, town := range towns {
		if away := town.Position.OriginFrom(0).Vec2().Sub(metres.Vec2()).Len() * c.perMetre; away < snap && !town.Position.Indoors() {
			p, snap = town.Position, away
		}
	}
	p.Origin[2] = 0
	return p, onMap
}

func (v *Viewer) toggleChart() {
	if !v.hud.chart && (v.scene == nil || !v.scene.HasFar()) {
		v.hud.notice("There is no map in a dungeon, or with far terrain off.")
		return
	}
	v.hud.chart = !v.hud.chart
}

func (v *Viewer) clickChart(pixel mgl32.Vec2) {
	p, onMap := v.chart().position(pixel, 6*v.atlas.Scale)
	if !onMap || v.Live {
		return
	}
	v.hud.chart = false
	if v.world.following() {
		v.send(messages.World, messages.Place{Position: p})
		return
	}
	pitch := v.camera.Pitch
	p.Rotation = land.HeadingQuat(v.camera.Heading)
	v.aim(messages.Aim{Position: p, Clearance: chartClearance, Jump: true})
	v.camera.Pitch = pitch
}

func (v *Viewer) drawChart() {
	c, h := v.chart(), &v.hud
	unit := max(1, int(v.atlas.Scale+0.5))
	marker := func(at image.Point, radius int, color ui.Color) {
		dot := image.Rectangle{at, at}.Inset(-radius * unit)
		h.canvas.Rect(dot.Inset(-unit), shade)
		h.canvas.Rect(dot, color)
	}
	label := func(at image.Point, font ui.Font, text string) {
		h.canvas.Text(at.X+unit, at.Y+unit, ui.Style{Font: font, Color: shade}, text)
		h.canvas.Text(at.X, at.Y, ui.Style{Font: font, Color: ink}, text)
	}
	h.labels = h.labels[:0]
	for _, town := range towns {
		at := c.pixel(town.Position)
		marker(at, 2, gold)
		// A name goes on whichever side is free, or is left out.
		size := image.Pt(h.canvas.Measure(ui.Small, town.Name), h.canvas.LineHeight(ui.Small))
		for _, corner := range [...]image.Point{{5 * unit, -size.Y / 2}, {-5*unit - size.X, -size.Y / 2}, {-size.X / 2, 3 * unit}, {-size.X / 2, -3*unit - size.Y}} {
			if box := (image.Rectangle{Max: size}).Add(at.Add(corner)); !slices.ContainsFunc(h.labels, box.Overlaps) {
				h.labels = append(h.labels, box)
				label(box.Min, ui.Small, town.Name)
				break
			}
		}
	}

	me := c.pixel(v.camera.Position())
	ahead := land.HeadingQuat(v.camera.Heading).Rotate(mgl32.Vec3{0, 14 * v.atlas.Scale, 0})
	h.canvas.Line(float32(me.X), float32(me.Y), float32(me.X)+ahead[0], float32(me.Y)-ahead[1], 2*v.atlas.Scale, red)
	marker(me, 4, red)

	gap := h.canvas.LineHeight(ui.Regular)
	label(image.Pt(gap, gap), ui.Bold, "World map")
	label(image.Pt(gap, 2*gap), ui.Regular, "M to close")
	if !v.Live {
		label(image.Pt(gap, 3*gap), ui.Regular, "Click to go there")
	}
	if p, onMap := c.position(v.controls.pointer, 0); onMap {
		label(image.Pt(gap, 5*gap), ui.Bold, h.placeName(p))
	}
}
