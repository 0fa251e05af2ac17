// Package worldmap is the map window, of Dereth, a dungeon or the planet, and
// the arrow that points the way.
package worldmap

import (
	"cmp"
	"image"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"acdream/internal/outdoors/land"
	"acdream/internal/ui/canvas"
	"acdream/internal/ui/hud"
	"acdream/internal/ui/keymap"
	"acdream/internal/ui/widget"
	"acdream/internal/ui/window"
	"acdream/messages/play"
)

// In points.
const (
	mostPt, leastPt = 520, 250
	footerPt        = 24
	pageButtonPt    = 58
	slipPt          = 4 // a press that moves no further is a click

	notchZoom, buttonZoom = 1.3, 2
)

var sea = canvas.Color{20, 34, 52, 255}

type chart struct {
	scene          *hud.Scene
	world, dungeon sheet
	marks          marks
	automap        automap
	planet         planetPage

	pressedAt image.Point
	pressedOn mgl32.Vec2 // the sheet's centre then
	panned    bool

	cell  uint32 // under the pointer
	place string // that in words
}

// Window returns the map. It keeps clear of the chat, so it is listed after that.
func Window(scene *hud.Scene) window.Window {
	ch := newChart(scene)
	return window.Window{
		Name: "map", Key: keymap.ShowMap, Symbol: canvas.MapSymbol, Always: true, LeastPt: image.Pt(leastPt, leastPt),
		Spares: []string{"chat", "vitals"}, Place: ch.where, Title: ch.title, Layout: ch.layout,
	}
}

func newChart(scene *hud.Scene) *chart {
	// The towns that are indoors are in landblocks that have no place on the map.
	towns := slices.DeleteFunc(land.Towns(), func(t land.Town) bool { return t.Position.Indoors() })
	return &chart{scene: scene, world: worldSheet(), marks: marks{towns: towns}, planet: planetPage{scene: scene}}
}

func (ch *chart) where(f *window.Frame) (widget.Area, bool) {
	c, room := f.Canvas, f.SafeArea()
	if !f.Playing {
		return room.Center(mostPt, mostPt+window.TitlePt+footerPt), !ch.scene.Faded
	}
	room.Min.X = max(f.Home("chat").Max.X+c.Px(widget.GapPt), room.Max.X-c.Px(mostPt))
	room.Min.Y = max(f.Home("radar").Max.Y, f.Home("ping").Max.Y) + c.Px(4)
	room.Min.X = min(room.Min.X, room.Max.X-c.Px(leastPt))
	if bars := f.Home("buttons").Union(f.Home("hotbar").Rectangle); !bars.Empty() {
		room.Max.Y = max(bars.Min.Y-c.Px(2), room.Min.Y+c.Px(leastPt))
	}
	room.Max.Y = min(room.Max.Y, room.Min.Y+room.Dx()+c.Px(window.TitlePt+footerPt))
	return room, true
}

func (ch *chart) title(*window.Frame) string {
	if ch.scene.Dungeon != nil {
		return "Dungeon"
	}
	if ch.planet.shown() {
		return ch.planet.title()
	}
	return "Dereth"
}

func (ch *chart) sheet() *sheet {
	if ch.scene.Dungeon == nil {
		return &ch.world
	}
	if block := ch.scene.Here.Block(); !ch.dungeon.dungeon || ch.dungeon.block != block {
		ch.dungeon = dungeonSheet(block)
	}
	return &ch.dungeon
}

func (ch *chart) layout(f *window.Frame, inside widget.Area) {
	footer := inside.Bottom(footerPt)
	inside.Bottom(4)
	if ch.planet.shown() {
		ch.planet.layout(f, inside, footer)
	} else {
		ch.layoutSheet(f, inside, footer)
	}
}

func (ch *chart) layoutSheet(f *window.Frame, inside, footer widget.Area) {
	s, here := ch.sheet(), ch.scene.Here
	s.area = inside.Rectangle
	hovered, clicked := ch.steer(f, inside, s)
	s.settle(here)

	outer := f.Confine(inside)
	if s.dungeon {
		f.Canvas.Rect(s.area, canvas.Night)
		ch.automap.draw(f.Canvas, s, ch.scene.Dungeon, f.Views.Map.Explored, here.Origin[2])
	} else {
		ch.drawLand(f.Canvas, s)
	}
	pointed := ch.marks.draw(f, s, here)
	f.Release(outer)
	f.Canvas.Outline(inside.Inset(-f.Canvas.Px(1)), canvas.Bronze)

	onMap := hovered
	if pointed.Cell == 0 && hovered {
		pointed.Position, onMap = s.position(f.Pointer(), here)
	}
	f.Tooltip(inside, pointed.name)
	if clicked && onMap {
		ch.choose(f, pointed)
	}
	if f.RightClicked(inside) {
		f.Do(play.ClearWaypoint{})
	}
	layoutButtons(f, &footer, s)
	if ch.planet.offered() && f.Button(footer.Right(pageButtonPt), "Planet") {
		ch.planet.open = true
	}
	f.Label(footer.PadSides(4), canvas.Caption, ch.words(pointed.Position, onMap))
}

// steer lets the wheel zoom and a drag pan.
func (ch *chart) steer(f *window.Frame, a widget.Area, s *sheet) (hovered, clicked bool) {
	if notches := f.Wheel(a); notches != 0 {
		s.zoom(float32(math.Pow(notchZoom, float64(notches))), f.Pointer())
		s.follows = s.follows && s.dungeon
	}
	state := f.Drag(a, "sheet")
	if state.Presses > 0 {
		ch.pressedAt = f.Pointer()
		ch.pressedOn = s.centre
		ch.panned = false
	}
	if moved := vec(f.Pointer().Sub(ch.pressedAt)); state.Held && (ch.panned || moved.Len() > float32(f.Canvas.Px(slipPt))) {
		ch.panned = true
		s.follows = false
		s.centre = ch.pressedOn.Add(mgl32.Vec2{-moved[0], moved[1]}.Mul(1 / s.perMetre()))
	}
	return state.Hover, state.Clicked && !ch.panned
}

func (ch *chart) travels() bool { return ch.scene.Travel != nil && ch.scene.Dungeon == nil }

// choose goes to a place if there is no server, and otherwise points the arrow at it.
func (ch *chart) choose(f *window.Frame, to mark) {
	if !ch.travels() {
		f.Do(play.SetWaypoint{Place: to.String(), Name: to.name})
		return
	}
	to.Origin[2] = 0
	ch.scene.Travel(to.Position)
	f.Toggle(keymap.ShowMap)
}

func (ch *chart) drawLand(c *canvas.Canvas, s *sheet) {
	northWest, southEast := s.pixel(mgl32.Vec2{0, mapMetres}), s.pixel(mgl32.Vec2{mapMetres, 0})
	whole := image.Rectangle{point(northWest), point(southEast)}
	if !ch.scene.Terrain || !s.area.In(whole) {
		c.Rect(s.area, sea)
	}
	if ch.scene.Terrain {
		c.Terrain(whole, 0, 1, 1, 0)
	}
}

func layoutButtons(f *window.Frame, footer *widget.Area, s *sheet) {
	me := footer.Right(36)
	if f.Button(me, "Me") {
		s.follows = true
	}
	f.Tooltip(me, "Keep to where you are")
	if f.Button(footer.Right(footerPt), "+") {
		s.zoom(buttonZoom, point(s.middle()))
	}
	if f.Button(footer.Right(footerPt), "–") {
		s.zoom(1.0/buttonZoom, point(s.middle()))
	}
}

// words gives the coordinates under the pointer, or else says what a click does.
func (ch *chart) words(p land.Position, onMap bool) string {
	hint := "Click to set the arrow"
	if ch.travels() {
		hint = "Click to go there"
	}
	if !onMap {
		return hint
	}
	if p.Cell != ch.cell {
		ch.cell = p.Cell
		ch.place = p.Map()
	}
	return cmp.Or(ch.place, hint)
}
